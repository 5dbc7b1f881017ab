/* Beyond the patterns: assume a candidate and solve on to a contradiction, or else reveal a digit.
 */
#include "sudoku-finders.h"
#include "sudoku-forced-line.h"
#include "sudoku-ladder.h"

/* The work, in steps and fillings, that one round of assumptions may take. */
#define FORCING_BUDGET 3000000
/* The shortest line of so many is the one shown. */
#define LINES_COMPARED 6
#define N_ROUNDS 3

/* Each round allows more on the way, and comes only if those before it found nothing. */
static SudokuTechniques
techniques_in (const SudokuLayout *layout, int round)
{
  const SudokuTechniques added[N_ROUNDS] = {
    SUDOKU_TECHNIQUES (SUDOKU_TECHNIQUE_CAGE_LAST_CELL, SUDOKU_TECHNIQUE_CLUE_LAST_CELL,
                       SUDOKU_TECHNIQUE_HIDDEN_SINGLE_BOX, SUDOKU_TECHNIQUE_HIDDEN_SINGLE,
                       SUDOKU_TECHNIQUE_NAKED_SINGLE, SUDOKU_TECHNIQUE_CAGE_COMBINATION,
                       SUDOKU_TECHNIQUE_CLUE_COMBINATION, SUDOKU_TECHNIQUE_HIDDEN_WINDOW,
                       SUDOKU_TECHNIQUE_CLUE_LONG),
    SUDOKU_TECHNIQUES (
        SUDOKU_TECHNIQUE_RULE_45, SUDOKU_TECHNIQUE_LOCKED_CANDIDATES, SUDOKU_TECHNIQUE_CAGE_LOCKED,
        SUDOKU_TECHNIQUE_CLUE_TRIPLE, SUDOKU_TECHNIQUE_CLUE_LOCKED, SUDOKU_TECHNIQUE_CLUE_POINTING,
        SUDOKU_TECHNIQUE_NAKED_PAIR, SUDOKU_TECHNIQUE_HIDDEN_PAIR, SUDOKU_TECHNIQUE_RULE_45_PAIR),
    SUDOKU_TECHNIQUES (SUDOKU_TECHNIQUE_NAKED_TRIPLE, SUDOKU_TECHNIQUE_HIDDEN_TRIPLE,
                       SUDOKU_TECHNIQUE_LAW_OF_LEFTOVERS, SUDOKU_TECHNIQUE_RULE_45_TRIPLE,
                       SUDOKU_TECHNIQUE_RULE_45_QUAD),
  };
  SudokuTechniques techniques = SUDOKU_NO_TECHNIQUES;

  for (int i = 0; i <= round; i++)
    techniques = sudoku_techniques_or (techniques, added[i]);
  return sudoku_ladder_among (layout, techniques);
}

typedef struct
{
  SudokuSearch *search;
  SudokuTechniques techniques;
  gint64 work;
  SudokuDigits safe[SUDOKU_MAX_CELLS]; /* what follows from an assumption that led nowhere */
  int n_lines;

  SudokuCandidate assumed; /* these are of the shortest line */
  GPtrArray *line;
  SudokuContradiction contradiction;
} Round;

/* Far quicker than finding the line. */
static gboolean
fails (Round *round, SudokuCandidate assumed)
{
  SudokuSearch search;
  SudokuGrid grid;

  sudoku_grid_copy (&grid, round->search->grid);
  sudoku_grid_place (&grid, assumed.cell, assumed.digit);
  sudoku_search_init (&search, &grid, NULL);
  sudoku_ladder_close (&search, round->techniques, grid.layout->all_cells);
  round->work += search.work + search.n_steps + grid.n_open;
  if (grid.broken || (grid.n_open == 0 && !sudoku_grid_is_solved (&grid)))
    return TRUE;
  for (int cell = 0; cell < grid.layout->n_cells; cell++)
    round->safe[cell] |= sudoku_digit_bit (grid.values[cell]);
  return FALSE;
}

static void
try_assuming (Round *round, SudokuCandidate assumed)
{
  SudokuContradiction contradiction;
  g_autoptr (GPtrArray) line = NULL;

  if (round->n_lines == LINES_COMPARED || round->work > FORCING_BUDGET
      || sudoku_digits_has (round->safe[assumed.cell], assumed.digit)
      || sudoku_search_knows_true (round->search, assumed.cell, assumed.digit)
      || !fails (round, assumed))
    return;
  line = sudoku_forced_line_find (round->search->grid, assumed, round->techniques, &contradiction);
  round->n_lines += line != NULL;
  if (line == NULL || (round->line != NULL && round->line->len <= line->len))
    return;
  g_clear_pointer (&round->line, g_ptr_array_unref);
  round->line = g_steal_pointer (&line);
  round->assumed = assumed;
  round->contradiction = contradiction;
}

/* The fewest ways that its cell, or its digit in a unit, has: with two, refuting it leaves a
 * single. */
static int
count_ways (const SudokuSearch *search, int cell, int digit)
{
  const SudokuLayout *layout = search->grid->layout;
  int ways = sudoku_count_bits (search->survey.candidates[cell]);

  for (int i = 0; i < layout->n_homes[cell]; i++)
    ways = MIN (ways, sudoku_count_bits (search->survey.slots[digit][layout->homes[cell][i].unit]));
  return MAX (ways, 2);
}

static void
run_round (Round *round)
{
  const SudokuGrid *grid = round->search->grid;

  for (int ways = 2; ways <= grid->layout->size && round->line == NULL; ways++)
    SUDOKU_FOR_EACH_CELL (cell, grid->open)
      SUDOKU_FOR_EACH_DIGIT (digit, grid->candidates[cell])
        if (count_ways (round->search, cell, digit) == ways)
          try_assuming (round, (SudokuCandidate){ cell, digit });
}

static void
describe (const Round *round, SudokuStep *step)
{
  SudokuLink link = { .to = round->assumed };

  step->line = g_ptr_array_ref (round->line);
  step->contradiction = round->contradiction;
  step->cells = round->contradiction.cells;
  for (guint i = 0; i < round->line->len; i++)
    {
      const SudokuStep *forced = round->line->pdata[i];

      if (forced->placements->len == 0)
        continue;
      link = (SudokuLink){ link.to, g_array_index (forced->placements, SudokuCandidate, 0) };
      g_array_append_val (step->consequences, link.to);
      g_array_append_val (step->links, link);
    }
}

void
sudoku_find_forcing_chain (SudokuSearch *search, int order)
{
  sudoku_search_survey (search);
  for (int number = 0; number < N_ROUNDS; number++)
    {
      Round round = { search, techniques_in (search->grid->layout, number) };
      SudokuStep *step;

      run_round (&round);
      if (round.line == NULL)
        continue;
      step = sudoku_search_eliminate (search, sudoku_cells_of (round.assumed.cell),
                                      sudoku_digit_bit (round.assumed.digit));
      if (step != NULL)
        describe (&round, step);
      g_ptr_array_unref (round.line);
      return;
    }
}

void
sudoku_find_reveal (SudokuSearch *search, int order)
{
  int cell = sudoku_grid_narrowest_cell (search->grid);

  if (search->solution != NULL && cell >= 0)
    sudoku_search_place (search, cell, search->solution[cell]);
}
