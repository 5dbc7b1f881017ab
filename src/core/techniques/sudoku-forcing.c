/* Beyond the ladder: assume a candidate and follow singles to a dead end, or else reveal a digit.
 */
#include "sudoku-finders.h"
#include "sudoku-ladder.h"

/* The work, in placements and cage fillings, that one step may spend on assumptions. */
#define FORCING_BUDGET 200000

typedef struct
{
  int length;
  SudokuCandidate placements[SUDOKU_MAX_CELLS]; /* the assumption first */
} Line;

static gint64
settle_cages (SudokuGrid *grid)
{
  SudokuSearch search;

  sudoku_search_init (&search, grid, NULL);
  sudoku_ladder_run (&search, SUDOKU_TECHNIQUE_CAGE_COMBINATION);
  return search.work;
}

/* Follows @line's assumption in waves, so that near consequences come before far ones. Returns
 * whether it meets a dead end in fewer than @max_length placements. */
static gboolean
follow (SudokuSearch *search, Line *line, int max_length)
{
  SudokuDigits forced[SUDOKU_MAX_CELLS];
  SudokuCells wave = sudoku_cells_of (line->placements[0].cell);
  SudokuGrid grid;

  sudoku_grid_copy (&grid, search->grid);
  forced[line->placements[0].cell] = sudoku_digit_bit (line->placements[0].digit);
  line->length = 0;
  while (sudoku_cells_any (wave) && line->length < max_length)
    {
      SUDOKU_FOR_EACH_CELL (cell, wave)
        if ((forced[cell] & grid.candidates[cell]) != 0)
          {
            int digit = sudoku_digits_lowest (forced[cell] & grid.candidates[cell]);

            line->placements[line->length++] = (SudokuCandidate){ cell, digit };
            sudoku_grid_place (&grid, cell, digit);
            search->work++;
          }
      search->work += settle_cages (&grid);
      wave = sudoku_grid_find_singles (&grid, forced, NULL);
      if (grid.broken)
        return line->length < max_length;
    }
  return FALSE;
}

/* Plays @line without the placement at @skipped, and without those that then no longer follow.
 * Returns whether the dead end still comes, and leaves in @kept what led to it. */
static gboolean
replay (const SudokuGrid *start, const Line *line, int skipped, SudokuGrid *grid, Line *kept)
{
  SudokuDigits forced[SUDOKU_MAX_CELLS];
  SudokuCells singles = SUDOKU_NO_CELLS;

  sudoku_grid_copy (grid, start);
  kept->length = 0;
  for (int i = 0; i < line->length && !grid->broken; i++)
    {
      SudokuCandidate next = line->placements[i];

      if (i > 0
          && (i == skipped || !sudoku_cells_has (&singles, next.cell)
              || !sudoku_digits_has (forced[next.cell], next.digit)))
        continue;
      kept->placements[kept->length++] = next;
      sudoku_grid_place (grid, next.cell, next.digit);
      settle_cages (grid);
      singles = sudoku_grid_find_singles (grid, forced, NULL);
    }
  return grid->broken;
}

static void
describe_dead_end (const SudokuSearch *search, SudokuStep *step, const SudokuGrid *grid)
{
  const SudokuLayout *layout = grid->layout;

  SUDOKU_FOR_EACH_CELL (cell, grid->open)
    if (grid->candidates[cell] == 0)
      {
        step->dead_end = SUDOKU_DEAD_END_CELL;
        step->cells = sudoku_cells_of (cell);
        return;
      }

  for (int unit = 0; unit < layout->n_rule_units; unit++)
    {
      SudokuDigits several;
      SudokuDigits homeless
          = grid->missing[unit] & ~sudoku_grid_unit_candidates (grid, unit, &several);

      if (homeless != 0)
        {
          step->dead_end = SUDOKU_DEAD_END_UNIT;
          step->digit = sudoku_digits_lowest (homeless);
          sudoku_search_name_unit (search, step->units, unit);
          return;
        }
    }

  /* Cages are settled in order, and the search stops at the one that fails. */
  step->dead_end = SUDOKU_DEAD_END_CAGE;
  for (step->cage = 0; step->cage < layout->n_cages - 1; step->cage++)
    if (layout->cages[step->cage].sum != 0
        && grid->cage_stamps[step->cage] != sudoku_grid_cage_stamp (grid, step->cage))
      return;
}

static void
describe (const SudokuSearch *search, SudokuStep *step, Line *line)
{
  SudokuGrid grid;
  Line kept;

  for (int skipped = line->length - 1; skipped > 0; skipped--)
    if (replay (search->grid, line, skipped, &grid, &kept))
      *line = kept;
  replay (search->grid, line, 0, &grid, &kept);

  describe_dead_end (search, step, &grid);
  for (int i = 1; i < kept.length; i++)
    {
      SudokuLink link = { kept.placements[i - 1], kept.placements[i] };

      g_array_append_val (step->consequences, kept.placements[i]);
      g_array_append_val (step->links, link);
    }
}

/* Whether refuting the candidate leaves a single. */
static gboolean
is_strongly_linked (const SudokuSearch *search, int cell, int digit)
{
  const SudokuLayout *layout = search->grid->layout;

  for (int i = 0; i < layout->n_homes[cell]; i++)
    if (sudoku_is_two_bits (search->survey.slots[digit][layout->homes[cell][i].unit]))
      return TRUE;
  return sudoku_cells_has (&search->survey.two_candidates, cell);
}

static gboolean
find_shortest_line (SudokuSearch *search, gboolean linked, gint64 work_limit, Line *best)
{
  int max_length = SUDOKU_MAX_CELLS + 1;
  Line line;

  SUDOKU_FOR_EACH_CELL (cell, search->grid->open)
    SUDOKU_FOR_EACH_DIGIT (digit, search->grid->candidates[cell])
      {
        line.placements[0] = (SudokuCandidate){ cell, digit };
        if (search->work < work_limit && !sudoku_search_knows_true (search, cell, digit)
            && is_strongly_linked (search, cell, digit) == linked
            && follow (search, &line, max_length))
          {
            *best = line;
            max_length = line.length;
          }
      }
  return max_length <= SUDOKU_MAX_CELLS;
}

void
sudoku_find_forcing_chain (SudokuSearch *search, int order)
{
  gint64 work_limit = search->work + FORCING_BUDGET;
  SudokuStep *step;
  Line line;

  sudoku_search_survey (search);
  if (!find_shortest_line (search, TRUE, work_limit, &line)
      && !find_shortest_line (search, FALSE, work_limit, &line))
    return;

  step = sudoku_search_eliminate (search, sudoku_cells_of (line.placements[0].cell),
                                  sudoku_digit_bit (line.placements[0].digit));
  if (step != NULL)
    describe (search, step, &line);
}

void
sudoku_find_reveal (SudokuSearch *search, int order)
{
  int cell = sudoku_grid_narrowest_cell (search->grid);

  if (search->solution != NULL && cell >= 0)
    sudoku_search_place (search, cell, search->solution[cell]);
}
