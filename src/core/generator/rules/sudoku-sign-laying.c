/* Clues that are read off the full grid: marks on edges, digits at corners, and sums outside. */
#include "sudoku-laying.h"

#include <string.h>

/* Where a mark fits more pairs of digits than this, the board would be nothing but marks. */
#define COMMON_MARK_PERCENT 40
#define TRIES_PER_SUM 8
#define GRIDS_TO_CHOOSE_FROM 40

/* Each cell has two edges, to its right and below it. Returns the cell across, or -1. */
static int
far_side (int size, int edge)
{
  return sudoku_neighbour (size, edge / 2, edge % 2 == 0 ? 3 : 1);
}

static gboolean
is_complete (const SudokuAttempt *attempt, SudokuRule rule)
{
  return (attempt->rules & sudoku_laying (rule)->complete_with) != 0;
}

static gboolean
is_marked (const SudokuPuzzle *puzzle, int cell, int other)
{
  SUDOKU_FOR_EACH_CLUE (clue, puzzle)
    if (clue->n_cells == 2 && MIN (clue->cells[0], clue->cells[1]) == cell
        && MAX (clue->cells[0], clue->cells[1]) == other)
      return TRUE;
  return FALSE;
}

static gboolean
is_common (SudokuRule rule, int size)
{
  int count = 0;

  for (int pair = 0; pair < size * size; pair++)
    count += sudoku_rule_relates (rule, size, 1 + pair / size, 1 + pair % size);
  return sudoku_rule_info (rule)->directed && 100 * count > COMMON_MARK_PERCENT * size * (size - 1);
}

/* Whether a later rule of the same variant can mark the pair, as a black dot can 1 and 2. */
static gboolean
has_rival (const SudokuAttempt *attempt, SudokuRule rule, int first, int second)
{
  SudokuRules later = attempt->variant->rules & sudoku_rules_of_shape (SUDOKU_SHAPE_EDGE)
                      & ~(2 * SUDOKU_RULE_BIT (rule) - 1);

  SUDOKU_FOR_EACH_RULE (rival, (attempt->variant->rules & SUDOKU_RULE_BIT (rule)) != 0 ? later : 0)
    if (sudoku_rule_relates (rival, attempt->layout.size, first, second))
      return TRUE;
  return FALSE;
}

static void
mark_edge (SudokuAttempt *attempt, SudokuRule rule, int cell, int other)
{
  const guint8 *digits = sudoku_attempt_solution (attempt);
  int size = attempt->layout.size;
  SudokuClue mark = { rule, .n_cells = 2, .cells = { (guint8)cell, (guint8)other } };

  if (!sudoku_rule_relates (rule, size, digits[cell], digits[other]))
    {
      mark.cells[0] = (guint8)other;
      mark.cells[1] = (guint8)cell;
    }
  if (sudoku_rule_relates (rule, size, digits[mark.cells[0]], digits[mark.cells[1]])
      && !is_marked (&attempt->puzzle, cell, other)
      && !(has_rival (attempt, rule, digits[cell], digits[other])
           && sudoku_random_below (&attempt->random, 2) == 0))
    sudoku_puzzle_add_clue (&attempt->puzzle, &mark);
}

static int
count_related_edges (const SudokuAttempt *attempt, SudokuRule rule)
{
  const guint8 *digits = sudoku_attempt_solution (attempt);
  int size = attempt->layout.size;
  int count = 0;

  for (int edge = 0; edge < 2 * attempt->layout.n_cells; edge++)
    {
      int other = far_side (size, edge);

      count += other >= 0 && sudoku_rule_relates (rule, size, digits[edge / 2], digits[other]);
    }
  return count;
}

/* A full set of marks can't be thinned out, and on most grids it leaves no need for a pattern. So
 * the harder levels take the grid with the fewest, as do mixes, whose other rules must matter. */
