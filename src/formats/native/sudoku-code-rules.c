/* The listed rules in a share code. A clue is stored by its shape, so a new kind of rule needs only
 * its number. Clues come in the order of their first cells, which keeps the gaps short. */
#include "sudoku-coder.h"
#include "sudoku-rule-forms.h"

#define NUMBER_BITS 6
#define LONGEST_COUNT_BITS 12

/* The first four lead to an edge's other cell, and the first two do so where its order is free. */
static const struct
{
  int down;
  int across;
} steps[]
    = { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 }, { 1, 1 }, { 1, -1 }, { -1, 1 }, { -1, -1 } };

#define N_STEPS ((int)G_N_ELEMENTS (steps))
#define STEP_END (-1)
#define STEP_JUMP N_STEPS

/* A number from 0 in Elias's gamma code, which is short for small ones. */
static int
code_count (SudokuCoder *coder, int value)
{
  int n_bits = 0;

  while (n_bits < LONGEST_COUNT_BITS && sudoku_code_flag (coder, (value + 1) >> (n_bits + 1) != 0))
    n_bits++;
  return (1 << n_bits) + sudoku_code_bits (coder, (value + 1) & ((1 << n_bits) - 1), n_bits) - 1;
}

/* Returns -1 past the edge. */
static int
take_step (int size, int cell, int step)
{
  int row = cell / size + steps[step].down;
  int column = cell % size + steps[step].across;

  return MIN (row, column) < 0 || MAX (row, column) >= size ? -1 : row * size + column;
}

/* The step that leads to cell @index of the clue that is being written. */
static int
find_step (const SudokuClue *source, int size, int index)
{
  int step = 0;

  if (index >= source->n_cells)
    return STEP_END;
  while (step < N_STEPS && take_step (size, source->cells[index - 1], step) != source->cells[index])
    step++;
  return step;
}

static void
add_cell (SudokuCoder *coder, SudokuClue *clue, int size, int cell)
{
  if (cell < 0 || cell >= size * size || clue->n_cells == SUDOKU_MAX_CLUE_CELLS)
    coder->damaged = TRUE;
  else
    clue->cells[clue->n_cells++] = (guint8)cell;
}

static int
last_cell (const SudokuClue *clue)
{
  return clue->cells[clue->n_cells - 1];
}

/* Each of these adds to @clue the cells after its first. In reading, @source has none. */

static void
code_cells (SudokuCoder *coder, const SudokuClue *source, int size, SudokuClue *clue)
{
  while (clue->n_cells < size && !coder->damaged)
    add_cell (
        coder, clue, size,
        last_cell (clue) + 1
            + code_count (coder, MAX (source->cells[clue->n_cells] - last_cell (clue) - 1, 0)));
}

static void
code_line (SudokuCoder *coder, const SudokuClue *source, int size, SudokuClue *clue)
{
  while (!coder->damaged)
    {
      int step
          = sudoku_code_choice (coder, find_step (source, size, clue->n_cells) + 1, N_STEPS + 2)
            - 1;

      if (step == STEP_END)
        break;
      add_cell (coder, clue, size,
                step != STEP_JUMP
                    ? take_step (size, last_cell (clue), step)
                    : sudoku_code_choice (
                        coder, source->cells[clue->n_cells % SUDOKU_MAX_CLUE_CELLS], size * size));
    }
}

static void
code_edge (SudokuCoder *coder, const SudokuClue *source, int size, SudokuClue *clue)
{
  int step = sudoku_code_choice (coder, find_step (source, size, 1),
                                 sudoku_rule_info (clue->rule)->directed ? 4 : 2);

  add_cell (coder, clue, size, take_step (size, clue->cells[0], step));
}

static void
code_corner (SudokuCoder *coder, const SudokuClue *source, int size, SudokuClue *clue)
{
  add_cell (coder, clue, size, clue->cells[0] + 1);
  add_cell (coder, clue, size, clue->cells[0] + size);
  add_cell (coder, clue, size, clue->cells[0] + size + 1);
}

static void
code_outside (SudokuCoder *coder, const SudokuClue *source, int size, SudokuClue *clue)
{
  int step = sudoku_code_choice (coder, find_step (source, size, 1) + 1, N_STEPS + 1) - 1;

  for (int cell; step != STEP_END && (cell = take_step (size, last_cell (clue), step)) >= 0;)
    add_cell (coder, clue, size, cell);
}

