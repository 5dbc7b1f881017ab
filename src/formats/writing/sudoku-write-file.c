#include "sudoku-write-file.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Four bytes each, with the extension, stay within the 255 that file systems allow. */
#define MAX_NAME_CHARS 60

static gboolean
fail_to_write (GFile *file, GIOErrorEnum code, const char *cause, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);

  /* Translators: a file, and the cause, such as "No space left on device" */
  g_set_error (error, G_IO_ERROR, code, _ ("“%1$s” could not be written: %2$s"), name, cause);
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
