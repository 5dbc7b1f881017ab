/* Cages repeat no digit, and add up to their sums. */
#include "sudoku-rule-class.h"

#include <string.h>

int
sudoku_puzzle_add_cage (SudokuPuzzle *puzzle, SudokuCells cells, int sum)
{
  SUDOKU_FOR_EACH_CELL (cell, cells)
    {
      int old = puzzle->cage_of[cell];

      puzzle->cage_of[cell] = SUDOKU_NO_CAGE;
      if (old != SUDOKU_NO_CAGE && !sudoku_cells_any (sudoku_puzzle_cage_cells (puzzle, old)))
        sudoku_puzzle_remove_cage (puzzle, old);
    }
  g_return_val_if_fail (puzzle->n_cages < SUDOKU_MAX_CELLS, SUDOKU_NO_CAGE);

  SUDOKU_FOR_EACH_CELL (cell, cells)
    puzzle->cage_of[cell] = (gint16)puzzle->n_cages;
  /* No cage reaches 255, so a sum too large for the field stays a flaw. */
  puzzle->cage_sums[puzzle->n_cages] = (guint8)(sum < 0 ? G_MAXUINT8 : MIN (sum, G_MAXUINT8));
  return puzzle->n_cages++;
}

void
sudoku_puzzle_remove_cage (SudokuPuzzle *puzzle, int cage)
{
  g_return_if_fail (cage >= 0 && cage < puzzle->n_cages);

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    if (puzzle->cage_of[cell] == cage)
      puzzle->cage_of[cell] = SUDOKU_NO_CAGE;
    else if (puzzle->cage_of[cell] > cage)
      puzzle->cage_of[cell]--;
  puzzle->n_cages--;
  memmove (&puzzle->cage_sums[cage], &puzzle->cage_sums[cage + 1], puzzle->n_cages - cage);
  puzzle->cage_sums[puzzle->n_cages] = 0;
}

SudokuCells
sudoku_puzzle_cage_cells (const SudokuPuzzle *puzzle, int cage)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    if (puzzle->cage_of[cell] == cage)
      sudoku_cells_add (&cells, cell);
  return cells;
}

void
sudoku_renumber_cages (SudokuPuzzle *puzzle)
{
  gint16 numbers_from_1[SUDOKU_MAX_CELLS] = { 0 };
  guint8 sums[SUDOKU_MAX_CELLS] = { 0 };
  int n_cells = sudoku_puzzle_n_cells (puzzle);

  puzzle->n_cages = 0;
  for (int cell = 0; cell < n_cells; cell++)
    {
      int cage = puzzle->cage_of[cell];

      if (cage == SUDOKU_NO_CAGE)
        continue;
      if (numbers_from_1[cage] == 0)
        {
          sums[puzzle->n_cages++] = puzzle->cage_sums[cage];
          numbers_from_1[cage] = (gint16)puzzle->n_cages;
        }
      puzzle->cage_of[cell] = (gint16)(numbers_from_1[cage] - 1);
    }
  memcpy (puzzle->cage_sums, sums, sizeof sums);
}

static gboolean
is_in (const SudokuPuzzle *puzzle)
{
  return puzzle->n_cages > 0;
}

static void
set (SudokuPuzzle *puzzle, gboolean on)
{
  memset (puzzle->cage_sums, 0, puzzle->n_cages);
  puzzle->n_cages = 0;
  for (int cell = 0; cell < SUDOKU_MAX_CELLS; cell++)
    puzzle->cage_of[cell] = SUDOKU_NO_CAGE;
}

static gboolean
equal (const SudokuPuzzle *a, const SudokuPuzzle *b)
{
  return memcmp (a->cage_of, b->cage_of, sudoku_puzzle_n_cells (a) * sizeof *a->cage_of) == 0
         && memcmp (a->cage_sums, b->cage_sums, a->n_cages) == 0;
}

static SudokuFlaw
find_cage_flaw (const SudokuPuzzle *puzzle, int cage)
{
  int n_cells = sudoku_cells_count (sudoku_puzzle_cage_cells (puzzle, cage));
  int sum = puzzle->cage_sums[cage];
  int least;
  int most;

  sudoku_sum_range (puzzle->size, n_cells, &least, &most);
  if (n_cells == 0 || n_cells > puzzle->size)
    return SUDOKU_FLAW_CAGE_SIZE;
  if (sum != 0 && (sum < least || sum > most))
    return SUDOKU_FLAW_CAGE_SUM;
  return SUDOKU_FLAW_NONE;
}

static SudokuFlaw
find_flaw (const SudokuPuzzle *puzzle, int *index)
{
  for (*index = 0; *index < puzzle->n_cages; (*index)++)
    {
      SudokuFlaw flaw = find_cage_flaw (puzzle, *index);

      if (flaw != SUDOKU_FLAW_NONE)
        return flaw;
    }
  return SUDOKU_FLAW_NONE;
}

static SudokuCells
sight (const SudokuPuzzle *puzzle, int cell)
{
  int cage = puzzle->cage_of[cell];

  return cage != SUDOKU_NO_CAGE ? sudoku_puzzle_cage_cells (puzzle, cage) : SUDOKU_NO_CELLS;
}

static void
add_cage_clashes (GArray *clashes, const SudokuPuzzle *puzzle, int cage, const guint8 *values)
{
  SudokuCells cells = sudoku_puzzle_cage_cells (puzzle, cage);
  SudokuClash clash = { .kind = SUDOKU_CLASH_CAGE_REPEAT, .cage = cage };
  int sum = puzzle->cage_sums[cage];
  gboolean full;

  SUDOKU_FOR_EACH_CELL (cell, cells)
    if (values[cell] != 0)
      {
        clash.total += values[cell];
        sudoku_cells_add (&clash.cells, cell);
      }
  sudoku_add_repeats (clashes, clash, cells, values);

  full = sudoku_cells_equal (clash.cells, cells);
  if (sum == 0 || (full ? clash.total == sum : clash.total < sum))
    return;
  clash.kind = clash.total >= sum ? SUDOKU_CLASH_CAGE_OVER : SUDOKU_CLASH_CAGE_SHORT;
  g_array_append_val (clashes, clash);
}

static void
add_clashes (const SudokuPuzzle *puzzle, SudokuRule rule, const guint8 *values, GArray *clashes)
{
  for (int cage = 0; cage < puzzle->n_cages; cage++)
    add_cage_clashes (clashes, puzzle, cage, values);
}

const SudokuRuleClass sudoku_cages_rule = {
  { "cages", SUDOKU_SHAPE_CELLS, .needs_numbers = TRUE },
  is_in,
  set,
  equal,
  find_flaw,
  .sight = sight,
  .add_clashes = add_clashes,
};
