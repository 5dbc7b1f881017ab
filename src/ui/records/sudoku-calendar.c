#include "sudoku-calendar.h"

#include <glib/gi18n.h>
#include <langinfo.h>

#include "sudoku-names.h"
#include "sudoku-record-text.h"

#define DAYS_IN_A_WEEK 7
#define MOST_DAYS 31
#define FIRST_YEAR 2000

struct _SudokuCalendar
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkWidget *previous;
  GtkWidget *next;
  GtkGrid *grid;
  GtkWidget *days[MOST_DAYS];
  GtkLabel *times[MOST_DAYS];

  SudokuRecords *records;
  GPtrArray *saves;
  SudokuDay today;
  SudokuDay chosen; /* its month is the one on show */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SudokuCalendar, sudoku_calendar, GTK_TYPE_BOX)

/* A day on which a week starts in this locale. Day 1 was a Monday. */
static SudokuDay
some_week_start (void)
{
#ifdef __GLIBC__
  /* The locale counts its first weekday from a date, given as a number in place of a pointer. */
  union
  {
    const char *text;
    unsigned int date;
  } origin = { nl_langinfo (_NL_TIME_WEEK_1STDAY) };
  int date = (int)origin.date;
  SudokuDay day = sudoku_day_from_date (date / 10000, date / 100 % 100, date % 100);

  if (day != SUDOKU_NO_DAY && day < sudoku_day_from_date (FIRST_YEAR, 1, 1))
    return day + *nl_langinfo (_NL_TIME_FIRST_WEEKDAY) - 1;
#endif
  return 1;
}

static SudokuDay
month_start (SudokuDay day)
{
  g_autoptr (GDateTime) date = sudoku_day_to_date_time (day);

  return day + 1 - g_date_time_get_day_of_month (date);
}

static void
append_daily (GString *text, SudokuVariant variant, SudokuLevel level, const char *progress)
{
  g_autofree char *kind = sudoku_choice_title (sudoku_variant_name (variant), level);

  g_string_append_c (text, '\n');
  /* Translators: a daily and its state, as in "Killer · Hard: Solved in 5:12". */
  g_string_append_printf (text, C_ ("a daily", "%1$s: %2$s"), kind, progress);
}

/* Adds a line to @text for each daily of @day that is under way, and returns the latest. */
static SudokuSummary *
append_started (SudokuCalendar *self, GString *text, SudokuDay day)
{
  SudokuSummary *latest = NULL;

  for (guint i = 0; i < self->saves->len; i++)
    {
      SudokuSummary *save = self->saves->pdata[i];
      g_autofree char *progress = NULL;

      if (save->day != day)
        continue;
      progress = sudoku_summary_progress_text (save);
      append_daily (text, save->variant, save->level, progress);
      latest = latest != NULL ? latest : save;
    }
  return latest;
}

static void
show_day (SudokuCalendar *self, int index, SudokuDay day)
{
  GtkWidget *button = self->days[index];
  int n_solved;
  const SudokuSolvedDaily *solved = sudoku_records_get_dailies (self->records, day, &n_solved);
  g_autoptr (GDateTime) date = sudoku_day_to_date_time (day);
  /* Translators: a date format for g_date_time_format(), as in "Friday, 5 March 2027". */
  g_autofree char *name = g_date_time_format (date, _ ("%A, %-d %B %Y"));
  g_autoptr (GString) text = g_string_new (name);
  g_autofree char *time = NULL;
  const char *classes[4] = { "flat" };
  int n_classes = 1;
  SudokuSummary *started;

  for (int i = 0; i < n_solved; i++)
    {
      g_autofree char *progress = sudoku_solved_text (solved[i].seconds);

      append_daily (text, solved[i].variant, solved[i].level, progress);
    }
  started = append_started (self, text, day);

  if (n_solved > 0 || started != NULL)
    {
      classes[n_classes++] = n_solved > 0 ? "solved" : "started";
      time = sudoku_duration_clock (n_solved > 0 ? solved[0].seconds : started->seconds);
    }
  if (day == self->today)
    classes[n_classes++] = "today";
  gtk_widget_set_css_classes (button, classes);
  gtk_label_set_text (self->times[index], time != NULL ? time : "");
  gtk_widget_set_visible (GTK_WIDGET (self->times[index]), time != NULL);
  gtk_widget_set_sensitive (button, day <= self->today);
  gtk_widget_set_tooltip_text (button, time != NULL ? text->str : NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, text->str,
                                  -1);
  if (day == self->chosen)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), TRUE);
}

