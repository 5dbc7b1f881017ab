/* Some cells where two units cross, and a set in each unit beside them. If the sets share none of
 * the crossing's digits, no digit can come twice in the whole, but for one that only the two sets
 * have, which counts as two. With as many digits as cells, each is then used. */
#include "sudoku-finders.h"

#define MAX_SET_CELLS 4
#define MAX_CROSSING_CELLS 4

typedef struct
{
  SudokuCells cells;
  SudokuDigits digits;
  int gain; /* its cells, less its digits that the crossing lacks */
} Set;

typedef struct
{
  SudokuSearch *search;
  int units[2];
  Set crossing;
  GArray *sets[2];
} Cross;

static void
list_sets (const Cross *cross, GArray *sets, Set set, SudokuCells others)
{
  int n_cells = sudoku_cells_count (set.cells);

  set.gain = n_cells - sudoku_count_bits (set.digits & ~cross->crossing.digits);
  if (set.gain > 0)
    g_array_append_val (sets, set);
  /* Each further cell gains at most one. */
  if (n_cells == MAX_SET_CELLS || set.gain + MAX_SET_CELLS - n_cells <= 0)
    return;
  SUDOKU_FOR_EACH_CELL (cell, others)
    {
      Set larger = { sudoku_cells_or (set.cells, sudoku_cells_of (cell)),
                     set.digits | cross->search->survey.candidates[cell] };

      sudoku_cells_remove (&others, cell);
      if ((cross->crossing.digits & ~larger.digits) != 0)
        list_sets (cross, sets, larger, others);
    }
}

static void
report (const Cross *cross, const Set *one, const Set *other)
{
  SudokuSearch *search = cross->search;
  const Set *sets[] = { one, other };
  SudokuDigits gone[SUDOKU_MAX_CELLS] = { 0 };
  gboolean any = FALSE;
  SudokuStep *step;

  for (int side = 0; side < 2; side++)
    SUDOKU_FOR_EACH_CELL (
        cell, sudoku_cells_minus (search->grid->layout->unit_sets[cross->units[side]],
                                  sudoku_cells_or (cross->crossing.cells, sets[side]->cells)))
      gone[cell] |= sets[side]->digits | (cross->crossing.digits & ~sets[1 - side]->digits);
  SUDOKU_FOR_EACH_CELL (cell, search->grid->open)
    any |= sudoku_search_strike_cell (search, cell, gone[cell]);
  step = any ? sudoku_search_conclude (search) : NULL;
  if (step == NULL)
    return;

  step->cells = cross->crossing.cells;
  step->digits = cross->crossing.digits;
  step->other_cells = sudoku_cells_or (one->cells, other->cells);
  for (int side = 0; side < 2; side++)
    {
      step->sets[side] = sets[side]->cells;
      sudoku_search_name_unit (search, step->units, cross->units[side]);
    }
}

static void
try_crossing (const Cross *cross)
{
  const SudokuGrid *grid = cross->search->grid;
  int spare
      = sudoku_count_bits (cross->crossing.digits) - sudoku_cells_count (cross->crossing.cells);

  for (int side = 0; side < 2 && spare >= 2; side++)
    {
      g_array_set_size (cross->sets[side], 0);
      list_sets (cross, cross->sets[side], (Set){ 0 },
                 sudoku_cells_minus (
                     sudoku_cells_and (grid->open, grid->layout->unit_sets[cross->units[side]]),
                     cross->crossing.cells));
      if (cross->sets[side]->len == 0)
        return;
    }
  for (guint i = 0; spare >= 2 && i < cross->sets[0]->len && !cross->search->stopped; i++)
    for (guint j = 0; j < cross->sets[1]->len; j++)
      {
        const Set *one = &g_array_index (cross->sets[0], Set, i);
        const Set *other = &g_array_index (cross->sets[1], Set, j);

        if (one->gain + other->gain == spare
            && (one->digits & other->digits & cross->crossing.digits) == 0
            && !sudoku_cells_overlap (one->cells, other->cells))
          report (cross, one, other);
      }
}

static void
try_units (Cross *cross)
{
  const SudokuGrid *grid = cross->search->grid;
  const SudokuCells *units = grid->layout->unit_sets;
  SudokuCells shared = sudoku_cells_and (
      grid->open, sudoku_cells_and (units[cross->units[0]], units[cross->units[1]]));
  int count = sudoku_cells_count (shared);

  for (guint choice = 3; count <= MAX_CROSSING_CELLS && choice < 1U << count; choice++)
    {
      guint left = choice;

      cross->crossing = (Set){ 0 };
      SUDOKU_FOR_EACH_CELL (cell, sudoku_is_one_bit (choice) ? SUDOKU_NO_CELLS : shared)
        {
          if ((left & 1) != 0)
            {
              sudoku_cells_add (&cross->crossing.cells, cell);
              cross->crossing.digits |= cross->search->survey.candidates[cell];
            }
          left >>= 1;
        }
      try_crossing (cross);
    }
}

void
sudoku_find_sue_de_coq (SudokuSearch *search, int order)
{
  const SudokuLayout *layout = search->grid->layout;
  g_autoptr (GArray) these = g_array_new (FALSE, FALSE, sizeof (Set));
  g_autoptr (GArray) those = g_array_new (FALSE, FALSE, sizeof (Set));
  Cross cross = { search, .sets = { these, those } };

  sudoku_search_survey (search);
  for (cross.units[1] = 2 * layout->size; cross.units[1] < layout->n_units; cross.units[1]++)
    for (cross.units[0] = 0; cross.units[0] < cross.units[1] && !search->stopped; cross.units[0]++)
      if (sudoku_search_unit_is_due (search, cross.units[0])
          || sudoku_search_unit_is_due (search, cross.units[1]))
        try_units (&cross);
}
