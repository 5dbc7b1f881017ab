/* Once the window is on show, its thread must never wait for the disk. The linker sends the game's
 * calls that can wait through here. */
#include "sudoku-test-window.h"
#include "sudoku-writer.h"

static _Thread_local gboolean forbidden;
static int n_calls;

#define WATCH(Type, name, parameters, arguments)                                                   \
  Type __real_##name parameters;                                                                   \
  Type __wrap_##name parameters;                                                                   \
  Type __wrap_##name parameters                                                                    \
  {                                                                                                \
    if (forbidden)                                                                                 \
      g_error ("The main thread called " #name "()");                                              \
    g_atomic_int_inc (&n_calls);                                                                   \
    return __real_##name arguments;                                                                \
  }

/* clang-format off */
WATCH (int, fsync, (int file), (file))
WATCH (GDir *, g_dir_open, (const char *path, guint flags, GError **error), (path, flags, error))
WATCH (gboolean, g_file_get_contents, (const char *path, char **text, gsize *length, GError **error),
       (path, text, length, error))
WATCH (gboolean, g_file_set_contents_full,
       (const char *path, const char *text, gssize length, GFileSetContentsFlags flags, int mode,
        GError **error),
       (path, text, length, flags, mode, error))
WATCH (gboolean, g_file_test, (const char *path, GFileTest test), (path, test))
WATCH (int, g_mkdir_with_parents, (const char *path, int mode), (path, mode))
WATCH (gboolean, sudoku_writer_flush, (SudokuWriter *writer), (writer))
/* clang-format on */

static void
play_daily (SudokuTestWindow *f)
{
  sudoku_test_window_activate (f, "win.play-daily(('mini', 'beginner'))");
  sudoku_test_window_await_game (f);
}

static void
open_page (SudokuTestWindow *f, const char *action, const char *text)
{
  g_test_message ("%s", action);
  sudoku_test_window_activate (f, action);
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_window_shows (f, text));
  sudoku_test_settle (f->root);
}

static void
test_playing (SudokuTestWindow *f)
{
  g_atomic_int_set (&n_calls, 0);
  forbidden = TRUE;
  sudoku_test_window_play (f, SUDOKU_VARIANT_X);
  sudoku_test_window_type (f, sudoku_test_window_find_empty (f, 0), 5, 0);

  /* Made, left, resumed, won, and played again. */
  play_daily (f);
  sudoku_test_window_play (f, SUDOKU_VARIANT_MINI);
  play_daily (f);
  sudoku_test_window_solve (f, -1);
  play_daily (f);

  open_page (f, "win.back", "Game in Progress");
  open_page (f, "win.daily", "Streak");
  open_page (f, "win.statistics", "Played");
  open_page (f, "win.learn", "Naked Pair");
  open_page (f, "win.drill::naked-pair", "Naked Pair");
  open_page (f, "win.editor", "Blank Board");
  forbidden = FALSE;
  g_assert_cmpint (g_atomic_int_get (&n_calls), >, 0);
}

static void
test_deleting (SudokuTestWindow *f)
{
  sudoku_test_window_play (f, SUDOKU_VARIANT_X);
  sudoku_test_window_play (f, SUDOKU_VARIANT_MINI);
  sudoku_test_window_solve (f, -1);
  sudoku_test_window_restart (f);

  forbidden = TRUE;
  open_page (f, "win.continue", "Easy");
  sudoku_test_click (f->root, "Delete");
  sudoku_test_click (sudoku_test_find_window (ADW_TYPE_MESSAGE_DIALOG), "Delete");
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_window_shows (f, "leave unfinished"));
  forbidden = FALSE;
}

int
main (int argc, char **argv)
{
  sudoku_test_ui_init (&argc, &argv);
  sudoku_test_window_add ("/main-thread/playing", test_playing);
  sudoku_test_window_add ("/main-thread/deleting", test_deleting);
  return g_test_run ();
}
