#include "sudoku-test-clues.h"

#include <string.h>

static gboolean
keeps_pair (SudokuRule rule, int size, int a, int b)
{
  switch (a == 0 || b == 0 ? SUDOKU_N_RULES : rule)
    {
    case SUDOKU_RULE_THERMOMETER:
      return a < b;
    case SUDOKU_RULE_GREATER:
      return a > b;
    case SUDOKU_RULE_WHITE_DOT:
      return a == b + 1 || b == a + 1;
    case SUDOKU_RULE_BLACK_DOT:
      return MAX (a, b) == 2 * MIN (a, b);
    case SUDOKU_RULE_X:
      return a + b == 10;
    case SUDOKU_RULE_V:
      return a + b == 5;
    case SUDOKU_RULE_WHISPER:
      return 2 * ABS (a - b) >= size;
    case SUDOKU_RULE_ENTROPIC:
      return (3 * a - 3) / size != (3 * b - 3) / size;
    default:
      return TRUE;
    }
}

static int
add_up (const int *digits, int first, int end)
{
  int sum = 0;

  for (int i = first; i < end; i++)
    sum += digits[i];
  return sum;
}

static int
index_of (const int *digits, int count, int digit)
{
  int i = 0;

  while (i < count && digits[i] != digit)
    i++;
  return i;
}

static gboolean
has_equal_stretches (const SudokuPuzzle *puzzle, const SudokuClue *clue, const int *digits)
{
  int wanted = 0;

  for (int first = 0, end = 1; end <= clue->n_cells; end++)
    if (end == clue->n_cells
        || puzzle->regions[clue->cells[end]] != puzzle->regions[clue->cells[first]])
      {
        if (wanted != 0 && add_up (digits, first, end) != wanted)
          return FALSE;
        wanted = add_up (digits, first, end);
        first = end;
      }
  return TRUE;
}

static gboolean
has_listed_digits (const SudokuClue *clue, int *digits)
{
  for (int i = 0; i < clue->n_digits; i++)
    {
      int at = index_of (digits, 4, clue->digits[i]);

      if (at == 4)
        return FALSE;
      digits[at] = 0;
    }
  return TRUE;
}

static gboolean
lies_between (const int *digits, int count)
{
  for (int i = 1; i < count - 1; i++)
    if ((digits[i] - digits[0]) * (digits[count - 1] - digits[i]) <= 0)
      return FALSE;
  return TRUE;
}

static gboolean
keeps_full_clue (const SudokuPuzzle *puzzle, const SudokuClue *clue, int *digits)
{
  int count = clue->n_cells;
  int low = index_of (digits, count, 1);
  int high = index_of (digits, count, puzzle->size);
  guint set = 0;

  for (int i = 0; i < count; i++)
    set |= 1U << digits[i];
  switch (clue->rule)
    {
    case SUDOKU_RULE_ARROW:
      return digits[0] == add_up (digits, 1, count);
    case SUDOKU_RULE_LITTLE_KILLER:
      return clue->sum == add_up (digits, 0, count);
    case SUDOKU_RULE_SANDWICH:
      return sudoku_count_bits (set) == count
             && clue->sum == add_up (digits, MIN (low, high) + 1, MAX (low, high));
    case SUDOKU_RULE_RENBAN:
      return set >> __builtin_ctz (set)
             == (1U << sudoku_cells_count (sudoku_clue_cell_set (clue))) - 1;
    case SUDOKU_RULE_EXTRA_REGION:
      return sudoku_count_bits (set) == count;
    case SUDOKU_RULE_REGION_SUM:
      return has_equal_stretches (puzzle, clue, digits);
    case SUDOKU_RULE_QUADRUPLE:
      return has_listed_digits (clue, digits);
    case SUDOKU_RULE_BETWEEN:
      return lies_between (digits, count);
    default:
      return TRUE;
    }
}

gboolean
sudoku_test_keeps_clue (const SudokuPuzzle *puzzle, const SudokuClue *clue, const guint8 *values)
{
  int digits[SUDOKU_MAX_CLUE_CELLS] = { 0 };
  int count = clue->n_cells;

  for (int i = 0; i < count; i++)
    digits[i] = values[clue->cells[i]];
  for (int i = 0; i < count; i++)
    {
      int mirrored = digits[count - 1 - i];

      if ((i >= 1 && !keeps_pair (clue->rule, puzzle->size, digits[i - 1], digits[i]))
          || (i >= 2 && clue->rule == SUDOKU_RULE_ENTROPIC
              && !keeps_pair (clue->rule, puzzle->size, digits[i - 2], digits[i]))
          || (clue->rule == SUDOKU_RULE_PALINDROME && digits[i] * mirrored != 0
              && digits[i] != mirrored))
        return FALSE;
    }
  return index_of (digits, count, 0) < count || keeps_full_clue (puzzle, clue, digits);
}

