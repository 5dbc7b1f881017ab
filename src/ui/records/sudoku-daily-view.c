#include "sudoku-daily-view.h"

#include <glib/gi18n.h>

#include "sudoku-calendar.h"
#include "sudoku-choice-list.h"
#include "sudoku-record-text.h"
#include "sudoku-saves-watch.h"

struct _SudokuDailyView
{
  AdwBin parent_instance;

  GtkLabel *streak;
  GtkLabel *longest_streak;
  SudokuCalendar *calendar;
  SudokuChoiceList *choices;
  GtkButton *play_button;
  GtkLabel *status;

  SudokuStore *store;
  GSettings *settings;
  SudokuNowFunc now;
  SudokuToday *today; /* these two only while the page is on show */
  SudokuSavesWatch *saves;
  SudokuDay followed; /* the day that was chosen last */
};

static guint play_signal;

G_DEFINE_FINAL_TYPE (SudokuDailyView, sudoku_daily_view, ADW_TYPE_BIN)

static void
show_streaks (SudokuDailyView *self, SudokuRecords *records, SudokuDay today)
{
  int days = sudoku_records_get_streak (records, today);
  int most = sudoku_records_get_longest_streak (records);
  g_autofree char *streak = sudoku_streak_text (days);
  g_autofree char *longest = g_strdup_printf (
      ngettext ("Longest streak: %d day", "Longest streak: %d days", most), most);

  gtk_label_set_text (self->streak, streak);
  gtk_label_set_text (self->longest_streak,
                      most > 0 ? longest : _ ("New puzzles each day, the same for everyone"));
}

static SudokuSummary *
find_started (SudokuDailyView *self, SudokuDay day, SudokuVariant variant, SudokuLevel level)
{
  GPtrArray *saves = sudoku_saves_watch_get_summaries (self->saves);

  for (guint i = 0; i < saves->len; i++)
    {
      SudokuSummary *save = saves->pdata[i];

      if (save->day == day && save->variant == variant && save->level == level)
        return save;
    }
  return NULL;
}

static void
update (SudokuDailyView *self)
{
  SudokuDay day = sudoku_calendar_get_day (self->calendar);
  SudokuVariant variant = sudoku_choice_list_get_variant (self->choices);
  SudokuLevel level = sudoku_choice_list_get_level (self->choices);
  const char *action = _ ("_Play");
  g_autofree char *status = NULL;
  const SudokuSolvedDaily *solved;
  SudokuRecords *records;
  SudokuSummary *started;

  if (self->today == NULL)
    return;
  records = sudoku_store_get_records (self->store);
  solved = sudoku_records_find_daily (records, day, variant, level);
  started = find_started (self, day, variant, level);
  if (started != NULL)
    {
      action = _ ("_Continue");
      status = sudoku_summary_progress_text (started);
    }
  else if (solved != NULL)
    {
      action = _ ("_Play Again");
      status = sudoku_solved_text (solved->seconds);
    }

  g_object_set (self->play_button, "label", action, "use-underline", TRUE, NULL);
  gtk_label_set_text (self->status, status != NULL ? status : "");
  show_streaks (self, records, sudoku_today_get_day (self->today));
}

/* Choosing a day with a daily under way leads to that one, whatever its variant and level. */
static void
on_day_chosen (SudokuDailyView *self)
{
  SudokuDay day = sudoku_calendar_get_day (self->calendar);
  GPtrArray *saves = self->saves != NULL ? sudoku_saves_watch_get_summaries (self->saves) : NULL;

  for (guint i = 0; saves != NULL && i < saves->len && day != self->followed; i++)
    {
      SudokuSummary *save = saves->pdata[i];

      if (save->day != day || save->variant >= SUDOKU_N_VARIANTS || save->level >= SUDOKU_N_LEVELS)
        continue;
      sudoku_choice_list_choose (self->choices, save->variant, save->level);
      break;
    }
  self->followed = day;
  update (self);
}

