#include "sudoku-clue-check.h"

#include "sudoku-clash.h"
#include "sudoku-parts.h"

#include <string.h>

/* Narrows @options, which go by the cells of the board, until @n_parts parts from @first on take no
 * more. Returns FALSE if one has no filling. */
static gboolean
narrow (const SudokuParts *parts, int first, int n_parts, const SudokuCells *sight,
        SudokuDigits *options)
{
  for (int turn = 0, idle = 0; idle < n_parts; turn++, idle++)
    {
      const SudokuCondition *condition = sudoku_parts_get (parts, first + turn % n_parts);
      const SudokuPart *part = &condition->part;
      SudokuDigits before[SUDOKU_MAX_PART_CELLS];
      SudokuDigits after[SUDOKU_MAX_PART_CELLS];
      SudokuFill fill;

      for (int i = 0; i < part->n_cells; i++)
        before[i] = options[part->cells[i]];
      sudoku_fill_init (&fill, condition, parts->size, sight);
      if (!sudoku_fill_support (&fill, before, after))
        return FALSE;
      for (int i = 0; i < part->n_cells; i++)
        if (after[i] != before[i])
          {
            options[part->cells[i]] = after[i];
            idle = 0;
          }
    }
  return TRUE;
}

/* Whether the digits in @counted, and no others, leave a way to keep @clue. */
static gboolean
can_hold (const SudokuParts *parts, const SudokuClue *clue, const guint8 *values,
          SudokuCells counted)
{
  gboolean all_differ = sudoku_rule_info (clue->rule)->all_differ;
  SudokuCells cells = sudoku_clue_cell_set (clue);
  SudokuCells sight[SUDOKU_MAX_CELLS];
  SudokuDigits options[SUDOKU_MAX_CELLS];
  SudokuDigits unused = sudoku_digits_up_to (parts->size);

  SUDOKU_FOR_EACH_CELL (cell, all_differ ? counted : SUDOKU_NO_CELLS)
    {
      if (!sudoku_digits_has (unused, values[cell]))
        return FALSE;
      unused &= ~sudoku_digit_bit (values[cell]);
    }
  SUDOKU_FOR_EACH_CELL (cell, cells)
    {
      options[cell] = sudoku_cells_has (&counted, cell) ? sudoku_digit_bit (values[cell]) : unused;
      sight[cell] = sudoku_cells_minus (cells, sudoku_cells_of (cell));
    }
  return narrow (parts, 0, parts->first_triple, all_differ ? sight : NULL, options);
}

static SudokuCells
filled_cells (const SudokuPuzzle *puzzle, SudokuCells cells, const guint8 *values)
{
  SUDOKU_FOR_EACH_CELL (cell, cells)
    if (values[cell] == 0 || values[cell] > puzzle->size)
      sudoku_cells_remove (&cells, cell);
  return cells;
}

gboolean
sudoku_clue_can_hold (const SudokuPuzzle *puzzle, const SudokuClue *clue, const guint8 *values)
{
  g_autoptr (SudokuParts) parts = sudoku_parts_new_for_clue (puzzle, clue);

  return can_hold (parts, clue, values, filled_cells (puzzle, sudoku_clue_cell_set (clue), values));
}

static gboolean
repeats_a_digit (SudokuCells cells, const guint8 *values)
{
  SudokuDigits digits = 0;

  SUDOKU_FOR_EACH_CELL (cell, cells)
    digits |= sudoku_digit_bit (values[cell]);
  return sudoku_count_bits (digits) < sudoku_cells_count (cells);
}

