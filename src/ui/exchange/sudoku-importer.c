#include "sudoku-importer.h"

#include "sudoku-compat.h"
#include "sudoku-contradiction-text.h"
#include "sudoku-exchange-io.h"
#include "sudoku-import-dialogs.h"
#include "sudoku-label.h"
#include "sudoku-puzzle-chooser.h"
#include "sudoku-tasks.h"

#include <glib/gi18n.h>

/* A shorter wait passes without a dialog. */
#define NOTICEABLE_WAIT_MS 500

struct _SudokuImporter
{
  GObject parent_instance;

  GtkWindow *window; /* weak */
  GtkWindow *dialog; /* weak; the one on show */
  GCancellable *cancellable;
  guint wait_source;
  char *file_name;      /* for display, or NULL */
  SudokuEntry *pending; /* being graded, or on offer */
  SudokuGrade grade;    /* of one that is on offer for playing */
  GSettings *settings;  /* or NULL */
};

G_DEFINE_FINAL_TYPE (SudokuImporter, sudoku_importer, G_TYPE_OBJECT)

static guint play_signal;
static guint edit_signal;

void
sudoku_importer_cancel (SudokuImporter *self)
{
  GtkWindow *dialog;

  g_return_if_fail (SUDOKU_IS_IMPORTER (self));

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_handle_id (&self->wait_source, g_source_remove);

  dialog = self->dialog;
  g_clear_weak_pointer (&self->dialog);
  if (dialog != NULL)
    {
      g_signal_handlers_disconnect_by_data (dialog, self);
      gtk_window_destroy (dialog);
    }
}

static void
present (SudokuImporter *self, GtkWindow *dialog)
{
  g_set_weak_pointer (&self->dialog, dialog);
  gtk_window_set_destroy_with_parent (dialog, TRUE);
  gtk_window_present (dialog);
}

static void
on_response (SudokuImporter *self, const char *response)
{
  g_autoptr (SudokuEntry) entry = g_steal_pointer (&self->pending);
  SudokuGrade grade = self->grade;

  /* It closes itself. */
  g_clear_weak_pointer (&self->dialog);
  sudoku_importer_cancel (self);
  if (entry != NULL && g_str_equal (response, "edit"))
    g_signal_emit (self, edit_signal, 0, entry->puzzle);
  else if (entry != NULL && g_str_equal (response, "play"))
    g_signal_emit (self, play_signal, 0, entry->puzzle, &grade);
}

/* Shows @dialog in place of whatever came before. */
static void
ask (SudokuImporter *self, AdwMessageDialog *dialog)
{
  sudoku_importer_cancel (self);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_response), self, G_CONNECT_SWAPPED);
  present (self, GTK_WINDOW (dialog));
}

static void
show_error (SudokuImporter *self, const char *message)
{
  ask (self, sudoku_import_error_new (self->window, message));
}

static void
offer_editor (SudokuImporter *self, const char *heading, const char *body)
{
  ask (self, sudoku_import_offer_new (self->window, heading, body, self->pending));
}

static void
show_wait (gpointer data)
{
  SudokuImporter *self = data;
  AdwMessageDialog *dialog = sudoku_import_wait_new (self->window);

  self->wait_source = 0;
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_response), self, G_CONNECT_SWAPPED);
  present (self, GTK_WINDOW (dialog));
}

/* While a step is at work, the only dialog is the one that says so. */
static void
on_progress (double fraction_of_budget, gpointer data)
{
  SudokuImporter *self = data;

  if (self->dialog != NULL)
    sudoku_import_wait_set_progress (ADW_MESSAGE_DIALOG (self->dialog), fraction_of_budget);
}

/* Starts a step in a worker, in place of whatever came before. */
static GCancellable *
begin_step (SudokuImporter *self)
{
  sudoku_importer_cancel (self);
  self->wait_source = g_timeout_add_once (NOTICEABLE_WAIT_MS, show_wait, self);
  self->cancellable = g_cancellable_new ();
  return self->cancellable;
}

