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
add_area_sum (SudokuLayout *layout, SudokuSum outer, SudokuSum inner, int first_unit, int n_units,
              gboolean outies)
{
  SudokuSum sum = { sudoku_cells_minus (outer.cells, inner.cells), outer.sum - inner.sum };

  if (sudoku_cells_any (sum.cells))
    layout->area_sums[layout->n_area_sums++]
        = (SudokuAreaSum){ sum, (guint8)first_unit, (guint8)n_units, (guint8)outies };
}

/* Some units, with the cages that touch them and those that lie inside. */
typedef struct
{
  SudokuSum whole;
  SudokuSum touching;
  SudokuSum inside;
} Area;

static void
add_cage_to (SudokuSum *sum, const SudokuCage *cage)
{
  sum->cells = sudoku_cells_or (sum->cells, cage->set);
  sum->sum += cage->sum;
}

/* Grows @area by the last of its units, and adds its sums. Only the cages in that unit can have
 * come to touch it, or to lie inside. */
static void
add_area (SudokuLayout *layout, Area *area, int first_unit, int n_units)
{
  int unit = first_unit + n_units - 1;

  area->whole.cells = sudoku_cells_or (area->whole.cells, layout->unit_sets[unit]);
  area->whole.sum += sudoku_unit_total (layout->size);
  for (int slot = 0; slot < layout->size; slot++)
    {
      int cell = layout->unit_cells[unit][slot];
      int index = layout->cage_of[cell];

      if (index == SUDOKU_NO_CAGE || layout->cages[index].sum == 0)
        continue;
      if (!sudoku_cells_has (&area->touching.cells, cell))
        add_cage_to (&area->touching, &layout->cages[index]);
      if (!sudoku_cells_has (&area->inside.cells, cell)
          && sudoku_cells_within (layout->cages[index].set, area->whole.cells))
        add_cage_to (&area->inside, &layout->cages[index]);
    }

  add_area_sum (layout, area->whole, area->inside, first_unit, n_units, FALSE);
  if (sudoku_cells_within (area->whole.cells, area->touching.cells))
    add_area_sum (layout, area->touching, area->whole, first_unit, n_units, TRUE);
}

/* Small areas come first, as a person finds them easier. */
static void
init_area_sums (SudokuLayout *layout)
{
  Area areas[3 * SUDOKU_MAX_SIZE] = { 0 }; /* by their first unit */
  int size = layout->size;

  for (int unit = 3 * size - 1; unit >= 0; unit--)
    add_area (layout, &areas[unit], unit, 1);
  layout->n_unit_sums = layout->n_area_sums;
  for (int n_lines = 2; n_lines <= size; n_lines++)
    for (int first = 0; first + n_lines <= size; first++)
      {
        add_area (layout, &areas[first], first, n_lines);
        add_area (layout, &areas[size + first], size + first, n_lines);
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
