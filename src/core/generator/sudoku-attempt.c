#include "sudoku-attempt.h"

gboolean
sudoku_cells_connected (SudokuCells cells, int size)
{
  guint8 reached[SUDOKU_MAX_CELLS];
  int count = 0;

  if (!sudoku_cells_any (cells))
    return TRUE;
  reached[count++] = (guint8)sudoku_cells_first (cells);
  sudoku_cells_remove (&cells, reached[0]);
  for (int next = 0; next < count; next++)
    for (int direction = 0; direction < 4; direction++)
      {
        int cell = sudoku_neighbour (size, reached[next], direction);

        if (cell >= 0 && sudoku_cells_has (&cells, cell))
          {
            sudoku_cells_remove (&cells, cell);
            reached[count++] = (guint8)cell;
          }
      }
  return !sudoku_cells_any (cells);
}

int
sudoku_random_cell (SudokuRandom *random, SudokuCells cells)
{
  int word = 0;

  for (int skipped = sudoku_random_below (random, sudoku_cells_count (cells)); skipped > 0;
       skipped--)
    sudoku_cells_take_next (&cells, &word);
  return sudoku_cells_take_next (&cells, &word);
}

void
sudoku_attempt_allow_techniques (SudokuAttempt *attempt)
{
  for (SudokuLevel level = 0; level < SUDOKU_N_LEVELS; level++)
    attempt->tiers[level] = sudoku_ladder_up_to (&attempt->layout, level);
  attempt->allowed = attempt->tiers[attempt->level];
  if (attempt->request->only
      && !sudoku_techniques_overlap (attempt->request->techniques, SUDOKU_UNIQUENESS_TECHNIQUES))
    attempt->allowed = sudoku_techniques_and (
        attempt->allowed,
        sudoku_techniques_or (SUDOKU_EASY_TECHNIQUES, attempt->request->techniques));
}
