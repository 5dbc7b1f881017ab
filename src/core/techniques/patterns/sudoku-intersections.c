/* What follows where units overlap. */
#include "sudoku-finders.h"

#define MAX_LEFTOVERS 4

static void
describe_locked (const SudokuSearch *search, SudokuStep *step, int unit, int digit,
                 SudokuCells targets)
{
  const SudokuLayout *layout = search->grid->layout;
  SudokuCells all;
  int other_unit;
  int cage;

  step->digit = digit;
  step->cells = sudoku_cells_and (search->survey.places[digit], layout->unit_sets[unit]);
  sudoku_search_name_unit (search, step->units, unit);

  all = sudoku_cells_or (step->cells, targets);
  other_unit = sudoku_layout_unit_holding (layout, all, 0);
  cage = layout->cage_of[sudoku_cells_first (all)];
  if (other_unit >= 0)
    sudoku_search_name_unit (search, step->other_units, other_unit);
  else if (cage != SUDOKU_NO_CAGE && sudoku_cells_within (all, layout->cages[cage].set))
    step->cage = cage;
}

static void
find_locked_in (SudokuSearch *search, int first_unit, int end_unit)
{
  const SudokuLayout *layout = search->grid->layout;
  const SudokuSurvey *survey = &search->survey;
  SudokuDigits due = 0;

  for (int digit = 1; digit <= layout->size; digit++)
    due |= sudoku_search_digit_is_due (search, digit) << (digit - 1);

  for (int unit = first_unit; unit < end_unit && !search->stopped; unit++)
    SUDOKU_FOR_EACH_DIGIT (digit, search->grid->missing[unit] & due)
      {
        const guint8 *cells = layout->unit_cells[unit];
        guint slots = survey->slots[digit][unit];
        SudokuCells targets;
        SudokuStep *step;

        if (slots == 0)
          continue;
        /* The first and last places lie farthest apart, and mostly settle it. */
        targets = sudoku_cells_and (layout->sight[cells[__builtin_ctz (slots)]],
                                    layout->sight[cells[31 - __builtin_clz (slots)]]);
        targets = sudoku_cells_minus (sudoku_cells_and (targets, survey->places[digit]),
                                      layout->unit_sets[unit]);
        if (!sudoku_cells_any (targets))
          continue;
        SUDOKU_FOR_EACH_BIT (slot, slots & (slots - 1))
          targets = sudoku_cells_and (targets, layout->sight[cells[slot]]);
        step = sudoku_search_eliminate (search, targets, sudoku_digit_bit (digit));
        if (step != NULL)
          describe_locked (search, step, unit, digit, targets);
      }
}

void
sudoku_find_locked_candidates (SudokuSearch *search, int order)
{
  const SudokuLayout *layout = search->grid->layout;

  /* People spot it in a box sooner than in a line. */
  sudoku_search_survey (search);
  find_locked_in (search, 2 * layout->size, layout->n_units);
  find_locked_in (search, 0, 2 * layout->size);
}

typedef struct
{
  SudokuSearch *search;
  int first_line;
  int n_lines;
  SudokuCells lines;
  int overlaps[SUDOKU_MAX_SIZE]; /* by region: its cells in the lines */
} Leftovers;

static SudokuDigits
digits_within (const SudokuGrid *grid, SudokuCells cells)
{
  SudokuDigits digits = 0;

  SUDOKU_FOR_EACH_CELL (cell, cells)
    digits |= grid->candidates[cell] | sudoku_digit_bit (grid->values[cell]);
  return digits;
}

static void
compare_leftovers (const Leftovers *leftovers, guint regions)
{
  SudokuSearch *search = leftovers->search;
  const SudokuLayout *layout = search->grid->layout;
  /* The other lines against the other regions leave the same cells. Show the smaller area. */
  gboolean as_found = 2 * leftovers->n_lines <= layout->size;
  SudokuCells covered = SUDOKU_NO_CELLS;
  SudokuCells innies;
  SudokuCells outies;
  SudokuDigits shared;
  SudokuStep *step;

  SUDOKU_FOR_EACH_BIT (region, regions)
    covered = sudoku_cells_or (covered, layout->unit_sets[2 * layout->size + region]);
  innies = sudoku_cells_minus (leftovers->lines, covered);
  outies = sudoku_cells_minus (covered, leftovers->lines);
  shared = digits_within (search->grid, innies) & digits_within (search->grid, outies);

  step = sudoku_search_eliminate (search, sudoku_cells_or (innies, outies), ~shared);
  if (step == NULL)
    return;

  step->cells = as_found ? innies : outies;
  step->other_cells = as_found ? outies : innies;
  for (int i = 0; i < layout->size; i++)
    {
      if ((i < leftovers->n_lines) == as_found)
        sudoku_search_name_unit (search, step->units, leftovers->first_line + i);
      if ((gboolean)((regions >> i) & 1) == as_found)
        sudoku_search_name_unit (search, step->other_units, 2 * layout->size + i);
    }
}

static void
choose_regions (const Leftovers *leftovers, int region, guint chosen, int n_innies, int n_outies)
{
  int size = leftovers->search->grid->layout->size;

  for (; region < size; region++)
    {
      int inside = leftovers->overlaps[region];
      gboolean can_leave = n_innies + inside <= MAX_LEFTOVERS;
      gboolean can_take = n_outies + size - inside <= MAX_LEFTOVERS;

      if (!can_leave && !can_take)
        return;
      if (can_leave && can_take)
        choose_regions (leftovers, region + 1, chosen, n_innies + inside, n_outies);
      chosen |= (guint)can_take << region;
      n_outies += can_take * (size - inside);
      n_innies += !can_take * inside;
    }
  /* The sides match in size just when there are as many regions as lines. */
  if (n_innies == n_outies)
    compare_leftovers (leftovers, chosen);
}

/* Of both sides together, whichever regions are chosen. */
static int
count_fewest_leftovers (const Leftovers *leftovers, int size)
{
  int count = 0;

  for (int region = 0; region < size; region++)
    count += MIN (leftovers->overlaps[region], size - leftovers->overlaps[region]);
  return count;
}

void
sudoku_find_law_of_leftovers (SudokuSearch *search, int order)
{
  const SudokuLayout *layout = search->grid->layout;
  int size = layout->size;

  for (int first_line = 0; first_line <= size; first_line += size)
    {
      Leftovers leftovers = { search, first_line };

      while (leftovers.n_lines < size - 1 && !search->stopped)
        {
          int line = first_line + leftovers.n_lines++;

          leftovers.lines = sudoku_cells_or (leftovers.lines, layout->unit_sets[line]);
          for (int slot = 0; slot < size; slot++)
            leftovers.overlaps[sudoku_layout_region_of (layout, layout->unit_cells[line][slot])]++;
          if (count_fewest_leftovers (&leftovers, size) <= 2 * MAX_LEFTOVERS)
            choose_regions (&leftovers, 0, 0, 0, 0);
        }
    }
}
