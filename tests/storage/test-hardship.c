/* Real processes, with no session bus, that are killed, doubled or denied their disk. */
#include "sudoku-test-game.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define KEYFILE "glib-2.0/settings/keyfile"

typedef struct
{
  GSubprocess *process;
  GDataInputStream *answers;
} Player;

static Player
launch (SudokuTestStore *fixture)
{
  g_autoptr (GSubprocessLauncher) launcher
      = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_autofree char *no_bus = g_strconcat ("unix:path=", fixture->home, "/no-bus", NULL);
  Player player;

  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", fixture->home, TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_CONFIG_HOME", fixture->home, TRUE);
  g_subprocess_launcher_setenv (launcher, "DBUS_SESSION_BUS_ADDRESS", no_bus, TRUE);
  g_subprocess_launcher_unsetenv (launcher, "GSETTINGS_BACKEND");
  player.process = g_subprocess_launcher_spawn (
      launcher, NULL, g_test_get_filename (G_TEST_BUILT, "storage", "player", NULL), NULL);
  g_assert_nonnull (player.process);
  player.answers = g_data_input_stream_new (g_subprocess_get_stdout_pipe (player.process));
  return player;
}

static void
expect (Player player, const char *command, const char *words)
{
  g_autofree char *answer = NULL;

  g_assert_true (g_output_stream_printf (g_subprocess_get_stdin_pipe (player.process), NULL, NULL,
                                         NULL, "%s\n", command));
  answer = g_data_input_stream_read_line (player.answers, NULL, NULL, NULL);
  if (answer == NULL || !g_str_has_prefix (answer, words))
    g_error ("After “%s”, expected “%s” but got “%s”", command, words, answer);
}

static void
tell (Player player, const char *commands)
{
  expect (player, commands, "ok");
}

