/* How long a hint takes, words included, over whole solves of each variant at each level. */
#include "sudoku-bench.h"
#include "sudoku-hint.h"
#include "sudoku-test-puzzles.h"

#define PUZZLES_A_PAIR 3

static void
time_hints (SudokuVariant variant, SudokuLevel level, guint64 seed, GArray *times)
{
  SudokuGrade grade;
  g_autoptr (SudokuPuzzle) puzzle = sudoku_test_generate (variant, level, seed, &grade);
  g_autoptr (SudokuGame) game = sudoku_game_new (puzzle, grade.solutions.first, level);

  for (;;)
    {
      double time = -sudoku_bench_milliseconds ();
      g_autoptr (SudokuHint) hint = sudoku_hint_find (
          puzzle, grade.solutions.first, sudoku_game_get_board (game), SUDOKU_STEPS_LADDER, NULL);

      if (hint == NULL)
        return;
      sudoku_explanation_free (sudoku_hint_explain (hint, SUDOKU_NOTATION_NUMBERS));
      time += sudoku_bench_milliseconds ();
      g_array_append_val (times, time);
      if (!sudoku_hint_apply (hint, game))
        g_error ("A hint did not fit its own game");
    }
}

int
main (void)
{
  g_print ("Milliseconds a hint: the 95th percentile at each level, and the worst of all\n");
  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    {
      double worst = 0;

      g_print ("%-16s", sudoku_variant_id (variant));
      for (SudokuLevel level = 0; level < SUDOKU_N_LEVELS; level++)
        {
          g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

          for (int seed = 1; seed <= PUZZLES_A_PAIR; seed++)
            time_hints (variant, level, seed, times);
          g_print (" %7.2f", sudoku_bench_percentile (&g_array_index (times, double, 0),
                                                      (int)times->len, 95));
          worst = MAX (worst, g_array_index (times, double, times->len - 1));
        }
      g_print (" %9.1f\n", worst);
    }
  return 0;
}
