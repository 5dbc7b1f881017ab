/* What the shape of a clue settles, whatever its rule. */
#include "sudoku-rule-class.h"

#include <stdlib.h>
#include <string.h>

SudokuCells
sudoku_clue_cell_set (const SudokuClue *clue)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (int i = 0; i < clue->n_cells; i++)
    sudoku_cells_add (&cells, clue->cells[i]);
  return cells;
}

static int
compare_bytes (const void *a, const void *b)
{
  return *(const guint8 *)a - *(const guint8 *)b;
}

SudokuClue
sudoku_clue_normalize (const SudokuClue *clue)
{
  const SudokuRuleInfo *info = sudoku_rule_info (clue->rule);
  SudokuClue normal = { clue->rule, info->has_sum ? clue->sum : 0,
                        info->has_digits ? clue->n_digits : 0, .n_cells = clue->n_cells };

  memcpy (normal.digits, clue->digits, normal.n_digits);
  qsort (normal.digits, normal.n_digits, 1, compare_bytes);

  for (int i = 0; i < clue->n_cells; i++)
    normal.cells[i] = clue->cells[clue->n_cells - 1 - i];
  if (info->directed || memcmp (clue->cells, normal.cells, clue->n_cells) < 0)
    memcpy (normal.cells, clue->cells, clue->n_cells);
  if (info->shape == SUDOKU_SHAPE_CELLS || info->shape == SUDOKU_SHAPE_CORNER)
    qsort (normal.cells, normal.n_cells, 1, compare_bytes);
  return normal;
}

int
sudoku_clue_compare (const SudokuClue *a, const SudokuClue *b)
{
  const int orders[] = {
    (int)a->rule - (int)b->rule, memcmp (a->cells, b->cells, MIN (a->n_cells, b->n_cells)),
    a->n_cells - b->n_cells,     (a->sum > b->sum) - (a->sum < b->sum),
    a->n_digits - b->n_digits,   memcmp (a->digits, b->digits, MIN (a->n_digits, b->n_digits)),
  };

  for (guint i = 0; i < G_N_ELEMENTS (orders); i++)
    if (orders[i] != 0)
      return orders[i];
  return 0;
}

void
sudoku_clue_sum_range (const SudokuClue *clue, int size, int *least, int *most)
{
  sudoku_rule_class (clue->rule)->sum_range (size, clue->n_cells, least, most);
}

int
sudoku_clue_read_sum (const SudokuClue *clue, int size, const guint8 *values)
{
  return sudoku_rule_class (clue->rule)->read_sum (size, clue, values);
}

void
sudoku_clue_direction (const SudokuClue *clue, int size, int *down, int *across)
{
  int row = clue->cells[0] / size;
  int column = clue->cells[0] % size;

  if (clue->n_cells > 1)
    {
      *down = clue->cells[1] / size - row;
      *across = clue->cells[1] % size - column;
      return;
    }
  *down = row == 0 ? 1 : -1;
  *across = column == 0 ? -1 : 1;
}

void
sudoku_rule_cell_range (SudokuRule rule, int size, int *least, int *most)
{
  const SudokuRuleInfo *info = sudoku_rule_info (rule);

  switch (info->shape)
    {
    case SUDOKU_SHAPE_SWITCH:
      *least = *most = 0;
      break;
    case SUDOKU_SHAPE_LINE:
      *least = info->min_cells;
      *most = info->max_cells;
      break;
    case SUDOKU_SHAPE_EDGE:
      *least = *most = 2;
      break;
    case SUDOKU_SHAPE_CORNER:
      *least = *most = 4;
      break;
    case SUDOKU_SHAPE_CELLS:
    case SUDOKU_SHAPE_OUTSIDE:
      *least = info->slanted ? 1 : size;
      *most = size;
      break;
    }
}

static gboolean
is_on_board (int size, int row, int column)
{
  return row >= 0 && row < size && column >= 0 && column < size;
}

static gboolean
crosses_the_board (const SudokuClue *clue, int size)
{
  int row = clue->cells[0] / size;
  int column = clue->cells[0] % size;
  int down;
  int across;

  sudoku_clue_direction (clue, size, &down, &across);
  if (MAX (ABS (down), ABS (across)) != 1
      || (down != 0 && across != 0) != sudoku_rule_info (clue->rule)->slanted
      || is_on_board (size, row - down, column - across))
    return FALSE;
  for (int i = 0; i < clue->n_cells; i++, row += down, column += across)
    if (!is_on_board (size, row, column) || clue->cells[i] != row * size + column)
      return FALSE;
  return !is_on_board (size, row, column);
}

static gboolean
has_its_shape (const SudokuClue *clue, int size)
{
  SudokuCells cells = sudoku_clue_cell_set (clue);
  int first = sudoku_cells_first (cells);
  gboolean right = first % size + 1 < size && sudoku_cells_has (&cells, first + 1);
  gboolean below = first / size + 1 < size && sudoku_cells_has (&cells, first + size);

  switch (sudoku_rule_info (clue->rule)->shape)
    {
    case SUDOKU_SHAPE_CELLS:
      return sudoku_cells_count (cells) == clue->n_cells;
    case SUDOKU_SHAPE_EDGE:
      return right || below;
    case SUDOKU_SHAPE_CORNER:
      return right && below && sudoku_cells_has (&cells, first + size + 1);
    case SUDOKU_SHAPE_OUTSIDE:
      return crosses_the_board (clue, size);
    default:
      return TRUE;
    }
}

static gboolean
has_good_digits (const SudokuClue *clue, int size)
{
  for (int i = 0; i < clue->n_digits; i++)
    if (clue->digits[i] < 1 || clue->digits[i] > size)
      return FALSE;
  return clue->n_digits > 0;
}

SudokuFlaw
sudoku_clue_find_flaw (const SudokuClue *clue, int size)
{
  const SudokuRuleInfo *info = sudoku_rule_info (clue->rule);
  int least = 0;
  int most = 0;

  for (int i = 0; i < clue->n_cells; i++)
    if (clue->cells[i] >= size * size)
      return SUDOKU_FLAW_CLUE_OFF_BOARD;
  sudoku_rule_cell_range (clue->rule, size, &least, &most);
  if (clue->n_cells < MAX (least, 1))
    return SUDOKU_FLAW_CLUE_TOO_FEW_CELLS;
  if (clue->n_cells > most)
    return SUDOKU_FLAW_CLUE_TOO_MANY_CELLS;
  if (!has_its_shape (clue, size))
    return SUDOKU_FLAW_CLUE_SHAPE;
  if (info->has_digits && !has_good_digits (clue, size))
    return SUDOKU_FLAW_CLUE_DIGITS;
  if (!info->has_sum)
    return SUDOKU_FLAW_NONE;
  sudoku_clue_sum_range (clue, size, &least, &most);
  return clue->sum < least || clue->sum > most ? SUDOKU_FLAW_CLUE_SUM : SUDOKU_FLAW_NONE;
}