gboolean
sudoku_bend_to_few_marks (SudokuAttempt *attempt, SudokuRule rule)
{
  int fewest = count_related_edges (attempt, rule);
  SudokuSolutions best = attempt->grade.solutions;
  gboolean wants_few
      = sudoku_variants_count (attempt->request->mix.parts) > 1
        || (attempt->aim == SUDOKU_AIM_AT_LEVEL && attempt->level >= SUDOKU_LEVEL_HARD);

  if (!is_complete (attempt, rule) || !wants_few || attempt->layout.rules != 0
      || attempt->layout.size < 6)
    return TRUE;
  for (int grids = 1; grids < GRIDS_TO_CHOOSE_FROM; grids++)
    {
      gboolean filled;

      sudoku_attempt_fill (attempt, attempt->layout.n_cells, &filled);
      if (count_related_edges (attempt, rule) < fewest)
        {
          fewest = count_related_edges (attempt, rule);
          best = attempt->grade.solutions;
        }
    }
  attempt->grade.solutions = best;
  return TRUE;
}

gboolean
sudoku_lay_marks (SudokuAttempt *attempt, SudokuRule rule)
{
  int percent = is_complete (attempt, rule) ? 100 : sudoku_laying_cover (attempt, rule);
  int size = attempt->layout.size;
  gboolean within_regions = is_common (rule, size);

  for (int edge = 0; edge < 2 * attempt->layout.n_cells; edge++)
    {
      int cell = edge / 2;
      int other = far_side (size, edge);

      if (other >= 0
          && (!within_regions || attempt->puzzle.regions[cell] == attempt->puzzle.regions[other])
          && sudoku_random_below (&attempt->random, 100) < percent)
        mark_edge (attempt, rule, cell, other);
    }
  return TRUE;
}

/* A switch that speaks of unmarked edges can be on only once the marks are there. */
gboolean
sudoku_await_marks (SudokuAttempt *attempt, SudokuRule rule)
{
  SUDOKU_FOR_EACH_RULE (mark, attempt->rules)
    if (sudoku_laying (mark)->complete_with == SUDOKU_RULE_BIT (rule))
      sudoku_puzzle_set_switch (&attempt->puzzle, rule, FALSE);
  return TRUE;
}

gboolean
sudoku_complete_marks (SudokuAttempt *attempt, SudokuRule rule)
{
  sudoku_puzzle_set_switch (&attempt->puzzle, rule, TRUE);
  return TRUE;
}

/* Adds the digits round @corner, unless a line crosses it or they share a cell with others. */
static void
ring_corner (SudokuAttempt *attempt, SudokuRule rule, int corner, SudokuCells *taken)
{
  int size = attempt->layout.size;
  SudokuClue ring = { rule, .n_digits = 4, .n_cells = 4 };
  int first = sudoku_random_below (&attempt->random, 4);

  for (int i = 0; i < 4; i++)
    {
      ring.cells[i] = (guint8)(corner + i / 2 * size + i % 2);
      ring.digits[(first + i) % 4] = sudoku_attempt_solution (attempt)[ring.cells[i]];
    }
  if (sudoku_cells_has (&attempt->crossed, corner)
      || sudoku_cells_count (sudoku_cells_and (*taken, sudoku_clue_cell_set (&ring))) > 1)
    return;
  /* In a box of four cells, four digits would be no news. */
  if (size == 4 && attempt->puzzle.regions[ring.cells[0]] == attempt->puzzle.regions[ring.cells[3]])
    ring.n_digits = 2;
  /* All four leave the harder patterns little to do. */
  else if (attempt->level >= SUDOKU_LEVEL_HARD && sudoku_random_below (&attempt->random, 4) > 0)
    ring.n_digits = 3;
  ring = sudoku_clue_normalize (&ring);
  *taken = sudoku_cells_or (*taken, sudoku_clue_cell_set (&ring));
  sudoku_puzzle_add_clue (&attempt->puzzle, &ring);
}

