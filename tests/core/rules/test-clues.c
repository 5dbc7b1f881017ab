/* Each kind of clue by itself: its fillings against all that there are, its flaws and its clashes.
 */
#include "sudoku-clash.h"
#include "sudoku-position.h"
#include "sudoku-test-clues.h"
#include "sudoku-test-puzzles.h"

#define CLUE_RULES (SUDOKU_LISTED_RULES & ~sudoku_rules_of_shape (SUDOKU_SHAPE_SWITCH))

typedef struct
{
  const SudokuPuzzle *puzzle;
  const SudokuPart *part;
  SudokuDigits options[SUDOKU_MAX_CELLS];
  SudokuDigits possible[SUDOKU_MAX_CELLS];
  SudokuCells peers[SUDOKU_MAX_PART_CELLS];
  guint8 values[SUDOKU_MAX_CELLS];
} Listing;

static void
list_fillings (Listing *listing, int position)
{
  const SudokuPart *part = listing->part;
  SudokuDigits options;

  if (position == part->n_cells)
    {
      if (sudoku_test_keeps_clue (listing->puzzle, sudoku_puzzle_clue (listing->puzzle, 0),
                                  listing->values))
        SUDOKU_FOR_EACH_CELL (cell, part->set)
          listing->possible[cell] |= sudoku_digit_bit (listing->values[cell]);
      return;
    }
  options = listing->options[part->cells[position]];
  for (int i = 0; i < position; i++)
    if (sudoku_cells_has (&listing->peers[position], part->cells[i]))
      options &= ~sudoku_digit_bit (listing->values[part->cells[i]]);
  SUDOKU_FOR_EACH_DIGIT (digit, options)
    {
      listing->values[part->cells[position]] = (guint8)digit;
      list_fillings (listing, position + 1);
    }
}

/* Returns whether the part has a filling. It must be the whole clue. */
static gboolean
assert_exact_fillings (const SudokuPosition *position, int index, SudokuRandom *random)
{
  Listing listing
      = { sudoku_position_get_puzzle (position), sudoku_position_get_part (position, index) };
  SudokuDigits possible[SUDOKU_MAX_CELLS] = { 0 };
  gboolean any;

  for (int i = 0; i < listing.part->n_cells; i++)
    {
      guint64 bits = sudoku_random_next (random);

      listing.options[listing.part->cells[i]]
          = (bits | bits >> 16) & sudoku_digits_up_to (listing.puzzle->size);
      listing.peers[i] = sudoku_puzzle_peers (listing.puzzle, listing.part->cells[i]);
    }
  list_fillings (&listing, 0);
  any = sudoku_position_fill_part (position, index, listing.options, possible);
  g_assert_cmpint (any, ==, sudoku_position_fill_part (position, index, listing.options, NULL));

  /* A sandwich has more fillings than hold, by design. */
  SUDOKU_FOR_EACH_CELL (cell, listing.part->set)
    if (listing.part->rule == SUDOKU_RULE_SANDWICH)
      g_assert_cmphex (listing.possible[cell] & ~possible[cell], ==, 0);
    else
      g_assert_cmphex (any ? possible[cell] : 0, ==, listing.possible[cell]);
  return any;
}

static gboolean
is_whole_clue (const SudokuPosition *position, int index, const SudokuClue *clue)
{
  const SudokuPart *part = sudoku_position_get_part (position, index);

  if (part->kind == SUDOKU_PART_WHOLE)
    return sudoku_position_count_parts (position) == 1;
  return clue->n_cells == (part->kind == SUDOKU_PART_PAIR ? 2 : 3);
}

