#include "sudoku-exchange-io.h"

#include "sudoku-tasks.h"
#include "sudoku-variant.h"
#include "sudoku-write-file.h"

#include <glib/gi18n.h>

typedef struct
{
  GFile *file;
  char *text;
} Source;

static void
source_free (gpointer data)
{
  Source *source = data;

  g_clear_object (&source->file);
  g_free (source->text);
  g_free (source);
}

static GPtrArray *
read_source (const Source *source, GCancellable *cancellable, GError **error)
{
  g_autofree char *name = NULL;
  GPtrArray *entries;

  if (source->file == NULL)
    return sudoku_read_text (source->text, -1, cancellable, error);
  if (source->text == NULL || g_file_query_exists (source->file, cancellable))
    return sudoku_read_file (source->file, cancellable, error);

  entries = sudoku_read_text (source->text, -1, cancellable, NULL);
  if (entries != NULL)
    return entries;

  name = g_filename_display_name (source->text);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
               /* Translators: %s is what was typed on the command line. */
               _ ("There is no file named “%s”, and that is no share code either."), name);
  return NULL;
}

static void
load_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  GPtrArray *entries = read_source (data, cancellable, &error);

  if (entries == NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, entries, (GDestroyNotify)g_ptr_array_unref);
}

void
sudoku_load_entries_async (GFile *file, const char *text, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  Source *source;

  g_return_if_fail (file != NULL || text != NULL);

  source = g_new0 (Source, 1);
  g_set_object (&source->file, file);
  source->text = g_strdup (text);

  task = g_task_new (NULL, cancellable, callback, user_data);
  g_task_set_task_data (task, source, source_free);
  sudoku_run_task (task, load_in_thread);
}

GPtrArray *
sudoku_load_entries_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
save_in_thread (GTask *task, gpointer file, gpointer bytes, GCancellable *cancellable)
{
  GError *error = NULL;

  if (sudoku_write_file (file, bytes, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
sudoku_save_bytes_async (GFile *file, GBytes *bytes, GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, callback, user_data);

  g_task_set_task_data (task, g_bytes_ref (bytes), (GDestroyNotify)g_bytes_unref);
  sudoku_run_task (task, save_in_thread);
}

gboolean
sudoku_save_bytes_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

char *
sudoku_suggest_file_name (const SudokuPuzzle *puzzle, const char *extension)
{
  g_autofree char *untitled
      = g_strconcat ("sudoku-", sudoku_variant_id (sudoku_puzzle_variant (puzzle)), NULL);

  return sudoku_file_name_for (puzzle->title, untitled, extension);
}