/* Whether the step has failed. One that was cancelled may have outlived @data. */
static gboolean
report_failure (gpointer data, const GError *error)
{
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    show_error (data, error->message);
  return error != NULL;
}

static void
report_no_solution (SudokuImporter *self)
{
  g_autofree char *cause
      = sudoku_contradiction_text (self->pending->puzzle, SUDOKU_NOTATION_NUMBERS, NULL);
  const char *advice
      = _ ("A given or a sum may have been copied wrongly. You can mend it in the editor.");
  g_autofree char *body = cause != NULL ? g_strjoin (" ", cause, advice, NULL) : g_strdup (advice);

  offer_editor (self, _ ("This Puzzle Has No Solution"), body);
}

static void
play (SudokuImporter *self, const SudokuPuzzle *puzzle, const SudokuGrade *grade)
{
  if (self->pending->understood == NULL && self->pending->warning == NULL)
    {
      sudoku_importer_cancel (self);
      g_signal_emit (self, play_signal, 0, puzzle, grade);
      return;
    }
  self->grade = *grade;
  ask (self, sudoku_import_rules_new (self->window, self->pending));
}

static void
on_graded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  SudokuGrade grade;
  g_autoptr (SudokuPuzzle) puzzle = sudoku_grade_finish (result, &grade, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (puzzle == NULL)
    offer_editor (data, _ ("Cannot Check the Puzzle"), error->message);
  else if (grade.solutions.count == 0)
    report_no_solution (data);
  else if (grade.solutions.count > 1)
    offer_editor (data, _ ("This Puzzle Has Several Solutions"),
                  _ ("A given or a rule may be missing. The editor shows where two solutions "
                     "differ, and can make it unique."));
  else if (sudoku_puzzle_count_givens (puzzle) == sudoku_puzzle_n_cells (puzzle))
    offer_editor (data, _ ("This Grid Is Already Full"),
                  _ ("The editor can turn it into a puzzle."));
  else
    play (data, puzzle, &grade);
}

static void
open_entry (SudokuImporter *self, const SudokuEntry *entry)
{
  if (entry->puzzle == NULL)
    {
      show_error (self, entry->error->message);
      return;
    }

  g_clear_pointer (&self->pending, sudoku_entry_free);
  self->pending = sudoku_entry_copy (entry);
  if (entry->error != NULL)
    offer_editor (self, _ ("This Puzzle Has No Solution"), entry->error->message);
  else
    sudoku_grade_async (self->pending->puzzle, SUDOKU_GRADE_FULL, begin_step (self), on_progress,
                        on_graded, self);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  SudokuImporter *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) entries = sudoku_load_entries_finish (result, &error);
  GtkWindow *chooser;

  if (report_failure (data, error))
    return;

  if (entries->len == 1)
    {
      open_entry (self, g_ptr_array_index (entries, 0));
      return;
    }

  sudoku_importer_cancel (self);
  chooser = sudoku_puzzle_chooser_new (self->window, self->file_name, entries, self->settings);
  g_signal_connect_object (chooser, "chosen", G_CALLBACK (open_entry), self, G_CONNECT_SWAPPED);
  present (self, chooser);
}

static gboolean
is_web_address (GFile *file)
{
  return g_file_has_uri_scheme (file, "http") || g_file_has_uri_scheme (file, "https");
}

static void
load (SudokuImporter *self, GFile *file, const char *text)
{
  g_autofree char *name = file != NULL ? g_file_get_basename (file) : NULL;
  g_autofree char *shown = name != NULL ? g_filename_display_name (name) : NULL;

  g_free (self->file_name);
  self->file_name = sudoku_clean_label (shown);
  sudoku_load_entries_async (file, text, begin_step (self), on_loaded, self);
}

void
sudoku_importer_open_text (SudokuImporter *self, const char *text)
{
  g_return_if_fail (SUDOKU_IS_IMPORTER (self));
  g_return_if_fail (text != NULL);

  load (self, NULL, text);
}

