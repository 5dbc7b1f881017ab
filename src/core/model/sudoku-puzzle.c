#include "sudoku-puzzle.h"

#include <string.h>

#define ODD_DIGITS 0x5555

void
sudoku_puzzle_init (SudokuPuzzle *puzzle, int size)
{
  int width;
  int height;

  g_assert (size >= SUDOKU_MIN_SIZE && size <= SUDOKU_MAX_SIZE);

  *puzzle = (SudokuPuzzle){ .size = size };
  for (int cell = 0; cell < SUDOKU_MAX_CELLS; cell++)
    puzzle->cage_of[cell] = SUDOKU_NO_CAGE;
  sudoku_usual_box_shape (size, &width, &height);
  sudoku_puzzle_set_boxes (puzzle, width, height);
}

SudokuPuzzle *
sudoku_puzzle_new (int size)
{
  SudokuPuzzle *puzzle = g_new (SudokuPuzzle, 1);

  sudoku_puzzle_init (puzzle, size);
  return puzzle;
}

SudokuPuzzle *
sudoku_puzzle_copy (const SudokuPuzzle *puzzle)
{
  SudokuPuzzle *copy = g_memdup2 (puzzle, sizeof *puzzle);

  copy->title = g_strdup (puzzle->title);
  copy->author = g_strdup (puzzle->author);
  return copy;
}

void
sudoku_puzzle_free (SudokuPuzzle *puzzle)
{
  if (puzzle == NULL)
    return;
  g_free (puzzle->title);
  g_free (puzzle->author);
  g_free (puzzle);
}

gboolean
sudoku_puzzle_equal (const SudokuPuzzle *a, const SudokuPuzzle *b)
{
  SudokuPuzzle one = *a;
  SudokuPuzzle other = *b;
  gsize n_cells = sudoku_puzzle_n_cells (a);

  if (a->size != b->size || !a->diagonals != !b->diagonals || !a->windows != !b->windows)
    return FALSE;

  sudoku_puzzle_renumber (&one);
  sudoku_puzzle_renumber (&other);
  return memcmp (one.givens, other.givens, n_cells) == 0
         && memcmp (one.regions, other.regions, n_cells) == 0
         && memcmp (one.parity, other.parity, n_cells) == 0
         && memcmp (one.cage_of, other.cage_of, n_cells * sizeof *one.cage_of) == 0
         && memcmp (one.cage_sums, other.cage_sums, one.n_cages) == 0;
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

SudokuFlaw
sudoku_puzzle_find_flaw (const SudokuPuzzle *puzzle, int *index)
{
  guint16 region_sizes[G_MAXUINT8 + 1] = { 0 };
  int size = puzzle->size;
  int unwanted;

  if (index == NULL)
    index = &unwanted;

  for (int cell = 0; cell < size * size; cell++)
    {
      *index = cell;
      if (puzzle->givens[cell] > size)
        return SUDOKU_FLAW_GIVEN_TOO_LARGE;
      region_sizes[puzzle->regions[cell]]++;
    }
  for (*index = 0; *index < size; (*index)++)
    if (region_sizes[*index] != size)
      return SUDOKU_FLAW_REGION_SIZE;
  for (*index = 0; *index < puzzle->n_cages; (*index)++)
    {
      SudokuFlaw flaw = find_cage_flaw (puzzle, *index);

      if (flaw != SUDOKU_FLAW_NONE)
        return flaw;
    }

  *index = 0;
  if (puzzle->windows && size != 4 && size != 9 && size != 16)
    return SUDOKU_FLAW_WINDOWS_SIZE;
  return SUDOKU_FLAW_NONE;
}

gboolean
sudoku_usual_box_shape (int size, int *width, int *height)
{
  *height = 1;
  for (int rows = 2; rows * rows <= size; rows++)
    if (size % rows == 0)
      *height = rows;
  *width = size / *height;
  return *height > 1;
}

static void
fill_boxes (guint8 *regions, int width, int height)
{
  for (int band = 0; band < width; band++)
    for (int row = 0; row < height; row++)
      for (int stack = 0; stack < height; stack++)
        for (int column = 0; column < width; column++)
          *regions++ = (guint8)(band * height + stack);
}

void
sudoku_puzzle_set_boxes (SudokuPuzzle *puzzle, int width, int height)
{
  g_return_if_fail (width * height == puzzle->size);

  fill_boxes (puzzle->regions, width, height);
}

static void
renumber_regions (guint8 *regions, int n_cells)
{
  guint8 numbers_from_1[G_MAXUINT8 + 1] = { 0 };
  guint8 count = 0;

  for (int cell = 0; cell < n_cells; cell++)
    {
      if (numbers_from_1[regions[cell]] == 0)
        numbers_from_1[regions[cell]] = ++count;
      regions[cell] = numbers_from_1[regions[cell]] - 1;
    }
}

gboolean
sudoku_puzzle_get_box_shape (const SudokuPuzzle *puzzle, int *width, int *height)
{
  guint8 boxes[SUDOKU_MAX_CELLS];
  guint8 regions[SUDOKU_MAX_CELLS];
  int n_cells = sudoku_puzzle_n_cells (puzzle);
  int run = 1;

  while (run < puzzle->size && puzzle->regions[run] == puzzle->regions[0])
    run++;
  if (run == 1 || run == puzzle->size || puzzle->size % run != 0)
    return FALSE;

  fill_boxes (boxes, run, puzzle->size / run);
  if (memcmp (boxes, puzzle->regions, n_cells) != 0)
    {
      memcpy (regions, puzzle->regions, n_cells);
      renumber_regions (regions, n_cells);
      if (memcmp (boxes, regions, n_cells) != 0)
        return FALSE;
    }

  if (width != NULL)
    *width = run;
  if (height != NULL)
    *height = puzzle->size / run;
  return TRUE;
}

gboolean
sudoku_puzzle_has_usual_boxes (const SudokuPuzzle *puzzle)
{
  int usual_width;
  int usual_height;
  int width;

  return sudoku_usual_box_shape (puzzle->size, &usual_width, &usual_height)
         && sudoku_puzzle_get_box_shape (puzzle, &width, NULL) && width == usual_width;
}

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
sudoku_puzzle_renumber (SudokuPuzzle *puzzle)
{
  gint16 numbers_from_1[SUDOKU_MAX_CELLS] = { 0 };
  guint8 sums[SUDOKU_MAX_CELLS] = { 0 };
  int n_cells = sudoku_puzzle_n_cells (puzzle);

  renumber_regions (puzzle->regions, n_cells);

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

gboolean
sudoku_puzzle_has_parity (const SudokuPuzzle *puzzle)
{
  static const guint8 unmarked[SUDOKU_MAX_CELLS] = { SUDOKU_PARITY_ANY };

  return memcmp (puzzle->parity, unmarked, sudoku_puzzle_n_cells (puzzle)) != 0;
}

int
sudoku_puzzle_count_givens (const SudokuPuzzle *puzzle)
{
  int count = 0;

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    count += puzzle->givens[cell] != 0;
  return count;
}

SudokuDigits
sudoku_puzzle_allowed_digits (const SudokuPuzzle *puzzle, int cell)
{
  SudokuDigits all = sudoku_digits_up_to (puzzle->size);

  if (puzzle->parity[cell] == SUDOKU_PARITY_ANY)
    return all;
  return all & (puzzle->parity[cell] == SUDOKU_PARITY_ODD ? ODD_DIGITS : ~ODD_DIGITS);
}
