/* Patterns that would give a second solution. Each finder checks that the swap which it fears
 * keeps every unit and cage, since otherwise there is nothing to fear. Parity marks need no check:
 * the digits that swap are candidates. */
#include "sudoku-finders.h"

typedef struct
{
  SudokuSearch *search;
  int corners[4]; /* in a ring */
  SudokuDigits digits;
} Rectangle;

static gboolean
knows_the_rules (const SudokuSearch *search)
{
  return (search->grid->layout->rules & ~SUDOKU_RULES_FOR_UNIQUENESS) == 0;
}

static gboolean
swap_keeps (const Rectangle *rectangle, const SudokuCells *group)
{
  const int *corners = rectangle->corners;

  return sudoku_cells_has (group, corners[0]) + sudoku_cells_has (group, corners[2])
         == sudoku_cells_has (group, corners[1]) + sudoku_cells_has (group, corners[3]);
}

static gboolean
can_swap (const Rectangle *rectangle)
{
  const SudokuLayout *layout = rectangle->search->grid->layout;

  for (int unit = 0; unit < layout->n_units; unit++)
    if (!swap_keeps (rectangle, &layout->unit_sets[unit]))
      return FALSE;
  for (int cage = 0; cage < layout->n_cages; cage++)
    if (!swap_keeps (rectangle, &layout->cages[cage].set))
      return FALSE;
  return TRUE;
}

static SudokuStep *
report (const Rectangle *rectangle, SudokuRectangleForm form, SudokuCells targets,
        SudokuDigits digits)
{
  SudokuStep *step = sudoku_search_eliminate (rectangle->search, targets, digits);

  if (step == NULL)
    return NULL;
  step->form = form;
  step->digits = rectangle->digits;
  for (int i = 0; i < 4; i++)
    {
      int cell = rectangle->corners[i];
      gboolean bare = rectangle->search->survey.candidates[cell] == rectangle->digits;

      sudoku_cells_add (bare ? &step->cells : &step->other_cells, cell);
    }
  return step;
}

static void
try_locked_pair (const Rectangle *rectangle, SudokuCells roof)
{
  SudokuSearch *search = rectangle->search;
  const SudokuLayout *layout = search->grid->layout;

  for (int unit = sudoku_layout_unit_holding (layout, roof, 0); unit >= 0;
       unit = sudoku_layout_unit_holding (layout, roof, unit + 1))
    SUDOKU_FOR_EACH_DIGIT (digit, rectangle->digits)
      {
        SudokuStep *step;

        if (!sudoku_is_two_bits (search->survey.slots[digit][unit]))
          continue;
        step = report (rectangle, SUDOKU_RECTANGLE_LOCKED_PAIR, roof,
                       rectangle->digits & ~sudoku_digit_bit (digit));
        if (step == NULL)
          continue;
        step->digit = digit;
        sudoku_search_name_unit (search, step->units, unit);
      }
}

static void
try_rectangle (const Rectangle *rectangle)
{
  const SudokuLayout *layout = rectangle->search->grid->layout;
  const SudokuDigits *candidates = rectangle->search->survey.candidates;
  SudokuCells roof = SUDOKU_NO_CELLS;
  SudokuDigits extra = 0;
  int n_roof;

  for (int i = 0; i < 4; i++)
    if (candidates[rectangle->corners[i]] != rectangle->digits)
      {
        sudoku_cells_add (&roof, rectangle->corners[i]);
        extra |= candidates[rectangle->corners[i]] & ~rectangle->digits;
      }
  n_roof = sudoku_cells_count (roof);
  if (n_roof == 0 || n_roof > 2 || !can_swap (rectangle))
    return;

  if (n_roof == 1)
    {
      report (rectangle, SUDOKU_RECTANGLE_ONE_EXTRA, roof, rectangle->digits);
      return;
    }
  if (sudoku_is_one_bit (extra))
    {
      SudokuStep *step = report (rectangle, SUDOKU_RECTANGLE_SAME_EXTRA,
                                 sudoku_layout_seeing_all (layout, roof), extra);

      if (step != NULL)
        step->digit = sudoku_digits_lowest (extra);
    }
  if ((candidates[rectangle->corners[1]] == rectangle->digits)
      != (candidates[rectangle->corners[3]] == rectangle->digits))
    try_locked_pair (rectangle, roof);
}

/* One digit keeps to the rectangle in both lines through the corner opposite the bare one. Were
 * that corner the other digit, the rest would follow. */
