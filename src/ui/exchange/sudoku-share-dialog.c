#include "sudoku-share-dialog.h"

#include "sudoku-compat.h"
#include "sudoku-dialogs.h"
#include "sudoku-exchange-io.h"
#include "sudoku-export.h"
#include "sudoku-names.h"
#include "sudoku-picture.h"
#include "sudoku-thumbnail.h"
#include "sudoku-toasts.h"

#include <glib/gi18n.h>

struct _SudokuShareDialog
{
  AdwWindow parent_instance;

  AdwToastOverlay *toasts;
  SudokuThumbnail *thumbnail;
  GtkLabel *code;
  AdwPreferencesGroup *formats;

  SudokuPuzzle *puzzle;
  SudokuScene scene;
};

G_DEFINE_FINAL_TYPE (SudokuShareDialog, sudoku_share_dialog, ADW_TYPE_WINDOW)

static void
show_error (SudokuShareDialog *self, const GError *error)
{
  sudoku_show_error (GTK_WINDOW (self), _ ("Cannot Export the Puzzle"), error);
}

static void
on_saved (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (SudokuShareDialog) self = data;
  g_autoptr (GError) error = NULL;

  if (!sudoku_save_bytes_finish (result, &error))
    show_error (self, error);
  else if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    sudoku_show_toast (self->toasts, _ ("Saved"));
}

static void
on_file_chosen (GObject *source, GAsyncResult *result, gpointer data)
{
  SudokuShareDialog *self = SUDOKU_SHARE_DIALOG (source);
  g_autoptr (GFile) file = sudoku_choose_file_finish (result);
  g_autoptr (GBytes) bytes = data;

  if (file != NULL)
    sudoku_save_bytes_async (file, bytes, on_saved, g_object_ref (self));
}

static void
save (SudokuShareDialog *self, GBytes *bytes, const char *extension)
{
  g_autofree char *name = sudoku_suggest_file_name (self->puzzle, extension);

  sudoku_choose_file_to_save (GTK_WIDGET (self), _ ("Save the Puzzle"), name, NULL, on_file_chosen,
                              g_bytes_ref (bytes));
}

/* Only the formats that can hold the puzzle have buttons. */
static char *
export_as (SudokuShareDialog *self, GVariant *id, SudokuExport *format)
{
  g_autofree char *rules = sudoku_puzzle_rules (self->puzzle, SUDOKU_NOTATION_NUMBERS);

  if (!sudoku_export_from_id (g_variant_get_string (id, NULL), format))
    g_return_val_if_reached (NULL);
  return sudoku_export_annotated (self->puzzle, *format, rules, NULL);
}

static void
copy_text (GtkWidget *widget, const char *action, GVariant *id)
{
  SudokuShareDialog *self = SUDOKU_SHARE_DIALOG (widget);
  SudokuExport format;
  g_autofree char *text = export_as (self, id, &format);

  g_return_if_fail (text != NULL);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  sudoku_show_toast (self->toasts, _ ("Copied"));
}

static void
save_text (GtkWidget *widget, const char *action, GVariant *id)
{
  SudokuShareDialog *self = SUDOKU_SHARE_DIALOG (widget);
  SudokuExport format;
  g_autofree char *text = export_as (self, id, &format);
  g_autoptr (GBytes) bytes = NULL;

  g_return_if_fail (text != NULL);

  bytes = g_string_free_to_bytes (g_string_append_c (g_string_new (text), '\n'));
  save (self, bytes, sudoku_export_extension (format));
}

/* Light whatever the screen's style, as a picture ends up in documents. */
static GBytes *
render_picture (SudokuShareDialog *self, const char *extension)
{
  g_autoptr (GError) error = NULL;
  GBytes *bytes = sudoku_picture_render (&self->scene, sudoku_palette_get (SUDOKU_PALETTE_LIGHT),
                                         g_str_equal (extension, "svg") ? SUDOKU_PICTURE_SVG
                                                                        : SUDOKU_PICTURE_PNG,
                                         SUDOKU_PICTURE_DEFAULT_SIDE, &error);

  if (bytes == NULL)
    show_error (self, error);
  return bytes;
}

static void
copy_picture (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SudokuShareDialog *self = SUDOKU_SHARE_DIALOG (widget);
  g_autoptr (GBytes) bytes = render_picture (self, "png");
  g_autoptr (GdkContentProvider) provider = NULL;

  if (bytes == NULL)
    return;
  provider = gdk_content_provider_new_for_bytes ("image/png", bytes);
  gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), provider);
  sudoku_show_toast (self->toasts, _ ("Copied"));
}

static void
save_picture (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SudokuShareDialog *self = SUDOKU_SHARE_DIALOG (widget);
  const char *extension = g_variant_get_string (parameter, NULL);
  g_autoptr (GBytes) bytes = render_picture (self, extension);

  if (bytes != NULL)
    save (self, bytes, extension);
}

