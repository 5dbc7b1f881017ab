#include "sudoku-drill-log.h"
#include "sudoku-test-game.h"

#define X_WING SUDOKU_TECHNIQUE_X_WING

static void
note_change (gboolean *changed)
{
  *changed = TRUE;
}

static void
await_change (SudokuDrillLog *log)
{
  gboolean changed = FALSE;
  gulong handler = g_signal_connect_swapped (log, "changed", G_CALLBACK (note_change), &changed);

  while (!changed)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (log, handler);
}

static SudokuDrillLog *
load (SudokuStore *store)
{
  await_change (sudoku_store_get_drill_log (store));
  return sudoku_store_get_drill_log (store);
}

static void
expect_skill (SudokuDrillLog *log, guint tried, guint right, guint streak)
{
  const SudokuSkill *skill = &sudoku_drill_log_get_mastery (log)->skills[X_WING];

  g_assert_cmpuint (skill->tried, ==, tried);
  g_assert_cmpuint (skill->right, ==, right);
  g_assert_cmpuint (skill->streak, ==, streak);
}

static void
expect_file (SudokuTestStore *fixture, const char *name, const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true (sudoku_store_flush (fixture->store));
  text = sudoku_test_store_read (fixture, name);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_results_last (SudokuTestStore *fixture, gconstpointer data)
{
  SudokuDrillLog *log = load (fixture->store);

  expect_file (fixture, "drills", NULL);
  sudoku_drill_log_add (log, X_WING, FALSE);
  sudoku_drill_log_add (log, X_WING, TRUE);
  expect_skill (log, 2, 1, 1);
  expect_file (fixture, "drills", "sudoku-drills 1\nx-wing missed\nx-wing right\n");

  /* One that comes before the file has been read counts once, and last. */
  sudoku_test_store_reopen (fixture);
  log = sudoku_store_get_drill_log (fixture->store);
  sudoku_drill_log_add (log, X_WING, TRUE);
  await_change (log);
  expect_skill (log, 3, 2, 2);
}

static void
test_two_instances (SudokuTestStore *fixture, gconstpointer data)
{
  g_autoptr (SudokuStore) other = sudoku_store_new (fixture->folder, fixture->settings);
  SudokuDrillLog *logs[] = { load (fixture->store), load (other) };

  for (int i = 0; i < 20; i++)
    sudoku_drill_log_add (logs[i % 2], X_WING, TRUE);
  g_assert_true (sudoku_store_flush (other));
  sudoku_test_store_reopen (fixture);
  expect_skill (load (fixture->store), 20, 20, 20);
}

static void
test_odd_lines (SudokuTestStore *fixture, gconstpointer data)
{
  sudoku_test_store_write (fixture, "drills",
                           "sudoku-drills 1\r\nx-wing right\r\n\nexocet right\nreveal right\n"
                           "x-wing\nx-wing right\nx-wing mis");
  sudoku_drill_log_add (load (fixture->store), X_WING, TRUE);
  sudoku_test_store_reopen (fixture);
  expect_skill (load (fixture->store), 3, 3, 3);
}

static void
test_newer_file (SudokuTestStore *fixture, gconstpointer data)
{
  SudokuDrillLog *log;

  sudoku_test_store_write (fixture, "drills", "sudoku-drills 12\nx-wing right\n");
  log = load (fixture->store);
  sudoku_test_store_expect_problem (fixture, "newer Sudoku");
  expect_skill (log, 0, 0, 0);
  sudoku_drill_log_add (log, X_WING, FALSE);
  expect_file (fixture, "drills", "sudoku-drills 1\nx-wing missed\n");
  expect_file (fixture, "set-aside/drills.1", "sudoku-drills 12\nx-wing right\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  SUDOKU_TEST_ADD_STORE ("/drill-log/results-last", test_results_last);
  SUDOKU_TEST_ADD_STORE ("/drill-log/two-instances", test_two_instances);
  SUDOKU_TEST_ADD_STORE ("/drill-log/odd-lines", test_odd_lines);
  SUDOKU_TEST_ADD_STORE ("/drill-log/newer-file", test_newer_file);
  return g_test_run ();
}
