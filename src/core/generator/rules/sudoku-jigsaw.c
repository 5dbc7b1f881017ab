/* Irregular regions, made from the boxes by trading cells across their borders. */
#include "sudoku-laying.h"

#define TRADES_PER_REGION 5

typedef struct
{
  int size;
  guint8 *region_of;
  SudokuCells cells[SUDOKU_MAX_SIZE];
} Jigsaw;

static int
count_neighbours_in (const Jigsaw *jigsaw, int cell, const SudokuCells *cells)
{
  int count = 0;

  for (int direction = 0; direction < 4; direction++)
    {
      int other = sudoku_neighbour (jigsaw->size, cell, direction);

      count += other >= 0 && sudoku_cells_has (cells, other);
    }
  return count;
}

static int
count_inner_edges (const Jigsaw *jigsaw, const SudokuCells *cells)
{
  int count = 0;

  SUDOKU_FOR_EACH_CELL (cell, *cells)
    count += count_neighbours_in (jigsaw, cell, cells);
  return count / 2;
}

/* A region with no 2×2 block in it is a snake, and hard on the eye. */
static gboolean
is_shapely (const Jigsaw *jigsaw, const SudokuCells *cells)
{
  return count_inner_edges (jigsaw, cells) >= jigsaw->size
         && sudoku_cells_connected (*cells, jigsaw->size);
}

static gboolean
try_trade (Jigsaw *jigsaw, SudokuRandom *random)
{
  int given = sudoku_random_below (random, jigsaw->size * jigsaw->size);
  int across = sudoku_neighbour (jigsaw->size, given, sudoku_random_below (random, 4));
  SudokuCells offers = SUDOKU_NO_CELLS;
  SudokuCells ours;
  SudokuCells theirs;
  int taken;

  if (across < 0 || jigsaw->region_of[across] == jigsaw->region_of[given])
    return FALSE;
  ours = jigsaw->cells[jigsaw->region_of[given]];
  theirs = jigsaw->cells[jigsaw->region_of[across]];
  sudoku_cells_remove (&ours, given);
  SUDOKU_FOR_EACH_CELL (cell, theirs)
    if (count_neighbours_in (jigsaw, cell, &ours) > 0)
      sudoku_cells_add (&offers, cell);
  if (!sudoku_cells_any (offers))
    return FALSE;

  taken = sudoku_random_cell (random, offers);
  sudoku_cells_add (&ours, taken);
  sudoku_cells_add (&theirs, given);
  sudoku_cells_remove (&theirs, taken);
  if (!is_shapely (jigsaw, &ours) || !is_shapely (jigsaw, &theirs))
    return FALSE;

  across = jigsaw->region_of[taken];
  jigsaw->region_of[taken] = jigsaw->region_of[given];
  jigsaw->region_of[given] = (guint8)across;
  jigsaw->cells[jigsaw->region_of[taken]] = ours;
  jigsaw->cells[jigsaw->region_of[given]] = theirs;
  return TRUE;
}

/* Only a box has as many inner edges as a box. */
static int
count_boxes (const Jigsaw *jigsaw, int box_edges)
{
  int count = 0;

  for (int region = 0; region < jigsaw->size; region++)
    count += count_inner_edges (jigsaw, &jigsaw->cells[region]) == box_edges;
  return count;
}

void
sudoku_draw_jigsaw (SudokuPuzzle *puzzle, SudokuRandom *random)
{
  Jigsaw jigsaw = { puzzle->size, puzzle->regions };
  int box_edges;

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    sudoku_cells_add (&jigsaw.cells[puzzle->regions[cell]], cell);
  box_edges = count_inner_edges (&jigsaw, &jigsaw.cells[0]);

  for (int left = TRADES_PER_REGION * puzzle->size;
       left > 0 || count_boxes (&jigsaw, box_edges) > 1; left--)
    while (!try_trade (&jigsaw, random))
      ;
  sudoku_puzzle_renumber (puzzle);
}

void
sudoku_draw_regions (SudokuAttempt *attempt)
{
  sudoku_draw_jigsaw (&attempt->puzzle, &attempt->random);
}