static gboolean
has_mark (const SudokuPuzzle *puzzle, int cell, int other, SudokuRule one, SudokuRule another)
{
  SUDOKU_FOR_EACH_CLUE (clue, puzzle)
    if ((clue->rule == one || clue->rule == another) && memchr (clue->cells, cell, 2) != NULL
        && memchr (clue->cells, other, 2) != NULL)
      return TRUE;
  return FALSE;
}

/* The switches that two filled cells would break. */
static SudokuRules
broken_switches (const SudokuPuzzle *puzzle, const guint8 *values, int cell, int other)
{
  int size = puzzle->size;
  int down = ABS (cell / size - other / size);
  int across = ABS (cell % size - other % size);
  int a = values[cell];
  int b = values[other];
  SudokuRules broken = 0;
  int width;
  int height;

  if (a == b)
    {
      sudoku_usual_box_shape (size, &width, &height);
      return (down * across == 2) * SUDOKU_HAS (ANTI_KNIGHT)
             | (down * across == 1) * SUDOKU_HAS (ANTI_KING)
             | (down % height == 0 && across % width == 0) * SUDOKU_HAS (DISJOINT_GROUPS);
    }
  if (down + across != 1)
    return 0;
  if (!has_mark (puzzle, cell, other, SUDOKU_RULE_WHITE_DOT, SUDOKU_RULE_BLACK_DOT))
    broken = keeps_pair (SUDOKU_RULE_WHITE_DOT, size, a, b) * SUDOKU_HAS (ALL_WHITE_DOTS)
             | keeps_pair (SUDOKU_RULE_BLACK_DOT, size, a, b) * SUDOKU_HAS (ALL_BLACK_DOTS);
  if ((a + b == 5 || a + b == 10) && !has_mark (puzzle, cell, other, SUDOKU_RULE_X, SUDOKU_RULE_V))
    broken |= SUDOKU_HAS (ALL_XV);
  return broken;
}

gboolean
sudoku_test_keeps_rules_at (const SudokuPuzzle *puzzle, const guint8 *values, int cell)
{
  SUDOKU_FOR_EACH_CLUE (clue, puzzle)
    if (memchr (clue->cells, cell, clue->n_cells) != NULL
        && !sudoku_test_keeps_clue (puzzle, clue, values))
      return FALSE;
  for (int other = 0; other < sudoku_puzzle_n_cells (puzzle) && puzzle->switches != 0; other++)
    if (other != cell && values[other] != 0
        && (broken_switches (puzzle, values, cell, other) & puzzle->switches) != 0)
      return FALSE;
  return TRUE;
}

/* Any walk or run, whether or not it suits the rule. */
static void
draw_cells (SudokuClue *clue, int size, SudokuRandom *random)
{
  SudokuShape shape = sudoku_rule_info (clue->rule)->shape;
  int row = sudoku_random_below (random, size);
  int column = sudoku_random_below (random, size);
  int down = sudoku_random_below (random, 3) - 1;
  int across = sudoku_random_below (random, 3) - 1;
  int least;
  int most;

  sudoku_rule_cell_range (clue->rule, size, &least, &most);
  if (shape == SUDOKU_SHAPE_LINE)
    most = least + sudoku_random_below (random, 4);
  clue->n_cells = 0;
  while (clue->n_cells < most && MIN (row, column) >= 0 && MAX (row, column) < size)
    {
      clue->cells[clue->n_cells++] = (guint8)(row * size + column);
      while (shape != SUDOKU_SHAPE_OUTSIDE)
        {
          down = sudoku_random_below (random, 3) - 1;
          across = sudoku_random_below (random, 3) - 1;
          if (down != 0 || across != 0)
            break;
        }
      row += down;
      column += across;
    }
}

SudokuClue
sudoku_test_random_clue (SudokuRule rule, int size, SudokuRandom *random)
{
  SudokuClue clue = { rule };

  do
    {
      draw_cells (&clue, size, random);
      if (sudoku_rule_info (rule)->has_sum)
        clue.sum = sudoku_random_below (random, size * size);
      if (sudoku_rule_info (rule)->has_digits)
        clue.n_digits = 1 + sudoku_random_below (random, SUDOKU_MAX_CLUE_DIGITS);
      for (int i = 0; i < clue.n_digits; i++)
        clue.digits[i] = (guint8)(1 + sudoku_random_below (random, size));
    }
  while (sudoku_clue_find_flaw (&clue, size) != SUDOKU_FLAW_NONE);
  return clue;
}