static void
update_calendar (SudokuDailyView *self)
{
  if (self->today != NULL)
    sudoku_calendar_update (self->calendar, sudoku_store_get_records (self->store),
                            sudoku_saves_watch_get_summaries (self->saves),
                            sudoku_today_get_day (self->today));
}

static void
on_play (SudokuDailyView *self)
{
  SudokuVariant variant = sudoku_choice_list_get_variant (self->choices);
  SudokuLevel level = sudoku_choice_list_get_level (self->choices);

  /* After a suspend, the date may have turned over before its signal comes. */
  update_calendar (self);
  sudoku_settings_set_choice (self->settings, variant, level);
  g_signal_emit (self, play_signal, 0, sudoku_calendar_get_day (self->calendar), variant, level);
}

static void
sudoku_daily_view_map (GtkWidget *widget)
{
  SudokuDailyView *self = SUDOKU_DAILY_VIEW (widget);

  self->today = sudoku_today_new (self->now);
  self->saves = sudoku_saves_watch_new (self->store);
  g_signal_connect_swapped (self->saves, "changed", G_CALLBACK (update_calendar), self);
  g_signal_connect_swapped (self->today, "changed", G_CALLBACK (update_calendar), self);
  update_calendar (self);
  sudoku_calendar_choose (self->calendar, sudoku_today_get_day (self->today));
  GTK_WIDGET_CLASS (sudoku_daily_view_parent_class)->map (widget);
}

static void
sudoku_daily_view_unmap (GtkWidget *widget)
{
  g_clear_object (&SUDOKU_DAILY_VIEW (widget)->today);
  g_clear_object (&SUDOKU_DAILY_VIEW (widget)->saves);
  GTK_WIDGET_CLASS (sudoku_daily_view_parent_class)->unmap (widget);
}

static gboolean
sudoku_daily_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SUDOKU_DAILY_VIEW (widget)->play_button));
}

static void
sudoku_daily_view_finalize (GObject *object)
{
  SudokuDailyView *self = SUDOKU_DAILY_VIEW (object);

  g_clear_object (&self->store);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (sudoku_daily_view_parent_class)->finalize (object);
}

static void
sudoku_daily_view_class_init (SudokuDailyViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sudoku_daily_view_finalize;
  widget_class->map = sudoku_daily_view_map;
  widget_class->unmap = sudoku_daily_view_unmap;
  widget_class->grab_focus = sudoku_daily_view_grab_focus;
  play_signal = g_signal_new ("play", SUDOKU_TYPE_DAILY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 3, G_TYPE_UINT, G_TYPE_INT, G_TYPE_INT);

  g_type_ensure (SUDOKU_TYPE_CALENDAR);
  g_type_ensure (SUDOKU_TYPE_CHOICE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Sudoku/sudoku-daily-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SudokuDailyView, streak);
  gtk_widget_class_bind_template_child (widget_class, SudokuDailyView, longest_streak);
  gtk_widget_class_bind_template_child (widget_class, SudokuDailyView, calendar);
  gtk_widget_class_bind_template_child (widget_class, SudokuDailyView, choices);
  gtk_widget_class_bind_template_child (widget_class, SudokuDailyView, play_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuDailyView, status);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_day_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
}

static void
sudoku_daily_view_init (SudokuDailyView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->now = g_date_time_new_now_local;
}

GtkWidget *
sudoku_daily_view_new (SudokuStore *store, GSettings *settings)
{
  SudokuDailyView *self;

  g_return_val_if_fail (SUDOKU_IS_STORE (store) && G_IS_SETTINGS (settings), NULL);

  self = g_object_new (SUDOKU_TYPE_DAILY_VIEW, NULL);
  self->store = g_object_ref (store);
  self->settings = g_object_ref (settings);
  sudoku_choice_list_set_settings (self->choices, settings);
  return GTK_WIDGET (self);
}

void
sudoku_daily_view_set_now_func (SudokuDailyView *self, SudokuNowFunc now)
{
  g_return_if_fail (SUDOKU_IS_DAILY_VIEW (self) && now != NULL);

  self->now = now;
}
