/* What the tests of games, saves and records share. */
#pragma once

#include "sudoku-store.h"
#include "sudoku-test-puzzles.h"

/* 1 . . .      1 2 3 4
 * . . . 2      3 4 1 2
 * . . 4 .      2 1 4 3
 * . 3 . .      4 3 2 1 */
#define SUDOKU_TEST_TINY "{\"size\":4,\"givens\":\"1......2..4..3..\"}"

/* The same, in cages: A A B B
 *                     C D D B
 *                     C E F F
 *                     E E G G */
#define SUDOKU_TEST_TINY_KILLER                                                                    \
  "{\"size\":4,\"givens\":\"1......2..4..3..\",\"cages\":[{\"sum\":3,\"cells\":[0,1]},"            \
  "{\"sum\":9,\"cells\":[2,3,7]},{\"sum\":5,\"cells\":[4,8]},{\"sum\":5,\"cells\":[5,6]},"         \
  "{\"sum\":8,\"cells\":[9,12,13]},{\"sum\":7,\"cells\":[10,11]},{\"sum\":3,\"cells\":[14,15]}]}"

#define SUDOKU_CELLS(...)                                                                          \
  sudoku_test_cells ((const int[]){ __VA_ARGS__ }, G_N_ELEMENTS (((const int[]){ __VA_ARGS__ })))
#define SUDOKU_DIGITS(...) ((SudokuDigits)(SUDOKU_CELLS (__VA_ARGS__).words[0] >> 1))

SudokuCells sudoku_test_cells (const int *cells, int count);
void sudoku_test_run_tool (const char **argv);
void sudoku_test_assert_boards_equal (const SudokuBoard *a, const SudokuBoard *b);

/* Games whose clocks move only with sudoku_test_pass_seconds(). */
SudokuGame *sudoku_test_game_from_record (const char *record);
SudokuGame *sudoku_test_game_new (SudokuVariant variant, SudokuLevel level, guint64 seed);
SudokuGame *sudoku_test_daily_new (SudokuDay day, SudokuVariant variant, SudokuLevel level);
gint64 sudoku_test_now (void);
/* A second at a time, as the clock's own ticks would see it. */
void sudoku_test_pass_seconds (SudokuGame *game, int seconds);
void sudoku_test_leap_seconds (int seconds);

/* Enters the true digit in the first cell that lacks it, and returns the cell. */
int sudoku_test_make_move (SudokuGame *game);
/* Makes @game the game in progress of @store, which may be NULL, and wins it after @seconds. */
void sudoku_test_win (SudokuStore *store, SudokuGame *game, int seconds);

/* A store whose folder does not exist yet, with default settings. */
typedef struct
{
  char *home; /* temporary; the data folder is in it */
  char *folder;
  GSettings *settings;
  SudokuStore *store;
  GString *problems; /* one a line */
} SudokuTestStore;

#define SUDOKU_TEST_ADD_STORE(path, test)                                                          \
  g_test_add (path, SudokuTestStore, NULL, sudoku_test_store_set_up, test,                         \
              sudoku_test_store_tear_down)

void sudoku_test_store_set_up (SudokuTestStore *fixture, gconstpointer data);
/* Fails the test if a problem was reported and not expected. */
void sudoku_test_store_tear_down (SudokuTestStore *fixture, gconstpointer data);
/* As after quitting and starting again. */
void sudoku_test_store_reopen (SudokuTestStore *fixture);
/* Asserts that exactly one problem has been reported, with @words in it. */
void sudoku_test_store_expect_problem (SudokuTestStore *fixture, const char *words);
GPtrArray *sudoku_test_store_list (SudokuTestStore *fixture);
/* @name is relative to the folder. A file that is not there reads as NULL. */
char *sudoku_test_store_read (SudokuTestStore *fixture, const char *name);
void sudoku_test_store_write (SudokuTestStore *fixture, const char *name, const char *text);
