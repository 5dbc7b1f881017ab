/* A process of its own for test-hardship, which kills it, doubles it or spoils its home.
 * It takes its folders from the environment, and lines of commands, separated by commas, from its
 * input. It answers each line with the problems reported, or else "ok". */
#include "sudoku-settings.h"
#include "sudoku-test-game.h"

#include <linux/capability.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

typedef struct
{
  GSettings *settings;
  SudokuStore *store;
  SudokuGame *game;
  GString *problems;
} Player;

static void
note_problem (Player *player, const char *message)
{
  g_string_append (player->problems, message);
}

static void
open_store (Player *player)
{
  g_autofree char *warning = NULL;

  player->settings = sudoku_settings_new (&warning, NULL);
  g_assert_nonnull (player->settings);
  if (warning != NULL)
    note_problem (player, warning);
  player->store = sudoku_store_new (NULL, player->settings);
  g_signal_connect_swapped (player->store, "problem", G_CALLBACK (note_problem), player);
}

static void
play (Player *player, SudokuGame *game)
{
  g_clear_object (&player->game);
  player->game = game;
  if (game == NULL)
    return;
  sudoku_store_play (player->store, game);
  sudoku_game_set_time_func (game, g_get_monotonic_time);
  sudoku_game_set_held (game, SUDOKU_HOLD_AWAY, FALSE);
}

/* Writes past the limit fail part of the way through, as on a full disk. */
static void
limit_files (int bytes)
{
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  limit.rlim_cur = bytes > 0 ? (rlim_t)bytes : limit.rlim_max;
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

static void
think (Player *player, guint until_seconds)
{
  while (sudoku_game_get_seconds (player->game) < until_seconds)
    g_main_context_iteration (NULL, TRUE);
}

/* It answers once @n_sure moves are on disk, and from then on is always in the middle of a write.
 */
static void
scribble_for_ever (Player *player, int n_sure)
{
  for (int i = 1;; i++)
    {
      sudoku_game_enter (player->game, sudoku_cells_of (0), SUDOKU_ENTRY_COLOUR, 1 + i % 2);
      g_assert_true (sudoku_store_flush (player->store));
      if (i == n_sure)
        {
          puts ("ok");
          fflush (stdout);
        }
    }
}

static void
obey (Player *player, const char *command, int number)
{
  if (g_str_equal (command, "open"))
    open_store (player);
  else if (g_str_equal (command, "new"))
    play (player, sudoku_test_game_new (SUDOKU_VARIANT_MINI, SUDOKU_LEVEL_EASY, number));
  else if (g_str_equal (command, "new-classic"))
    play (player, sudoku_test_game_new (SUDOKU_VARIANT_CLASSIC, SUDOKU_LEVEL_EASY, number));
  else if (g_str_equal (command, "pause"))
    sudoku_game_set_held (player->game, SUDOKU_HOLD_PAUSE, TRUE);
  else if (g_str_equal (command, "resume"))
    play (player, sudoku_store_load_current (player->store));
  else if (g_str_equal (command, "move"))
    sudoku_test_make_move (player->game);
  else if (g_str_equal (command, "think"))
    think (player, number);
  else if (g_str_equal (command, "scribble"))
    scribble_for_ever (player, number);
  else if (g_str_equal (command, "win"))
    sudoku_test_win (player->store, player->game, number);
  else if (g_str_equal (command, "flush"))
    sudoku_store_flush (player->store);
  else if (g_str_equal (command, "limit"))
    limit_files (number);
  else if (g_str_equal (command, "set-width"))
    g_settings_set_int (player->settings, "window-width", number);
  else if (g_str_equal (command, "expect-width"))
    g_assert_cmpint (g_settings_get_int (player->settings, "window-width"), ==, number);
  else
    g_error ("Unknown command %s", command);
}

/* Or root could write to a read-only home. */
static void
drop_privileges (void)
{
  struct __user_cap_header_struct header = { .version = _LINUX_CAPABILITY_VERSION_3 };
  struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = { { 0 } };

  g_assert_no_errno (syscall (SYS_capset, &header, none));
}

int
main (void)
{
  Player player = { .problems = g_string_new (NULL) };
  char line[256];

  drop_privileges ();
  while (fgets (line, sizeof line, stdin) != NULL)
    {
      g_auto (GStrv) commands = g_strsplit (g_strstrip (line), ", ", -1);

      for (char **command = commands; *command != NULL; command++)
        {
          g_auto (GStrv) words = g_strsplit (*command, " ", 2);

          obey (&player, words[0],
                words[1] != NULL ? (int)g_ascii_strtoll (words[1], NULL, 10) : 0);
        }
      while (g_main_context_iteration (NULL, FALSE))
        continue;
      puts (player.problems->len > 0 ? player.problems->str : "ok");
      fflush (stdout);
      g_string_truncate (player.problems, 0);
    }

  g_clear_object (&player.game);
  g_clear_object (&player.store);
  g_clear_object (&player.settings);
  g_string_free (player.problems, TRUE);
  return 0;
}
