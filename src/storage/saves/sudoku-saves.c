#include "sudoku-saves.h"

#include "sudoku-files.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#define SUFFIX ".jsonl"
#define CLOCK_DIGITS 12
#define SECONDS_IN_A_DAY 86400

static char *
save_path (SudokuFolder *folder, SudokuShelf shelf, const char *id)
{
  return sudoku_folder_build_path (folder, "%s/%s" SUFFIX,
                                   shelf == SUDOKU_SHELF_DAILIES ? "dailies" : "saves", id);
}

static char *
clock_path (SudokuFolder *folder, const char *id)
{
  return sudoku_folder_build_path (folder, "saves/%s.clock", id);
}

static char *
render_game (gconstpointer state)
{
  return sudoku_save_write_game (state, g_get_real_time ());
}

void
sudoku_saves_put_game (SudokuFolder *folder, SudokuShelf shelf, SudokuGameState *state)
{
  g_autofree char *path = save_path (folder, shelf, state->id);

  sudoku_folder_put (folder, path, render_game, state, (GDestroyNotify)sudoku_game_state_free);
}

static char *
render_draft (gconstpointer draft)
{
  return sudoku_save_write_draft (draft, g_get_real_time ());
}

void
sudoku_saves_put_draft (SudokuFolder *folder, const SudokuDraft *draft)
{
  g_autofree char *path = save_path (folder, SUDOKU_SHELF_SAVES, draft->id);

  sudoku_folder_put (folder, path, render_draft, sudoku_draft_copy_for_saving (draft),
                     (GDestroyNotify)sudoku_draft_free);
}

