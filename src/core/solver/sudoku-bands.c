#include "sudoku-bands.h"

gboolean
sudoku_bands_can_solve (const SudokuPuzzle *puzzle)
{
  return puzzle->size == 9 && sudoku_puzzle_rule_set (puzzle) == 0;
}

SudokuBandsFunc *
sudoku_bands_get_walk (int rank)
{
#ifdef __x86_64__
  gboolean wide = __builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi2");

  if (wide && __builtin_cpu_supports ("avx512vl") && __builtin_cpu_supports ("avx512dq")
      && rank-- == 0)
    return sudoku_bands_walk_avx512;
  if (wide && rank-- == 0)
    return sudoku_bands_walk_avx2;
#endif
  return rank == 0 ? sudoku_bands_walk_narrow : NULL;
}

void
sudoku_bands_walk_init (SudokuBandsWalk *walk, const guint8 *givens, SudokuSolutions *solutions)
{
  *walk = (SudokuBandsWalk){ .wanted = 2,
                             .guesses_left = SUDOKU_BANDS_BUDGET,
                             .solutions = solutions };
  solutions->count = 0;
  for (int cell = 0; cell < 27; cell++)
    for (int band = 0; band < 3; band++)
      walk->cells_with[givens[27 * band + cell]][band] |= 1U << cell;
  for (int digit = 0; digit <= 9; digit++)
    walk->cells_with[digit][3] = walk->cells_with[digit][0];
}

SudokuOutcome
sudoku_bands_solve (const guint8 *givens, const SudokuWatch *watch, SudokuSolutions *solutions)
{
  SudokuBandsWalk walk;

  sudoku_bands_walk_init (&walk, givens, solutions);
  walk.watch = watch;
  sudoku_bands_get_walk (0) (&walk);
  return walk.outcome;
}

gboolean
sudoku_bands_has_other (const guint8 *givens, const guint8 *solution, int cell)
{
  SudokuSolutions solutions;
  SudokuBandsWalk walk;

  sudoku_bands_walk_init (&walk, givens, &solutions);
  walk.wanted = 1;
  walk.denied_cell = cell;
  walk.denied_digit = solution[cell];
  sudoku_bands_get_walk (0) (&walk);
  return solutions.count > 0 || walk.outcome != SUDOKU_OUTCOME_DONE;
}
