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
current_path (SudokuFolder *folder)
{
  return sudoku_folder_build_path (folder, "current");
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
  gboolean written;
  int file;

  if (!sudoku_files_make_folder_for (path, error))
    return FALSE;
  file = g_open (path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
  written = (file >= 0 && write (file, text, strlen (text)) >= 0) || sudoku_files_fail (error);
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
  g_autofree char *text = sudoku_folder_read (folder, path, NULL);
  gint64 milliseconds = 0;

  if (text != NULL && strlen (text) == CLOCK_DIGITS)
    g_ascii_string_to_signed (text, 10, 0, G_MAXINT64, &milliseconds, NULL);
  return milliseconds;
}

void
sudoku_saves_drop_clock (SudokuFolder *folder, const char *id)
{
  g_autofree char *path = clock_path (folder, id);

  sudoku_folder_remove (folder, path, NULL);
}

void
sudoku_saves_delete (SudokuFolder *folder, const char *id)
{
  g_autofree char *path = save_path (folder, SUDOKU_SHELF_SAVES, id);

  sudoku_saves_drop_clock (folder, id);
  sudoku_folder_remove (folder, path, NULL);
}

void
sudoku_saves_delete_current (SudokuFolder *folder, const char *id, const char *first)
{
  char *paths[] = { current_path (folder), clock_path (folder, id),
                    save_path (folder, SUDOKU_SHELF_SAVES, id) };

  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      sudoku_folder_remove (folder, paths[i], first);
      g_free (paths[i]);
    }
}

static char *
render_line (gconstpointer text)
{
  return g_strconcat (text, "\n", NULL);
}

void
sudoku_saves_set_current (SudokuFolder *folder, const char *id)
{
  g_autofree char *path = current_path (folder);

  if (id != NULL)
    sudoku_folder_put (folder, path, render_line, g_strdup (id), g_free);
  else
    sudoku_folder_remove (folder, path, NULL);
}

char *
sudoku_saves_get_current (SudokuFolder *folder)
{
  g_autofree char *path = current_path (folder);
  char *id = sudoku_folder_read (folder, path, NULL);

  /* Whatever the file holds, it must not lead out of the folder. */
  return id != NULL ? g_strdelimit (g_strstrip (id), "/", '-') : NULL;
}

gboolean
sudoku_saves_has (SudokuFolder *folder, SudokuShelf shelf, const char *id)
{
  g_autofree char *path = save_path (folder, shelf, id);

  return sudoku_folder_has (folder, path);
}

SudokuDailyPlace
sudoku_saves_find_daily_place (SudokuFolder *folder, const char *id)
{
  return (SudokuDailyPlace){
    .is_kept = sudoku_saves_has (folder, SUDOKU_SHELF_DAILIES, id),
    .is_free
    = sudoku_folder_claim (folder, id) && !sudoku_saves_has (folder, SUDOKU_SHELF_SAVES, id),
  };
}