void
sudoku_importer_open_file (SudokuImporter *self, GFile *file)
{
  g_autofree char *link = NULL;

  g_return_if_fail (SUDOKU_IS_IMPORTER (self));
  g_return_if_fail (G_IS_FILE (file));

  /* A link from a browser holds its puzzle in itself. Nothing is ever downloaded. */
  if (is_web_address (file))
    link = g_file_get_uri (file);
  load (self, link == NULL ? file : NULL, link);
}

void
sudoku_importer_open_argument (SudokuImporter *self, const char *argument, const char *directory)
{
  g_autoptr (GFile) file = NULL;

  g_return_if_fail (SUDOKU_IS_IMPORTER (self));
  g_return_if_fail (argument != NULL);

  file = directory != NULL ? g_file_new_for_commandline_arg_and_cwd (argument, directory)
                           : g_file_new_for_commandline_arg (argument);
  load (self, is_web_address (file) ? NULL : file, argument);
}

/* @value is text or a list of files. */
static void
open_value (SudokuImporter *self, const GValue *value)
{
  const GSList *files;

  if (G_VALUE_HOLDS_STRING (value))
    {
      const char *text = g_value_get_string (value);

      sudoku_importer_open_text (self, text != NULL ? text : "");
      return;
    }

  files = g_value_get_boxed (value);
  if (files == NULL || files->next != NULL)
    show_error (self, _ ("Open one file at a time."));
  else
    sudoku_importer_open_file (self, files->data);
}

static gboolean
on_drop (SudokuImporter *self, const GValue *value)
{
  open_value (self, value);
  return TRUE;
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (value != NULL)
    open_value (data, value);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    show_error (data,
                _ ("The clipboard holds no text. Copy a puzzle, a share code or a link first."));
}

void
sudoku_importer_paste (SudokuImporter *self)
{
  GdkClipboard *clipboard;
  gboolean has_files;

  g_return_if_fail (SUDOKU_IS_IMPORTER (self));

  clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self->window));
  has_files = gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard),
                                                 GDK_TYPE_FILE_LIST);
  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, begin_step (self), on_pasted, self);
}

static void
on_file_chosen (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SudokuImporter) self = data;
  g_autoptr (GFile) file = sudoku_choose_file_finish (result);

  if (file != NULL)
    sudoku_importer_open_file (self, file);
}

void
sudoku_importer_choose_file (SudokuImporter *self)
{
  g_return_if_fail (SUDOKU_IS_IMPORTER (self));

  /* No filter: puzzles come under any extension, and are recognised by content. */
  sudoku_choose_file_to_open (GTK_WIDGET (self->window), _ ("Open a Puzzle"), NULL, on_file_chosen,
                              g_object_ref (self));
}

static void
sudoku_importer_dispose (GObject *object)
{
  SudokuImporter *self = SUDOKU_IMPORTER (object);

  sudoku_importer_cancel (self);
  g_clear_weak_pointer (&self->window);
  g_clear_pointer (&self->pending, sudoku_entry_free);
  g_clear_pointer (&self->file_name, g_free);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (sudoku_importer_parent_class)->dispose (object);
}

static void
sudoku_importer_class_init (SudokuImporterClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sudoku_importer_dispose;

  play_signal = g_signal_new ("play", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
  edit_signal = g_signal_new ("edit", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
sudoku_importer_init (SudokuImporter *self)
{
}

SudokuImporter *
sudoku_importer_new (GtkWindow *window, GSettings *settings)
{
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  SudokuImporter *self;
  GtkDropTarget *target;

  g_return_val_if_fail (GTK_IS_WINDOW (window), NULL);

  self = g_object_new (SUDOKU_TYPE_IMPORTER, NULL);
  g_set_weak_pointer (&self->window, window);
  g_set_object (&self->settings, settings);
  g_signal_connect_object (window, "unrealize", G_CALLBACK (sudoku_importer_cancel), self,
                           G_CONNECT_SWAPPED);

  target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_object (target, "drop", G_CALLBACK (on_drop), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
  return self;
}
