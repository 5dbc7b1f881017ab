/* What one cage's sum gives. */
#include "sudoku-filling.h"
#include "sudoku-finders.h"

typedef struct
{
  int cage;
  guint8 cells[SUDOKU_MAX_SIZE];
  SudokuFilling filling;
} OpenCage;

static void
open_cage_init (OpenCage *open, const SudokuGrid *grid, int index)
{
  const SudokuCage *cage = &grid->layout->cages[index];
  int count = 0;
  int sum = cage->sum;

  for (int i = 0; i < cage->n_cells; i++)
    {
      int cell = cage->cells[i];

      open->cells[count] = (guint8)cell;
      open->filling.candidates[count] = grid->candidates[cell];
      count += grid->values[cell] == 0;
      sum -= grid->values[cell];
    }
  open->cage = index;
  open->filling.n_cells = count;
  open->filling.sum = sum;
  open->filling.all_differ = TRUE;
  open->filling.must_use = 0;
}

static gboolean
fill (SudokuSearch *search, OpenCage *open)
{
  if (!sudoku_filling_solve_cached (&open->filling, search->fillings))
    {
      sudoku_search_break (search);
      return FALSE;
    }
  search->work += open->filling.work;
  return TRUE;
}

static void
describe (SudokuStep *step, const OpenCage *open, SudokuDigits digits)
{
  step->cage = open->cage;
  step->sum = open->filling.sum;
  for (int i = 0; i < open->filling.n_cells; i++)
    if ((open->filling.candidates[i] & digits) != 0)
      sudoku_cells_add (&step->cells, open->cells[i]);
}

SUDOKU_COUNTS_BITS void
sudoku_find_cage_last_cell (SudokuSearch *search, int order)
{
  const SudokuLayout *layout = search->grid->layout;

  for (int cage = 0; cage < layout->n_cages && !search->stopped; cage++)
    {
      OpenCage open;
      SudokuStep *step;

      if (!sudoku_cells_is_one (sudoku_cells_and (layout->cages[cage].set, search->grid->open))
          || layout->cages[cage].sum == 0)
        continue;
      open_cage_init (&open, search->grid, cage);
      step = sudoku_search_place (search, open.cells[0], open.filling.sum);
      if (step != NULL)
        describe (step, &open, layout->all_digits);
    }
}

static SudokuStep *
eliminate_impossible (SudokuSearch *search, const OpenCage *open)
{
  gboolean any = FALSE;
  SudokuStep *step;

  for (int i = 0; i < open->filling.n_cells; i++)
    if (open->filling.candidates[i] != open->filling.possible[i])
      any |= sudoku_search_strike_cell (search, open->cells[i], ~open->filling.possible[i]);
  step = any ? sudoku_search_conclude (search) : NULL;
  if (step != NULL)
    describe (step, open, G_MAXUINT16);
  return step;
}

void
sudoku_find_cage_combination (SudokuSearch *search, int order)
{
  SudokuGrid *grid = search->grid;

  for (int index = 0; index < grid->layout->n_cages && !search->stopped; index++)
    {
      OpenCage open;

      if (grid->layout->cages[index].sum == 0
          || grid->cage_stamps[index] == sudoku_grid_cage_stamp (grid, index))
        continue;
      open_cage_init (&open, grid, index);
      if (!fill (search, &open) || eliminate_impossible (search, &open) != NULL)
        continue;
      grid->cage_stamps[index] = sudoku_grid_cage_stamp (grid, index);
      grid->cage_needs[index] = open.filling.always_used;
    }
}

static SudokuStep *
eliminate_locked (SudokuSearch *search, const OpenCage *open, int digit)
{
  const SudokuLayout *layout = search->grid->layout;
  SudokuCells targets = search->survey.places[digit];
  SudokuStep *step;

  for (int i = 0; i < open->filling.n_cells; i++)
    if (sudoku_digits_has (open->filling.candidates[i], digit))
      targets = sudoku_cells_and (targets, layout->sight[open->cells[i]]);
  step = sudoku_search_eliminate (search, targets, sudoku_digit_bit (digit));
  if (step != NULL)
    {
      describe (step, open, sudoku_digit_bit (digit));
      step->digit = digit;
    }
  return step;
}

