/* Lines of any kind, as a setter draws them: the shapes first, in symmetric groups, and then a grid
 * that keeps them. A random grid holds few long lines, and hardly any in pairs. Where grids are too
 * hard to find, the rest of the lines are looked for on the last one. */
#include "sudoku-laying.h"

#define TRIES_PER_CELL 4
#define TRIES_PER_CELL_ON_GRID 40
#define GUESSES_PER_CELL 1
/* Searches for a grid that may end undecided before the grid is left as it is. */
#define MOST_VAIN_SEARCHES 5
/* After these, the symmetry is taken to leave no room for the lines. */
#define ATTEMPTS_AT_SYMMETRY 8
#define MOST_IMAGES 4

/* Clockwise from north, so the odd ones are diagonal. */
static const int steps[8][2] = {
  { -1, 0 }, { -1, 1 }, { 0, 1 }, { 1, 1 }, { 1, 0 }, { 1, -1 }, { 0, -1 }, { -1, -1 },
};
/* In eighths of a turn. A right angle is only for a line along the grid. */
static const int bends[] = { 0, 0, 0, 0, 1, 1, -1, -1, 2, -2 };

/* What the lines have taken up. */
typedef struct
{
  SudokuCells cells;
  SudokuCells corners;
} Ink;

typedef struct
{
  SudokuAttempt *attempt;
  SudokuRule rule;
  Ink ink;
  int n_wanted; /* cells yet to cover */
  int n_lines;
  SudokuClue lines[MOST_IMAGES];
} Pen;

/* Inks @cell, coming from @last or from -1. Returns FALSE where it would touch or cross a line. */
static gboolean
ink_step (Ink *ink, int size, int last, int cell)
{
  gboolean diagonal = last >= 0 && last / size != cell / size && last % size != cell % size;
  int corner = diagonal ? MIN (last, cell) / size * size + MIN (last % size, cell % size) : 0;

  if (sudoku_cells_has (&ink->cells, cell)
      || (diagonal && sudoku_cells_has (&ink->corners, corner)))
    return FALSE;
  sudoku_cells_add (&ink->cells, cell);
  if (diagonal)
    sudoku_cells_add (&ink->corners, corner);
  return TRUE;
}

static gboolean
ink_line (Ink *ink, int size, const SudokuClue *line)
{
  for (int i = 0; i < line->n_cells; i++)
    if (!ink_step (ink, size, i > 0 ? line->cells[i - 1] : -1, line->cells[i]))
      return FALSE;
  return TRUE;
}

/* Adds a cell to @line, and returns the direction of that step, or -1. */
static int
extend (const Pen *pen, Ink *ink, SudokuClue *line, int direction, const guint8 *digits)
{
  int size = pen->attempt->layout.size;
  int last = line->cells[line->n_cells - 1];
  /* A right angle straight after another bend would make a hook. */
  gboolean just_turned = line->n_cells > 2
                         && ABS (last - line->cells[line->n_cells - 3]) % size != 0
                         && ABS (last - line->cells[line->n_cells - 3]) != 2;
  guint8 order[G_N_ELEMENTS (bends)];

  sudoku_random_order (&pen->attempt->random, order, G_N_ELEMENTS (bends));
  for (guint i = 0; i < G_N_ELEMENTS (bends); i++)
    {
      int next = (direction + 8 + bends[order[i]]) % 8;
      int row = last / size + steps[next][0];
      int column = last % size + steps[next][1];
      int cell = row * size + column;

      if ((ABS (bends[order[i]]) == 2 && (next % 2 == 1 || just_turned)) || MIN (row, column) < 0
          || MAX (row, column) >= size
          || (digits != NULL && !sudoku_rule_relates (pen->rule, size, digits[last], digits[cell]))
          || !ink_step (ink, size, last, cell))
        continue;
      line->cells[line->n_cells++] = (guint8)cell;
      return next;
    }
  return -1;
}

/* Sets the lines of @pen to a new one and, if @mirrored, its images. Neighbours on the first suit
 * the @digits, unless that is NULL. */
static gboolean
sketch (Pen *pen, const guint8 *digits, gboolean mirrored)
{
  SudokuAttempt *attempt = pen->attempt;
  const SudokuLaying *row = sudoku_laying (pen->rule);
  int size = attempt->layout.size;
  int shortest = size < 8 ? row->shortest - 1 + (size > 4 && row->shortest == 3) : row->shortest;
  int longest = MAX (shortest + 1, MIN (row->longest, (row->longest * size + 4) / 9));
  int length = shortest + sudoku_random_below (&attempt->random, longest - shortest + 1);
  int direction = sudoku_random_below (&attempt->random, 8);
  SudokuCells room = sudoku_cells_minus (attempt->layout.all_cells, pen->ink.cells);
  SudokuClue *line = &pen->lines[0];
  Ink ink = pen->ink;

  attempt->work += length * 4;
  if (!sudoku_cells_any (room))
    return FALSE;
  *line = (SudokuClue){ pen->rule, .n_cells = 1,
                        .cells = { (guint8)sudoku_random_cell (&attempt->random, room) } };
  sudoku_cells_add (&ink.cells, line->cells[0]);
  while (line->n_cells < length)
    if ((direction = extend (pen, &ink, line, direction, digits)) < 0)
      return FALSE;

  for (pen->n_lines = 1; mirrored && pen->n_lines < MOST_IMAGES; pen->n_lines++)
    {
      SudokuClue *image = &pen->lines[pen->n_lines];

      *image = image[-1];
      sudoku_laying_turn (attempt, image);
      if (sudoku_cells_equal (sudoku_clue_cell_set (image), sudoku_clue_cell_set (line)))
        break;
      if (!ink_line (&ink, size, image))
        return FALSE;
    }
  return sudoku_clue_find_flaw (line, size) == SUDOKU_FLAW_NONE;
}

