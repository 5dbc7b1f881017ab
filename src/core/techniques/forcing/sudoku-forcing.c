/* Beyond the patterns: suppose a candidate and solve on to a dead end, or else reveal a digit. */
#include "sudoku-finders.h"
#include "sudoku-forced-line.h"
#include "sudoku-ladder.h"

/* The work, in steps and fillings, that one round of suppositions may take. */
#define FORCING_BUDGET 3000000
/* The shortest line of so many is the one shown. */
#define LINES_COMPARED 6
#define N_ROUNDS 3
/* Splits are tried after so many suppositions: those that leave the fewest candidates. */
#define STALLS_SPLIT 100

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
                       SUDOKU_TECHNIQUE_RULE_45_QUAD, SUDOKU_TECHNIQUE_CAGE_MUST_USE,
                       SUDOKU_TECHNIQUE_CLUE_MUST_USE),
  };
  SudokuTechniques techniques = SUDOKU_NO_TECHNIQUES;

  for (int i = 0; i <= round; i++)
    techniques = sudoku_techniques_or (techniques, added[i]);
  return sudoku_ladder_among (layout, techniques);
}

typedef struct
{
  SudokuCandidate supposed;
  int n_left; /* candidates */
} Stall;

typedef struct
{
  SudokuSearch *search;
  SudokuTechniques techniques;
  gint64 work;
  SudokuDigits safe[SUDOKU_MAX_CELLS]; /* what follows from a supposition that led nowhere */
  GArray *stalls;                      /* Stall */
  int n_lines;
  GArray *turns; /* of the shortest line, or NULL */
} Round;

/* Far quicker than finding the line. Leaves in @grid what follows from @start. */
static gboolean
fails (Round *round, const SudokuGrid *start, SudokuCells cells, SudokuDigits digits,
       SudokuGrid *grid)
{
  SudokuSearch search;

  sudoku_grid_copy (grid, start);
  sudoku_grid_suppose (grid, cells, digits);
  sudoku_search_init (&search, grid, NULL);
  sudoku_ladder_close (&search, round->techniques, grid->layout->all_cells);
  round->work += search.work + search.n_steps + grid->n_open;
  return grid->broken || (grid->n_open == 0 && !sudoku_grid_is_solved (grid));
}

static gboolean
candidate_fails (Round *round, SudokuCandidate supposed, SudokuGrid *grid)
{
  return fails (round, round->search->grid, sudoku_cells_of (supposed.cell),
                sudoku_digit_bit (supposed.digit), grid);
}

static void
keep_if_shorter (Round *round, SudokuCandidate supposed, const SudokuSplit *split)
{
  g_autoptr (GArray) turns
      = sudoku_forced_line_find (round->search->grid, supposed, split, round->techniques);

  round->n_lines += turns != NULL;
  if (turns == NULL || (round->turns != NULL && round->turns->len <= turns->len))
    return;
  g_clear_pointer (&round->turns, g_array_unref);
  round->turns = g_steal_pointer (&turns);
}

static gboolean
is_over (const Round *round)
{
  return round->n_lines == LINES_COMPARED || round->work > FORCING_BUDGET;
}

static void
try_supposing (Round *round, SudokuCandidate supposed)
{
  SudokuGrid grid;
  Stall stall = { supposed };

  if (is_over (round) || sudoku_digits_has (round->safe[supposed.cell], supposed.digit)
      || sudoku_search_knows_true (round->search, supposed.cell, supposed.digit))
    return;
  if (candidate_fails (round, supposed, &grid))
    {
      keep_if_shorter (round, supposed, NULL);
      return;
    }
  for (int cell = 0; cell < grid.layout->n_cells; cell++)
    round->safe[cell] |= sudoku_digit_bit (grid.values[cell]);
  stall.n_left = sudoku_grid_count_candidates (&grid);
  g_array_append_val (round->stalls, stall);
}

static void
try_splitting (Round *round, SudokuCandidate supposed)
{
  g_autoptr (GArray) splits = NULL;
  SudokuGrid stalled;
  SudokuGrid grid;

  candidate_fails (round, supposed, &stalled);
  splits = sudoku_splits_list (&stalled);
  for (guint i = 0; i < splits->len && !is_over (round); i++)
    {
      const SudokuSplit *split = &g_array_index (splits, SudokuSplit, i);
      int n_failed = 0;

      while (n_failed < split->n_cases
             && fails (round, &stalled, split->cells[n_failed], split->digits[n_failed], &grid))
        n_failed++;
      if (n_failed == split->n_cases)
        keep_if_shorter (round, supposed, split);
    }
}

static int
compare_stalls (gconstpointer a, gconstpointer b)
{
  return ((const Stall *)a)->n_left - ((const Stall *)b)->n_left;
}

static void
split_stalls (Round *round)
{
  round->work = 0;
  g_array_sort (round->stalls, compare_stalls);
  for (guint i = 0;
       i < MIN (round->stalls->len, STALLS_SPLIT) && round->turns == NULL && !is_over (round); i++)
    try_splitting (round, g_array_index (round->stalls, Stall, i).supposed);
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
try_all (Round *round)
{
  const SudokuGrid *grid = round->search->grid;

  for (int ways = 2; ways <= grid->layout->size && round->turns == NULL; ways++)
    SUDOKU_FOR_EACH_CELL (cell, grid->open)
      SUDOKU_FOR_EACH_DIGIT (digit, grid->candidates[cell])
        if (count_ways (round->search, cell, digit) == ways)
          try_supposing (round, (SudokuCandidate){ cell, digit });
}

static void
conclude (SudokuSearch *search, GArray *turns)
{
  const SudokuTurn *turn = &g_array_index (turns, SudokuTurn, 0);
  SudokuStep *step = sudoku_search_eliminate (search, turn->cells, turn->digits);

  if (step == NULL)
    return;
  while (turn->kind != SUDOKU_TURN_DEAD_END && !sudoku_turn_is_split (turn))
    turn++;
  step->cells = turn->cells;
  g_array_unref (step->turns);
  step->turns = g_array_ref (turns);
}

void
sudoku_find_forcing_chain_against (SudokuSearch *search, const SudokuCandidate *only)
{
  g_autoptr (GArray) turns = NULL;

  sudoku_search_survey (search);
  for (int number = 0; number < N_ROUNDS && turns == NULL; number++)
    {
      g_autoptr (GArray) stalls = g_array_new (FALSE, FALSE, sizeof (Stall));
      Round round = { search, techniques_in (search->grid->layout, number), .stalls = stalls };

      if (only != NULL)
        try_supposing (&round, *only);
      else
        try_all (&round);
      if (round.turns == NULL && number == N_ROUNDS - 1)
        split_stalls (&round);
      turns = round.turns;
    }
  if (turns != NULL)
    conclude (search, turns);
}

void
sudoku_find_forcing_chain (SudokuSearch *search, int order)
{
  sudoku_find_forcing_chain_against (search, NULL);
}

void
sudoku_find_reveal (SudokuSearch *search, int order)
{
  int cell = sudoku_grid_narrowest_cell (search->grid);

  if (search->solution != NULL && cell >= 0)
    sudoku_search_place (search, cell, search->solution[cell]);
}
