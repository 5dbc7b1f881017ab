#include "sudoku-files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

gboolean
sudoku_files_fail (GError **error)
{
  int cause = errno;

  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (cause), g_strerror (cause));
  return FALSE;
}

/* GLib's messages end in the cause, after the names of system calls and temporary files. */
static void
propagate_cause (GError **error, const GError *failure)
{
  const char *cause = g_strrstr (failure->message, ": ");

  g_set_error_literal (error, failure->domain, failure->code,
                       cause != NULL ? cause + strlen (": ") : failure->message);
}

/* GFileError has no codes for the other two. */
gboolean
sudoku_files_lacked_room (const GError *error)
{
  return g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOSPC)
         || g_str_equal (error->message, g_strerror (EDQUOT))
         || g_str_equal (error->message, g_strerror (EFBIG));
}

gboolean
sudoku_files_make_folder_for (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return g_mkdir_with_parents (folder, 0700) == 0 || sudoku_files_fail (error);
}

char *
sudoku_files_read (const char *path, gsize *length, GError **error)
{
  g_autoptr (GError) failure = NULL;
  char *text = NULL;

  if (!g_file_get_contents (path, &text, length, &failure))
    propagate_cause (error, failure);
  return text;
}

gboolean
sudoku_files_replace (const char *path, const char *text, GError **error)
{
  g_autoptr (GError) failure = NULL;

  if (!sudoku_files_make_folder_for (path, error))
    return FALSE;
  if (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, &failure))
    return TRUE;
  propagate_cause (error, failure);
  return FALSE;
}

static gboolean
write_all (int file, const char *text)
{
  for (gssize written; *text != '\0'; text += written)
    {
      written = write (file, text, strlen (text));
      if (written < 0)
        return FALSE;
    }
  return TRUE;
}

static gboolean
append_to_open_file (int file, const char *header, const char *lines, GError **error)
{
  off_t length;

  flock (file, LOCK_EX);
  length = lseek (file, 0, SEEK_END);
  if ((length > 0 || write_all (file, header)) && write_all (file, lines) && fsync (file) == 0)
    return TRUE;
  sudoku_files_fail (error);

  /* A full disk may have taken half a line. */
  if (ftruncate (file, length) != 0)
    g_debug ("Half a line may be left: %s", g_strerror (errno));
  return FALSE;
}

gboolean
sudoku_files_append (const char *path, const char *header, const char *lines, GError **error)
{
  gboolean done;
  int file;

  if (!sudoku_files_make_folder_for (path, error))
    return FALSE;
  file = g_open (path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
  if (file < 0)
    return sudoku_files_fail (error);
  done = append_to_open_file (file, header, lines, error);
  close (file);
  return done;
}

gboolean
sudoku_files_remove (const char *path, GError **error)
{
  return !g_file_test (path, G_FILE_TEST_EXISTS) || g_unlink (path) == 0
         || sudoku_files_fail (error);
}

char *
sudoku_files_set_aside (const char *path, const char *folder)
{
  g_autofree char *name = g_path_get_basename (path);

  for (int number = 1;; number++)
    {
      g_autofree char *aside = g_strdup_printf ("%s/%s.%d", folder, name, number);

      if (g_file_test (aside, G_FILE_TEST_EXISTS))
        continue;
      if (!sudoku_files_make_folder_for (aside, NULL) || g_rename (path, aside) != 0)
        return NULL;
      return g_steal_pointer (&aside);
    }
}
