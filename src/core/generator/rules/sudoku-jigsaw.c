/* Irregular regions, made from the boxes by trading cells across their borders. */
#include "sudoku-laying.h"

#define TRADES_PER_REGION 5
#define TRIES_PER_REGION 2000
/* Beyond this, random regions seldom have a filling that a short search finds. */
#define LARGEST_BLIND_SIZE 9

typedef struct
{
  int size;
  guint8 *region_of;
  const guint8 *digits; /* a full grid that every trade must keep right, or NULL */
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

/* A region with no 2×2 block in it is a snake, and hard on the eye. But the smallest boards need
 * snakes, and a prime size starts from nothing else. */
static gboolean
is_shapely (const Jigsaw *jigsaw, const SudokuCells *cells, int region)
{
  return (jigsaw->size < 6 || count_inner_edges (jigsaw, cells) >= jigsaw->size
          || count_inner_edges (jigsaw, &jigsaw->cells[region]) < jigsaw->size)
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
    if (count_neighbours_in (jigsaw, cell, &ours) > 0
        && (jigsaw->digits == NULL || jigsaw->digits[cell] == jigsaw->digits[given]))
      sudoku_cells_add (&offers, cell);
  if (!sudoku_cells_any (offers))
    return FALSE;

  taken = sudoku_random_cell (random, offers);
  sudoku_cells_add (&ours, taken);
  sudoku_cells_add (&theirs, given);
  sudoku_cells_remove (&theirs, taken);
  if (!is_shapely (jigsaw, &ours, jigsaw->region_of[given])
      || !is_shapely (jigsaw, &theirs, jigsaw->region_of[taken]))
    return FALSE;

  across = jigsaw->region_of[taken];
  jigsaw->region_of[taken] = jigsaw->region_of[given];
  jigsaw->region_of[given] = (guint8)across;
  jigsaw->cells[jigsaw->region_of[taken]] = ours;
  jigsaw->cells[jigsaw->region_of[given]] = theirs;
  return TRUE;
}

static int
count_rectangles (const Jigsaw *jigsaw)
{
  int count = 0;

  for (int region = 0; region < jigsaw->size; region++)
    {
      guint rows = 0;
      guint columns = 0;

      SUDOKU_FOR_EACH_CELL (cell, jigsaw->cells[region])
        {
          rows |= 1U << cell / jigsaw->size;
          columns |= 1U << cell % jigsaw->size;
        }
      count += sudoku_count_bits (rows) * sudoku_count_bits (columns) == jigsaw->size;
    }
  return count;
}

static gboolean
trade_cells (SudokuPuzzle *puzzle, const guint8 *digits, SudokuRandom *random)
{
  Jigsaw jigsaw = { puzzle->size, puzzle->regions, digits };
  int left = TRADES_PER_REGION * puzzle->size;
  gboolean done = FALSE;

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    sudoku_cells_add (&jigsaw.cells[puzzle->regions[cell]], cell);
  for (int tries = TRIES_PER_REGION * puzzle->size; tries > 0 && !done; tries--)
    done = try_trade (&jigsaw, random) && --left <= 0 && count_rectangles (&jigsaw) <= 1;
  sudoku_puzzle_renumber (puzzle);
  return done;
}

gboolean
sudoku_draw_jigsaw (SudokuPuzzle *puzzle, SudokuRandom *random)
{
  return trade_cells (puzzle, NULL, random);
}

/* Regions drawn before the grid vary more. Those drawn round a full grid are sure to have one. */
static gboolean
comes_before_grid (const SudokuAttempt *attempt)
{
  return attempt->puzzle.size <= LARGEST_BLIND_SIZE
         && (attempt->rules & sudoku_rules_of_shape (SUDOKU_SHAPE_SWITCH)) == 0;
}

gboolean
sudoku_draw_regions (SudokuAttempt *attempt, SudokuRule rule)
{
  return !comes_before_grid (attempt) || trade_cells (&attempt->puzzle, NULL, &attempt->random);
}

gboolean
sudoku_bend_regions (SudokuAttempt *attempt, SudokuRule rule)
{
  if (comes_before_grid (attempt))
    return TRUE;
  attempt->work += (gint64)TRIES_PER_REGION * attempt->puzzle.size;
  if (!trade_cells (&attempt->puzzle, sudoku_attempt_solution (attempt), &attempt->random))
    return FALSE;
  sudoku_layout_clear (&attempt->layout);
  sudoku_layout_init (&attempt->layout, &attempt->puzzle);
  return TRUE;
}
