/* One digit's places in some lines, held by the lines that cross them. */
#include "sudoku-cover.h"
#include "sudoku-finders.h"

#include <string.h>

typedef struct
{
  SudokuSearch *search;
  int digit;
  int first_line; /* 0 for rows, the size for columns */
} Fish;

static SudokuCells
places_in_lines (const Fish *fish, int first_line, guint lines)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  SUDOKU_FOR_EACH_BIT (line, lines)
    cells = sudoku_cells_or (cells, fish->search->grid->layout->unit_sets[first_line + line]);
  return sudoku_cells_and (cells, fish->search->survey.places[fish->digit]);
}

static void
found_fish (const SudokuCover *cover, guint lines, guint crossing)
{
  const Fish *fish = cover->data;
  SudokuSearch *search = fish->search;
  const SudokuLayout *layout = search->grid->layout;
  int first_crossing = layout->size - fish->first_line;
  SudokuCells base = places_in_lines (fish, fish->first_line, lines);
  SudokuCells targets = places_in_lines (fish, first_crossing, crossing);
  SudokuCells fins = sudoku_cells_minus (base, targets);
  SudokuStep *step;

  if (cover->max_bits < cover->n_chosen)
    targets = sudoku_cells_and (sudoku_layout_seeing_all (layout, fins),
                                search->survey.places[fish->digit]);
  step = sudoku_search_eliminate (search, sudoku_cells_minus (targets, base),
                                  sudoku_digit_bit (fish->digit));
  if (step == NULL)
    return;

  step->digit = fish->digit;
  step->cells = sudoku_cells_minus (base, fins);
  step->other_cells = fins;
  SUDOKU_FOR_EACH_BIT (line, lines)
    sudoku_search_name_unit (search, step->units, fish->first_line + line);
  SUDOKU_FOR_EACH_BIT (line, crossing)
    sudoku_search_name_unit (search, step->other_units, first_crossing + line);
}

SUDOKU_COUNTS_BITS static void
search_lines (SudokuCover *cover, const guint16 *slots, int first_line)
{
  Fish *fish = cover->data;

  fish->first_line = first_line;
  for (int line = 0; line < fish->search->grid->layout->size; line++)
    sudoku_cover_offer (cover, line, slots[first_line + line]);
  sudoku_cover_run (cover);
}

/* The other open lines hold a fish the other way round that removes the same candidates. So, in its
 * turn, a fish needs no more than half of them. */
static gboolean
has_room (const Fish *fish, int order)
{
  const SudokuSearch *search = fish->search;
  int n_lines = 0;

  for (int row = 0; row < search->grid->layout->size; row++)
    n_lines += search->survey.slots[fish->digit][row] != 0;
  return n_lines >= (search->out_of_turn ? order + 1 : 2 * order);
}

void
sudoku_find_fish (SudokuSearch *search, int order)
{
  const SudokuSurvey *survey = sudoku_search_survey (search);
  int size = search->grid->layout->size;
  Fish fish = { search };
  SudokuCover cover = { order, order, found_fish, &fish };

  for (fish.digit = 1; fish.digit <= size; fish.digit++)
    if (sudoku_search_digit_is_due (search, fish.digit) && has_room (&fish, order))
      {
        search_lines (&cover, survey->slots[fish.digit], 0);
        search_lines (&cover, survey->slots[fish.digit], size);
      }
}

/* Were @target the digit, the places that it does not see would have to serve. */
static void
search_without_sight_of (SudokuCover *cover, int target)
{
  const Fish *fish = cover->data;
  const SudokuLayout *layout = fish->search->grid->layout;
  const SudokuSurvey *survey = &fish->search->survey;
  guint16 unseen[2 * SUDOKU_MAX_SIZE];

  memcpy (unseen, survey->slots[fish->digit], sizeof unseen);
  SUDOKU_FOR_EACH_CELL (cell, sudoku_cells_and (survey->places[fish->digit], layout->sight[target]))
    for (int kind = SUDOKU_UNIT_ROW; kind <= SUDOKU_UNIT_COLUMN; kind++)
      unseen[layout->homes[cell][kind].unit] &= ~(1U << layout->homes[cell][kind].slot);
  unseen[layout->homes[target][SUDOKU_UNIT_ROW].unit] = 0;
  unseen[layout->homes[target][SUDOKU_UNIT_COLUMN].unit] = 0;

  search_lines (cover, unseen, 0);
  search_lines (cover, unseen, layout->size);
}

void
sudoku_find_finned_fish (SudokuSearch *search, int order)
{
  const SudokuSurvey *survey = sudoku_search_survey (search);
  Fish fish = { search };
  SudokuCover cover = { order, order - 1, found_fish, &fish };

  for (fish.digit = 1; fish.digit <= search->grid->layout->size; fish.digit++)
    if (sudoku_search_digit_is_due (search, fish.digit))
      SUDOKU_FOR_EACH_CELL (target, survey->places[fish.digit])
        if (!search->stopped && !sudoku_search_knows_true (search, target, fish.digit))
          search_without_sight_of (&cover, target);
}
