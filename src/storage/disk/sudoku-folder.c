#include "sudoku-folder.h"

#include "sudoku-files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

struct _SudokuFolder
{
  GObject parent_instance;

  char *root;
  char *aside;
  char *aside_name;
  SudokuWriter *writer;

  GMutex locks_mutex;
  int locks; /* an empty file, or -1 */

  GMutex mutex;
  GHashTable *unwritten; /* path to its latest Change, while that is in the writer's queue */
};

typedef struct
{
  SudokuFolder *folder;
  char *path;
  SudokuRenderFunc render; /* NULL to remove the file */
  gpointer data;
  GDestroyNotify free_data;
  char *text; /* made once, by whichever thread needs it first */
} Change;

static guint problem_signal;

G_DEFINE_QUARK (sudoku_stored_error, sudoku_stored_error)
G_DEFINE_FINAL_TYPE (SudokuFolder, sudoku_folder, G_TYPE_OBJECT)

static void
sudoku_folder_finalize (GObject *object)
{
  SudokuFolder *self = SUDOKU_FOLDER (object);

  sudoku_writer_free (self->writer);
  g_hash_table_unref (self->unwritten);
  g_mutex_clear (&self->locks_mutex);
  g_mutex_clear (&self->mutex);
  if (self->locks >= 0)
    close (self->locks);
  g_free (self->root);
  g_free (self->aside);
  g_free (self->aside_name);
  G_OBJECT_CLASS (sudoku_folder_parent_class)->finalize (object);
}

