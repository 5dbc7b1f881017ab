#include "sudoku-caging.h"

#include "sudoku-laying.h"

#include <string.h>

#define LARGEST_CAGE 7
#define USUAL_LARGEST_CAGE 5
/* Larger cages are slow to reason about, so only some attempts have any. */
#define ATTEMPTS_PER_LARGE_CAGES 4
/* From Medium up, one puzzle in this many may have cages of one cell. */
#define PUZZLES_PER_LONE_CELLS 4
#define MOST_LONE_CELLS 3
#define MOST_LONE_CELLS_UP_TO_EASY 8
#define TRIES_PER_DRAWING 8

typedef struct
{
  int largest;
  int weights[LARGEST_CAGE + 1]; /* how often a new cage aims for each size */
} Style;

static const Style styles[] = {
  [SUDOKU_LEVEL_BEGINNER] = { 4, { 0, 0, 55, 37, 8 } },
  [SUDOKU_LEVEL_EASY] = { 4, { 0, 5, 55, 33, 7 } },
  [SUDOKU_LEVEL_MEDIUM] = { 5, { 0, 0, 45, 37, 15, 3 } },
  [SUDOKU_LEVEL_HARD] = { 7, { 0, 0, 36, 36, 19, 5, 3, 1 } },
  [SUDOKU_LEVEL_EXPERT] = { 7, { 0, 0, 32, 36, 22, 6, 3, 1 } },
  [SUDOKU_LEVEL_MASTER] = { 6, { 0, 0, 26, 38, 25, 8, 3 } },
  [SUDOKU_LEVEL_EXTREME] = { 6, { 0, 0, 26, 38, 25, 8, 3 } },
};

/* The number of the puzzle decides, not the attempt: those with lone cells succeed more often. */
static int
most_lone_cells (const SudokuAttempt *attempt)
{
  const SudokuRequest *request = attempt->request;

  if (attempt->level <= SUDOKU_LEVEL_EASY)
    return MOST_LONE_CELLS_UP_TO_EASY * attempt->layout.n_cells / 81;
  return (request->seed + request->index) % PUZZLES_PER_LONE_CELLS == 0 ? MOST_LONE_CELLS : 0;
}

static SudokuDigits
digits_of (const SudokuAttempt *attempt, SudokuCells cells)
{
  SudokuDigits digits = 0;

  SUDOKU_FOR_EACH_CELL (cell, cells)
    digits |= sudoku_digit_bit (sudoku_attempt_solution (attempt)[cell]);
  return digits;
}

static SudokuCells
image_of (const SudokuAttempt *attempt, SudokuCells cells)
{
  return sudoku_symmetry_image_of_cells (attempt->request->symmetry, attempt->layout.size, cells);
}

/* Whether the connected @cells can be a cage, and each of their images too. A cage that meets one
 * of its images must be that image, so @cells may grow. */
static gboolean
make_symmetric (const SudokuAttempt *attempt, SudokuCells *cells)
{
  SudokuCells image = *cells;
  int count = sudoku_cells_count (image);

  if (count > attempt->largest_cage)
    return FALSE;
  do
    {
      if (sudoku_count_bits (digits_of (attempt, image)) < count)
        return FALSE;
      image = image_of (attempt, image);
    }
  while (!sudoku_cells_overlap (image, *cells));
  if (sudoku_cells_equal (image, *cells))
    return TRUE;
  *cells = sudoku_cells_or (*cells, image);
  return make_symmetric (attempt, cells);
}

