/* A second opinion on uniqueness: the rules written out again, and no deduction beyond singles. */
#include "sudoku-test-clues.h"
#include "sudoku-test-puzzles.h"

#define MAX_GROUPS (4 * SUDOKU_MAX_SIZE + SUDOKU_MAX_CELLS)
#define MAX_GROUPS_OF_CELL 7

typedef struct
{
  const SudokuPuzzle *puzzle;
  int n_groups_of[SUDOKU_MAX_CELLS];
  int groups_of[SUDOKU_MAX_CELLS][MAX_GROUPS_OF_CELL];
  guint used[MAX_GROUPS];
  int lacking[SUDOKU_MAX_CELLS];    /* by cage */
  int n_open[SUDOKU_MAX_CELLS];     /* by cage */
  guint summable[SUDOKU_MAX_CELLS]; /* by cage */
  guint8 values[SUDOKU_MAX_CELLS];
  int count;
  int limit;
} Naive;

static void
list_groups (Naive *naive, int cell)
{
  const SudokuPuzzle *puzzle = naive->puzzle;
  int size = puzzle->size;
  int row = cell / size;
  int column = cell % size;
  int period = size == 4 ? 3 : size == 9 ? 4 : 5;
  int *groups = naive->groups_of[cell];
  int count = 0;

  groups[count++] = row;
  groups[count++] = 16 + column;
  groups[count++] = 32 + puzzle->regions[cell];
  if (puzzle->diagonals && row == column)
    groups[count++] = 48;
  if (puzzle->diagonals && row + column == size - 1)
    groups[count++] = 49;
  if (puzzle->windows && row % period != 0 && column % period != 0)
    groups[count++] = 50 + row / period * 3 + column / period;
  if (puzzle->cage_of[cell] != SUDOKU_NO_CAGE)
    groups[count++] = 64 + puzzle->cage_of[cell];
  naive->n_groups_of[cell] = count;
}

/* Whether @n_cells different digits from @digit up, none of them in @used, add up to @sum. */
static gboolean
can_make (int sum, int n_cells, guint used, int digit, int size)
{
  if (n_cells == 0)
    return sum == 0;
  for (; digit <= size && digit * n_cells <= sum; digit++)
    if ((used & 1U << digit) == 0 && can_make (sum - digit, n_cells - 1, used, digit + 1, size))
      return TRUE;
  return FALSE;
}

static void
update_cage (Naive *naive, int cage)
{
  naive->summable[cage] = 0;
  for (int digit = 1; digit <= naive->puzzle->size && naive->n_open[cage] > 0; digit++)
    if (naive->puzzle->cage_sums[cage] == 0
        || can_make (naive->lacking[cage] - digit, naive->n_open[cage] - 1,
                     naive->used[64 + cage] | 1U << digit, 1, naive->puzzle->size))
      naive->summable[cage] |= 1U << digit;
}

static guint
options_of (const Naive *naive, int cell)
{
  const SudokuPuzzle *puzzle = naive->puzzle;
  guint options = (2U << puzzle->size) - 2;

  if (puzzle->parity[cell] != SUDOKU_PARITY_ANY)
    options &= puzzle->parity[cell] == SUDOKU_PARITY_EVEN ? 0x55555U : 0xaaaaaU;
  if (puzzle->cage_of[cell] != SUDOKU_NO_CAGE)
    options &= naive->summable[puzzle->cage_of[cell]];
  for (int i = 0; i < naive->n_groups_of[cell]; i++)
    options &= ~naive->used[naive->groups_of[cell][i]];
  return options;
}

static void
toggle (Naive *naive, int cell, int digit)
{
  int sign = naive->values[cell] == 0 ? -1 : 1;
  int cage = naive->puzzle->cage_of[cell];

  naive->values[cell] ^= digit;
  for (int i = 0; i < naive->n_groups_of[cell]; i++)
    naive->used[naive->groups_of[cell][i]] ^= 1U << digit;
  if (cage != SUDOKU_NO_CAGE)
    {
      naive->lacking[cage] += sign * digit;
      naive->n_open[cage] += sign;
      update_cage (naive, cage);
    }
}

/* Narrows each open cell to a digit that no other cell of one of its units can take. Returns FALSE
 * where a digit has nowhere to go. */
static gboolean
list_options (const Naive *naive, guint *options)
{
  int size = naive->puzzle->size;
  guint once[MAX_GROUPS] = { 0 };
  guint twice[MAX_GROUPS] = { 0 };

  for (int cell = 0; cell < size * size; cell++)
    {
      options[cell] = naive->values[cell] == 0 ? options_of (naive, cell) : 0;
      for (int i = 0; i < 3; i++)
        {
          twice[naive->groups_of[cell][i]] |= once[naive->groups_of[cell][i]] & options[cell];
          once[naive->groups_of[cell][i]] |= options[cell];
        }
    }
  for (int cell = 0; cell < size * size; cell++)
    for (int i = 0; i < 3; i++)
      {
        int group = naive->groups_of[cell][i];

        if ((once[group] | naive->used[group]) != (2U << size) - 2)
          return FALSE;
        if ((options[cell] & ~twice[group]) != 0)
          options[cell] &= ~twice[group];
      }
  return TRUE;
}

static void
backtrack (Naive *naive)
{
  guint all_options[SUDOKU_MAX_CELLS];
  guint options = 0;
  int tightest = -1;

  if (!list_options (naive, all_options))
    return;
  for (int cell = 0; cell < sudoku_puzzle_n_cells (naive->puzzle); cell++)
    if (naive->values[cell] == 0
        && (tightest < 0 || sudoku_count_bits (all_options[cell]) < sudoku_count_bits (options)))
      {
        tightest = cell;
        options = all_options[cell];
      }
  if (tightest < 0)
    naive->count++;

  for (int digit = 1; digit <= naive->puzzle->size && naive->count < naive->limit; digit++)
    if ((options & 1U << digit) != 0)
      {
        toggle (naive, tightest, digit);
        if (sudoku_test_keeps_rules_at (naive->puzzle, naive->values, tightest))
          backtrack (naive);
        toggle (naive, tightest, digit);
      }
}

int
sudoku_test_count_naively (const SudokuPuzzle *puzzle, int limit)
{
  Naive naive = { puzzle, .limit = limit };

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    {
      list_groups (&naive, cell);
      if (puzzle->cage_of[cell] != SUDOKU_NO_CAGE)
        naive.n_open[puzzle->cage_of[cell]]++;
    }
  for (int cage = 0; cage < puzzle->n_cages; cage++)
    {
      naive.lacking[cage] = puzzle->cage_sums[cage];
      update_cage (&naive, cage);
    }

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    if (puzzle->givens[cell] != 0)
      {
        if ((options_of (&naive, cell) & 1U << puzzle->givens[cell]) == 0)
          return 0;
        toggle (&naive, cell, puzzle->givens[cell]);
        if (!sudoku_test_keeps_rules_at (puzzle, naive.values, cell))
          return 0;
      }
  backtrack (&naive);
  return naive.count;
}
