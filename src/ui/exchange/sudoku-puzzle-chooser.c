#include "sudoku-puzzle-chooser.h"

#include "sudoku-entry-row.h"
#include "sudoku-names.h"
#include "sudoku-print-dialog.h"
#include "sudoku-tasks.h"

#include <glib/gi18n.h>

struct _SudokuPuzzleChooser
{
  AdwWindow parent_instance;

  AdwWindowTitle *window_title;
  GtkListView *list;
  GtkSpinButton *number;
  GtkWidget *open_button;
  GtkWidget *print_button;

  GPtrArray *entries;
  char *name;                    /* of their file without its extension, or NULL */
  GSettings *settings;           /* or NULL */
  GtkSingleSelection *selection; /* the list's */
  const char **verdicts;         /* by entry; NULL until it is graded */
  GPtrArray *items;              /* the GtkListItems that show an entry now */
  GCancellable *grading;         /* NULL when idle */
  guint graded_position;
};

G_DEFINE_FINAL_TYPE (SudokuPuzzleChooser, sudoku_puzzle_chooser, ADW_TYPE_WINDOW)

static guint chosen_signal;

static void grade_next (SudokuPuzzleChooser *self);

static const SudokuEntry *
entry_at (SudokuPuzzleChooser *self, guint position)
{
  return g_ptr_array_index (self->entries, position);
}

static const char *
name_verdict (const SudokuGrade *grade)
{
  if (grade->solutions.count == 0)
    return _ ("No solution");
  return grade->solutions.count == 1 ? sudoku_level_name (grade->level) : _ ("Several solutions");
}

static void
on_graded (GObject *source, GAsyncResult *result, gpointer data)
{
  SudokuPuzzleChooser *self = data;
  g_autoptr (GError) error = NULL;
  SudokuGrade grade;
  g_autoptr (SudokuPuzzle) puzzle = sudoku_grade_finish (result, &grade, &error);
  const char *verdict;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  verdict = puzzle != NULL ? name_verdict (&grade) : "";
  self->verdicts[self->graded_position] = verdict;
  for (guint i = 0; i < self->items->len; i++)
    {
      GtkListItem *item = g_ptr_array_index (self->items, i);

      if (gtk_list_item_get_position (item) == self->graded_position)
        sudoku_entry_row_set_verdict (SUDOKU_ENTRY_ROW (gtk_list_item_get_child (item)), verdict);
    }
  g_clear_object (&self->grading);
  grade_next (self);
}

/* One at a time, so that a list of hard Killers leaves workers for everything else. */
static void
grade_next (SudokuPuzzleChooser *self)
{
  for (guint i = 0; self->grading == NULL && i < self->items->len; i++)
    {
      guint position = gtk_list_item_get_position (g_ptr_array_index (self->items, i));

      if (self->verdicts[position] != NULL || entry_at (self, position)->puzzle == NULL)
        continue;

      self->grading = g_cancellable_new ();
      self->graded_position = position;
      sudoku_grade_async (entry_at (self, position)->puzzle, SUDOKU_GRADE_LEVEL_ONLY, self->grading,
                          NULL, on_graded, self);
    }
}

static void
on_setup (SudokuPuzzleChooser *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, sudoku_entry_row_new ());
}

static void
on_bind (SudokuPuzzleChooser *self, GtkListItem *item)
{
  SudokuEntryRow *row = SUDOKU_ENTRY_ROW (gtk_list_item_get_child (item));
  guint position = gtk_list_item_get_position (item);

  sudoku_entry_row_set_entry (row, entry_at (self, position), position + 1);
  sudoku_entry_row_set_verdict (row, self->verdicts[position]);
  g_ptr_array_add (self->items, item);
  grade_next (self);
}

static void
on_unbind (SudokuPuzzleChooser *self, GtkListItem *item)
{
  g_ptr_array_remove (self->items, item);
}

static void
choose (SudokuPuzzleChooser *self, guint position)
{
  /* The handler may close the dialog, and still need the entry. */
  g_autoptr (GPtrArray) entries = g_ptr_array_ref (self->entries);

  if (entry_at (self, position)->puzzle != NULL)
    g_signal_emit (self, chosen_signal, 0, g_ptr_array_index (entries, position));
}

static void
on_open_clicked (SudokuPuzzleChooser *self)
{
  gtk_spin_button_update (self->number);
  choose (self, gtk_single_selection_get_selected (self->selection));
}

static void
on_selected (SudokuPuzzleChooser *self)
{
  guint position = gtk_single_selection_get_selected (self->selection);

  if (position == GTK_INVALID_LIST_POSITION)
    return;
  gtk_spin_button_set_value (self->number, position + 1);
  gtk_widget_set_sensitive (self->open_button, entry_at (self, position)->puzzle != NULL);
}

static void
on_number_changed (SudokuPuzzleChooser *self)
{
  guint position = gtk_spin_button_get_value_as_int (self->number) - 1;

  if (position == gtk_single_selection_get_selected (self->selection))
    return;
  gtk_single_selection_set_selected (self->selection, position);
  gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", position);
}

static void
on_random_clicked (SudokuPuzzleChooser *self)
{
  gtk_spin_button_set_value (self->number, g_random_int_range (0, (int)self->entries->len) + 1);
}

