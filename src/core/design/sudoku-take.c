/* Reading clues off a grid. */
#include "sudoku-workshop.h"

/* Finds a grid for what is drawn, without its unfinished clues and the switches @lifted. With
 * @afresh, all sums count as unfinished. */
static gboolean
find_grid (SudokuWorkshop *shop, SudokuRules lifted, gboolean afresh)
{
  g_autoptr (SudokuPuzzle) bare = sudoku_puzzle_copy (shop->puzzle);

  sudoku_puzzle_remove_rules (bare, lifted);
  for (int i = sudoku_puzzle_n_clues (bare) - 1; i >= 0; i--)
    if (sudoku_clue_is_unfinished (sudoku_puzzle_clue (bare, i))
        || (afresh && sudoku_rule_info (sudoku_puzzle_clue (bare, i)->rule)->has_sum))
      sudoku_puzzle_remove_clue (bare, i);
  if (afresh)
    memset (bare->cage_sums, 0, sizeof bare->cage_sums);
  if (sudoku_puzzle_find_flaw (bare, NULL) != SUDOKU_FLAW_NONE)
    return FALSE;

  sudoku_layout_clear (&shop->layout);
  sudoku_layout_init (&shop->layout, bare);
  return sudoku_workshop_solve_puzzle (shop);
}

gboolean
sudoku_clue_is_unfinished (const SudokuClue *clue)
{
  const SudokuRuleInfo *info = sudoku_rule_info (clue->rule);

  return (info->has_sum && clue->sum == SUDOKU_NO_SUM) || (info->has_digits && clue->n_digits == 0);
}

/* A full grid is the setter's last word: sums that disagree with it give way. */
SudokuDesignResult
sudoku_workshop_take_sums (SudokuWorkshop *shop)
{
  SudokuPuzzle *puzzle = shop->puzzle;

  if (!find_grid (shop, 0, sudoku_puzzle_count_givens (puzzle) == sudoku_puzzle_n_cells (puzzle)))
    return SUDOKU_DESIGN_NO_SOLUTION;

  memset (puzzle->cage_sums, 0, sizeof puzzle->cage_sums);
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    if (puzzle->cage_of[cell] != SUDOKU_NO_CAGE)
      puzzle->cage_sums[puzzle->cage_of[cell]] += shop->solution[cell];

  for (int i = 0; i < sudoku_puzzle_n_clues (puzzle); i++)
    {
      SudokuClue clue = *sudoku_puzzle_clue (puzzle, i);

      if (sudoku_rule_info (clue.rule)->has_sum)
        clue.sum = sudoku_clue_read_sum (&clue, puzzle->size, shop->solution);
      else if (sudoku_clue_is_unfinished (&clue))
        for (; clue.n_digits < MIN (clue.n_cells, SUDOKU_MAX_CLUE_DIGITS); clue.n_digits++)
          clue.digits[clue.n_digits] = shop->solution[clue.cells[clue.n_digits]];
      clue = sudoku_clue_normalize (&clue);
      sudoku_puzzle_replace_clue (puzzle, i, &clue);
    }
  return SUDOKU_DESIGN_DONE;
}

static gboolean
has_mark (const SudokuPuzzle *puzzle, SudokuRules marks, int cell, int other)
{
  SudokuCells edge = sudoku_cells_or (sudoku_cells_of (cell), sudoku_cells_of (other));

  SUDOKU_FOR_EACH_CLUE (clue, puzzle)
    if ((marks & SUDOKU_RULE_BIT (clue->rule)) != 0
        && sudoku_cells_equal (sudoku_clue_cell_set (clue), edge))
      return TRUE;
  return FALSE;
}

static void
mark_edge (SudokuWorkshop *shop, int cell, int other)
{
  SudokuRules edge_rules = sudoku_rules_of_shape (SUDOKU_SHAPE_EDGE);
  SudokuRules marks = shop->design->marks & edge_rules;
  /* Two marks on one edge are hard to read, and only a rule that all are given calls for that. */
  gboolean all_given = (shop->design->marks & shop->puzzle->switches) != 0;

  if (has_mark (shop->puzzle, all_given ? marks : edge_rules, cell, other))
    return;
  SUDOKU_FOR_EACH_RULE (rule, marks)
    for (int turned = 0; turned < 2; turned++)
      {
        SudokuClue mark = { rule, .n_cells = 2 };

        mark.cells[turned] = cell;
        mark.cells[!turned] = other;
        if (sudoku_rule_relates (rule, shop->puzzle->size, shop->solution[mark.cells[0]],
                                 shop->solution[mark.cells[1]]))
          {
            sudoku_puzzle_add_clue (shop->puzzle, &mark);
            return;
          }
      }
}

SudokuDesignResult
sudoku_workshop_take_marks (SudokuWorkshop *shop)
{
  int size = shop->puzzle->size;

  if (!find_grid (shop, shop->design->marks & sudoku_rules_of_shape (SUDOKU_SHAPE_SWITCH), FALSE))
    return SUDOKU_DESIGN_NO_SOLUTION;
  for (int cell = 0; cell < size * size; cell++)
    {
      if (cell % size + 1 < size)
        mark_edge (shop, cell, cell + 1);
      if (cell / size + 1 < size)
        mark_edge (shop, cell, cell + size);
    }
  return SUDOKU_DESIGN_DONE;
}

SudokuDesignResult
sudoku_workshop_complete_grid (SudokuWorkshop *shop)
{
  if (!find_grid (shop, 0, FALSE))
    return SUDOKU_DESIGN_NO_SOLUTION;
  sudoku_workshop_give (shop, shop->layout.all_cells, TRUE);
  return SUDOKU_DESIGN_DONE;
}
