#include "sudoku-write-file.h"

#include "sudoku-reader.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Four bytes each, with the extension, stay within the 255 that file systems allow. */
#define MAX_NAME_CHARS 60
/* As much of an old file as it takes to see what it is. */
#define SAMPLE_BYTES (1 << 18)

static gboolean
fail_to_write (GFile *file, GIOErrorEnum code, const char *cause, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);

  /* Translators: a file, and the cause, such as "No space left on device" */
  g_set_error (error, G_IO_ERROR, code, _ ("“%1$s” could not be written: %2$s"), name, cause);
  return FALSE;
}

static gboolean
is_input (const GStatBuf *output, const char *const *inputs)
{
  for (GStatBuf input; inputs != NULL && *inputs != NULL; inputs++)
    if ((g_str_equal (*inputs, "-") ? fstat (STDIN_FILENO, &input) : g_stat (*inputs, &input)) == 0
        && input.st_dev == output->st_dev && input.st_ino == output->st_ino)
      return TRUE;
  return FALSE;
}

/* A damaged or refused puzzle counts too: its owner may yet mend it. */
static gboolean
holds_puzzles (GFile *file)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
  g_autofree char *start = g_malloc0 (SAMPLE_BYTES + 1);
  g_autoptr (SudokuEntry) first = NULL;
  gsize length = 0;

  if (stream != NULL)
    g_input_stream_read_all (G_INPUT_STREAM (stream), start, SAMPLE_BYTES, &length, NULL, NULL);
  if (g_str_has_prefix (start, "%PDF") || g_str_has_prefix (start, "%!")
      || g_str_has_prefix (start, "\x89PNG") || (*start == '<' && strstr (start, "<svg") != NULL))
    return FALSE;
  first = sudoku_read_first (start, length);
  return first->line != 0;
}

/* Returns the errno that writing would meet, or 0. A file is replaced through its folder. */
static int
foresee_failure (const char *path)
{
  g_autofree char *target = realpath (path, NULL);
  g_autofree char *folder = g_path_get_dirname (target != NULL ? target : path);
  GStatBuf old;

  if (g_stat (path, &old) != 0)
    return errno != ENOENT || g_access (folder, W_OK) != 0 ? errno : 0;
  if (S_ISDIR (old.st_mode))
    return EISDIR;
  return g_access (path, W_OK) != 0 || (S_ISREG (old.st_mode) && g_access (folder, W_OK) != 0)
             ? errno
             : 0;
}

gboolean
sudoku_check_output (GFile *file, SudokuOutputKind kind, const char *const *inputs, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);
  const char *path = g_file_peek_path (file);
  int failure = path != NULL ? foresee_failure (path) : 0;
  GStatBuf old;

  if (failure != 0)
    return fail_to_write (file, g_io_error_from_errno (failure), g_strerror (failure), error);
  if (path != NULL && (g_stat (path, &old) != 0 || !S_ISREG (old.st_mode)))
    return TRUE;

  if (path != NULL && is_input (&old, inputs))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                 _ ("“%s” is an input, and won’t be replaced. Choose another name."), name);
  else if (kind == SUDOKU_OUTPUT_PICTURE && holds_puzzles (file))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                 _ ("“%s” holds puzzles, and won’t be replaced. Choose another name."), name);
  else
    return TRUE;
  return FALSE;
}

/* g_file_replace_contents() leaves a part behind where the file is new or a link, and
 * g_file_set_contents() would replace a link, a pipe or a read-only file. So each gets its call. */
static gboolean
write_locally (GFile *file, const char *data, gsize length, GError **error)
{
  g_autofree char *target = realpath (g_file_peek_path (file), NULL);
  const char *path = target != NULL ? target : g_file_peek_path (file);
  g_autoptr (GFileOutputStream) stream = NULL;
  GStatBuf old = { .st_mode = S_IFREG | 0666 };
  gboolean exists = g_stat (path, &old) == 0;

  if (!S_ISREG (old.st_mode) || (exists && g_access (path, W_OK) != 0))
    return (stream = g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error)) != NULL
           && g_output_stream_write_all (G_OUTPUT_STREAM (stream), data, length, NULL, NULL, error);

  if (!g_file_set_contents_full (path, data, (gssize)length, G_FILE_SET_CONTENTS_CONSISTENT,
                                 (int)(old.st_mode & 0777), error))
    return FALSE;
  /* The umask is for new files. Some file systems have no modes, which is no failure. */
  if (exists)
    (void)g_chmod (path, (int)(old.st_mode & 0777));
  return TRUE;
}

gboolean
sudoku_write_file (GFile *file, GBytes *bytes, GError **error)
{
  g_autoptr (GError) failure = NULL;
  const char *cause;
  const char *data;
  gsize length;

  g_return_val_if_fail (bytes != NULL && G_IS_FILE (file), FALSE);

  data = g_bytes_get_data (bytes, &length);
  data = data != NULL ? data : "";
  if (g_file_peek_path (file) == NULL)
    return g_file_replace_contents (file, data, length, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                                    error);
  if (write_locally (file, data, length, &failure))
    return TRUE;

  /* GLib's message names its temporary file before the cause. */
  cause = g_strrstr (failure->message, ": ");
  return fail_to_write (file,
                        failure->domain == G_FILE_ERROR ? g_io_error_from_file_error (failure->code)
                                                        : (GIOErrorEnum)failure->code,
                        cause != NULL ? cause + 2 : failure->message, error);
}

char *
sudoku_file_name_for (const char *title, const char *fallback, const char *extension)
{
  /* A dot in front would hide the file. */
  const char *start = title != NULL ? title + strspn (title, ". ") : "";
  g_autofree char *stem
      = g_utf8_substring (start, 0, MIN (g_utf8_strlen (start, -1), MAX_NAME_CHARS));

  g_strstrip (g_strdelimit (stem, "/\\:*?\"<>|\t\r\n", '-'));
  return g_strconcat (*stem != '\0' ? stem : fallback, ".", extension, NULL);
}
