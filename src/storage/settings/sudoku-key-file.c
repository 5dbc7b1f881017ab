#include "sudoku-key-file.h"

#include "sudoku-best-times.h"
#include "sudoku-files.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define GROUP "org/example/Sudoku"

static void
apply (GKeyFile *file, const char *key, GVariant *value)
{
  g_autofree char *old_text = g_key_file_get_value (file, GROUP, key, NULL);
  g_autoptr (GVariant) old = NULL;
  g_autoptr (GVariant) new = NULL;
  g_autofree char *text = NULL;

  if (old_text != NULL && g_str_equal (key, SUDOKU_BEST_TIMES))
    old = g_variant_parse (g_variant_get_type (value), old_text, NULL, NULL, NULL);
  new = g_variant_ref_sink (old != NULL ? sudoku_best_times_merge (old, value) : value);
  text = g_variant_print (new, FALSE);
  g_key_file_set_value (file, GROUP, key, text);
}

static gboolean
rewrite (const char *path, GVariant *change, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GVariant) value = NULL;
  g_autofree char *text = NULL;
  const char *key;

  if (g_file_test (path, G_FILE_TEST_EXISTS)
      && !g_key_file_load_from_file (file, path, G_KEY_FILE_KEEP_COMMENTS, error))
    return FALSE;
  g_variant_get (change, "(&smv)", &key, &value);
  if (value != NULL)
    apply (file, key, value);
  else
    g_key_file_remove_key (file, GROUP, key, NULL);
  text = g_key_file_to_data (file, NULL, NULL);
  return sudoku_files_replace (path, text, error);
}

/* The lock is on the folder, as the file itself is replaced. */
static gboolean
rewrite_alone (const char *path, gpointer change, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  int lock = g_open (folder, O_RDONLY | O_CLOEXEC, 0);
  gboolean done;

  if (lock >= 0)
    flock (lock, LOCK_EX);
  done = rewrite (path, change, error);
  if (lock >= 0)
    close (lock);
  return done;
}

void
sudoku_key_file_set (SudokuWriter *writer, const char *path, const char *key, GVariant *value)
{
  sudoku_writer_add (writer, path, rewrite_alone,
                     g_variant_ref_sink (g_variant_new ("(smv)", key, value)),
                     (GDestroyNotify)g_variant_unref);
}