/* Sets a bad file aside, and counts it. */
static void
note_failure (SudokuFolder *folder, const char *path, const GError *error, SudokuTrouble *trouble)
{
  if (g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    return;
  if (error->domain != SUDOKU_STORED_ERROR || !sudoku_folder_set_aside (folder, path))
    trouble->n_unreadable++;
  else if (error->code == SUDOKU_STORED_ERROR_NEWER)
    trouble->n_newer++;
  else
    trouble->n_damaged++;
}

gboolean
sudoku_trouble_report (const SudokuTrouble *trouble, SudokuFolder *folder)
{
  const char *aside = sudoku_folder_get_aside_name (folder);

  if (trouble->taken)
    sudoku_folder_report (folder, "%s", _ ("That puzzle is open in another Sudoku window."));
  if (trouble->missing)
    sudoku_folder_report (folder, "%s", _ ("The saved game is missing."));
  if (trouble->n_damaged > 0)
    sudoku_folder_report (folder,
                          /* Translators: %s is the path of a folder. */
                          ngettext ("%u save is damaged. It has been moved to %s.",
                                    "%u saves are damaged. They have been moved to %s.",
                                    trouble->n_damaged),
                          trouble->n_damaged, aside);
  if (trouble->n_newer > 0)
    sudoku_folder_report (folder,
                          /* Translators: %s is the path of a folder. */
                          ngettext ("%u save needs a newer Sudoku. It has been moved to %s.",
                                    "%u saves need a newer Sudoku. They have been moved to %s.",
                                    trouble->n_newer),
                          trouble->n_newer, aside);
  if (trouble->n_unreadable > 0)
    sudoku_folder_report (folder,
                          ngettext ("%u save can’t be read. It has been left as it is.",
                                    "%u saves can’t be read. They have been left as they are.",
                                    trouble->n_unreadable),
                          trouble->n_unreadable);
  return trouble->taken || trouble->missing
         || trouble->n_damaged + trouble->n_newer + trouble->n_unreadable > 0;
}

/* A daily at its givens is never changed, so it needs no claim. */
static char *
read_save (SudokuFolder *folder, SudokuShelf shelf, const char *id, SudokuTrouble *trouble)
{
  g_autofree char *path = save_path (folder, shelf, id);
  g_autoptr (GError) error = NULL;
  char *text;

  if (shelf == SUDOKU_SHELF_SAVES && !sudoku_folder_claim (folder, id))
    {
      trouble->taken = TRUE;
      return NULL;
    }
  text = sudoku_folder_read (folder, path, &error);
  if (g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    trouble->missing = TRUE;
  else if (error != NULL)
    trouble->n_unreadable++;
  return text;
}

SudokuGameState *
sudoku_saves_load_game (SudokuFolder *folder, SudokuShelf shelf, const char *id,
                        SudokuTrouble *trouble)
{
  g_autofree char *path = save_path (folder, shelf, id);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = read_save (folder, shelf, id, trouble);
  SudokuGameState *state = text != NULL ? sudoku_save_read_game (id, text, &error) : NULL;
  gint64 clock = shelf == SUDOKU_SHELF_SAVES ? read_clock (folder, id) : 0;

  if (error != NULL)
    note_failure (folder, path, error, trouble);
  if (state != NULL)
    state->milliseconds = MAX (state->milliseconds, clock);
  return state;
}

SudokuDraft *
sudoku_saves_load_draft (SudokuFolder *folder, const char *id, SudokuTrouble *trouble)
{
  g_autofree char *path = save_path (folder, SUDOKU_SHELF_SAVES, id);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = read_save (folder, SUDOKU_SHELF_SAVES, id, trouble);
  SudokuDraft *draft = text != NULL ? sudoku_save_read_draft (id, text, &error) : NULL;

  if (error != NULL)
    note_failure (folder, path, error, trouble);
  return draft;
}

static void
list_save (SudokuFolder *folder, const char *path, GPtrArray *summaries, SudokuTrouble *trouble)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *id = g_strndup (name, strlen (name) - strlen (SUFFIX));
  g_autoptr (GError) error = NULL;
  g_autofree char *text = sudoku_folder_read (folder, path, &error);
  SudokuSummary *summary = text != NULL ? sudoku_save_read_summary (id, text, &error) : NULL;
  guint clock = (guint)(read_clock (folder, id) / 1000);

  if (summary == NULL)
    {
      note_failure (folder, path, error, trouble);
      return;
    }
  summary->seconds = MAX (summary->seconds, clock);
  g_ptr_array_add (summaries, summary);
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

GPtrArray *
sudoku_saves_list (SudokuFolder *folder, SudokuTrouble *trouble)
{
  g_autofree char *saves = sudoku_folder_build_path (folder, "saves");
  GPtrArray *summaries = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GHashTable) paths = NULL;
  GHashTableIter each;
  gpointer path;

  sudoku_writer_flush (sudoku_folder_get_writer (folder));
  paths = sudoku_folder_list (folder, saves);
  g_hash_table_iter_init (&each, paths);
  while (g_hash_table_iter_next (&each, &path, NULL))
    if (g_str_has_suffix (path, SUFFIX))
      list_save (folder, path, summaries, trouble);
    else
      sweep_if_abandoned (path);
  if (summaries->len > 0)
    sudoku_folder_prepare_claims (folder);
  g_ptr_array_sort (summaries, compare_latest_first);
  return summaries;
}