static void
try_hidden (const Rectangle *rectangle)
{
  SudokuSearch *search = rectangle->search;
  int size = search->grid->layout->size;
  int far = rectangle->corners[2];

  SUDOKU_FOR_EACH_DIGIT (digit, rectangle->digits)
    {
      const guint16 *slots = search->survey.slots[digit];
      SudokuStep *step;

      if (!sudoku_is_two_bits (slots[far / size]) || !sudoku_is_two_bits (slots[size + far % size])
          || !can_swap (rectangle))
        continue;
      step = report (rectangle, SUDOKU_RECTANGLE_HIDDEN, sudoku_cells_of (far),
                     rectangle->digits & ~sudoku_digit_bit (digit));
      if (step == NULL)
        continue;
      step->digit = digit;
      step->other_cells = sudoku_cells_or (step->cells, step->other_cells);
      step->cells = sudoku_cells_of (rectangle->corners[0]);
      sudoku_cells_remove (&step->other_cells, rectangle->corners[0]);
      sudoku_search_name_unit (search, step->units, far / size);
      sudoku_search_name_unit (search, step->units, size + far % size);
    }
}

/* Those whose first corner has just two candidates, which the others have too. */
static void
visit_rectangles (SudokuSearch *search, void (*visit) (const Rectangle *rectangle))
{
  const SudokuSurvey *survey = sudoku_search_survey (search);
  int size = search->grid->layout->size;

  if (!knows_the_rules (search))
    return;
  SUDOKU_FOR_EACH_CELL (cell, survey->two_candidates)
    {
      SudokuDigits digits = survey->candidates[cell];
      SudokuCells holders = sudoku_cells_and (survey->places[sudoku_digits_lowest (digits)],
                                              survey->places[sudoku_digits_highest (digits)]);

      SUDOKU_FOR_EACH_CELL (opposite, holders)
        {
          int across = cell - cell % size + opposite % size;
          int down = opposite - opposite % size + cell % size;

          if (across != cell && down != cell && sudoku_cells_has (&holders, across)
              && sudoku_cells_has (&holders, down))
            visit (&(Rectangle){ search, { cell, across, opposite, down }, digits });
        }
    }
}

void
sudoku_find_unique_rectangle (SudokuSearch *search, int order)
{
  visit_rectangles (search, try_rectangle);
}

void
sudoku_find_hidden_rectangle (SudokuSearch *search, int order)
{
  visit_rectangles (search, try_hidden);
}

/* Whether, without the @spare candidate, each digit has two places in @group or none. */
static gboolean
all_paired (const SudokuSurvey *survey, SudokuCells group, SudokuCandidate spare, int size)
{
  for (int digit = 1; digit <= size; digit++)
    {
      SudokuCells places = sudoku_cells_and (group, survey->places[digit]);

      if (digit == spare.digit)
        sudoku_cells_remove (&places, spare.cell);
      if ((sudoku_cells_count (places) & ~2) != 0)
        return FALSE;
    }
  return TRUE;
}

/* With two candidates everywhere, each in two places, the other choice in every cell of one
 * solution would be a second. */
static gboolean
is_grave_without (const SudokuSearch *search, SudokuCandidate spare)
{
  const SudokuLayout *layout = search->grid->layout;

  for (int unit = 0; unit < layout->n_rule_units; unit++)
    if (!all_paired (&search->survey, layout->unit_sets[unit], spare, layout->size))
      return FALSE;
  for (int cage = 0; cage < layout->n_cages; cage++)
    if (!all_paired (&search->survey, layout->cages[cage].set, spare, layout->size))
      return FALSE;
  return TRUE;
}

void
sudoku_find_bug (SudokuSearch *search, int order)
{
  const SudokuSurvey *survey = sudoku_search_survey (search);
  SudokuCells others = sudoku_cells_minus (search->grid->open, survey->two_candidates);
  int cell = sudoku_cells_first (others);

  if (!knows_the_rules (search) || !sudoku_cells_is_one (others)
      || sudoku_count_bits (survey->candidates[cell]) != 3)
    return;

  SUDOKU_FOR_EACH_DIGIT (digit, survey->candidates[cell])
    if (is_grave_without (search, (SudokuCandidate){ cell, digit }))
      {
        SudokuStep *step = sudoku_search_place (search, cell, digit);

        if (step != NULL)
          sudoku_search_name_unit (search, step->units, cell / search->grid->layout->size);
        return;
      }
}
