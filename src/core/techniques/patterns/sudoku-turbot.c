/* One digit's strong link A = B, and a second unit whose places each see B or the target.
 * Cases where all of them see the same one are locked candidates, and are left to that. */
#include "sudoku-finders.h"

static SudokuTechnique
classify (const SudokuLayout *layout, int unit, int other_unit, int b, int c)
{
  SudokuUnitKind kind = layout->units[unit].kind;
  SudokuUnitKind other_kind = layout->units[other_unit].kind;
  int crossing = kind == SUDOKU_UNIT_ROW ? SUDOKU_UNIT_COLUMN : SUDOKU_UNIT_ROW;
  int joint = kind == other_kind ? crossing : SUDOKU_UNIT_REGION;

  if (kind > SUDOKU_UNIT_COLUMN || other_kind > SUDOKU_UNIT_COLUMN
      || layout->homes[b][joint].unit != layout->homes[c][joint].unit)
    return SUDOKU_TECHNIQUE_TURBOT_FISH;
  return kind == other_kind ? SUDOKU_TECHNIQUE_SKYSCRAPER : SUDOKU_TECHNIQUE_TWO_STRING_KITE;
}

static void
describe (const SudokuSearch *search, SudokuStep *step, int unit, int other_unit,
          const SudokuCandidate *chain, int length)
{
  const SudokuLayout *layout = search->grid->layout;
  SudokuCells places = search->survey.places[chain[0].digit];

  step->digit = chain[0].digit;
  step->cells = sudoku_cells_and (places, layout->unit_sets[unit]);
  step->other_cells = sudoku_cells_and (places, layout->unit_sets[other_unit]);
  sudoku_search_name_unit (search, step->units, unit);
  sudoku_search_name_unit (search, step->units, other_unit);
  sudoku_search_link_chain (search, step, chain, length);
  g_array_index (step->links, SudokuLink, 0).unit = layout->units[unit];
  if (length > 2)
    g_array_index (step->links, SudokuLink, 2).unit = layout->units[other_unit];
}

static void
join_links (SudokuSearch *search, int digit, const SudokuUnitLink *one, const SudokuUnitLink *other)
{
  const SudokuLayout *layout = search->grid->layout;
  guint joints = 0;

#pragma GCC unroll 4
  for (int ends = 0; ends < 4; ends++)
    joints |= sudoku_layout_sees (layout, one->ends[~ends & 1], other->ends[ends >> 1]) << ends;
  SUDOKU_FOR_EACH_BIT (ends, joints)
    {
      int a = one->ends[ends & 1];
      int b = one->ends[~ends & 1];
      int c = other->ends[ends >> 1];
      int d = other->ends[1 - (ends >> 1)];
      SudokuCells targets = sudoku_cells_and (layout->sight[a], layout->sight[d]);
      SudokuStep *step;

      targets = sudoku_cells_and (targets, search->survey.places[digit]);
      if (!sudoku_cells_any (targets) || a == c || a == d || b == d
          || classify (layout, one->unit, other->unit, b, c) != search->technique)
        continue;
      step = sudoku_search_eliminate (search, targets, sudoku_digit_bit (digit));
      if (step != NULL)
        describe (search, step, one->unit, other->unit,
                  (SudokuCandidate[]){ { a, digit }, { b, digit }, { c, digit }, { d, digit } }, 4);
    }
}

static gboolean
may_pair (const SudokuSearch *search, int unit, int other_unit)
{
  int size = search->grid->layout->size;

  if (search->technique == SUDOKU_TECHNIQUE_TURBOT_FISH)
    return TRUE;
  return other_unit < 2 * size
         && ((unit < size) == (other_unit < size))
                == (search->technique == SUDOKU_TECHNIQUE_SKYSCRAPER);
}

void
sudoku_find_two_links (SudokuSearch *search, int order)
{
  const SudokuSurvey *survey = sudoku_search_survey_with_links (search);

  for (int digit = 1; digit <= search->grid->layout->size && !search->stopped; digit++)
    {
      const SudokuUnitLink *links = survey->links[digit];

      if (!sudoku_search_digit_is_due (search, digit))
        continue;
      for (int i = 0; i < survey->n_links[digit]; i++)
        for (int j = i + 1; j < survey->n_links[digit]; j++)
          if (may_pair (search, links[i].unit, links[j].unit))
            join_links (search, digit, &links[i], &links[j]);
    }
}

static void
join_link_to_region (SudokuSearch *search, int digit, const SudokuUnitLink *link, int region)
{
  const SudokuLayout *layout = search->grid->layout;
  SudokuCells places = search->survey.places[digit];
  SudokuCells in_region = sudoku_cells_and (places, layout->unit_sets[region]);

  for (int end = 0; end < 2; end++)
    {
      int a = link->ends[end];
      int b = link->ends[1 - end];
      SudokuCells targets = sudoku_cells_and (places, layout->sight[a]);
      SudokuStep *step;

      if (!sudoku_cells_overlap (in_region, layout->sight[b]))
        continue;
      SUDOKU_FOR_EACH_CELL (cell, sudoku_cells_minus (in_region, layout->sight[b]))
        targets = sudoku_cells_and (targets, layout->sight[cell]);
      sudoku_cells_remove (&targets, b);
      step = sudoku_search_eliminate (search, targets, sudoku_digit_bit (digit));
      if (step != NULL)
        describe (search, step, link->unit, region,
                  (SudokuCandidate[]){ { a, digit }, { b, digit } }, 2);
    }
}

void
sudoku_find_empty_rectangle (SudokuSearch *search, int order)
{
  const SudokuSurvey *survey = sudoku_search_survey_with_links (search);
  int size = search->grid->layout->size;

  for (int digit = 1; digit <= size; digit++)
    for (int region = 2 * size; region < 3 * size && sudoku_search_digit_is_due (search, digit);
         region++)
      if (sudoku_count_bits (survey->slots[digit][region]) > 2)
        for (int i = 0; i < survey->n_links[digit]; i++)
          join_link_to_region (search, digit, &survey->links[digit][i], region);
}