static SudokuCells
with_images (const SudokuAttempt *attempt, SudokuCells cells)
{
  for (SudokuCells image = image_of (attempt, cells); !sudoku_cells_within (image, cells);
       image = image_of (attempt, image))
    cells = sudoku_cells_or (cells, image);
  return cells;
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
  return n_lone <= most_lone_cells (attempt);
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
grow_cage (SudokuAttempt *attempt, int first, int size, SudokuCells room)
{
  SudokuCells cage = sudoku_cells_of (first);
  SudokuCells choices = sudoku_cells_and (cells_beside (attempt, cage), room);

  while (sudoku_cells_count (cage) < size && sudoku_cells_any (choices))
    {
      int cell = sudoku_random_cell (&attempt->random, choices);
      SudokuCells larger = sudoku_cells_or (cage, sudoku_cells_of (cell));

      sudoku_cells_remove (&choices, cell);
      sudoku_cells_remove (&room, cell);
      if (make_symmetric (attempt, &larger))
        {
          cage = larger;
          choices = sudoku_cells_and (cells_beside (attempt, cage), room);
        }
    }
  return cage;
}

static SudokuCells
cage_at (const SudokuAttempt *attempt, int cell)
{
  const SudokuDigits *cage_of = (const SudokuDigits *)attempt->puzzle.cage_of;
  SudokuCells cells = SUDOKU_NO_CELLS;

  if (attempt->puzzle.cage_of[cell] == SUDOKU_NO_CAGE)
    return cells;
  SUDOKU_FOR_EACH_LANES (first, attempt->layout.n_cells)
    cells.words[first / 64]
        |= sudoku_lanes_find_zeros (sudoku_lanes_load (cage_of + first) ^ cage_of[cell])
           << first % 64;
  return cells;
}

/* Returns @cells together with a cage beside them that can take them in, or no cells. */
static SudokuCells
join_host (SudokuAttempt *attempt, SudokuCells cells)
{
  SudokuCells choices = cells_beside (attempt, cells);
  int own = attempt->puzzle.cage_of[sudoku_cells_first (cells)];

  while (sudoku_cells_any (choices))
    {
      int cell = sudoku_random_cell (&attempt->random, choices);
      int host = attempt->puzzle.cage_of[cell];
      SudokuCells joined;

      sudoku_cells_remove (&choices, cell);
      if (host == SUDOKU_NO_CAGE || host == own)
        continue;
      joined = sudoku_cells_or (cells, cage_at (attempt, cell));
      if (make_symmetric (attempt, &joined))
        return joined;
    }
  return SUDOKU_NO_CELLS;
}

/* Makes a cage of @cells and of each of their images. */
static void
assign (SudokuAttempt *attempt, SudokuCells cells)
{
  SudokuCells image = cells;

  do
    {
      /* Cages that were emptied have used up numbers. */
      if (attempt->puzzle.n_cages == SUDOKU_MAX_CELLS - 1)
        sudoku_puzzle_renumber (&attempt->puzzle);
      SUDOKU_FOR_EACH_CELL (cell, image)
        attempt->puzzle.cage_of[cell] = (gint16)attempt->puzzle.n_cages;
      attempt->puzzle.n_cages++;
      image = image_of (attempt, image);
    }
  while (!sudoku_cells_equal (image, cells));
}

/* Returns the stranded @cell with a neighbour whose cage can spare it, or alone. */
static SudokuCells
borrow_neighbour (const SudokuAttempt *attempt, int cell)
{
  SUDOKU_FOR_EACH_CELL (other, cells_beside (attempt, sudoku_cells_of (cell)))
    {
      SudokuCells pair = sudoku_cells_or (sudoku_cells_of (cell), sudoku_cells_of (other));
      SudokuCells rest;

      if (!make_symmetric (attempt, &pair))
        continue;
      rest = sudoku_cells_minus (cage_at (attempt, other), with_images (attempt, pair));
      if (sudoku_cells_count (rest) > 1 && sudoku_cells_connected (rest, attempt->layout.size))
        return pair;
    }
  return sudoku_cells_of (cell);
}

static gboolean
draw_once (SudokuAttempt *attempt)
{
  SudokuCells uncaged = attempt->layout.all_cells;
  guint8 order[SUDOKU_MAX_CELLS];

  sudoku_puzzle_remove_rules (&attempt->puzzle, SUDOKU_HAS (CAGES));
  sudoku_random_order (&attempt->random, order, attempt->layout.n_cells);
  for (int i = 0; i < attempt->layout.n_cells; i++)
    if (sudoku_cells_has (&uncaged, order[i]))
      {
        int size = random_size (attempt);
        SudokuCells cage = grow_cage (attempt, order[i], size, uncaged);

        if (size > 1 && sudoku_cells_is_one (cage))
          cage = join_host (attempt, cage);
        if (!sudoku_cells_any (cage))
          cage = borrow_neighbour (attempt, order[i]);
        assign (attempt, cage);
        uncaged = sudoku_cells_minus (uncaged, with_images (attempt, cage));
      }
  return settle (attempt);
}

gboolean
sudoku_caging_draw (SudokuAttempt *attempt)
{
  attempt->largest_cage = styles[attempt->level].largest;
  if (attempt->largest_cage > USUAL_LARGEST_CAGE
      && sudoku_random_below (&attempt->random, ATTEMPTS_PER_LARGE_CAGES) > 0)
    attempt->largest_cage = USUAL_LARGEST_CAGE;
  for (int tries = 0; tries < TRIES_PER_DRAWING; tries++)
    {
      attempt->work += (gint64)10 * attempt->layout.n_cells;
      if (draw_once (attempt))
        return TRUE;
    }
  return FALSE;
}

gboolean
sudoku_lay_cages (SudokuAttempt *attempt, SudokuRule rule)
{
  if (!sudoku_caging_draw (attempt))
    return FALSE;
  sudoku_layout_set_cages (&attempt->layout, &attempt->puzzle);
  return TRUE;
}

gboolean
sudoku_caging_change (SudokuAttempt *attempt, SudokuRecage change, int cell)
{
  SudokuCells old = cage_at (attempt, cell);
  SudokuPuzzle before;
  SudokuCells cage;

  attempt->work += attempt->layout.n_cells / 4;
  if (change == SUDOKU_RECAGE_SPLIT)
    cage = grow_cage (attempt, cell, sudoku_cells_count (old) >= 4 ? 2 : 1, old);
  else
    cage = join_host (attempt, change == SUDOKU_RECAGE_MERGE ? old : sudoku_cells_of (cell));
  if (!sudoku_cells_any (cage) || sudoku_cells_equal (cage, old)
      || !sudoku_cells_connected (sudoku_cells_minus (old, with_images (attempt, cage)),
                                  attempt->layout.size))
    return FALSE;

  before = attempt->puzzle;
  assign (attempt, cage);
  if (settle (attempt))
    return TRUE;
  attempt->puzzle = before;
  return FALSE;
}