static void
end (Player player, gboolean killed)
{
  if (killed)
    g_subprocess_force_exit (player.process);
  else
    g_output_stream_close (g_subprocess_get_stdin_pipe (player.process), NULL, NULL);
  g_assert_true (g_subprocess_wait (player.process, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_successful (player.process), ==, !killed);
  g_object_unref (player.answers);
  g_object_unref (player.process);
}

static void
run (SudokuTestStore *fixture, const char *commands)
{
  Player player = launch (fixture);

  tell (player, commands);
  end (player, FALSE);
}

static int
count_saved_moves (SudokuTestStore *fixture)
{
  g_autoptr (SudokuGame) game = sudoku_store_load_current (fixture->store);
  int moves = 0;

  g_assert_nonnull (game);
  while (sudoku_game_undo (game))
    moves++;
  /* This lets go of the save. */
  sudoku_test_store_reopen (fixture);
  return moves;
}

static void
test_kill (SudokuTestStore *fixture, gconstpointer data)
{
  Player player = launch (fixture);
  g_autoptr (SudokuGame) game = NULL;

  tell (player, "open, new 1, move, move, move, think 3");
  end (player, TRUE);

  game = sudoku_store_load_current (fixture->store);
  g_assert_cmpuint (sudoku_game_get_seconds (game), >=, 2);
  g_assert_cmpint (count_saved_moves (fixture), ==, 3);
}

static void
test_kill_while_writing (SudokuTestStore *fixture, gconstpointer data)
{
  int moves = 1;

  run (fixture, "open, new 1, move");
  for (int round = 0; round < 20; round++)
    {
      Player player = launch (fixture);
      int before = moves;

      tell (player, "open, resume, scribble 3");
      end (player, TRUE);
      moves = count_saved_moves (fixture);
      g_assert_cmpint (moves, >=, before + 3);
    }
}

static void
test_launch_twice (SudokuTestStore *fixture, gconstpointer data)
{
  Player first = launch (fixture);
  Player second = launch (fixture);
  g_autoptr (GPtrArray) saves = NULL;
  SudokuStatistics statistics;

  tell (first, "open, new 1, move, flush");
  tell (second, "open");
  expect (second, "resume", "That puzzle is open in another");
  tell (second, "new 2, win 50, new 3, move");
  tell (first, "win 70, new 4, move");
  end (second, FALSE);
  end (first, FALSE);

  saves = sudoku_test_store_list (fixture);
  g_assert_cmpuint (saves->len, ==, 2);
  g_assert_cmpint (count_saved_moves (fixture), ==, 1);
  statistics = sudoku_records_get_statistics (sudoku_store_get_records (fixture->store),
                                              SUDOKU_VARIANT_MINI, SUDOKU_LEVEL_EASY);
  g_assert_cmpuint (statistics.played, ==, 4);
  g_assert_cmpuint (statistics.solved, ==, 2);
  g_assert_cmpuint (statistics.best, <, 70);
}

static void
test_full_disk_keeps_the_old_save (SudokuTestStore *fixture, gconstpointer data)
{
  Player player = launch (fixture);

  tell (player, "open, new 1, move, flush, limit 100");
  expect (player, "move, flush", "The disk is full");
  tell (player, "move, flush");
  end (player, TRUE);
  g_assert_cmpint (count_saved_moves (fixture), ==, 1);
}

/* The limit falls in the middle of the journal's next line. */
static void
test_full_disk_recovers (SudokuTestStore *fixture, gconstpointer data)
{
  Player player = launch (fixture);
  g_autofree char *journal = NULL;

  tell (player, "open, new 1, flush, limit 40");
  expect (player, "new 2, flush", "The disk is full");
  tell (player, "move, limit 0, flush");
  end (player, TRUE);

  g_assert_cmpint (count_saved_moves (fixture), ==, 1);
  journal = sudoku_test_store_read (fixture, "records");
  g_assert_cmpstr (journal, ==, "sudoku-records 1\nstarted mini easy\nstarted mini easy\n");
}

static void
test_full_disk_keeps_the_settings (SudokuTestStore *fixture, gconstpointer data)
{
  Player player = launch (fixture);

  tell (player, "open, set-width 444, flush, limit 10");
  expect (player, "set-width 555, flush, expect-width 555", "Preferences can’t be saved");
  end (player, FALSE);
  run (fixture, "open, expect-width 444");
}

static void
set_writable (SudokuTestStore *fixture, gboolean writable)
{
  sudoku_test_run_tool (
      (const char *[]){ "chmod", "-R", writable ? "u+w" : "a-w", fixture->home, NULL });
}

static void
test_read_only_empty_home (SudokuTestStore *fixture, gconstpointer data)
{
  Player player = launch (fixture);

  set_writable (fixture, FALSE);
  expect (player, "open", "Preferences can’t be saved");
  tell (player, "set-width 555, expect-width 555, resume");
  expect (player, "new 1, flush", "Your progress can’t be saved");
  tell (player, "move, win 5, flush");
  end (player, FALSE);
  set_writable (fixture, TRUE);
}

static void
test_read_only_used_home (SudokuTestStore *fixture, gconstpointer data)
{
  Player player = launch (fixture);

  run (fixture, "open, set-width 444, new 1, move");
  set_writable (fixture, FALSE);
  expect (player, "open", "Preferences can’t be saved");
  tell (player, "expect-width 444");
  expect (player, "resume, flush", "Your progress can’t be saved");
  tell (player, "move");
  end (player, FALSE);
  set_writable (fixture, TRUE);
  g_assert_cmpint (count_saved_moves (fixture), ==, 1);
}

static void
set_mode (SudokuTestStore *fixture, const char *name, int mode)
{
  g_autofree char *path = g_build_filename (fixture->folder, name, NULL);

  g_assert_no_errno (g_chmod (path, mode));
}

static void
await_text (SudokuTestStore *fixture, const char *name, const char *wanted)
{
  for (gint64 deadline = g_get_monotonic_time () + 30 * G_TIME_SPAN_SECOND;; g_usleep (10000))
    {
      g_autofree char *text = sudoku_test_store_read (fixture, name);

      if (text != NULL && strstr (text, wanted) != NULL)
        return;
      g_assert_cmpint (g_get_monotonic_time (), <, deadline);
    }
}

static char *
current_save_name (SudokuTestStore *fixture)
{
  g_autofree char *id = sudoku_test_store_read (fixture, "current");

  return g_strdup_printf ("saves/%s.jsonl", g_strstrip (id));
}

/* The paused player neither moves nor ticks, and its main loop does not even run. */
static void
test_failed_save_is_tried_again (SudokuTestStore *fixture, gconstpointer data)
{
  Player player = launch (fixture);
  g_autofree char *save = NULL;

  tell (player, "open, new 1, flush");
  save = current_save_name (fixture);
  set_mode (fixture, "saves", 0500);
  expect (player, "move, move, pause, flush", "Your progress can’t be saved");
  set_mode (fixture, "saves", 0700);
  await_text (fixture, save, "\"undo\":2");
  end (player, TRUE);
}

static void
test_save_outlasts_an_unwritten_win (SudokuTestStore *fixture, gconstpointer data)
{
  Player player = launch (fixture);
  g_autofree char *save = NULL;
  g_autofree char *left = NULL;

  tell (player, "open, new 1, flush");
  save = current_save_name (fixture);
  set_mode (fixture, "records", 0400);
  expect (player, "win 50, flush", "Your progress can’t be saved");
  end (player, TRUE);

  /* The game comes back one move from its end. */
  player = launch (fixture);
  expect (player, "open, resume, move, flush", "Your progress can’t be saved");
  set_mode (fixture, "records", 0600);
  await_text (fixture, "records", " unaided\n");
  tell (player, "flush");
  end (player, TRUE);
  left = sudoku_test_store_read (fixture, save);
  g_assert_null (left);
}

static void
test_two_keep_both_best_times (SudokuTestStore *fixture, gconstpointer data)
{
  Player first = launch (fixture);
  Player second = launch (fixture);
  g_autofree char *keyfile = NULL;

  tell (first, "open, new 1");
  tell (second, "open, new-classic 1");
  tell (first, "win 50, flush");
  tell (second, "win 70, new 2, win 90, flush");
  end (first, TRUE);
  end (second, TRUE);
  keyfile = sudoku_test_store_read (fixture, "../" KEYFILE);
  g_assert_true (g_regex_match_simple ("'mini/easy': 5\\d", keyfile, 0, 0));
  g_assert_true (g_regex_match_simple ("'classic/easy': 7\\d", keyfile, 0, 0));
}

/* While the test holds these two locks, the writers hang as they would on a stalled disk. */
static void
test_play_goes_on_while_the_disk_stalls (SudokuTestStore *fixture, gconstpointer data)
{
  static const char *const names[] = { "records", "../glib-2.0/settings" };
  Player player = launch (fixture);
  int locks[G_N_ELEMENTS (names)];
  g_autofree char *keyfile = NULL;

  tell (player, "open, set-width 444, new 1, flush");
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_build_filename (fixture->folder, names[i], NULL);

      locks[i] = g_open (path, O_RDONLY, 0);
      g_assert_no_errno (flock (locks[i], LOCK_EX));
    }
  tell (player, "set-width 555, new 2, move, resume, move, expect-width 555");
  keyfile = sudoku_test_store_read (fixture, "../" KEYFILE);
  g_assert_nonnull (strstr (keyfile, "window-width=444"));

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    close (locks[i]);
  end (player, FALSE);
  g_assert_cmpint (count_saved_moves (fixture), ==, 2);
  run (fixture, "open, expect-width 555");
}