static void
on_print_clicked (SudokuPuzzleChooser *self)
{
  g_autofree const SudokuPuzzle **puzzles = g_new0 (const SudokuPuzzle *, self->entries->len);
  GtkWidget *dialog;

  for (guint i = 0; i < self->entries->len; i++)
    puzzles[i] = entry_at (self, i)->error == NULL ? entry_at (self, i)->puzzle : NULL;
  dialog = sudoku_print_dialog_new_for_collection (GTK_WINDOW (self), self->name, puzzles,
                                                   (int)self->entries->len);
  if (self->settings != NULL)
    sudoku_print_dialog_set_settings (SUDOKU_PRINT_DIALOG (dialog), self->settings);
  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  gtk_window_present (GTK_WINDOW (dialog));
}

/* The rows find their entries by position, so the items need hold nothing. */
static GListModel *
make_placeholders (guint count)
{
  g_autofree const char **strings = g_new0 (const char *, count + 1);

  for (guint i = 0; i < count; i++)
    strings[i] = "";
  return G_LIST_MODEL (gtk_string_list_new (strings));
}

static gboolean
is_sound (gconstpointer entry, gconstpointer unused)
{
  return ((const SudokuEntry *)entry)->error == NULL;
}

static char *
remove_extension (const char *name)
{
  const char *dot = strrchr (name, '.');

  return dot != NULL && dot != name ? g_strndup (name, dot - name) : g_strdup (name);
}

static char *
describe_count (const GPtrArray *entries)
{
  guint n_good = 0;
  guint n_bad;

  for (guint i = 0; i < entries->len; i++)
    n_good += ((const SudokuEntry *)g_ptr_array_index (entries, i))->puzzle != NULL;
  n_bad = entries->len - n_good;

  if (n_bad == 0)
    return g_strdup_printf (ngettext ("%u puzzle", "%u puzzles", n_good), n_good);
  return g_strdup_printf (
      /* Translators: the plural follows the second number. */
      ngettext ("%u of %u puzzle can be read", "%u of %u puzzles can be read", entries->len),
      n_good, entries->len);
}

static void
sudoku_puzzle_chooser_unmap (GtkWidget *widget)
{
  SudokuPuzzleChooser *self = SUDOKU_PUZZLE_CHOOSER (widget);

  /* Left set, so that no other grading starts. */
  if (self->grading == NULL)
    self->grading = g_cancellable_new ();
  g_cancellable_cancel (self->grading);
  GTK_WIDGET_CLASS (sudoku_puzzle_chooser_parent_class)->unmap (widget);
}

static void
sudoku_puzzle_chooser_finalize (GObject *object)
{
  SudokuPuzzleChooser *self = SUDOKU_PUZZLE_CHOOSER (object);

  g_cancellable_cancel (self->grading);
  g_clear_object (&self->grading);
  g_ptr_array_unref (self->items);
  g_ptr_array_unref (self->entries);
  g_free (self->verdicts);
  g_free (self->name);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (sudoku_puzzle_chooser_parent_class)->finalize (object);
}

static void
sudoku_puzzle_chooser_class_init (SudokuPuzzleChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sudoku_puzzle_chooser_finalize;
  widget_class->unmap = sudoku_puzzle_chooser_unmap;

  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Sudoku/sudoku-puzzle-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, SudokuPuzzleChooser, window_title);
  gtk_widget_class_bind_template_child (widget_class, SudokuPuzzleChooser, list);
  gtk_widget_class_bind_template_child (widget_class, SudokuPuzzleChooser, number);
  gtk_widget_class_bind_template_child (widget_class, SudokuPuzzleChooser, open_button);
  gtk_widget_class_bind_template_child (widget_class, SudokuPuzzleChooser, print_button);
  gtk_widget_class_bind_template_callback (widget_class, choose);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
  gtk_widget_class_bind_template_callback (widget_class, on_open_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_random_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_print_clicked);
}

static void
sudoku_puzzle_chooser_init (SudokuPuzzleChooser *self)
{
  self->items = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_text_set_activates_default (
      GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (self->number))), TRUE);
}

GtkWindow *
sudoku_puzzle_chooser_new (GtkWindow *parent, const char *name, GPtrArray *entries,
                           GSettings *settings)
{
  g_autoptr (GtkSingleSelection) selection = NULL;
  g_autofree char *count = NULL;
  SudokuPuzzleChooser *self;

  g_return_val_if_fail (entries != NULL && entries->len > 0, NULL);

  self = g_object_new (SUDOKU_TYPE_PUZZLE_CHOOSER, "transient-for", parent, NULL);
  self->entries = g_ptr_array_ref (entries);
  self->name = name != NULL ? remove_extension (name) : NULL;
  g_set_object (&self->settings, settings);
  self->verdicts = g_new0 (const char *, entries->len);

  count = describe_count (entries);
  adw_window_title_set_title (self->window_title,
                              name != NULL ? name : gtk_window_get_title (GTK_WINDOW (self)));
  adw_window_title_set_subtitle (self->window_title, count);
  gtk_widget_set_sensitive (self->print_button,
                            g_ptr_array_find_with_equal_func (entries, NULL, is_sound, NULL));
  gtk_spin_button_set_range (self->number, 1, entries->len);

  selection = gtk_single_selection_new (make_placeholders (entries->len));
  self->selection = selection;
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (selection));
  g_signal_connect_swapped (selection, "notify::selected", G_CALLBACK (on_selected), self);
  g_signal_connect_swapped (self->number, "value-changed", G_CALLBACK (on_number_changed), self);
  on_selected (self);
  return GTK_WINDOW (self);
}
