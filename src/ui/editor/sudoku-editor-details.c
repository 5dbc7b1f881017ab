#include "sudoku-editor-details.h"

#include "sudoku-format-error.h"

struct _SudokuEditorDetails
{
  GtkBox parent_instance;

  GtkEditable *title;
  GtkEditable *author;
  GtkSwitch *diagonals;
  GtkSwitch *windows;
  GtkWidget *windows_row;
  GtkSwitch *symmetric;
  GtkSwitch *advance;

  SudokuEditor *editor;
  gboolean syncing; /* the widgets and the draft are being brought into line */
};

G_DEFINE_FINAL_TYPE (SudokuEditorDetails, sudoku_editor_details, GTK_TYPE_BOX)

static void
show_label (GtkEditable *entry, const char *label)
{
  if (g_strcmp0 (gtk_editable_get_text (entry), label) != 0)
    gtk_editable_set_text (entry, label != NULL ? label : "");
}

static void
show_draft (SudokuEditorDetails *self)
{
  const SudokuPuzzle *puzzle = sudoku_editor_get_puzzle (self->editor);

  if (self->syncing)
    return;

  self->syncing = TRUE;
  show_label (self->title, puzzle->title);
  show_label (self->author, puzzle->author);
  gtk_switch_set_active (self->diagonals, puzzle->diagonals);
  gtk_switch_set_active (self->windows, puzzle->windows);
  self->syncing = FALSE;
}

static void
on_label_changed (SudokuEditorDetails *self, GtkEditable *entry)
{
  if (self->syncing)
    return;

  self->syncing = TRUE;
  if (entry == self->title)
    sudoku_editor_set_title (self->editor, gtk_editable_get_text (entry));
  else
    sudoku_editor_set_author (self->editor, gtk_editable_get_text (entry));
  self->syncing = FALSE;
}

static void
on_units_changed (SudokuEditorDetails *self)
{
  if (!self->syncing)
    sudoku_editor_set_extra_units (self->editor, gtk_switch_get_active (self->diagonals),
                                   gtk_switch_get_active (self->windows));
}

static gboolean
can_have_windows (const SudokuPuzzle *puzzle)
{
  SudokuPuzzle blank;

  sudoku_puzzle_init (&blank, puzzle->size);
  blank.windows = TRUE;
  return puzzle->windows || sudoku_puzzle_find_flaw (&blank, NULL) == SUDOKU_FLAW_NONE;
}

void
sudoku_editor_details_attach (SudokuEditorDetails *self, SudokuEditor *editor, GSettings *settings)
{
  g_return_if_fail (SUDOKU_IS_EDITOR_DETAILS (self) && self->editor == NULL);

  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (show_draft), self, G_CONNECT_SWAPPED);
  show_draft (self);
  gtk_widget_set_visible (self->windows_row, can_have_windows (sudoku_editor_get_puzzle (editor)));

  g_settings_bind (settings, "editor-symmetric-erase", self->symmetric, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "editor-advance", self->advance, "active", G_SETTINGS_BIND_DEFAULT);
}

static void
sudoku_editor_details_finalize (GObject *object)
{
  g_clear_object (&SUDOKU_EDITOR_DETAILS (object)->editor);
  G_OBJECT_CLASS (sudoku_editor_details_parent_class)->finalize (object);
}

static void
sudoku_editor_details_class_init (SudokuEditorDetailsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sudoku_editor_details_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Sudoku/sudoku-editor-details.ui");
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorDetails, title);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorDetails, author);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorDetails, diagonals);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorDetails, windows);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorDetails, windows_row);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorDetails, symmetric);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorDetails, advance);
  gtk_widget_class_bind_template_callback (widget_class, on_label_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_units_changed);
}

/* So that what is typed is what a save reads back. */
static void
limit_length (GtkEditable *entry)
{
  gtk_text_set_max_length (GTK_TEXT (gtk_editable_get_delegate (entry)), SUDOKU_MAX_LABEL_CHARS);
}

static void
sudoku_editor_details_init (SudokuEditorDetails *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  limit_length (self->title);
  limit_length (self->author);
}
