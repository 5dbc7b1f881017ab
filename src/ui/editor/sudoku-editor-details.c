#include "sudoku-editor-details.h"

#include "sudoku-format-error.h"
#include "sudoku-label.h"
#include "tools/sudoku-tool.h"

#include <glib/gi18n.h>

struct _SudokuEditorDetails
{
  GtkBox parent_instance;

  GtkEditable *title;
  GtkEditable *author;
  AdwComboRow *symmetry;
  GtkSwitch *advance;

  SudokuEditor *editor;
  GSettings *settings;
  gboolean syncing; /* the widgets and the draft are being brought into line */
};

G_DEFINE_FINAL_TYPE (SudokuEditorDetails, sudoku_editor_details, GTK_TYPE_BOX)

static const char *const symmetry_names[SUDOKU_N_SYMMETRIES] = {
  [SUDOKU_SYMMETRY_ROTATIONAL] = NC_ ("symmetry", "Half Turn"),
  [SUDOKU_SYMMETRY_QUARTER] = NC_ ("symmetry", "Quarter Turn"),
  [SUDOKU_SYMMETRY_MIRROR] = NC_ ("symmetry", "Mirror"),
  [SUDOKU_SYMMETRY_DIAGONAL] = NC_ ("symmetry", "Diagonal"),
  [SUDOKU_SYMMETRY_NONE] = NC_ ("symmetry", "None"),
};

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
  self->syncing = FALSE;
}

static void
on_label_changed (SudokuEditorDetails *self, GtkEditable *entry)
{
  g_autofree char *label = sudoku_clean_label (gtk_editable_get_text (entry));

  if (self->syncing)
    return;

  self->syncing = TRUE;
  if (entry == self->title)
    sudoku_editor_set_title (self->editor, label);
  else
    sudoku_editor_set_author (self->editor, label);
  self->syncing = FALSE;
}

static void
on_symmetry_chosen (SudokuEditorDetails *self)
{
  sudoku_editor_settings_set_symmetry (self->settings, adw_combo_row_get_selected (self->symmetry));
}

void
sudoku_editor_details_attach (SudokuEditorDetails *self, SudokuEditor *editor, GSettings *settings)
{
  g_return_if_fail (SUDOKU_IS_EDITOR_DETAILS (self) && self->editor == NULL);

  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (show_draft), self, G_CONNECT_SWAPPED);
  show_draft (self);

  self->settings = g_object_ref (settings);
  adw_combo_row_set_selected (self->symmetry, sudoku_editor_settings_get_symmetry (settings));
  g_signal_connect_swapped (self->symmetry, "notify::selected", G_CALLBACK (on_symmetry_chosen),
                            self);
  g_settings_bind (settings, "editor-advance", self->advance, "active", G_SETTINGS_BIND_DEFAULT);
}

static void
sudoku_editor_details_finalize (GObject *object)
{
  g_clear_object (&SUDOKU_EDITOR_DETAILS (object)->editor);
  g_clear_object (&SUDOKU_EDITOR_DETAILS (object)->settings);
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
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorDetails, symmetry);
  gtk_widget_class_bind_template_child (widget_class, SudokuEditorDetails, advance);
  gtk_widget_class_bind_template_callback (widget_class, on_label_changed);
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
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (SudokuSymmetry symmetry = 0; symmetry < SUDOKU_N_SYMMETRIES; symmetry++)
    gtk_string_list_append (names, g_dpgettext2 (NULL, "symmetry", symmetry_names[symmetry]));
  adw_combo_row_set_model (self->symmetry, G_LIST_MODEL (names));
  limit_length (self->title);
  limit_length (self->author);
}