static void
test_fillings (gconstpointer data)
{
  SudokuRule rule = GPOINTER_TO_INT (data);
  SudokuRandom random = { rule };
  int n_fillable = 0;

  for (int round = 0; round < 400; round++)
    {
      gboolean is_long = sudoku_rule_info (rule)->shape == SUDOKU_SHAPE_OUTSIDE;
      g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (round % 2 == 0 || is_long ? 6 : 9);
      SudokuClue clue = sudoku_test_random_clue (rule, puzzle->size, &random);
      g_autoptr (SudokuPosition) position = NULL;

      sudoku_puzzle_set_switch (puzzle, SUDOKU_RULE_ANTI_KNIGHT, round % 3 == 0);
      sudoku_puzzle_add_clue (puzzle, &clue);
      position = sudoku_position_new (puzzle, NULL);
      for (int index = 0; index < sudoku_position_count_parts (position); index++)
        if (is_whole_clue (position, index, &clue))
          n_fillable += assert_exact_fillings (position, index, &random);
    }
  g_assert_cmpint (n_fillable, >, 10);
}

/* A clue holds on a full grid just when nothing clashes, and emptying cells makes no clash. */
static void
test_clashes (void)
{
  g_autoptr (SudokuPuzzle) full
      = sudoku_generate_full (sudoku_mix_of (SUDOKU_VARIANT_MINI), 1, NULL);
  SudokuRandom random = { 3 };

  SUDOKU_FOR_EACH_RULE (rule, CLUE_RULES)
    {
      int seen[2] = { 0 };

      for (int round = 0; round < 600; round++)
        {
          g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_copy (full);
          SudokuClue clue = sudoku_test_random_clue (rule, 6, &random);
          gboolean holds = sudoku_test_keeps_clue (puzzle, &clue, full->givens);

          seen[holds]++;
          sudoku_puzzle_add_clue (puzzle, &clue);
          g_assert_cmpint (sudoku_is_solved (puzzle, puzzle->givens), ==, holds);
          for (int i = 0; i < clue.n_cells && holds; i++)
            {
              g_autoptr (GArray) clashes = NULL;

              puzzle->givens[clue.cells[sudoku_random_below (&random, clue.n_cells)]] = 0;
              clashes = sudoku_find_clashes (puzzle, puzzle->givens);
              g_assert_cmpuint (clashes->len, ==, 0);
            }
        }
      g_assert_true (seen[FALSE] > 0 && seen[TRUE] > 0);
    }
}

static void
test_clash_names_the_digits_at_fault (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  SudokuClue clue = { SUDOKU_RULE_THERMOMETER, .n_cells = 4, .cells = { 0, 1, 2, 3 } };
  guint8 values[SUDOKU_MAX_CELLS] = { 1, 5, 0, 6 };
  g_autoptr (GArray) clashes = NULL;
  const SudokuClash *clash;

  sudoku_puzzle_add_clue (puzzle, &clue);
  clashes = sudoku_find_clashes (puzzle, values);
  g_assert_cmpuint (clashes->len, ==, 1);
  clash = &g_array_index (clashes, SudokuClash, 0);
  g_assert_cmpint (clash->kind, ==, SUDOKU_CLASH_CLUE);
  g_assert_true (sudoku_cells_equal (clash->cells,
                                     sudoku_cells_or (sudoku_cells_of (1), sudoku_cells_of (3))));
}

static void
test_fitted_candidates (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  SudokuClue clue = { SUDOKU_RULE_THERMOMETER, .n_cells = 4, .cells = { 0, 1, 2, 3 } };
  SudokuDigits candidates[SUDOKU_MAX_CELLS];

  sudoku_puzzle_add_clue (puzzle, &clue);
  sudoku_legal_candidates (puzzle, puzzle->givens, candidates);
  sudoku_fit_candidates_to_clues (puzzle, puzzle->givens, candidates);
  for (int cell = 0; cell < 4; cell++)
    g_assert_cmphex (candidates[cell], ==, sudoku_digits_up_to (6) << cell);
  g_assert_cmphex (candidates[4], ==, sudoku_digits_up_to (9));
}