/* One write of a fixed length, in place: a kill cannot tear it, and the disk need not wake. */
static gboolean
write_clock (const char *path, gpointer text, GError **error)
{
  int file = g_open (path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
  gboolean written
      = (file >= 0 && write (file, text, strlen (text)) >= 0) || sudoku_files_fail (error);

  if (file >= 0)
    close (file);
  return written;
}

void
sudoku_saves_put_clock (SudokuFolder *folder, const char *id, gint64 milliseconds)
{
  g_autofree char *path = clock_path (folder, id);

  sudoku_writer_replace (sudoku_folder_get_writer (folder), path, write_clock,
                         g_strdup_printf ("%0*" G_GINT64_FORMAT, CLOCK_DIGITS, milliseconds),
                         g_free);
}

/* Returns 0 where there is no sound clock file: the save has a time too. */
static gint64
read_clock (SudokuFolder *folder, const char *id)
{
  g_autofree char *path = clock_path (folder, id);
  g_autofree char *text = sudoku_files_read (path, NULL, NULL);
  gint64 milliseconds = 0;

  if (text != NULL && strlen (text) == CLOCK_DIGITS)
    g_ascii_string_to_signed (text, 10, 0, G_MAXINT64, &milliseconds, NULL);
  return milliseconds;
}

void
sudoku_saves_drop_clock (SudokuFolder *folder, const char *id)
{
  g_autofree char *path = clock_path (folder, id);

  sudoku_folder_remove (folder, path);
}

void
sudoku_saves_delete (SudokuFolder *folder, const char *id)
{
  g_autofree char *path = save_path (folder, SUDOKU_SHELF_SAVES, id);

  sudoku_saves_drop_clock (folder, id);
  sudoku_folder_remove (folder, path);
}

static char *
render_line (gconstpointer text)
{
  return g_strconcat (text, "\n", NULL);
}

void
sudoku_saves_set_current (SudokuFolder *folder, const char *id)
{
  g_autofree char *path = sudoku_folder_build_path (folder, "current");

  if (id != NULL)
    sudoku_folder_put (folder, path, render_line, g_strdup (id), g_free);
  else
    sudoku_folder_remove (folder, path);
}

static char *
read_after_writes (SudokuFolder *folder, const char *path, GError **error)
{
  sudoku_writer_flush (sudoku_folder_get_writer (folder));
  return sudoku_folder_read (folder, path, error);
}

char *
sudoku_saves_get_current (SudokuFolder *folder)
{
  g_autofree char *path = sudoku_folder_build_path (folder, "current");
  char *id = read_after_writes (folder, path, NULL);

  /* Whatever the file holds, it must not lead out of the folder. */
  return id != NULL ? g_strdelimit (g_strstrip (id), "/", '-') : NULL;
}

gboolean
sudoku_saves_has (SudokuFolder *folder, SudokuShelf shelf, const char *id)
{
  g_autofree char *path = save_path (folder, shelf, id);

  sudoku_writer_flush (sudoku_folder_get_writer (folder));
  return sudoku_folder_has (folder, path);
}

/* Sets a bad file aside, and counts it. */
static void
note_failure (SudokuFolder *folder, const char *path, const GError *error, SudokuListing *counts)
{
  if (g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    return;
  if (error->domain != SUDOKU_STORED_ERROR || !sudoku_folder_set_aside (folder, path))
    counts->n_unreadable++;
  else if (error->code == SUDOKU_STORED_ERROR_NEWER)
    counts->n_newer++;
  else
    counts->n_damaged++;
}

void
sudoku_listing_report (const SudokuListing *listing, SudokuFolder *folder)
{
  const char *aside = sudoku_folder_get_aside_name (folder);

  if (listing->n_damaged > 0)
    sudoku_folder_report (folder,
                          /* Translators: %s is the path of a folder. */
                          ngettext ("%u save is damaged. It has been moved to %s.",
                                    "%u saves are damaged. They have been moved to %s.",
                                    listing->n_damaged),
                          listing->n_damaged, aside);
  if (listing->n_newer > 0)
    sudoku_folder_report (folder,
                          /* Translators: %s is the path of a folder. */
                          ngettext ("%u save needs a newer Sudoku. It has been moved to %s.",
                                    "%u saves need a newer Sudoku. They have been moved to %s.",
                                    listing->n_newer),
                          listing->n_newer, aside);
  if (listing->n_unreadable > 0)
    sudoku_folder_report (folder,
                          ngettext ("%u save can’t be read. It has been left as it is.",
                                    "%u saves can’t be read. They have been left as they are.",
                                    listing->n_unreadable),
                          listing->n_unreadable);
}

static void
report_failure (SudokuFolder *folder, const char *path, const GError *error)
{
  SudokuListing counts = { NULL };

  if (g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    sudoku_folder_report (folder, "%s", _ ("The saved game is missing."));
  note_failure (folder, path, error, &counts);
  sudoku_listing_report (&counts, folder);
}

SudokuGameState *
sudoku_saves_load_game (SudokuFolder *folder, SudokuShelf shelf, const char *id)
{
  g_autofree char *path = save_path (folder, shelf, id);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = read_after_writes (folder, path, &error);
  SudokuGameState *state = text != NULL ? sudoku_save_read_game (id, text, &error) : NULL;
  gint64 clock = shelf == SUDOKU_SHELF_SAVES ? read_clock (folder, id) : 0;

  if (state == NULL)
    report_failure (folder, path, error);
  else
    state->milliseconds = MAX (state->milliseconds, clock);
  return state;
}

SudokuDraft *
sudoku_saves_load_draft (SudokuFolder *folder, const char *id)
{
  g_autofree char *path = save_path (folder, SUDOKU_SHELF_SAVES, id);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = read_after_writes (folder, path, &error);
  SudokuDraft *draft = text != NULL ? sudoku_save_read_draft (id, text, &error) : NULL;

  if (draft == NULL)
    report_failure (folder, path, error);
  return draft;
}

static void
list_save (SudokuFolder *folder, const char *path, SudokuListing *listing)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *id = g_strndup (name, strlen (name) - strlen (SUFFIX));
  g_autoptr (GError) error = NULL;
  g_autofree char *text = sudoku_folder_read (folder, path, &error);
  SudokuSummary *summary = text != NULL ? sudoku_save_read_summary (id, text, &error) : NULL;
  guint clock = (guint)(read_clock (folder, id) / 1000);

  if (summary == NULL)
    {
      note_failure (folder, path, error, listing);
      return;
    }
  summary->seconds = MAX (summary->seconds, clock);
  g_ptr_array_add (listing->summaries, summary);
}

/* A kill in the middle of a write leaves GLib's temporary file: the save's name and six letters. */
static void
sweep_if_abandoned (const char *path)
{
  GStatBuf status;

  if (g_pattern_match_simple ("*" SUFFIX ".??????", path) && g_stat (path, &status) == 0
      && status.st_mtime < g_get_real_time () / G_USEC_PER_SEC - SECONDS_IN_A_DAY)
    g_unlink (path);
}

static int
compare_latest_first (gconstpointer a, gconstpointer b)
{
  const SudokuSummary *one = *(SudokuSummary *const *)a;
  const SudokuSummary *other = *(SudokuSummary *const *)b;

  if (one->saved_at == other->saved_at)
    return strcmp (one->id, other->id);
  return one->saved_at > other->saved_at ? -1 : 1;
}

SudokuListing *
sudoku_saves_list (SudokuFolder *folder)
{
  g_autofree char *saves = sudoku_folder_build_path (folder, "saves");
  SudokuListing *listing = g_new0 (SudokuListing, 1);
  g_autoptr (GHashTable) paths = NULL;
  GHashTableIter each;
  gpointer path;

  sudoku_writer_flush (sudoku_folder_get_writer (folder));
  paths = sudoku_folder_list (folder, saves);
  listing->summaries = g_ptr_array_new_with_free_func (g_object_unref);
  g_hash_table_iter_init (&each, paths);
  while (g_hash_table_iter_next (&each, &path, NULL))
    if (g_str_has_suffix (path, SUFFIX))
      list_save (folder, path, listing);
    else
      sweep_if_abandoned (path);
  g_ptr_array_sort (listing->summaries, compare_latest_first);
  return listing;
}

void
sudoku_listing_free (SudokuListing *listing)
{
  g_ptr_array_unref (listing->summaries);
  g_free (listing);
}
