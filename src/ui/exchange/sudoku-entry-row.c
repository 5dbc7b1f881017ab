#include "sudoku-entry-row.h"

#include "sudoku-names.h"
#include "sudoku-thumbnail.h"

#include <glib/gi18n.h>

struct _SudokuEntryRow
{
  GtkBox parent_instance;

  GtkStack *picture;
  SudokuThumbnail *thumbnail;
  GtkLabel *title;
  GtkLabel *detail;
  GtkLabel *verdict;
};

G_DEFINE_FINAL_TYPE (SudokuEntryRow, sudoku_entry_row, GTK_TYPE_BOX)

static char *
describe_entry (const SudokuEntry *entry)
{
  g_autofree char *kind = NULL;
  int n_givens;

  if (entry->error != NULL && entry->line == 0)
    return g_strdup (entry->error->message);
  if (entry->error != NULL)
    /* Translators: a line of a file, and a sentence about what is wrong there. */
    return g_strdup_printf (_ ("Line %u: %s"), (guint)entry->line, entry->error->message);

  kind = sudoku_puzzle_kind_name (entry->puzzle);
  n_givens = sudoku_puzzle_count_givens (entry->puzzle);
  /* Translators: %s is a variant, as in "Classic, 28 givens". */
  return g_strdup_printf (ngettext ("%s, %d given", "%s, %d givens", n_givens), kind, n_givens);
}

void
sudoku_entry_row_set_entry (SudokuEntryRow *self, const SudokuEntry *entry, guint number)
{
  g_autofree char *title = NULL;
  g_autofree char *detail = NULL;

  g_return_if_fail (SUDOKU_IS_ENTRY_ROW (self));

  if (entry->puzzle != NULL && entry->puzzle->title != NULL)
    /* Translators: a puzzle's number in a list, and its title. */
    title = g_strdup_printf (C_ ("numbered title", "%u. %s"), number, entry->puzzle->title);
  else
    title = g_strdup_printf (_ ("Puzzle %u"), number);
  detail = describe_entry (entry);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->detail, detail);
  sudoku_thumbnail_set_puzzle (self->thumbnail, entry->puzzle, NULL);
  gtk_stack_set_visible_child_name (self->picture, entry->puzzle != NULL ? "board" : "error");
}

void
sudoku_entry_row_set_verdict (SudokuEntryRow *self, const char *verdict)
{
  g_return_if_fail (SUDOKU_IS_ENTRY_ROW (self));

  gtk_label_set_text (self->verdict, verdict != NULL ? verdict : "");
}

static void
sudoku_entry_row_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), SUDOKU_TYPE_ENTRY_ROW);
  G_OBJECT_CLASS (sudoku_entry_row_parent_class)->dispose (object);
}

static void
sudoku_entry_row_class_init (SudokuEntryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sudoku_entry_row_dispose;

  g_type_ensure (SUDOKU_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Sudoku/sudoku-entry-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SudokuEntryRow, picture);
  gtk_widget_class_bind_template_child (widget_class, SudokuEntryRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, SudokuEntryRow, title);
  gtk_widget_class_bind_template_child (widget_class, SudokuEntryRow, detail);
  gtk_widget_class_bind_template_child (widget_class, SudokuEntryRow, verdict);
}

static void
sudoku_entry_row_init (SudokuEntryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sudoku_entry_row_new (void)
{
  return g_object_new (SUDOKU_TYPE_ENTRY_ROW, NULL);
}
