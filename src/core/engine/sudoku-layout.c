#include "sudoku-layout.h"

#include <string.h>

static void
add_to_unit (SudokuLayout *layout, guint8 *unit_sizes, int unit, int cell)
{
  guint8 slot = unit_sizes[unit]++;

  layout->unit_cells[unit][slot] = (guint8)cell;
  sudoku_cells_add (&layout->unit_sets[unit], cell);
  layout->homes[cell][layout->n_homes[cell]++] = (SudokuHome){ (guint8)unit, slot };
}

static void
init_units (SudokuLayout *layout, const SudokuPuzzle *puzzle)
{
  guint8 unit_sizes[SUDOKU_MAX_UNITS] = { 0 };
  int size = puzzle->size;

  layout->n_units = 0;
  for (SudokuUnitKind kind = 0; kind < SUDOKU_N_UNIT_KINDS; kind++)
    {
      int count = sudoku_puzzle_count_units (puzzle, kind);

      layout->n_rule_units = layout->n_units;
      for (int index = 0; index < count; index++)
        layout->units[layout->n_units++] = (SudokuUnit){ kind, index };
    }
  memset (layout->unit_sets, 0, layout->n_units * sizeof *layout->unit_sets);
  memset (layout->n_homes, 0, sizeof layout->n_homes);

  for (int row = 0, cell = 0; row < size; row++)
    for (int column = 0; column < size; column++, cell++)
      {
        add_to_unit (layout, unit_sizes, row, cell);
        add_to_unit (layout, unit_sizes, size + column, cell);
        add_to_unit (layout, unit_sizes, 2 * size + puzzle->regions[cell], cell);
      }
  for (int unit = 3 * size; unit < layout->n_units; unit++)
    SUDOKU_FOR_EACH_CELL (cell, sudoku_puzzle_unit_cells (puzzle, layout->units[unit]))
      add_to_unit (layout, unit_sizes, unit, cell);
}

void
sudoku_layout_init (SudokuLayout *layout, const SudokuPuzzle *puzzle)
{
  layout->size = puzzle->size;
  layout->n_cells = sudoku_puzzle_n_cells (puzzle);
  layout->all_digits = sudoku_digits_up_to (puzzle->size);
  layout->rules = sudoku_puzzle_rule_set (puzzle);
  if (sudoku_puzzle_get_box_shape (puzzle, NULL, NULL))
    layout->rules &= ~SUDOKU_HAS (REGIONS);
  init_units (layout, puzzle);

  layout->all_cells = SUDOKU_NO_CELLS;
  for (int row = 0; row < layout->size; row++)
    layout->all_cells = sudoku_cells_or (layout->all_cells, layout->unit_sets[row]);
  memset (layout->allowed, 0, sizeof layout->allowed);
  for (int cell = 0; cell < layout->n_cells; cell++)
    layout->allowed[cell]
        = layout->rules != 0 ? sudoku_puzzle_allowed_digits (puzzle, cell) : layout->all_digits;
  layout->parts = sudoku_parts_new (puzzle);
  sudoku_layout_set_cages (layout, puzzle);
}

void
sudoku_layout_clear (SudokuLayout *layout)
{
  g_clear_pointer (&layout->parts, sudoku_parts_free);
}

static void
add_area_sum (SudokuLayout *layout, SudokuSum sum, int first_unit, int n_units, gboolean outies)
{
  if (sudoku_cells_any (sum.cells))
    layout->area_sums[layout->n_area_sums++]
        = (SudokuAreaSum){ sum, (guint8)first_unit, (guint8)n_units, (guint8)outies };
}

static void
add_area (SudokuLayout *layout, const SudokuSum *cages, int first_unit, int n_units)
{
  SudokuCells area = SUDOKU_NO_CELLS;
  SudokuSum innies;
  SudokuSum outies;

  for (int unit = first_unit; unit < first_unit + n_units; unit++)
    area = sudoku_cells_or (area, layout->unit_sets[unit]);
  sudoku_split_area (cages, layout->n_cages,
                     (SudokuSum){ area, n_units * sudoku_unit_total (layout->size) }, &innies,
                     &outies);
  add_area_sum (layout, innies, first_unit, n_units, FALSE);
  add_area_sum (layout, outies, first_unit, n_units, TRUE);
}