gboolean
sudoku_lay_corners (SudokuAttempt *attempt, SudokuRule rule)
{
  int size = attempt->layout.size;
  int n_wanted = sudoku_laying_cover (attempt, rule) * attempt->layout.n_cells / 100;
  SudokuCells taken = SUDOKU_NO_CELLS;
  guint8 order[SUDOKU_MAX_CELLS];

  /* The inner corners are the cells of a board one smaller, with the same symmetries. */
  sudoku_random_order (&attempt->random, order, (size - 1) * (size - 1));
  for (int i = 0; i < (size - 1) * (size - 1) && sudoku_cells_count (taken) < n_wanted; i++)
    {
      SudokuCells before = taken;

      SUDOKU_FOR_EACH_CELL (corner,
                            sudoku_symmetry_orbit (attempt->request->symmetry, size - 1, order[i]))
        {
          SudokuCells beside = before;

          ring_corner (attempt, rule, corner + corner / (size - 1), &beside);
          taken = sudoku_cells_or (taken, beside);
        }
    }
  return sudoku_cells_any (taken);
}

/* The place of an outside clue on a board with a margin of one cell. */
static int
slot_of (const SudokuClue *clue, int size)
{
  int down;
  int across;

  sudoku_clue_direction (clue, size, &down, &across);
  return (clue->cells[0] / size - down + 1) * (size + 2) + clue->cells[0] % size - across + 1;
}

static gboolean
has_room (const SudokuAttempt *attempt, const SudokuClue *sum)
{
  int size = attempt->layout.size;
  int slot = slot_of (sum, size);

  /* Rows and columns have their sums at the left and the top. */
  SUDOKU_FOR_EACH_RULE (rule, attempt->rules & sudoku_rules_of_shape (SUDOKU_SHAPE_OUTSIDE))
    if (!sudoku_rule_info (rule)->slanted
        && (slot < size + 2 || slot % (size + 2) == 0) != (rule == sum->rule))
      return FALSE;
  SUDOKU_FOR_EACH_CLUE (clue, &attempt->puzzle)
    if (sudoku_rule_info (clue->rule)->shape == SUDOKU_SHAPE_OUTSIDE
        && (slot_of (clue, size) == slot
            || sudoku_cells_equal (sudoku_clue_cell_set (clue), sudoku_clue_cell_set (sum))))
      return FALSE;
  return TRUE;
}

/* A run across the board, inwards from a random cell of its edge. */
static SudokuClue
random_run (SudokuAttempt *attempt, SudokuRule rule)
{
  int size = attempt->layout.size;
  int across
      = sudoku_rule_info (rule)->slanted ? 2 * sudoku_random_below (&attempt->random, 2) - 1 : 0;
  int column = sudoku_random_below (&attempt->random, size);
  SudokuClue run = { rule };

  for (int row = 0; row < size && column >= 0 && column < size; row++, column += across)
    run.cells[run.n_cells++] = (guint8)(row * size + column);
  for (int turns = sudoku_random_below (&attempt->random, 4); turns > 0; turns--)
    for (int i = 0; i < run.n_cells; i++)
      run.cells[i] = (guint8)sudoku_symmetry_image (SUDOKU_SYMMETRY_QUARTER, size, run.cells[i]);
  return run;
}

gboolean
sudoku_lay_outside_sums (SudokuAttempt *attempt, SudokuRule rule)
{
  const SudokuLaying *row = sudoku_laying (rule);
  /* Among few givens, a long diagonal says little and takes long to work through. */
  int longest = row->longest - 2 * (sudoku_variants_count (attempt->request->mix.parts) > 1);
  int size = attempt->layout.size;
  int n_wanted = sudoku_laying_cover (attempt, rule) * attempt->layout.n_cells / 100;

  for (int tries = TRIES_PER_SUM * 8 * size; tries > 0 && n_wanted > 0; tries--)
    {
      SudokuClue sum = random_run (attempt, rule);

      if (sudoku_rule_info (rule)->slanted
          && (sum.n_cells < row->shortest || sum.n_cells > longest))
        continue;
      for (; has_room (attempt, &sum); sudoku_laying_turn (attempt, &sum))
        {
          sum.sum = sudoku_clue_read_sum (&sum, size, sudoku_attempt_solution (attempt));
          sudoku_puzzle_add_clue (&attempt->puzzle, &sum);
          n_wanted -= sum.n_cells;
        }
    }
  return TRUE;
}
