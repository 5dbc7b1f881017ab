#include "sudoku-units.h"

#include "sudoku-rule-class.h"

#include <string.h>

static int
count_lines (const SudokuPuzzle *puzzle)
{
  return puzzle->size;
}

static SudokuCells
line_cells (int size, int first, int stride)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (int i = 0; i < size; i++)
    sudoku_cells_add (&cells, first + i * stride);
  return cells;
}

static SudokuCells
row_cells (const SudokuPuzzle *puzzle, int index)
{
  return line_cells (puzzle->size, index * puzzle->size, 1);
}

static SudokuCells
column_cells (const SudokuPuzzle *puzzle, int index)
{
  return line_cells (puzzle->size, index, puzzle->size);
}

static const SudokuUnitClass row_units = { count_lines, row_cells };
static const SudokuUnitClass column_units = { count_lines, column_cells };

static const SudokuUnitClass *const classes[SUDOKU_N_UNIT_KINDS] = {
  [SUDOKU_UNIT_ROW] = &row_units,
  [SUDOKU_UNIT_COLUMN] = &column_units,
  [SUDOKU_UNIT_REGION] = &sudoku_region_units,
  [SUDOKU_UNIT_DIAGONAL] = &sudoku_diagonal_units,
  [SUDOKU_UNIT_WINDOW] = &sudoku_window_units,
  [SUDOKU_UNIT_EXTRA_REGION] = &sudoku_extra_region_units,
  [SUDOKU_UNIT_DISJOINT_GROUP] = &sudoku_disjoint_group_units,
  [SUDOKU_UNIT_HIDDEN_WINDOW] = &sudoku_hidden_window_units,
};

int
sudoku_puzzle_count_units (const SudokuPuzzle *puzzle, SudokuUnitKind kind)
{
  return classes[kind]->count (puzzle);
}

SudokuCells
sudoku_puzzle_unit_cells (const SudokuPuzzle *puzzle, SudokuUnit unit)
{
  return classes[unit.kind]->cells (puzzle, unit.index);
}

static gboolean
unit_holds (const SudokuPuzzle *puzzle, SudokuUnit unit, int cell)
{
  return sudoku_cells_overlap (sudoku_puzzle_unit_cells (puzzle, unit), sudoku_cells_of (cell));
}

int
sudoku_puzzle_unit_at (const SudokuPuzzle *puzzle, SudokuUnitKind kind, int cell)
{
  if (kind <= SUDOKU_UNIT_REGION)
    return (int[]){ cell / puzzle->size, cell % puzzle->size, puzzle->regions[cell] }[kind];

  for (int index = 0; index < sudoku_puzzle_count_units (puzzle, kind); index++)
    if (unit_holds (puzzle, (SudokuUnit){ kind, index }, cell))
      return index;
  return -1;
}

static gboolean
differs_along (const SudokuPuzzle *puzzle, const SudokuClue *clue, int cell)
{
  return sudoku_rule_info (clue->rule)->all_differ
         && memchr (clue->cells, cell, clue->n_cells) != NULL
         && sudoku_clue_find_flaw (clue, puzzle->size) == SUDOKU_FLAW_NONE;
}

SudokuCells
sudoku_puzzle_rule_sight (const SudokuPuzzle *puzzle, SudokuRules rules, int cell)
{
  SudokuCells sight = SUDOKU_NO_CELLS;

  SUDOKU_FOR_EACH_RULE (rule,
                        rules & (puzzle->switches | (SUDOKU_ALL_RULES & ~SUDOKU_LISTED_RULES)))
    if (sudoku_rule_class (rule)->sight != NULL)
      sight = sudoku_cells_or (sight, sudoku_rule_class (rule)->sight (puzzle, cell));
  SUDOKU_FOR_EACH_CLUE (clue, puzzle)
    if ((rules & SUDOKU_RULE_BIT (clue->rule)) != 0 && differs_along (puzzle, clue, cell))
      sight = sudoku_cells_or (sight, sudoku_clue_cell_set (clue));
  sudoku_cells_remove (&sight, cell);
  return sight;
}

gboolean
sudoku_puzzle_find_sight_rule (const SudokuPuzzle *puzzle, int cell, int other, SudokuRule *rule,
                               int *clue)
{
  SUDOKU_FOR_EACH_RULE (each, sudoku_puzzle_rule_set (puzzle))
    {
      int index = sudoku_puzzle_n_clues (puzzle) - 1;

      if (!sudoku_cells_overlap (sudoku_puzzle_rule_sight (puzzle, SUDOKU_RULE_BIT (each), cell),
                                 sudoku_cells_of (other)))
        continue;
      while (index >= 0
             && !(sudoku_puzzle_clue (puzzle, index)->rule == each
                  && differs_along (puzzle, sudoku_puzzle_clue (puzzle, index), cell)
                  && differs_along (puzzle, sudoku_puzzle_clue (puzzle, index), other)))
        index--;
      *rule = each;
      if (clue != NULL)
        *clue = index;
      return TRUE;
    }
  return FALSE;
}

SudokuCells
sudoku_puzzle_peers (const SudokuPuzzle *puzzle, int cell)
{
  SudokuCells peers = sudoku_puzzle_rule_sight (puzzle, SUDOKU_ALL_RULES, cell);

  for (SudokuUnitKind kind = 0; kind < SUDOKU_UNIT_HIDDEN_WINDOW; kind++)
    {
      SudokuUnit unit = { kind, sudoku_puzzle_unit_at (puzzle, kind, cell) };
      /* Units of the further kinds may overlap. */
      int end
          = kind <= SUDOKU_UNIT_REGION ? unit.index + 1 : sudoku_puzzle_count_units (puzzle, kind);

      for (; unit.index >= 0 && unit.index < end; unit.index++)
        {
          SudokuCells cells = sudoku_puzzle_unit_cells (puzzle, unit);

          if (sudoku_cells_has (&cells, cell))
            peers = sudoku_cells_or (peers, cells);
        }
    }
  sudoku_cells_remove (&peers, cell);
  return peers;
}

gboolean
sudoku_puzzle_find_shared_unit (const SudokuPuzzle *puzzle, SudokuCells cells, SudokuUnit *unit)
{
  for (SudokuUnitKind kind = 0; kind < SUDOKU_N_UNIT_KINDS; kind++)
    for (int index = 0; index < sudoku_puzzle_count_units (puzzle, kind); index++)
      {
        *unit = (SudokuUnit){ kind, index };
        if (sudoku_cells_within (cells, sudoku_puzzle_unit_cells (puzzle, *unit)))
          return TRUE;
      }
  return FALSE;
}
