#include "sudoku-save-row.h"

#include <glib/gi18n.h>

#include "sudoku-record-text.h"
#include "sudoku-thumbnail.h"

struct _SudokuSaveRow
{
  GtkBox parent_instance;

  SudokuThumbnail *thumbnail;
  GtkLabel *title;
  GtkLabel *progress;
  GtkLabel *when;
  GtkActionable *delete_button;
};

G_DEFINE_FINAL_TYPE (SudokuSaveRow, sudoku_save_row, GTK_TYPE_BOX)

static void
sudoku_save_row_class_init (SudokuSaveRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SUDOKU_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Sudoku/sudoku-save-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SudokuSaveRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, SudokuSaveRow, title);
  gtk_widget_class_bind_template_child (widget_class, SudokuSaveRow, progress);
  gtk_widget_class_bind_template_child (widget_class, SudokuSaveRow, when);
  gtk_widget_class_bind_template_child (widget_class, SudokuSaveRow, delete_button);
}

static void
sudoku_save_row_init (SudokuSaveRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
describe_when (SudokuSummary *summary)
{
  g_autoptr (GDateTime) daily = NULL;
  g_autoptr (GDateTime) saved
      = g_date_time_new_from_unix_local (summary->saved_at / G_USEC_PER_SEC);
  SudokuDay today = sudoku_day_today ();

  if (summary->day != SUDOKU_NO_DAY)
    {
      daily = sudoku_day_to_date_time (summary->day);
      /* Translators: a date format for g_date_time_format(), as in "Daily for 5 March 2027". */
      return g_date_time_format (daily, _ ("Daily for %-d %B %Y"));
    }
  if (saved == NULL)
    return g_strdup ("");
  if (sudoku_day_of (saved) == today)
    return g_strdup (_ ("Today"));
  if (sudoku_day_of (saved) == today - 1)
    return g_strdup (_ ("Yesterday"));
  /* Translators: a date format for g_date_time_format(), as in "5 March 2027". */
  return g_date_time_format (saved, _ ("%-d %B %Y"));
}

void
sudoku_save_row_show (SudokuSaveRow *self, SudokuSummary *summary)
{
  const char *own_title = summary->puzzle->title;
  gboolean titled = own_title != NULL && *own_title != '\0';
  g_autofree char *kind = sudoku_summary_kind_text (summary);
  g_autofree char *progress = sudoku_summary_progress_text (summary);
  g_autofree char *when = describe_when (summary);
  g_autofree char *details = titled ? g_strjoin ("\n", kind, progress, NULL) : g_strdup (progress);
  g_autofree char *spoken = g_strjoin ("\n", titled ? own_title : kind, details, when, NULL);

  sudoku_thumbnail_set_puzzle (self->thumbnail, summary->puzzle, summary->values);
  gtk_label_set_text (self->title, titled ? own_title : kind);
  gtk_label_set_text (self->progress, details);
  gtk_label_set_text (self->when, when);
  gtk_actionable_set_action_target (self->delete_button, "s", summary->id);
  gtk_actionable_set_action_name (self->delete_button, "saves.delete");

  /* It is the list's own row around this one that takes the focus. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self))),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}
