/* Reading into memory, within limits. */
#include "sudoku-reader.h"

#include <glib/gi18n-lib.h>

#define PIECE_BYTES 65536

static gboolean
check_size (guint64 n_bytes, GError **error)
{
  if (n_bytes <= SUDOKU_MAX_FILE_BYTES)
    return TRUE;
  g_set_error (error, SUDOKU_FORMAT_ERROR, SUDOKU_FORMAT_ERROR_LIMIT,
               _ ("The file is larger than the limit of %d MiB."),
               (int)(SUDOKU_MAX_FILE_BYTES >> 20));
  return FALSE;
}

static gboolean
is_cancelled (gpointer cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

static gboolean
take_entries (SudokuReader *reader, GPtrArray *entries, GCancellable *cancellable, GError **error)
{
  SudokuWatch watch = { is_cancelled, .data = cancellable };

  for (SudokuEntry *entry; (entry = sudoku_reader_take (reader)) != NULL;)
    {
      g_ptr_array_add (entries, entry);
      sudoku_entry_confirm (entry, &watch);
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
      if (entry->line == 0)
        {
          g_propagate_error (error, g_steal_pointer (&entry->error));
          return FALSE;
        }
    }
  if (entries->len <= SUDOKU_MAX_FILE_PUZZLES)
    return TRUE;
  g_set_error (error, SUDOKU_FORMAT_ERROR, SUDOKU_FORMAT_ERROR_LIMIT,
               _ ("The file holds more than the limit of %d puzzles."), SUDOKU_MAX_FILE_PUZZLES);
  return FALSE;
}

static GPtrArray *
read_stream (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) entries
      = g_ptr_array_new_with_free_func ((GDestroyNotify)sudoku_entry_free);
  g_autoptr (SudokuReader) reader = sudoku_reader_new ();
  g_autofree char *piece = g_malloc (PIECE_BYTES);
  guint64 total = 0;

  for (gboolean more = TRUE; more;)
    {
      gssize length = g_input_stream_read (stream, piece, PIECE_BYTES, cancellable, error);

      if (length < 0 || !check_size (total += length, error))
        return NULL;
      more = length > 0 && sudoku_reader_feed (reader, piece, length);
      if (!more)
        sudoku_reader_finish (reader);
      if (!take_entries (reader, entries, cancellable, error))
        return NULL;
    }
  return g_steal_pointer (&entries);
}

SudokuEntry *
sudoku_read_first (const char *bytes, gsize length)
{
  g_autoptr (SudokuReader) reader = sudoku_reader_new ();

  sudoku_reader_feed (reader, bytes, length);
  sudoku_reader_finish (reader);
  return sudoku_reader_take (reader);
}

GPtrArray *
sudoku_read_all (const char *bytes, gssize length, GError **error)
{
  return sudoku_read_text (bytes, length, NULL, error);
}

GPtrArray *
sudoku_read_text (const char *bytes, gssize length, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream = NULL;

  g_return_val_if_fail (bytes != NULL || length == 0, NULL);

  if (length < 0)
    length = (gssize)strlen (bytes);
  if (!check_size (length, error))
    return NULL;
  stream = g_memory_input_stream_new_from_data (bytes, length, NULL);
  return read_stream (stream, cancellable, error);
}

GPtrArray *
sudoku_read_file (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = NULL;
  g_autoptr (GFileInfo) info = NULL;

  g_return_val_if_fail (G_IS_FILE (file), NULL);

  stream = g_file_read (file, cancellable, error);
  if (stream == NULL)
    return NULL;
  info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);
  if (info != NULL
      && !check_size (g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE),
                      error))
    return NULL;
  return read_stream (G_INPUT_STREAM (stream), cancellable, error);
}
