#include "sudoku-caging.h"

#include <string.h>

#define LARGEST_CAGE 5

typedef struct
{
  int most_lone_cells;
  int largest;
  int weights[LARGEST_CAGE + 1]; /* how often a new cage aims for each size */
} Style;

static const Style styles[SUDOKU_N_LEVELS] = {
  [SUDOKU_LEVEL_BEGINNER] = { 8, 4, { 0, 0, 55, 37, 8 } },
  [SUDOKU_LEVEL_EASY] = { 8, 4, { 0, 5, 55, 33, 7 } },
  [SUDOKU_LEVEL_MEDIUM] = { 3, 5, { 0, 0, 45, 37, 15, 3 } },
  [SUDOKU_LEVEL_HARD] = { 3, 5, { 0, 0, 30, 38, 24, 8 } },
  [SUDOKU_LEVEL_EXPERT] = { 3, 5, { 0, 0, 25, 37, 27, 11 } },
  [SUDOKU_LEVEL_MASTER] = { 3, 5, { 0, 0, 25, 37, 27, 11 } },
};

static SudokuDigits
digits_of (const SudokuAttempt *attempt, SudokuCells cells)
{
  SudokuDigits digits = 0;

  SUDOKU_FOR_EACH_CELL (cell, cells)
    digits |= sudoku_digit_bit (sudoku_attempt_solution (attempt)[cell]);
  return digits;
}

static gboolean
can_be_cage (const SudokuAttempt *attempt, SudokuCells cells)
{
  int count = sudoku_cells_count (cells);

  return count <= styles[attempt->level].largest
         && sudoku_count_bits (digits_of (attempt, cells)) == count
         && sudoku_cells_connected (cells, attempt->layout.size);
}

static SudokuCells
cells_beside (const SudokuAttempt *attempt, SudokuCells cells)
{
  SudokuCells beside = SUDOKU_NO_CELLS;

  SUDOKU_FOR_EACH_CELL (cell, cells)
    for (int direction = 0; direction < 4; direction++)
      {
        int other = sudoku_neighbour (attempt->layout.size, cell, direction);

        if (other >= 0)
          sudoku_cells_add (&beside, other);
      }
  return sudoku_cells_minus (beside, cells);
}

/* Numbers the cages and works out their sums. Returns whether few enough have one cell. */
static gboolean
settle (SudokuAttempt *attempt)
{
  SudokuPuzzle *puzzle = &attempt->puzzle;
  guint8 sizes[SUDOKU_MAX_CELLS] = { 0 };
  int n_lone = 0;

  sudoku_puzzle_renumber (puzzle);
  memset (puzzle->cage_sums, 0, sizeof puzzle->cage_sums);
  for (int cell = 0; cell < attempt->layout.n_cells; cell++)
    {
      puzzle->cage_sums[puzzle->cage_of[cell]] += sudoku_attempt_solution (attempt)[cell];
      sizes[puzzle->cage_of[cell]]++;
    }
  for (int cage = 0; cage < puzzle->n_cages; cage++)
    n_lone += sizes[cage] == 1;
  return n_lone <= styles[attempt->level].most_lone_cells;
}

static int
random_size (SudokuAttempt *attempt)
{
  int roll = sudoku_random_below (&attempt->random, 100);
  int size = 0;

  while (roll >= 0)
    roll -= styles[attempt->level].weights[++size];
  return size;
}

static SudokuCells
grow_cage (SudokuAttempt *attempt, int first, int size, SudokuCells uncaged)
{
  SudokuCells cage = sudoku_cells_of (first);

  while (sudoku_cells_count (cage) < size)
    {
      SudokuCells choices = sudoku_cells_and (cells_beside (attempt, cage), uncaged);
      SudokuDigits used = digits_of (attempt, cage);

      SUDOKU_FOR_EACH_CELL (cell, choices)
        if (sudoku_digits_has (used, sudoku_attempt_solution (attempt)[cell]))
          sudoku_cells_remove (&choices, cell);
      if (!sudoku_cells_any (choices))
        break;
      sudoku_cells_add (&cage, sudoku_random_cell (&attempt->random, choices));
    }
  return cage;
}

/* Returns a cage beside @cells that can take them in, or SUDOKU_NO_CAGE. */
static int
find_host (SudokuAttempt *attempt, SudokuCells cells)
{
  SudokuCells choices = cells_beside (attempt, cells);

  while (sudoku_cells_any (choices))
    {
      int cell = sudoku_random_cell (&attempt->random, choices);
      int cage = attempt->puzzle.cage_of[cell];

      sudoku_cells_remove (&choices, cell);
      if (cage != SUDOKU_NO_CAGE && cage != attempt->puzzle.cage_of[sudoku_cells_first (cells)]
          && can_be_cage (
              attempt, sudoku_cells_or (cells, sudoku_puzzle_cage_cells (&attempt->puzzle, cage))))
        return cage;
    }
  return SUDOKU_NO_CAGE;
}

static void
assign (SudokuAttempt *attempt, SudokuCells cells, int cage)
{
  if (cage == SUDOKU_NO_CAGE)
    cage = attempt->puzzle.n_cages++;
  SUDOKU_FOR_EACH_CELL (cell, cells)
    attempt->puzzle.cage_of[cell] = (gint16)cage;
}

gboolean
sudoku_caging_draw (SudokuAttempt *attempt)
{
  SudokuCells uncaged = attempt->layout.all_cells;
  guint8 order[SUDOKU_MAX_CELLS];

  sudoku_attempt_give (attempt, uncaged, FALSE);
  sudoku_random_order (&attempt->random, order, attempt->layout.n_cells);
  for (int i = 0; i < attempt->layout.n_cells; i++)
    if (sudoku_cells_has (&uncaged, order[i]))
      {
        int size = random_size (attempt);
        SudokuCells cage = grow_cage (attempt, order[i], size, uncaged);
        gboolean stranded = size > 1 && sudoku_cells_is_one (cage);

        assign (attempt, cage, stranded ? find_host (attempt, cage) : SUDOKU_NO_CAGE);
        uncaged = sudoku_cells_minus (uncaged, cage);
      }
  return settle (attempt);
}

gboolean
sudoku_caging_change (SudokuAttempt *attempt, SudokuRecage change, int cell)
{
  SudokuPuzzle before = attempt->puzzle;
  SudokuCells old = sudoku_puzzle_cage_cells (&before, before.cage_of[cell]);
  SudokuCells moved = change == SUDOKU_RECAGE_MERGE ? old : sudoku_cells_of (cell);
  int host = SUDOKU_NO_CAGE;

  if (change == SUDOKU_RECAGE_SPLIT)
    {
      moved = grow_cage (attempt, cell, sudoku_cells_count (old) >= 4 ? 2 : 1, old);
      if (sudoku_cells_equal (moved, old))
        return FALSE;
    }
  else if ((host = find_host (attempt, moved)) == SUDOKU_NO_CAGE)
    return FALSE;
  if (!can_be_cage (attempt, sudoku_cells_minus (old, moved)))
    return FALSE;

  assign (attempt, moved, host);
  if (settle (attempt))
    return TRUE;
  attempt->puzzle = before;
  return FALSE;
}