static void
test_settings_without_a_bus (SudokuTestStore *fixture, gconstpointer data)
{
  g_autofree char *keyfile = NULL;

  run (fixture, "open, set-width 444, new 1, win 50");
  run (fixture, "open, expect-width 444");
  keyfile = sudoku_test_store_read (fixture, "../" KEYFILE);
  g_assert_nonnull (strstr (keyfile, "best-times={'mini/easy': "));
}

static void
test_damaged_settings (SudokuTestStore *fixture, gconstpointer data)
{
  Player player = launch (fixture);
  g_autofree char *kept = NULL;

  sudoku_test_store_write (fixture, "../" KEYFILE, "\x01 not settings");
  expect (player, "open", "The preferences were damaged");
  tell (player, "set-width 444");
  end (player, FALSE);
  run (fixture, "open, expect-width 444");
  kept = sudoku_test_store_read (fixture, "../" KEYFILE ".1");
  g_assert_cmpstr (kept, ==, "\x01 not settings");

  sudoku_test_store_write (fixture, "../" KEYFILE,
                           "[org/example/Sudoku]\nwindow-width=-3\nbest-times='soon'\n");
  run (fixture, "open, expect-width 980, new 1, win 5");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  SUDOKU_TEST_ADD_STORE ("/hardship/kill", test_kill);
  SUDOKU_TEST_ADD_STORE ("/hardship/kill-while-writing", test_kill_while_writing);
  SUDOKU_TEST_ADD_STORE ("/hardship/launch-twice", test_launch_twice);
  SUDOKU_TEST_ADD_STORE ("/hardship/full-disk/keeps-the-old-save",
                         test_full_disk_keeps_the_old_save);
  SUDOKU_TEST_ADD_STORE ("/hardship/full-disk/recovers", test_full_disk_recovers);
  SUDOKU_TEST_ADD_STORE ("/hardship/full-disk/keeps-the-settings",
                         test_full_disk_keeps_the_settings);
  SUDOKU_TEST_ADD_STORE ("/hardship/read-only/empty-home", test_read_only_empty_home);
  SUDOKU_TEST_ADD_STORE ("/hardship/read-only/used-home", test_read_only_used_home);
  SUDOKU_TEST_ADD_STORE ("/hardship/read-only/tried-again", test_failed_save_is_tried_again);
  SUDOKU_TEST_ADD_STORE ("/hardship/read-only/unwritten-win", test_save_outlasts_an_unwritten_win);
  SUDOKU_TEST_ADD_STORE ("/hardship/stalled-disk", test_play_goes_on_while_the_disk_stalls);
  SUDOKU_TEST_ADD_STORE ("/hardship/settings/two-best-times", test_two_keep_both_best_times);
  SUDOKU_TEST_ADD_STORE ("/hardship/settings/without-a-bus", test_settings_without_a_bus);
  SUDOKU_TEST_ADD_STORE ("/hardship/settings/damaged", test_damaged_settings);
  return g_test_run ();
}
