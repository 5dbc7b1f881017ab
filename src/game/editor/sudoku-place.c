#include "sudoku-place.h"

static const int downs[SUDOKU_N_SIDES] = { -1, 0, 1, 0 };
static const int acrosses[SUDOKU_N_SIDES] = { 0, 1, 0, -1 };

static gboolean
is_on_board (int size, int row, int column)
{
  return row >= 0 && row < size && column >= 0 && column < size;
}

/* The row or column at @position: -1 before the board, and @size after it. */
static int
index_at (int size, double position)
{
  return position < 0 ? -1 : MIN ((int)position, size);
}

/* Up to @most cells, from the one given and as far as the board goes. */
static SudokuClue
run_from (SudokuRule rule, int size, int row, int column, int down, int across, int most)
{
  SudokuClue run = { rule };

  for (; run.n_cells < most && is_on_board (size, row, column); row += down, column += across)
    run.cells[run.n_cells++] = row * size + column;
  return run;
}

static SudokuClue
edge_from (SudokuRule rule, int size, int row, int column, SudokuSide side)
{
  SudokuClue edge = run_from (rule, size, row, column, downs[side], acrosses[side], 2);

  return edge.n_cells == 2 ? edge : (SudokuClue){ rule };
}

/* The corner at the top left of the cell, or the nearest that has four cells. */
static SudokuClue
corner_before (SudokuRule rule, int size, int row, int column)
{
  int last = CLAMP (row, 1, size - 1) * size + CLAMP (column, 1, size - 1);

  return (SudokuClue){ rule, .n_cells = 4,
                       .cells = { last - size - 1, last - size, last - 1, last } };
}

static SudokuClue
edge_at (SudokuRule rule, int size, double column, double row)
{
  double x = column - (int)column - 0.5;
  double y = row - (int)row - 0.5;
  SudokuSide across = x < 0 ? SUDOKU_SIDE_LEFT : SUDOKU_SIDE_RIGHT;
  SudokuSide down = y < 0 ? SUDOKU_SIDE_TOP : SUDOKU_SIDE_BOTTOM;

  return edge_from (rule, size, (int)row, (int)column, ABS (x) > ABS (y) ? across : down);
}

/* Which way leads from @position into the board. Along the board that is 0, but for a diagonal: it
 * leans to the nearer side of its cell, unless the board ends there. */
static int
inward (int size, double position, gboolean slanted)
{
  if (position < 0 || position >= size)
    return position < 0 ? 1 : -1;
  if (!slanted)
    return 0;
  return position < 1 || (position < size - 1 && position - (int)position >= 0.5) ? 1 : -1;
}

static SudokuClue
outside_at (SudokuRule rule, int size, double x, double y)
{
  gboolean slanted = sudoku_rule_info (rule)->slanted;
  int column = index_at (size, x);
  int row = index_at (size, y);
  int across = inward (size, x, slanted);
  int down = inward (size, y, slanted);

  if (is_on_board (size, row, column) || (down != 0 && across != 0) != slanted)
    return (SudokuClue){ rule };
  return run_from (rule, size, row + down, column + across, down, across, size);
}

SudokuClue
sudoku_place_at_point (SudokuRule rule, int size, double column, double row)
{
  SudokuShape shape = sudoku_rule_info (rule)->shape;

  if (shape == SUDOKU_SHAPE_OUTSIDE)
    return outside_at (rule, size, column, row);
  if (!is_on_board (size, index_at (size, row), index_at (size, column)))
    return (SudokuClue){ rule };
  if (shape == SUDOKU_SHAPE_CORNER)
    return corner_before (rule, size, (int)(row + 0.5), (int)(column + 0.5));
  return edge_at (rule, size, column, row);
}

SudokuClue
sudoku_place_beside (SudokuRule rule, int size, int cell, SudokuSide side)
{
  const SudokuRuleInfo *info = sudoku_rule_info (rule);
  gboolean slanted = info->slanted || info->shape == SUDOKU_SHAPE_CORNER;
  int down = downs[side] + (slanted ? downs[(side + 1) % SUDOKU_N_SIDES] : 0);
  int across = acrosses[side] + (slanted ? acrosses[(side + 1) % SUDOKU_N_SIDES] : 0);
  int row = cell / size;
  int column = cell % size;

  if (info->shape == SUDOKU_SHAPE_EDGE)
    return edge_from (rule, size, row, column, side);
  if (info->shape == SUDOKU_SHAPE_CORNER)
    return corner_before (rule, size, row + (down > 0), column + (across > 0));

  while (is_on_board (size, row + down, column + across))
    {
      row += down;
      column += across;
    }
  return run_from (rule, size, row, column, -down, -across, size);
}

void
sudoku_place_get_point (const SudokuClue *place, int size, double *column, double *row)
{
  SudokuShape shape = sudoku_rule_info (place->rule)->shape;
  int first = place->cells[shape == SUDOKU_SHAPE_LINE ? place->n_cells - 1 : 0];
  int last = place->cells[shape == SUDOKU_SHAPE_OUTSIDE ? 0 : place->n_cells - 1];
  int rows = first / size + last / size;
  int down = 0;
  int across = 0;

  if (shape == SUDOKU_SHAPE_OUTSIDE)
    sudoku_clue_direction (place, size, &down, &across);
  *column = (first % size + last % size + 1) / 2.0 - across;
  *row = (rows + 1) / 2.0 - down;
}

static SudokuClue
turn_diagonal (const SudokuClue *clue, int size)
{
  double column;
  double row;

  sudoku_place_get_point (clue, size, &column, &row);
  for (int lean = -1; lean <= 1; lean += 2)
    {
      SudokuClue other = outside_at (clue->rule, size, column + lean / 4.0, row + lean / 4.0);

      other.sum = clue->sum;
      if (other.n_cells > 0 && other.cells[0] != clue->cells[0])
        return other;
    }
  return *clue;
}

SudokuClue
sudoku_place_turn (const SudokuClue *clue, int size)
{
  SudokuClue turned = *clue;

  if (sudoku_rule_info (clue->rule)->slanted)
    return turn_diagonal (clue, size);
  for (int i = 0; i < clue->n_cells; i++)
    turned.cells[i] = clue->cells[clue->n_cells - 1 - i];
  return turned;
}

gboolean
sudoku_line_step (SudokuClue *line, int size, int cell)
{
  int end = line->cells[line->n_cells - 1];

  if (MAX (ABS (cell / size - end / size), ABS (cell % size - end % size)) != 1)
    return FALSE;
  if (line->n_cells > 1 && line->cells[line->n_cells - 2] == cell)
    line->n_cells--;
  else if (line->n_cells < sudoku_rule_info (line->rule)->max_cells)
    line->cells[line->n_cells++] = cell;
  else
    return FALSE;
  return TRUE;
}

int
sudoku_puzzle_find_place (const SudokuPuzzle *puzzle, const SudokuClue *place)
{
  SudokuCells cells = sudoku_clue_cell_set (place);

  for (int i = sudoku_puzzle_n_clues (puzzle) - 1; i >= 0; i--)
    if (sudoku_puzzle_clue (puzzle, i)->rule == place->rule
        && sudoku_cells_equal (sudoku_clue_cell_set (sudoku_puzzle_clue (puzzle, i)), cells))
      return i;
  return SUDOKU_NO_CLUE;
}
