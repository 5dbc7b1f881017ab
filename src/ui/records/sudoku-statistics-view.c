#include "sudoku-statistics-view.h"

#include <glib/gi18n.h>

#include "sudoku-choice-list.h"
#include "sudoku-dialogs.h"
#include "sudoku-names.h"
#include "sudoku-record-text.h"
#include "sudoku-times-chart.h"

struct _SudokuStatisticsView
{
  AdwBin parent_instance;

  SudokuChoiceList *choices;
  GtkLabel *played;
  GtkLabel *solved;
  GtkLabel *best;
  GtkLabel *median;
  SudokuTimesChart *chart;
  GtkWidget *chart_group;
  GtkWidget *overview_group;
  GtkListBox *overview;
  GtkWidget *reset_button;

  SudokuRecords *records;
};

G_DEFINE_FINAL_TYPE (SudokuStatisticsView, sudoku_statistics_view, ADW_TYPE_BIN)

static void
show_count (GtkLabel *label, guint count)
{
  g_autofree char *text = g_strdup_printf ("%u", count);

  gtk_label_set_text (label, text);
}

static void
show_time (GtkLabel *label, guint seconds)
{
  g_autofree char *text = sudoku_duration_clock (seconds);

  gtk_label_set_text (label, seconds > 0 ? text : "–");
}

static void
show_choice (SudokuStatisticsView *self)
{
  SudokuStatistics statistics = sudoku_records_get_statistics (
      self->records, sudoku_choice_list_get_variant (self->choices),
      sudoku_choice_list_get_level (self->choices));

  show_count (self->played, statistics.played);
  show_count (self->solved, statistics.solved);
  show_time (self->best, statistics.best);
  show_time (self->median, statistics.median);
  gtk_widget_set_visible (self->chart_group, statistics.n_recent > 0);
  sudoku_times_chart_show (self->chart, &statistics);
}

static void
add_overview_row (SudokuStatisticsView *self, SudokuVariant variant, SudokuLevel level)
{
  SudokuStatistics statistics = sudoku_records_get_statistics (self->records, variant, level);
  g_autofree char *title = NULL;
  g_autofree char *subtitle = NULL;
  GtkWidget *best;
  GtkWidget *row;

  if (statistics.played == 0 && statistics.best == 0)
    return;
  title = sudoku_choice_title (sudoku_variant_name (variant), level);
  subtitle = g_strdup_printf (
      ngettext ("%u of %u game solved", "%u of %u games solved", statistics.played),
      statistics.solved, statistics.played);
  row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, "subtitle",
                      subtitle, "activatable", TRUE, NULL);
  g_object_set_data (G_OBJECT (row), "variant", GINT_TO_POINTER (variant));
  g_object_set_data (G_OBJECT (row), "level", GINT_TO_POINTER (level));

  best = g_object_new (GTK_TYPE_LABEL, "tooltip-text", _ ("Best time"), NULL);
  gtk_widget_add_css_class (best, "numeric");
  show_time (GTK_LABEL (best), statistics.best);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), best);
  gtk_list_box_append (self->overview, row);
}

static void
update (SudokuStatisticsView *self)
{
  GtkListBoxRow *row;
  gboolean any;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  while ((row = gtk_list_box_get_row_at_index (self->overview, 0)) != NULL)
    gtk_list_box_remove (self->overview, GTK_WIDGET (row));
  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    for (SudokuLevel level = 0; level < SUDOKU_N_LEVELS; level++)
      add_overview_row (self, variant, level);

  any = gtk_list_box_get_row_at_index (self->overview, 0) != NULL;
  gtk_widget_set_visible (self->overview_group, any);
  gtk_widget_set_visible (self->reset_button, any);
  show_choice (self);
}

static void
on_overview_activated (SudokuStatisticsView *self, GObject *row)
{
  sudoku_choice_list_choose (self->choices, GPOINTER_TO_INT (g_object_get_data (row, "variant")),
                             GPOINTER_TO_INT (g_object_get_data (row, "level")));
  /* This also scrolls back up to the figures. */
  gtk_widget_child_focus (GTK_WIDGET (self->choices), GTK_DIR_TAB_FORWARD);
}

static void
confirm_reset (SudokuStatisticsView *self)
{
  GtkWidget *dialog
      = sudoku_confirm_destructive (GTK_WIDGET (self), _ ("Reset Statistics?"),
                                    _ ("The counts and best times of every variant and level will "
                                       "be lost for good. Saved games and your daily streak stay."),
                                    _ ("_Reset"));

  g_signal_connect_object (dialog, "response::confirm", G_CALLBACK (sudoku_records_reset),
                           self->records, G_CONNECT_SWAPPED);
}

static void
sudoku_statistics_view_finalize (GObject *object)
{
  g_clear_object (&SUDOKU_STATISTICS_VIEW (object)->records);
  G_OBJECT_CLASS (sudoku_statistics_view_parent_class)->finalize (object);
}

static void
sudoku_statistics_view_class_init (SudokuStatisticsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sudoku_statistics_view_finalize;

  g_type_ensure (SUDOKU_TYPE_CHOICE_LIST);
  g_type_ensure (SUDOKU_TYPE_TIMES_CHART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Sudoku/sudoku-statistics-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SudokuStatisticsView, choices);
  gtk_widget_class_bind_template_child (widget_class, SudokuStatisticsView, played);
  gtk_widget_class_bind_template_child (widget_class, SudokuStatisticsView, solved);
  gtk_widget_class_bind_template_child (widget_class, SudokuStatisticsView, best);
  gtk_widget_class_bind_template_child (widget_class, SudokuStatisticsView, median);
  gtk_widget_class_bind_template_child (widget_class, SudokuStatisticsView, chart);
  gtk_widget_class_bind_template_child (widget_class, SudokuStatisticsView, chart_group);
  gtk_widget_class_bind_template_child (widget_class, SudokuStatisticsView, overview_group);
  gtk_widget_class_bind_template_child (widget_class, SudokuStatisticsView, overview);
  gtk_widget_class_bind_template_child (widget_class, SudokuStatisticsView, reset_button);
  gtk_widget_class_bind_template_callback (widget_class, show_choice);
  gtk_widget_class_bind_template_callback (widget_class, on_overview_activated);
  gtk_widget_class_bind_template_callback (widget_class, confirm_reset);
}

static void
sudoku_statistics_view_init (SudokuStatisticsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
}

GtkWidget *
sudoku_statistics_view_new (SudokuRecords *records, GSettings *settings)
{
  SudokuStatisticsView *self;

  g_return_val_if_fail (SUDOKU_IS_RECORDS (records) && G_IS_SETTINGS (settings), NULL);

  self = g_object_new (SUDOKU_TYPE_STATISTICS_VIEW, NULL);
  self->records = g_object_ref (records);
  sudoku_choice_list_set_settings (self->choices, settings);
  g_signal_connect_object (records, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