/* Small areas come first, as a person finds them easier. */
static void
init_area_sums (SudokuLayout *layout)
{
  SudokuSum cages[SUDOKU_MAX_CELLS];
  int size = layout->size;

  for (int cage = 0; cage < layout->n_cages; cage++)
    cages[cage] = (SudokuSum){ layout->cages[cage].set, layout->cages[cage].sum };

  for (int unit = 3 * size - 1; unit >= 0; unit--)
    add_area (layout, cages, unit, 1);
  layout->n_unit_sums = layout->n_area_sums;
  for (int n_lines = 2; n_lines <= size; n_lines++)
    for (int first = 0; first + n_lines <= size; first++)
      {
        add_area (layout, cages, first, n_lines);
        add_area (layout, cages, size + first, n_lines);
      }
}

static void
init_sight (SudokuLayout *layout, const SudokuPuzzle *puzzle)
{
  /* Cages and clues are joined a set at a time, which is much quicker than asking each cell. */
  SudokuRules others = puzzle->switches;

  for (int cell = 0; cell < layout->n_cells; cell++)
    {
      SudokuCells peers
          = others != 0 ? sudoku_puzzle_rule_sight (puzzle, others, cell) : SUDOKU_NO_CELLS;
      SudokuCells hidden = SUDOKU_NO_CELLS;

      if (layout->cage_of[cell] != SUDOKU_NO_CAGE)
        peers = sudoku_cells_or (peers, layout->cages[layout->cage_of[cell]].set);
      for (int home = 0; home < layout->n_homes[cell]; home++)
        {
          int unit = layout->homes[cell][home].unit;

          if (unit < layout->n_rule_units)
            peers = sudoku_cells_or (peers, layout->unit_sets[unit]);
          else
            hidden = layout->unit_sets[unit];
        }
      layout->peers[cell] = peers;
      layout->sight[cell] = sudoku_cells_or (peers, hidden);
    }
  SUDOKU_FOR_EACH_CLUE (clue, puzzle)
    {
      SudokuCells cells = sudoku_rule_info (clue->rule)->all_differ ? sudoku_clue_cell_set (clue)
                                                                    : SUDOKU_NO_CELLS;

      SUDOKU_FOR_EACH_CELL (cell, cells)
        {
          layout->peers[cell] = sudoku_cells_or (layout->peers[cell], cells);
          layout->sight[cell] = sudoku_cells_or (layout->sight[cell], cells);
        }
    }
  for (int cell = 0; cell < layout->n_cells; cell++)
    {
      sudoku_cells_remove (&layout->peers[cell], cell);
      sudoku_cells_remove (&layout->sight[cell], cell);
    }
}

void
sudoku_layout_set_clues (SudokuLayout *layout, const SudokuPuzzle *puzzle)
{
  layout->rules = (layout->rules & ~SUDOKU_LISTED_RULES)
                  | (sudoku_puzzle_rule_set (puzzle) & SUDOKU_LISTED_RULES);
  sudoku_parts_free (layout->parts);
  layout->parts = sudoku_parts_new (puzzle);
  init_sight (layout, puzzle);
}

void
sudoku_layout_set_cages (SudokuLayout *layout, const SudokuPuzzle *puzzle)
{
  layout->rules
      = (layout->rules & ~SUDOKU_HAS (CAGES)) | (puzzle->n_cages > 0 ? SUDOKU_HAS (CAGES) : 0);
  layout->n_cages = puzzle->n_cages;
  memcpy (layout->cage_of, puzzle->cage_of, sizeof layout->cage_of);
  for (int cage = 0; cage < layout->n_cages; cage++)
    layout->cages[cage] = (SudokuCage){ .sum = puzzle->cage_sums[cage] };

  for (int cell = 0; cell < layout->n_cells; cell++)
    if (layout->cage_of[cell] != SUDOKU_NO_CAGE)
      {
        SudokuCage *cage = &layout->cages[layout->cage_of[cell]];

        cage->cells[cage->n_cells++] = (guint8)cell;
        sudoku_cells_add (&cage->set, cell);
      }

  init_sight (layout, puzzle);

  layout->n_unit_sums = layout->n_area_sums = 0;
  if (layout->n_cages > 0)
    init_area_sums (layout);
}

int
sudoku_layout_unit_holding (const SudokuLayout *layout, SudokuCells cells, int first)
{
  int cell = sudoku_cells_first (cells);

  for (int home = 0; cell >= 0 && home < layout->n_homes[cell]; home++)
    {
      int unit = layout->homes[cell][home].unit;

      if (unit >= first && sudoku_cells_within (cells, layout->unit_sets[unit]))
        return unit;
    }
  return -1;
}