void
sudoku_find_cage_locked (SudokuSearch *search, int order)
{
  const SudokuGrid *grid = search->grid;

  sudoku_search_survey (search);
  for (int index = 0; index < grid->layout->n_cages && !search->stopped; index++)
    {
      gboolean settled = grid->cage_stamps[index] == sudoku_grid_cage_stamp (grid, index);
      OpenCage open;

      if (grid->layout->cages[index].sum == 0 || (settled && grid->cage_needs[index] == 0))
        continue;
      open_cage_init (&open, grid, index);
      if (!settled && !fill (search, &open))
        return;
      SUDOKU_FOR_EACH_DIGIT (digit, settled ? grid->cage_needs[index] : open.filling.always_used)
        eliminate_locked (search, &open, digit);
    }
}

/* Returns the cage that holds all places of @digit in @unit, or SUDOKU_NO_CAGE. */
static int
cage_confining (const SudokuSearch *search, int unit, int digit)
{
  const SudokuLayout *layout = search->grid->layout;
  guint slots = search->survey.slots[digit][unit];
  int cage;

  if (slots == 0)
    return SUDOKU_NO_CAGE;
  cage = layout->cage_of[layout->unit_cells[unit][31 - __builtin_clz (slots)]];
  SUDOKU_FOR_EACH_BIT (slot, slots)
    if (layout->cage_of[layout->unit_cells[unit][slot]] != cage)
      return SUDOKU_NO_CAGE;
  return cage;
}

static gboolean
same_conclusion (const SudokuFilling *a, const SudokuFilling *b, int digit)
{
  if (digit != 0)
    return sudoku_digits_has (b->always_used, digit);
  for (int i = 0; i < a->n_cells; i++)
    if (a->possible[i] != b->possible[i])
      return FALSE;
  return TRUE;
}

/* Names only the confined digits that the step rests on. */
static void
describe_confined (const SudokuSearch *search, SudokuStep *step, const OpenCage *open)
{
  if (step == NULL)
    return;

  step->digits = open->filling.must_use;
  SUDOKU_FOR_EACH_DIGIT (digit, step->digits)
    {
      SudokuFilling without = open->filling;

      without.must_use = step->digits & ~sudoku_digit_bit (digit);
      if (without.must_use != 0 && sudoku_filling_solve (&without)
          && same_conclusion (&open->filling, &without, step->digit))
        step->digits = without.must_use;
    }

  SUDOKU_FOR_EACH_DIGIT (digit, step->digits)
    {
      int unit = 0;

      while (cage_confining (search, unit, digit) != open->cage)
        unit++;
      sudoku_search_name_unit (search, step->units, unit);
    }
}

void
sudoku_find_cage_must_use (SudokuSearch *search, int order)
{
  const SudokuGrid *grid = search->grid;
  const SudokuLayout *layout = grid->layout;
  SudokuDigits confined[SUDOKU_MAX_CELLS] = { 0 };

  sudoku_search_survey (search);
  for (int unit = 0; unit < layout->n_units; unit++)
    SUDOKU_FOR_EACH_DIGIT (digit, grid->missing[unit])
      {
        int cage = cage_confining (search, unit, digit);

        if (cage != SUDOKU_NO_CAGE)
          confined[cage] |= sudoku_digit_bit (digit);
      }

  for (int cage = 0; cage < layout->n_cages && !search->stopped; cage++)
    {
      OpenCage open;

      if (layout->cages[cage].sum == 0 || (confined[cage] & ~grid->cage_needs[cage]) == 0)
        continue;
      open_cage_init (&open, grid, cage);
      open.filling.must_use = confined[cage];
      if (!fill (search, &open))
        return;
      describe_confined (search, eliminate_impossible (search, &open), &open);
      SUDOKU_FOR_EACH_DIGIT (digit, open.filling.always_used)
        describe_confined (search, eliminate_locked (search, &open, digit), &open);
    }
}
