/* Almost locked sets: cells of a unit with one more digit than cells. Of two such sets only one can
 * hold a digit whose places all see each other, and the other then holds all its other digits. */
#include "sudoku-cover.h"
#include "sudoku-finders.h"

#define MAX_SET_CELLS 4

typedef struct
{
  SudokuCells cells;
  SudokuDigits digits;
  SudokuDigits reaching; /* the digits whose places in the set are all seen by a further place */
  int n_cells;
  int unit;
  SudokuCells seeing[MAX_SET_CELLS + 1]; /* those further places, for each digit in turn */
} Set;

/* One digit of one set, packed for the loop over pairs. */
typedef struct
{
  SudokuCells places;
  const Set *set;
} Holding;

typedef struct
{
  SudokuSearch *search;
  GArray *sets; /* smallest first */
  int unit;
  int max_first_cells;
  /* With first_only, the smallest pair waits here until all are seen. */
  const Set *best[2];
  int best_digits[2];
} Pairing;

static SudokuCells
seeing_digit (const Set *set, int digit)
{
  return set->seeing[sudoku_count_bits (set->digits & (sudoku_digit_bit (digit) - 1))];
}

static void
found_set (const SudokuCover *cover, guint slots, guint digits)
{
  Pairing *pairing = cover->data;
  const SudokuLayout *layout = pairing->search->grid->layout;
  const SudokuSurvey *survey = &pairing->search->survey;
  int rank = 0;
  Set set;

  if (sudoku_count_bits (digits) != cover->max_bits)
    return;
  set.cells = sudoku_layout_slot_cells (layout, pairing->unit, slots);
  if (sudoku_layout_unit_holding (layout, set.cells, 0) != pairing->unit)
    return;

  set.digits = (SudokuDigits)digits;
  set.reaching = 0;
  set.n_cells = cover->n_chosen;
  set.unit = pairing->unit;
  SUDOKU_FOR_EACH_DIGIT (digit, digits)
    {
      SudokuCells seeing = survey->places[digit];

      SUDOKU_FOR_EACH_BIT (slot, slots)
        {
          int cell = layout->unit_cells[set.unit][slot];

          if (sudoku_digits_has (survey->candidates[cell], digit))
            seeing = sudoku_cells_and (seeing, layout->sight[cell]);
        }
      set.seeing[rank++] = seeing;
      if (sudoku_cells_any (seeing))
        set.reaching |= sudoku_digit_bit (digit);
    }
  if (sudoku_count_bits (set.reaching) >= 2)
    g_array_append_val (pairing->sets, set);
}

static void
collect_sets (Pairing *pairing, int max_cells)
{
  const SudokuSurvey *survey = &pairing->search->survey;
  const SudokuLayout *layout = pairing->search->grid->layout;

  for (int n_cells = 1; n_cells <= max_cells; n_cells++)
    for (pairing->unit = 0; pairing->unit < (n_cells == 1 ? layout->size : layout->n_units);
         pairing->unit++)
      {
        SudokuCover cover = { n_cells, n_cells + 1, found_set, pairing };

        for (int slot = 0; slot < layout->size; slot++)
          sudoku_cover_offer (&cover, slot,
                              survey->candidates[layout->unit_cells[pairing->unit][slot]]);
        sudoku_cover_run (&cover);
      }
}

static void
report (SudokuSearch *search, const Set *one, const Set *other, int restricted, int digit)
{
  SudokuStep *step = sudoku_search_eliminate (
      search, sudoku_cells_and (seeing_digit (one, digit), seeing_digit (other, digit)),
      sudoku_digit_bit (digit));

  if (step == NULL)
    return;
  step->digit = digit;
  step->digits = sudoku_digit_bit (restricted);
  step->cells = one->cells;
  step->other_cells = other->cells;
  sudoku_search_name_unit (search, step->units, one->unit);
  sudoku_search_name_unit (search, step->units, other->unit);
}

static void
try_pair (Pairing *pairing, const Set *one, const Set *other, int restricted)
{
  if (sudoku_cells_overlap (one->cells, other->cells))
    return;

  SUDOKU_FOR_EACH_DIGIT (digit, one->reaching & other->reaching & ~sudoku_digit_bit (restricted))
    {
      if (!sudoku_cells_overlap (seeing_digit (one, digit), seeing_digit (other, digit)))
        continue;
      if (!pairing->search->first_only)
        report (pairing->search, one, other, restricted, digit);
      else if (pairing->best[0] == NULL
               || one->n_cells + other->n_cells
                      < pairing->best[0]->n_cells + pairing->best[1]->n_cells)
        {
          pairing->best[0] = one;
          pairing->best[1] = other;
          pairing->best_digits[0] = restricted;
          pairing->best_digits[1] = digit;
        }
    }
}

static void
pair_by_digit (Pairing *pairing, Holding *holdings, int digit)
{
  SudokuCells places = pairing->search->survey.places[digit];
  int count = 0;

  for (guint i = 0; i < pairing->sets->len; i++)
    {
      const Set *set = &g_array_index (pairing->sets, Set, i);

      holdings[count] = (Holding){ sudoku_cells_and (set->cells, places), set };
      count += sudoku_digits_has (set->reaching, digit);
    }

  for (int i = 0; i < count && holdings[i].set->n_cells <= pairing->max_first_cells; i++)
    {
      SudokuCells seeing = seeing_digit (holdings[i].set, digit);

      for (int j = i + 1; j < count; j++)
        if (sudoku_cells_within (holdings[j].places, seeing))
          try_pair (pairing, holdings[i].set, holdings[j].set, digit);
    }
}

static void
find_pairs (SudokuSearch *search, int max_first_cells, int max_cells)
{
  g_autoptr (GArray) sets = g_array_sized_new (FALSE, FALSE, sizeof (Set), 256);
  g_autofree Holding *holdings = NULL;
  Pairing pairing = { search, sets, .max_first_cells = max_first_cells };

  sudoku_search_survey (search);
  collect_sets (&pairing, max_cells);
  holdings = g_new (Holding, sets->len + 1);
  for (int digit = 1; digit <= search->grid->layout->size; digit++)
    pair_by_digit (&pairing, holdings, digit);
  if (pairing.best[0] != NULL)
    report (search, pairing.best[0], pairing.best[1], pairing.best_digits[0],
            pairing.best_digits[1]);
}

void
sudoku_find_wxyz_wing (SudokuSearch *search, int order)
{
  find_pairs (search, 1, 3);
}

void
sudoku_find_als_xz (SudokuSearch *search, int order)
{
  find_pairs (search, MAX_SET_CELLS, MAX_SET_CELLS);
}