static void
sudoku_folder_class_init (SudokuFolderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sudoku_folder_finalize;
  problem_signal = g_signal_new ("problem", SUDOKU_TYPE_FOLDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
on_write_failed (const GError *error, gpointer data)
{
  SudokuFolder *self = data;
  g_autofree char *name = g_filename_display_name (self->root);

  if (sudoku_files_lacked_room (error))
    sudoku_folder_report (self, "%s",
                          _ ("The disk is full. Your progress will be saved once there is room."));
  else
    /* Translators: the path of a folder, then a cause such as "Permission denied". */
    sudoku_folder_report (self, _ ("Your progress can’t be saved in %s: %s."), name,
                          error->message);
}

static void
sudoku_folder_init (SudokuFolder *self)
{
  self->writer = sudoku_writer_new (on_write_failed, self);
  self->locks = -1;
  g_mutex_init (&self->mutex);
  g_mutex_init (&self->locks_mutex);
  self->unwritten = g_hash_table_new (g_str_hash, g_str_equal);
}

SudokuFolder *
sudoku_folder_new (const char *root)
{
  SudokuFolder *self = g_object_new (SUDOKU_TYPE_FOLDER, NULL);

  self->root = g_strdup (root);
  self->aside = g_build_filename (root, "set-aside", NULL);
  self->aside_name = g_filename_display_name (self->aside);
  return self;
}

SudokuWriter *
sudoku_folder_get_writer (SudokuFolder *self)
{
  return self->writer;
}

char *
sudoku_folder_build_path (SudokuFolder *self, const char *format, ...)
{
  g_autofree char *relative = NULL;
  va_list arguments;

  va_start (arguments, format);
  relative = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return g_build_filename (self->root, relative, NULL);
}

gboolean
sudoku_folder_set_aside (SudokuFolder *self, const char *path)
{
  g_autofree char *moved = sudoku_files_set_aside (path, self->aside);

  return moved != NULL;
}

static void
change_clear (gpointer data)
{
  Change *change = data;

  if (change->free_data != NULL)
    change->free_data (change->data);
  g_free (change->path);
  g_free (change->text);
}

static void
change_unref (Change *change)
{
  g_atomic_rc_box_release_full (change, change_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Change, change_unref)

static const char *
change_get_text (Change *change)
{
  if (change->render != NULL && g_once_init_enter (&change->text))
    g_once_init_leave (&change->text, change->render (change->data));
  return change->text;
}

static gboolean
make_change (const char *path, gpointer change, GError **error)
{
  const char *text = change_get_text (change);

  return text != NULL ? sudoku_files_replace (path, text, error)
                      : sudoku_files_remove (path, error);
}

/* The writer has made the change, or dropped it for a later one. */
static void
end_change (gpointer data)
{
  g_autoptr (Change) change = data;
  SudokuFolder *self = change->folder;

  g_mutex_lock (&self->mutex);
  if (g_hash_table_lookup (self->unwritten, change->path) == change)
    g_hash_table_remove (self->unwritten, change->path);
  g_mutex_unlock (&self->mutex);
}

static Change *
begin_change (SudokuFolder *self, Change fields)
{
  Change *change = g_atomic_rc_box_dup (sizeof fields, &fields);

  g_mutex_lock (&self->mutex);
  g_hash_table_replace (self->unwritten, change->path, change);
  g_mutex_unlock (&self->mutex);
  return change;
}

void
sudoku_folder_put (SudokuFolder *self, const char *path, SudokuRenderFunc render, gpointer data,
                   GDestroyNotify free_data)
{
  Change *change = begin_change (self, (Change){ self, g_strdup (path), render, data, free_data });

  sudoku_writer_replace (self->writer, path, make_change, change, end_change);
}

void
sudoku_folder_remove (SudokuFolder *self, const char *path, const char *first)
{
  if (first == NULL)
    sudoku_folder_put (self, path, NULL, NULL, NULL);
  else
    sudoku_writer_add_after (self->writer, first, path, make_change,
                             begin_change (self, (Change){ self, g_strdup (path) }), end_change);
}

static Change *
find_unwritten (SudokuFolder *self, const char *path)
{
  Change *change;

  g_mutex_lock (&self->mutex);
  change = g_hash_table_lookup (self->unwritten, path);
  if (change != NULL)
    change = g_atomic_rc_box_acquire (change);
  g_mutex_unlock (&self->mutex);
  return change;
}

char *
sudoku_folder_read (SudokuFolder *self, const char *path, GError **error)
{
  g_autoptr (Change) change = find_unwritten (self, path);

  if (change == NULL)
    return sudoku_files_read (path, NULL, error);
  if (change->render == NULL)
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_NOENT, g_strerror (ENOENT));
  return g_strdup (change_get_text (change));
}

gboolean
sudoku_folder_has (SudokuFolder *self, const char *path)
{
  g_autoptr (Change) change = find_unwritten (self, path);

  return change != NULL ? change->render != NULL : g_file_test (path, G_FILE_TEST_EXISTS);
}

GHashTable *
sudoku_folder_list (SudokuFolder *self, const char *directory)
{
  GHashTable *paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GDir) names = NULL;
  GHashTableIter unwritten;
  const char *name;
  gpointer path;

  g_mutex_lock (&self->mutex);
  g_hash_table_iter_init (&unwritten, self->unwritten);
  while (g_hash_table_iter_next (&unwritten, &path, NULL))
    if (g_str_has_prefix (path, directory))
      g_hash_table_add (paths, g_strdup (path));
  g_mutex_unlock (&self->mutex);

  names = g_dir_open (directory, 0, NULL);
  while (names != NULL && (name = g_dir_read_name (names)) != NULL)
    g_hash_table_add (paths, g_build_filename (directory, name, NULL));
  return paths;
}

void
sudoku_folder_prepare_claims (SudokuFolder *self)
{
  g_autofree char *path = sudoku_folder_build_path (self, "locks");

  g_mutex_lock (&self->locks_mutex);
  if (self->locks < 0 && sudoku_files_make_folder_for (path, NULL))
    g_atomic_int_set (&self->locks, g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  g_mutex_unlock (&self->locks_mutex);
}

/* Each save has one byte of the lock file. The kernel frees it when the process ends, however it
 * ends. Where locks are not to be had, saving is still atomic, so play goes on without them. */
gboolean
sudoku_folder_try_claim (SudokuFolder *self, const char *id)
{
  struct flock range = { .l_type = F_WRLCK, .l_start = g_str_hash (id) / 2, .l_len = 1 };
  int locks = g_atomic_int_get (&self->locks);

  return locks < 0 || fcntl (locks, F_SETLK, &range) == 0 || (errno != EACCES && errno != EAGAIN);
}

gboolean
sudoku_folder_claim (SudokuFolder *self, const char *id)
{
  sudoku_folder_prepare_claims (self);
  return sudoku_folder_try_claim (self, id);
}

static gboolean
claim_in_turn (const char *id, gpointer self, GError **error)
{
  sudoku_folder_claim (self, id);
  return TRUE;
}

void
sudoku_folder_claim_soon (SudokuFolder *self, const char *id)
{
  sudoku_writer_replace (self->writer, id, claim_in_turn, self, NULL);
}

void
sudoku_folder_report (SudokuFolder *self, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_signal_emit (self, problem_signal, 0, message);
}

const char *
sudoku_folder_get_aside_name (SudokuFolder *self)
{
  return self->aside_name;
}