static void
add_button (AdwActionRow *row, const char *icon, const char *name, const char *action,
            SudokuExport format)
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon);

  gtk_widget_set_tooltip_text (button, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (button, "flat");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", sudoku_export_id (format));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  adw_action_row_add_suffix (row, button);
}

static AdwActionRow *
add_row (SudokuShareDialog *self, const char *title, const char *subtitle)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);

  adw_action_row_set_subtitle (row, subtitle != NULL ? subtitle : "");
  adw_preferences_group_add (self->formats, GTK_WIDGET (row));
  return row;
}

static void
add_format (SudokuShareDialog *self, SudokuExport format)
{
  const char *name = sudoku_export_name (format);
  AdwActionRow *row = add_row (self, name, sudoku_export_caveat (self->puzzle, format));
  /* Translators: %s is the name of a format, such as "Solo ID". */
  g_autofree char *copy_name = g_strdup_printf (_ ("Copy as %s"), name);
  /* Translators: %s is the name of a format, such as "Solo ID". */
  g_autofree char *save_name = g_strdup_printf (_ ("Save as %s"), name);

  add_button (row, "edit-copy-symbolic", copy_name, "share.copy", format);
  add_button (row, "document-save-symbolic", save_name, "share.save", format);
}

/* Those that can't hold the puzzle come last, in one row. */
static void
add_formats (SudokuShareDialog *self)
{
  g_autoptr (GString) reasons = g_string_new (NULL);

  for (SudokuExport format = 0; format < SUDOKU_N_EXPORTS; format++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *text = sudoku_export (self->puzzle, format, &error);

      if (text != NULL && format != SUDOKU_EXPORT_CODE)
        add_format (self, format);
      else if (text == NULL && strstr (reasons->str, error->message) == NULL)
        g_string_append_printf (reasons, reasons->len == 0 ? "%s" : "\n%s", error->message);
    }
  if (reasons->len > 0)
    add_row (self, _ ("Other Formats"), reasons->str);
}

static void
sudoku_share_dialog_finalize (GObject *object)
{
  sudoku_puzzle_free (SUDOKU_SHARE_DIALOG (object)->puzzle);
  G_OBJECT_CLASS (sudoku_share_dialog_parent_class)->finalize (object);
}

static void
sudoku_share_dialog_class_init (SudokuShareDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sudoku_share_dialog_finalize;

  gtk_widget_class_install_action (widget_class, "share.copy", "s", copy_text);
  gtk_widget_class_install_action (widget_class, "share.save", "s", save_text);
  gtk_widget_class_install_action (widget_class, "share.copy-picture", NULL, copy_picture);
  gtk_widget_class_install_action (widget_class, "share.save-picture", "s", save_picture);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (SUDOKU_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Sudoku/sudoku-share-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SudokuShareDialog, toasts);
  gtk_widget_class_bind_template_child (widget_class, SudokuShareDialog, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, SudokuShareDialog, code);
  gtk_widget_class_bind_template_child (widget_class, SudokuShareDialog, formats);
}

static void
sudoku_share_dialog_init (SudokuShareDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
sudoku_share_dialog_new (GtkWindow *parent, const SudokuPuzzle *puzzle, gboolean letters)
{
  g_autofree char *code = NULL;
  SudokuShareDialog *self;

  g_return_val_if_fail (puzzle != NULL, NULL);
  g_return_val_if_fail (sudoku_puzzle_find_flaw (puzzle, NULL) == SUDOKU_FLAW_NONE, NULL);

  self = g_object_new (SUDOKU_TYPE_SHARE_DIALOG, "transient-for", parent, NULL);
  self->puzzle = sudoku_puzzle_copy (puzzle);
  sudoku_scene_init (&self->scene, self->puzzle);
  self->scene.letters = letters;
  sudoku_thumbnail_set_scene (self->thumbnail, &self->scene);

  code = sudoku_export (puzzle, SUDOKU_EXPORT_CODE, NULL);
  gtk_label_set_text (self->code, code);
  add_formats (self);
  return GTK_WINDOW (self);
}

char *
sudoku_copy_puzzle (GtkWidget *widget, const SudokuPuzzle *puzzle)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  const char *message = _ ("Copied as a line of digits");

  g_return_val_if_fail (GTK_IS_WIDGET (widget), NULL);
  g_return_val_if_fail (puzzle != NULL, NULL);

  text = sudoku_export (puzzle, SUDOKU_EXPORT_LINE, NULL);
  if (text == NULL)
    {
      text = sudoku_export (puzzle, SUDOKU_EXPORT_CODE, &error);
      message = _ ("Copied as a share code");
    }
  if (text == NULL)
    return g_strdup (error->message);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  return g_strdup (message);
}