static void
add_broken_clue (const SudokuPuzzle *puzzle, int index, const guint8 *values, GArray *clashes)
{
  const SudokuClue *clue = sudoku_puzzle_clue (puzzle, index);
  SudokuClash clash
      = { SUDOKU_CLASH_CLUE, .cage = SUDOKU_NO_CAGE, .rule = clue->rule, .clue = index };
  g_autoptr (SudokuParts) parts = NULL;

  if (sudoku_clue_find_flaw (clue, puzzle->size) != SUDOKU_FLAW_NONE)
    return;
  clash.cells = filled_cells (puzzle, sudoku_clue_cell_set (clue), values);
  /* A repeat is a clash of its own. */
  if (!sudoku_cells_any (clash.cells)
      || (sudoku_rule_info (clue->rule)->all_differ && repeats_a_digit (clash.cells, values)))
    return;
  parts = sudoku_parts_new_for_clue (puzzle, clue);
  if (can_hold (parts, clue, values, clash.cells))
    return;

  /* On a line that goes by pairs, only some digits are at fault. */
  SUDOKU_FOR_EACH_CELL (cell,
                        sudoku_parts_get (parts, 0)->whole == NULL ? clash.cells : SUDOKU_NO_CELLS)
    {
      SudokuCells others = sudoku_cells_minus (clash.cells, sudoku_cells_of (cell));

      if (sudoku_cells_any (others) && !can_hold (parts, clue, values, others))
        clash.cells = others;
    }
  g_array_append_val (clashes, clash);
}

static void
add_repeats_in_sight (const SudokuPuzzle *puzzle, int cell, const guint8 *values, GArray *clashes)
{
  SUDOKU_FOR_EACH_CELL (other, sudoku_puzzle_rule_sight (puzzle, SUDOKU_LISTED_RULES, cell))
    {
      SudokuClash clash
          = { SUDOKU_CLASH_SIGHT, sudoku_cells_or (sudoku_cells_of (cell), sudoku_cells_of (other)),
              values[cell], .cage = SUDOKU_NO_CAGE };
      SudokuUnit unit;

      if (other < cell || values[other] != values[cell]
          || (sudoku_puzzle_find_shared_unit (puzzle, clash.cells, &unit)
              && unit.kind != SUDOKU_UNIT_HIDDEN_WINDOW))
        continue;
      if (sudoku_puzzle_find_sight_rule (puzzle, cell, other, &clash.rule, &clash.clue)
          && clash.rule != SUDOKU_RULE_CAGES)
        g_array_append_val (clashes, clash);
    }
}

void
sudoku_add_clue_clashes (const SudokuPuzzle *puzzle, const guint8 *values, GArray *clashes)
{
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    if (values[cell] != 0)
      add_repeats_in_sight (puzzle, cell, values, clashes);
  for (int index = 0; index < sudoku_puzzle_n_clues (puzzle); index++)
    add_broken_clue (puzzle, index, values, clashes);
}

void
sudoku_fit_candidates_to_clues (const SudokuPuzzle *puzzle, const guint8 *values,
                                SudokuDigits *candidates)
{
  g_autoptr (SudokuParts) parts = sudoku_parts_new (puzzle);
  int n_cells = sudoku_puzzle_n_cells (puzzle);
  SudokuCells sight[SUDOKU_MAX_CELLS];
  SudokuDigits start[SUDOKU_MAX_CELLS];

  if (parts == NULL)
    return;
  for (int cell = 0; cell < n_cells; cell++)
    {
      sight[cell] = sudoku_puzzle_peers (puzzle, cell);
      start[cell] = values[cell] != 0 ? sudoku_digit_bit (values[cell]) : candidates[cell];
    }

  for (int first = 0, end = 1; first < parts->first_triple; first = end++)
    {
      int clue = sudoku_parts_get (parts, first)->part.clue;
      SudokuDigits options[SUDOKU_MAX_CELLS];

      while (clue != SUDOKU_NO_CLUE && end < parts->first_triple
             && sudoku_parts_get (parts, end)->part.clue == clue)
        end++;
      memcpy (options, start, n_cells * sizeof *options);
      if (narrow (parts, first, end - first, sight, options))
        for (int cell = 0; cell < n_cells; cell++)
          candidates[cell] &= options[cell];
    }
}
