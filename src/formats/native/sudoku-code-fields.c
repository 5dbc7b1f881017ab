/* The fields that every share code has. */
#include "sudoku-coder.h"

/* A cell's group is its left or upper neighbour's, a new one, or else any earlier one or none. */
static int
code_group (SudokuCoder *coder, const gint16 *group_of, int size, int cell, int n_groups)
{
  const gint16 *left = cell % size > 0 ? &group_of[cell - 1] : NULL;
  const gint16 *above = cell >= size ? &group_of[cell - size] : NULL;
  int group = group_of[cell];

  if (left != NULL && sudoku_code_flag (coder, group == *left))
    return *left;
  if (above != NULL && (left == NULL || *above != *left)
      && sudoku_code_flag (coder, group == *above))
    return *above;
  if (sudoku_code_flag (coder, group == n_groups))
    return n_groups;
  return sudoku_code_choice (coder, group + 1, n_groups + 1) - 1;
}

/* Groups are numbered by their first cells. Returns how many there are. */
static int
code_groups (SudokuCoder *coder, gint16 *group_of, int size)
{
  int n_groups = 0;

  for (int cell = 0; cell < size * size; cell++)
    {
      group_of[cell] = (gint16)code_group (coder, group_of, size, cell, n_groups);
      n_groups += group_of[cell] == n_groups;
    }
  return n_groups;
}

static void
code_regions (SudokuCoder *coder, SudokuPuzzle *puzzle)
{
  gint16 region_of[SUDOKU_MAX_CELLS] = { 0 };

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    region_of[cell] = puzzle->regions[cell];
  code_groups (coder, region_of, puzzle->size);
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    puzzle->regions[cell] = (guint8)region_of[cell];
}

static void
code_cages (SudokuCoder *coder, SudokuPuzzle *puzzle)
{
  int cage_sizes[SUDOKU_MAX_CELLS] = { 0 };

  puzzle->n_cages = code_groups (coder, puzzle->cage_of, puzzle->size);
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    if (puzzle->cage_of[cell] != SUDOKU_NO_CAGE)
      cage_sizes[puzzle->cage_of[cell]]++;

  for (int cage = 0; cage < puzzle->n_cages; cage++)
    {
      int sum = puzzle->cage_sums[cage];
      int least;
      int most;
      int n_sums;
      int choice;

      sudoku_sum_range (puzzle->size, MIN (cage_sizes[cage], puzzle->size), &least, &most);
      n_sums = most - least + 1;
      choice = sudoku_code_choice (coder, sum == 0 ? n_sums : sum - least, n_sums + 1);
      puzzle->cage_sums[cage] = (guint8)(choice == n_sums ? 0 : least + choice);
    }
}

static void
code_parity (SudokuCoder *coder, SudokuPuzzle *puzzle)
{
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    if (sudoku_code_flag (coder, puzzle->parity[cell] != SUDOKU_PARITY_ANY))
      puzzle->parity[cell] = sudoku_code_flag (coder, puzzle->parity[cell] == SUDOKU_PARITY_ODD)
                                 ? SUDOKU_PARITY_ODD
                                 : SUDOKU_PARITY_EVEN;
}

/* Where the givens have 180° symmetry, the second half of the board needs only their digits. */
static void
code_givens (SudokuCoder *coder, SudokuPuzzle *puzzle)
{
  guint8 *givens = puzzle->givens;
  int last = sudoku_puzzle_n_cells (puzzle) - 1;
  gboolean symmetric = TRUE;

  for (int cell = 0; cell < last - cell; cell++)
    symmetric &= (givens[cell] != 0) == (givens[last - cell] != 0);
  symmetric = sudoku_code_flag (coder, symmetric);

  for (int cell = 0; cell <= last; cell++)
    if (symmetric && cell > last - cell ? givens[last - cell] != 0
                                        : sudoku_code_flag (coder, givens[cell] != 0))
      givens[cell] = (guint8)(sudoku_code_choice (coder, givens[cell] - 1, puzzle->size) + 1);
}

/* In the code's order. Each starts with a flag, which is all that a switch needs. */
static const struct
{
  SudokuRule rule;
  void (*code) (SudokuCoder *coder, SudokuPuzzle *puzzle);
} fields[] = {
  { SUDOKU_RULE_DIAGONALS },
  { SUDOKU_RULE_WINDOWS },
  { SUDOKU_RULE_REGIONS, code_regions },
  { SUDOKU_RULE_CAGES, code_cages },
  { SUDOKU_RULE_PARITY, code_parity },
};

void
sudoku_code_fields (SudokuCoder *coder, SudokuPuzzle *puzzle)
{
  SudokuRules rules = sudoku_puzzle_rule_set (puzzle);

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      if (!sudoku_code_flag (coder, (rules & SUDOKU_RULE_BIT (fields[i].rule)) != 0))
        continue;
      if (fields[i].code != NULL)
        fields[i].code (coder, puzzle);
      else
        sudoku_puzzle_set_switch (puzzle, fields[i].rule, TRUE);
    }
  if (sudoku_code_flag (coder, sudoku_puzzle_count_givens (puzzle) > 0))
    code_givens (coder, puzzle);
}
