#include "sudoku-test-game.h"

#include "sudoku-settings.h"

#include <glib/gstdio.h>
#include <string.h>

static gint64 now;

SudokuCells
sudoku_test_cells (const int *cells, int count)
{
  SudokuCells set = SUDOKU_NO_CELLS;

  for (int i = 0; i < count; i++)
    sudoku_cells_add (&set, cells[i]);
  return set;
}

void
sudoku_test_assert_boards_equal (const SudokuBoard *a, const SudokuBoard *b)
{
  g_assert_cmpmem (a, sizeof *a, b, sizeof *b);
}

gint64
sudoku_test_now (void)
{
  return now;
}

void
sudoku_test_leap_seconds (int seconds)
{
  now += seconds * G_TIME_SPAN_SECOND;
}

void
sudoku_test_pass_seconds (SudokuGame *game, int seconds)
{
  for (int i = 0; i < seconds; i++)
    {
      sudoku_test_leap_seconds (1);
      sudoku_game_get_seconds (game);
    }
}

static SudokuGame *
new_game (const SudokuPuzzle *puzzle, SudokuLevel level, SudokuDay day)
{
  SudokuSolutions solutions;
  SudokuGame *game;

  g_assert_cmpint (sudoku_solve (puzzle, NULL, &solutions), ==, SUDOKU_OUTCOME_DONE);
  g_assert_cmpint (solutions.count, ==, 1);
  game = day == SUDOKU_NO_DAY ? sudoku_game_new (puzzle, solutions.first, level)
                              : sudoku_game_new_daily (puzzle, solutions.first, level, day);
  sudoku_game_set_time_func (game, sudoku_test_now);
  return game;
}

SudokuGame *
sudoku_test_game_from_record (const char *record)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_test_puzzle_from_record (record);

  return new_game (puzzle, SUDOKU_LEVEL_BEGINNER, SUDOKU_NO_DAY);
}

SudokuGame *
sudoku_test_game_new (SudokuVariant variant, SudokuLevel level, guint64 seed)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_test_generate (variant, level, seed, NULL);

  return new_game (puzzle, level, SUDOKU_NO_DAY);
}

SudokuGame *
sudoku_test_daily_new (SudokuDay day, SudokuVariant variant, SudokuLevel level)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_test_generate (variant, level, day, NULL);

  return new_game (puzzle, level, day);
}

int
sudoku_test_make_move (SudokuGame *game)
{
  const guint8 *solution = sudoku_game_get_solution (game);
  int cell = 0;

  g_assert_false (sudoku_game_is_won (game));
  while (sudoku_game_get_board (game)->values[cell] == solution[cell])
    cell++;
  g_assert_true (
      sudoku_game_enter (game, sudoku_cells_of (cell), SUDOKU_ENTRY_DIGIT, solution[cell]));
  return cell;
}

void
sudoku_test_win (SudokuStore *store, SudokuGame *game, int seconds)
{
  if (store != NULL)
    sudoku_store_play (store, game);
  sudoku_game_set_time_func (game, sudoku_test_now);
  sudoku_game_set_held (game, SUDOKU_HOLD_AWAY, FALSE);
  sudoku_test_pass_seconds (game, seconds);
  while (!sudoku_game_is_won (game))
    sudoku_test_make_move (game);
}

static void
note_problem (GString *problems, const char *message)
{
  g_string_append_printf (problems, "%s\n", message);
}

void
sudoku_test_store_reopen (SudokuTestStore *fixture)
{
  g_clear_object (&fixture->store);
  fixture->store = sudoku_store_new (fixture->folder, fixture->settings);
  g_signal_connect_swapped (fixture->store, "problem", G_CALLBACK (note_problem),
                            fixture->problems);
}

void
sudoku_test_store_set_up (SudokuTestStore *fixture, gconstpointer data)
{
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  fixture->home = g_dir_make_tmp ("sudoku-test-XXXXXX", NULL);
  g_assert_nonnull (fixture->home);
  fixture->folder = g_build_filename (fixture->home, APP_ID, NULL);
  fixture->settings = sudoku_settings_new (NULL, NULL);
  g_assert_nonnull (fixture->settings);
  g_settings_reset (fixture->settings, "best-times");
  fixture->problems = g_string_new (NULL);
  sudoku_test_store_reopen (fixture);
}

void
sudoku_test_run_tool (const char **argv)
{
  int status;

  g_assert_true (g_spawn_sync (NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                               NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

static void
run_pending (void)
{
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

void
sudoku_test_store_tear_down (SudokuTestStore *fixture, gconstpointer data)
{
  g_assert_true (sudoku_store_flush (fixture->store));
  run_pending ();
  g_assert_cmpstr (fixture->problems->str, ==, "");
  g_object_unref (fixture->store);
  g_object_unref (fixture->settings);
  g_string_free (fixture->problems, TRUE);
  g_free (fixture->folder);
  sudoku_test_run_tool ((const char *[]){ "rm", "-rf", fixture->home, NULL });
  g_free (fixture->home);
}

void
sudoku_test_store_expect_problem (SudokuTestStore *fixture, const char *words)
{
  const char *problems;

  run_pending ();
  problems = fixture->problems->str;
  if (strstr (problems, words) == NULL || strchr (problems, '\n') != strrchr (problems, '\n'))
    g_error ("Expected one problem with “%s”, but got “%s”", words, problems);
  g_string_truncate (fixture->problems, 0);
}

static void
on_listed (GObject *store, GAsyncResult *result, gpointer summaries)
{
  *(GPtrArray **)summaries = sudoku_store_list_finish (SUDOKU_STORE (store), result, NULL);
}

GPtrArray *
sudoku_test_store_list (SudokuTestStore *fixture)
{
  GPtrArray *summaries = NULL;

  sudoku_store_list_async (fixture->store, NULL, on_listed, &summaries);
  while (summaries == NULL)
    g_main_context_iteration (NULL, TRUE);
  return summaries;
}

char *
sudoku_test_store_read (SudokuTestStore *fixture, const char *name)
{
  g_autofree char *path = g_build_filename (fixture->folder, name, NULL);
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  return text;
}

void
sudoku_test_store_write (SudokuTestStore *fixture, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (fixture->folder, name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}