static void
show_month (SudokuCalendar *self)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self->grid));
  SudokuDay first = month_start (self->chosen);
  int offset = (int)((first - some_week_start ()) % DAYS_IN_A_WEEK);
  g_autoptr (GDateTime) date = sudoku_day_to_date_time (first);
  /* Translators: a date format for g_date_time_format(), as in "March 2027". */
  g_autofree char *title = g_date_time_format (date, _ ("%OB %Y"));

  gtk_label_set_text (self->title, title);
  gtk_widget_set_sensitive (self->previous, first > sudoku_day_from_date (FIRST_YEAR, 1, 1));
  gtk_widget_set_sensitive (self->next, first < month_start (self->today));
  for (int i = 0; i < MOST_DAYS; i++)
    {
      g_object_set (gtk_layout_manager_get_layout_child (layout, self->days[i]), "column",
                    (offset + i) % DAYS_IN_A_WEEK, "row", 1 + (offset + i) / DAYS_IN_A_WEEK, NULL);
      gtk_widget_set_visible (self->days[i], month_start (first + i) == first);
      show_day (self, i, first + i);
    }
}

void
sudoku_calendar_choose (SudokuCalendar *self, SudokuDay day)
{
  g_return_if_fail (SUDOKU_IS_CALENDAR (self) && self->records != NULL);

  self->chosen = MIN (day, self->today);
  show_month (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
show_previous_month (SudokuCalendar *self)
{
  sudoku_calendar_choose (self, month_start (self->chosen) - 1);
}

static void
show_next_month (SudokuCalendar *self)
{
  SudokuDay first = month_start (month_start (self->chosen) + MOST_DAYS);

  sudoku_calendar_choose (self, first == month_start (self->today) ? self->today : first);
}

static void
on_day_clicked (SudokuCalendar *self, GtkWidget *button)
{
  for (int i = 0; i < MOST_DAYS; i++)
    if (self->days[i] == button)
      sudoku_calendar_choose (self, month_start (self->chosen) + i);
}

static void
sudoku_calendar_finalize (GObject *object)
{
  g_clear_object (&SUDOKU_CALENDAR (object)->records);
  g_clear_pointer (&SUDOKU_CALENDAR (object)->saves, g_ptr_array_unref);
  G_OBJECT_CLASS (sudoku_calendar_parent_class)->finalize (object);
}

static void
sudoku_calendar_class_init (SudokuCalendarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sudoku_calendar_finalize;
  changed_signal = g_signal_new ("changed", SUDOKU_TYPE_CALENDAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Sudoku/sudoku-calendar.ui");
  gtk_widget_class_bind_template_child (widget_class, SudokuCalendar, title);
  gtk_widget_class_bind_template_child (widget_class, SudokuCalendar, previous);
  gtk_widget_class_bind_template_child (widget_class, SudokuCalendar, next);
  gtk_widget_class_bind_template_child (widget_class, SudokuCalendar, grid);
  gtk_widget_class_bind_template_callback (widget_class, show_previous_month);
  gtk_widget_class_bind_template_callback (widget_class, show_next_month);
}

static GtkWidget *
new_day_button (int day_of_month, GtkLabel *time)
{
  g_autofree char *number = g_strdup_printf ("%d", day_of_month);
  GtkWidget *overlay = gtk_overlay_new ();
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                              GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (time), "time");
  gtk_box_append (box, gtk_label_new (number));
  gtk_box_append (box, GTK_WIDGET (time));
  gtk_overlay_set_child (GTK_OVERLAY (overlay), GTK_WIDGET (box));
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay),
                           g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                         "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START,
                                         "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                         NULL));
  return g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", overlay, NULL);
}

static void
sudoku_calendar_init (SudokuCalendar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int column = 0; column < DAYS_IN_A_WEEK; column++)
    {
      g_autoptr (GDateTime) date = sudoku_day_to_date_time (some_week_start () + column);
      g_autofree char *name = g_date_time_format (date, "%a");
      GtkWidget *label
          = g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

      gtk_widget_set_css_classes (label, (const char *[]){ "caption", "dim-label", NULL });
      gtk_grid_attach (self->grid, label, column, 0, 1, 1);
    }
  for (int i = 0; i < MOST_DAYS; i++)
    {
      self->times[i] = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
      self->days[i] = new_day_button (i + 1, self->times[i]);
      if (i > 0)
        gtk_toggle_button_set_group (GTK_TOGGLE_BUTTON (self->days[i]),
                                     GTK_TOGGLE_BUTTON (self->days[0]));
      g_signal_connect_swapped (self->days[i], "clicked", G_CALLBACK (on_day_clicked), self);
      gtk_grid_attach (self->grid, self->days[i], 0, 1, 1, 1);
    }
}

void
sudoku_calendar_update (SudokuCalendar *self, SudokuRecords *records, GPtrArray *saves,
                        SudokuDay today)
{
  SudokuDay chosen;

  g_return_if_fail (SUDOKU_IS_CALENDAR (self) && SUDOKU_IS_RECORDS (records));

  chosen = self->chosen == self->today ? today : self->chosen;
  g_set_object (&self->records, records);
  g_clear_pointer (&self->saves, g_ptr_array_unref);
  self->saves = g_ptr_array_ref (saves);
  self->today = today;
  sudoku_calendar_choose (self, chosen);
}

SudokuDay
sudoku_calendar_get_day (SudokuCalendar *self)
{
  return self->chosen;
}