/* @previous is the first cell of the clue before. */
static SudokuClue
code_clue (SudokuCoder *coder, const SudokuClue *source, int size, int previous)
{
  static void (*const shapes[]) (SudokuCoder *, const SudokuClue *, int, SudokuClue *) = {
    [SUDOKU_SHAPE_CELLS] = code_cells,     [SUDOKU_SHAPE_LINE] = code_line,
    [SUDOKU_SHAPE_EDGE] = code_edge,       [SUDOKU_SHAPE_CORNER] = code_corner,
    [SUDOKU_SHAPE_OUTSIDE] = code_outside,
  };
  const SudokuRuleInfo *info = sudoku_rule_info (source->rule);
  SudokuClue clue = { source->rule };

  add_cell (coder, &clue, size,
            previous + code_count (coder, MAX (source->cells[0] - previous, 0)));
  if (coder->damaged)
    return clue;
  shapes[info->shape](coder, source, size, &clue);
  if (info->has_sum)
    clue.sum = sudoku_code_choice (coder, source->sum, clue.n_cells * size + 1);
  if (info->has_digits)
    clue.n_digits = sudoku_code_choice (coder, source->n_digits - 1, SUDOKU_MAX_CLUE_DIGITS) + 1;
  for (int i = 0; i < clue.n_digits; i++)
    clue.digits[i] = (guint8)(sudoku_code_choice (coder, source->digits[i] - 1, size) + 1);
  return clue;
}

static void
write_clues (SudokuCoder *coder, const GArray *sorted, SudokuRule rule, int size)
{
  const SudokuClue *clues = (gconstpointer)sorted->data;
  guint first = 0;
  guint end;

  while (clues[first].rule != rule)
    first++;
  for (end = first; end < sorted->len && clues[end].rule == rule;)
    end++;
  code_count (coder, (int)(end - first) - 1);
  for (guint i = first; i < end; i++)
    code_clue (coder, &clues[i], size, i == first ? 0 : clues[i - 1].cells[0]);
}

/* In the order of the numbers, so that a puzzle keeps its code when the kinds are rearranged. */
void
sudoku_code_write_rules (SudokuCoder *coder, const SudokuPuzzle *puzzle)
{
  g_autoptr (GArray) sorted = sudoku_puzzle_sorted_clues (puzzle);
  SudokuRules left = sudoku_puzzle_rule_set (puzzle) & SUDOKU_LISTED_RULES;

  while (left != 0)
    {
      SudokuRule next = __builtin_ctzll (left);

      SUDOKU_FOR_EACH_RULE (rule, left)
        if (sudoku_rule_number (rule) < sudoku_rule_number (next))
          next = rule;
      left &= ~SUDOKU_RULE_BIT (next);

      sudoku_code_bits (coder, sudoku_rule_number (next), NUMBER_BITS);
      if (sudoku_rule_info (next)->shape != SUDOKU_SHAPE_SWITCH)
        write_clues (coder, sorted, next, puzzle->size);
      sudoku_code_flag (coder, left != 0);
    }
}

static void
read_clues (SudokuCoder *coder, SudokuRule rule, SudokuPuzzle *puzzle)
{
  const SudokuClue blank = { rule };
  SudokuClue clue = blank;

  for (int count = code_count (coder, 0) + 1; count > 0 && !coder->damaged; count--)
    {
      clue = code_clue (coder, &blank, puzzle->size, clue.cells[0]);
      coder->damaged |= sudoku_puzzle_add_clue (puzzle, &clue) == SUDOKU_NO_CLUE;
    }
}

gboolean
sudoku_code_read_rules (SudokuCoder *coder, SudokuPuzzle *puzzle)
{
  do
    {
      SudokuRule rule;

      if (!sudoku_rule_from_number (sudoku_code_bits (coder, 0, NUMBER_BITS), &rule))
        return coder->damaged;
      if (sudoku_rule_info (rule)->shape == SUDOKU_SHAPE_SWITCH)
        sudoku_puzzle_set_switch (puzzle, rule, TRUE);
      else
        read_clues (coder, rule, puzzle);
    }
  while (sudoku_code_flag (coder, FALSE) && !coder->damaged);
  return TRUE;
}
