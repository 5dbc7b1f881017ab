/* Boxes, or a jigsaw: each region holds every digit once. */
#include "sudoku-rule-class.h"

#include <string.h>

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

void
sudoku_renumber_regions (guint8 *regions, int n_cells)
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
      sudoku_renumber_regions (regions, n_cells);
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

static gboolean
is_in (const SudokuPuzzle *puzzle)
{
  return !sudoku_puzzle_has_usual_boxes (puzzle);
}

static void
set (SudokuPuzzle *puzzle, gboolean on)
{
  int width;
  int height;

  sudoku_usual_box_shape (puzzle->size, &width, &height);
  sudoku_puzzle_set_boxes (puzzle, width, height);
}

static gboolean
equal (const SudokuPuzzle *a, const SudokuPuzzle *b)
{
  return memcmp (a->regions, b->regions, sudoku_puzzle_n_cells (a)) == 0;
}

static SudokuFlaw
find_flaw (const SudokuPuzzle *puzzle, int *index)
{
  guint16 sizes[G_MAXUINT8 + 1] = { 0 };

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    sizes[puzzle->regions[cell]]++;
  for (*index = 0; *index < puzzle->size; (*index)++)
    if (sizes[*index] != puzzle->size)
      return SUDOKU_FLAW_REGION_SIZE;
  return SUDOKU_FLAW_NONE;
}

static int
count_regions (const SudokuPuzzle *puzzle)
{
  return puzzle->size;
}

static SudokuCells
region_cells (const SudokuPuzzle *puzzle, int index)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    if (puzzle->regions[cell] == index)
      sudoku_cells_add (&cells, cell);
  return cells;
}

const SudokuUnitClass sudoku_region_units = { count_regions, region_cells };
const SudokuRuleClass sudoku_regions_rule
    = { { "regions", SUDOKU_SHAPE_CELLS }, is_in, set, equal, find_flaw };