/* A region-sum line within one region, for one, would say nothing. */
static gboolean
says_something (const Pen *pen)
{
  for (int i = 0; i < pen->n_lines; i++)
    {
      g_autoptr (SudokuParts) parts
          = sudoku_parts_new_for_clue (&pen->attempt->puzzle, &pen->lines[i]);

      if (parts->count == 0)
        return FALSE;
    }
  return TRUE;
}

static gboolean
holds (const Pen *pen)
{
  for (int i = 0; i < pen->n_lines; i++)
    {
      pen->attempt->work += 100;
      if (!sudoku_clue_can_hold (&pen->attempt->puzzle, &pen->lines[i],
                                 sudoku_attempt_solution (pen->attempt)))
        return FALSE;
    }
  return TRUE;
}

static void
add_to_puzzle (const Pen *pen)
{
  for (int i = 0; i < pen->n_lines; i++)
    sudoku_puzzle_add_clue (&pen->attempt->puzzle, &pen->lines[i]);
}

static void
keep (Pen *pen)
{
  for (int i = 0; i < pen->n_lines; i++)
    {
      ink_line (&pen->ink, pen->attempt->layout.size, &pen->lines[i]);
      pen->n_wanted -= pen->lines[i].n_cells;
    }
}

static void
draw_before_grid (Pen *pen)
{
  SudokuAttempt *attempt = pen->attempt;
  int n_cells = attempt->layout.n_cells;
  int n_vain = 0;

  for (int tries = TRIES_PER_CELL * n_cells;
       tries > 0 && pen->n_wanted > 0 && n_vain < MOST_VAIN_SEARCHES; tries--)
    {
      gboolean filled;

      if (!sketch (pen, NULL, TRUE) || !says_something (pen))
        continue;
      add_to_puzzle (pen);
      sudoku_layout_set_clues (&attempt->layout, &attempt->puzzle);
      n_vain += sudoku_attempt_fill (attempt, (gint64)GUESSES_PER_CELL * n_cells, &filled)
                != SUDOKU_OUTCOME_DONE;
      if (filled)
        keep (pen);
      for (int i = 0; i < pen->n_lines && !filled; i++)
        sudoku_puzzle_remove_clue (&attempt->puzzle, sudoku_puzzle_n_clues (&attempt->puzzle) - 1);
    }
}

static void
find_on_grid (Pen *pen)
{
  for (int tries = TRIES_PER_CELL_ON_GRID * pen->attempt->layout.n_cells;
       tries > 0 && pen->n_wanted > 0; tries--)
    if (sketch (pen, sudoku_attempt_solution (pen->attempt), FALSE) && holds (pen)
        && says_something (pen))
      {
        add_to_puzzle (pen);
        keep (pen);
      }
}

/* A new attempt is cheap only where full grids are easy to find. */
static gboolean
can_afford_symmetry (const SudokuAttempt *attempt)
{
  return attempt->number < ATTEMPTS_AT_SYMMETRY && attempt->layout.size <= 9
         && (attempt->layout.rules & SUDOKU_HAS (ALL_WHITE_DOTS)) == 0;
}

gboolean
sudoku_lay_lines (SudokuAttempt *attempt, SudokuRule rule)
{
  int n_cells = attempt->layout.n_cells;
  int n_wanted = MAX (sudoku_laying_cover (attempt, rule) * n_cells / 100, 1);
  Pen pen = { attempt, rule, .n_wanted = n_wanted };

  SUDOKU_FOR_EACH_CLUE (clue, &attempt->puzzle)
    for (int i = 0; i < clue->n_cells && sudoku_rule_info (clue->rule)->shape == SUDOKU_SHAPE_LINE;
         i++)
      ink_step (&pen.ink, attempt->layout.size, i > 0 ? clue->cells[i - 1] : -1, clue->cells[i]);

  draw_before_grid (&pen);
  /* A few lines too few are better than an odd one out. */
  if (2 * pen.n_wanted > n_wanted && !can_afford_symmetry (attempt))
    find_on_grid (&pen);
  attempt->crossed = pen.ink.corners;
  sudoku_layout_set_clues (&attempt->layout, &attempt->puzzle);
  return pen.n_wanted < n_wanted;
}
