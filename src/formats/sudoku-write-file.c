#include "sudoku-write-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Four bytes each, with the extension, stay within the 255 that file systems allow. */
#define MAX_NAME_CHARS 60

/* These return 0, or the errno of the failure. */
static int
write_and_close (GBytes *bytes, FILE *stream, gboolean sync)
{
  gsize length;
  const void *data = g_bytes_get_data (bytes, &length);
  int failure = 0;

  if (stream == NULL)
    return errno;
  if (fwrite (data, 1, length, stream) != length
      || (sync && (fflush (stream) != 0 || fsync (fileno (stream)) != 0)))
    failure = errno;
  if (fclose (stream) != 0 && failure == 0)
    failure = errno;
  return failure;
}

static int
replace_file (GBytes *bytes, const char *path, const GStatBuf *old)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *draft = g_build_filename (folder, ".sudoku-XXXXXX", NULL);
  int descriptor
      = g_mkstemp_full (draft, O_WRONLY, old != NULL ? (int)(old->st_mode & 0777) : 0666);
  int failure;

  if (descriptor < 0)
    return errno;
  /* The umask is for new files. Some file systems have no modes, which is no failure. */
  if (old != NULL)
    (void)fchmod (descriptor, old->st_mode & 0777);
  failure = write_and_close (bytes, fdopen (descriptor, "wb"), TRUE);
  if (failure == 0 && g_rename (draft, path) != 0)
    failure = errno;
  if (failure != 0)
    g_unlink (draft);
  return failure;
}

/* g_file_set_contents() would replace a link, a pipe or a device rather than write to it, and its
 * messages name its temporary file. */
static int
save_locally (GBytes *bytes, const char *path)
{
  g_autofree char *target = NULL;
  GStatBuf old;

  if (g_stat (path, &old) != 0)
    return replace_file (bytes, path, NULL);
  if (!S_ISREG (old.st_mode))
    return write_and_close (bytes, g_fopen (path, "wb"), FALSE);
  if (g_access (path, W_OK) != 0)
    return errno;

  target = realpath (path, NULL);
  return replace_file (bytes, target != NULL ? target : path, &old);
}

gboolean
sudoku_write_file (GFile *file, GBytes *bytes, GError **error)
{
  g_autofree char *name = NULL;
  int failure;

  g_return_val_if_fail (bytes != NULL && G_IS_FILE (file), FALSE);

  if (g_file_peek_path (file) == NULL)
    return g_file_replace_contents (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                    NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL, error);

  failure = save_locally (bytes, g_file_peek_path (file));
  if (failure == 0)
    return TRUE;

  name = g_filename_display_name (g_file_peek_path (file));
  /* Translators: a file, and the cause, such as "No space left on device" */
  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (failure),
               _ ("“%1$s” could not be written: %2$s"), name, g_strerror (failure));
  return FALSE;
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