static void
test_flaws (void)
{
  static const struct
  {
    SudokuFlaw flaw;
    SudokuClue clue;
  } cases[] = {
    { SUDOKU_FLAW_CLUE_OFF_BOARD, { SUDOKU_RULE_ARROW, .n_cells = 2, .cells = { 15, 16 } } },
    { SUDOKU_FLAW_CLUE_TOO_FEW_CELLS, { SUDOKU_RULE_WHISPER, .n_cells = 1 } },
    { SUDOKU_FLAW_CLUE_TOO_FEW_CELLS, { SUDOKU_RULE_SANDWICH, .n_cells = 2, .cells = { 0, 1 } } },
    { SUDOKU_FLAW_CLUE_TOO_MANY_CELLS, { SUDOKU_RULE_X, .n_cells = 3, .cells = { 0, 1, 2 } } },
    { SUDOKU_FLAW_CLUE_SHAPE, { SUDOKU_RULE_V, .n_cells = 2, .cells = { 3, 4 } } },
    { SUDOKU_FLAW_CLUE_SHAPE, { SUDOKU_RULE_EXTRA_REGION, .n_cells = 4, .cells = { 0, 1, 2, 2 } } },
    { SUDOKU_FLAW_CLUE_SHAPE, { SUDOKU_RULE_LITTLE_KILLER, 4, .n_cells = 2, .cells = { 0, 5 } } },
    { SUDOKU_FLAW_CLUE_SHAPE, { SUDOKU_RULE_QUADRUPLE, 0, 1, { 1 }, 4, { 3, 4, 7, 8 } } },
    { SUDOKU_FLAW_CLUE_DIGITS, { SUDOKU_RULE_QUADRUPLE, 0, 1, { 5 }, 4, { 0, 1, 4, 5 } } },
    { SUDOKU_FLAW_CLUE_SUM, { SUDOKU_RULE_SANDWICH, 6, .n_cells = 4, .cells = { 0, 1, 2, 3 } } },
    { SUDOKU_FLAW_NONE, { SUDOKU_RULE_SANDWICH, 5, .n_cells = 4, .cells = { 3, 2, 1, 0 } } },
    { SUDOKU_FLAW_NONE, { SUDOKU_RULE_LITTLE_KILLER, 4, .n_cells = 1, .cells = { 3 } } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (sudoku_clue_find_flaw (&cases[i].clue, 4), ==, cases[i].flaw);
}

static void
test_reversed (void)
{
  SudokuRandom random = { 5 };

  SUDOKU_FOR_EACH_RULE (rule, CLUE_RULES)
    {
      g_autoptr (SudokuPuzzle) one = sudoku_puzzle_new (9);
      g_autoptr (SudokuPuzzle) other = sudoku_puzzle_new (9);
      SudokuClue clue = sudoku_test_random_clue (rule, 9, &random);
      SudokuClue reversed = clue;
      gboolean same_ends = clue.cells[0] == clue.cells[clue.n_cells - 1];

      for (int i = 0; i < clue.n_cells; i++)
        reversed.cells[i] = clue.cells[clue.n_cells - 1 - i];
      sudoku_puzzle_add_clue (one, &clue);
      g_assert_false (sudoku_puzzle_equal (one, other));
      sudoku_puzzle_add_clue (other, &reversed);
      if (!same_ends)
        g_assert_cmpint (sudoku_puzzle_equal (one, other), ==, !sudoku_rule_info (rule)->directed);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  SUDOKU_FOR_EACH_RULE (rule, CLUE_RULES & sudoku_rules_with_parts ())
    {
      g_autofree char *path = g_strconcat ("/clues/fillings/", sudoku_rule_id (rule), NULL);

      g_test_add_data_func (path, GINT_TO_POINTER (rule), test_fillings);
    }
  g_test_add_func ("/clues/clashes", test_clashes);
  g_test_add_func ("/clues/digits-at-fault", test_clash_names_the_digits_at_fault);
  g_test_add_func ("/clues/fitted-candidates", test_fitted_candidates);
  g_test_add_func ("/clues/flaws", test_flaws);
  g_test_add_func ("/clues/reversed", test_reversed);
  return g_test_run ();
}
