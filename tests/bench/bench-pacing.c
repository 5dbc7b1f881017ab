/* What the pacing rules gain: puzzles made without them, beside puzzles made with them. */
#include "sudoku-generator.h"

#define COUNT_PER_PAIR 50

static void
measure (gboolean unpaced)
{
  SudokuPacing worst = { .opening = G_MAXINT, .wall = G_MAXINT };
  int n_without_opening = 0;
  int n_late_walls = 0;
  int n_grinds = 0;
  int count = 0;

  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    for (SudokuLevel level = SUDOKU_LEVEL_MEDIUM; level < SUDOKU_N_LEVELS; level++)
      for (int index = 0; index < COUNT_PER_PAIR; index++, count++)
        {
          SudokuRequest request
              = { sudoku_mix_of (variant), level, .unpaced = unpaced, .seed = 1, .index = index };
          g_autoptr (SudokuPuzzle) puzzle = NULL;
          SudokuGrade grade;

          if (sudoku_generate (&request, 1, NULL, &puzzle, &grade) != SUDOKU_OUTCOME_DONE)
            g_error ("No %s %s puzzle", sudoku_variant_id (variant), sudoku_level_id (level));
          n_without_opening += grade.pacing.opening < 2;
          n_late_walls += grade.pacing.wall < 40;
          n_grinds += level > SUDOKU_LEVEL_MEDIUM && grade.pacing.hard_steps > 7;
          worst.wall = MIN (worst.wall, grade.pacing.wall);
          worst.hard_steps = MAX (worst.hard_steps, grade.pacing.hard_steps);
          worst.longest_run = MAX (worst.longest_run, grade.pacing.longest_run);
        }

  g_print ("%s, of %d puzzles from Medium up:\n"
           "  %d without an opening, %d with a late wall, %d above Medium with over 7 hard steps\n"
           "  at worst a wall at %d%%, %d hard steps, %d steps in a row without a placement\n",
           unpaced ? "Without pacing" : "With pacing", count, n_without_opening, n_late_walls,
           n_grinds, worst.wall, worst.hard_steps, worst.longest_run);
}

int
main (void)
{
  measure (TRUE);
  measure (FALSE);
  return 0;
}
