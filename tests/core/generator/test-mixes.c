/* Mixes and sizes: their names, their puzzles, and those that can't be had. */
#include "promises.h"
#include "sudoku-series.h"

static void
test_names (void)
{
  static const char *const bad[]
      = { "", "+", "x+", "mini+x", "classic+x", "custom", "mixed", "x,killer" };
  g_autofree char *id = sudoku_mix_to_id (mix_named ("Anti-Knight + X+killer+x", 0));
  SudokuMix mix;

  g_assert_cmpstr (id, ==, "killer+x+anti-knight");
  g_assert_true (sudoku_mix_equal (mix_named ("classic", 6), mix_named ("mini", 0)));
  g_assert_true (sudoku_mix_is_preset (mix_named ("thermo", 9)));
  g_assert_false (sudoku_mix_is_preset (mix_named ("thermo", 6)));
  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (sudoku_mix_from_id (bad[i], 0, &mix));
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *id;
    int size;
    SudokuLevel level;
    SudokuRefusal refusal;
  } cases[] = {
    { "mini", 9, 0, SUDOKU_REFUSAL_SIZE },
    { "12x12", 6, 0, SUDOKU_REFUSAL_SIZE },
    { "classic", 7, 0, SUDOKU_REFUSAL_SIZE },
    { "windoku", 6, 0, SUDOKU_REFUSAL_SIZE },
    { "anti-king", 4, 0, SUDOKU_REFUSAL_SIZE },
    { "consecutive", 4, 0, SUDOKU_REFUSAL_NONE },
    { "consecutive+non-consecutive", 0, 0, SUDOKU_REFUSAL_OVERLAP },
    { "kropki+consecutive", 0, 0, SUDOKU_REFUSAL_OVERLAP },
    { "windoku+non-consecutive", 0, 0, SUDOKU_REFUSAL_MIX },
    { "windoku", 4, 0, SUDOKU_REFUSAL_SYMMETRY },
    { "quadruple", 4, 0, SUDOKU_REFUSAL_SYMMETRY },
    { "quadruple", 4, SUDOKU_LEVEL_EASY, SUDOKU_REFUSAL_NONE },
    { "thermo+anti-knight+anti-king", 6, 0, SUDOKU_REFUSAL_MIX },
    { "classic", 4, SUDOKU_LEVEL_EASY, SUDOKU_REFUSAL_LEVEL_AT_SIZE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (
        sudoku_request_check (
            &(SudokuRequest){ mix_named (cases[i].id, cases[i].size), cases[i].level }, NULL),
        ==, cases[i].refusal);
}

/* On small boards the solver can say which sets of switches have a grid. */
static void
test_refused_switches_have_no_grid (void)
{
  static const SudokuVariant switches[]
      = { SUDOKU_VARIANT_X, SUDOKU_VARIANT_ANTI_KNIGHT, SUDOKU_VARIANT_ANTI_KING,
          SUDOKU_VARIANT_NON_CONSECUTIVE };

  for (int size = 4; size <= 6; size += 2)
    for (guint chosen = 1; chosen < 1U << G_N_ELEMENTS (switches); chosen++)
      {
        SudokuMix mix = { .size = size };
        SudokuSolutions solutions;
        SudokuPuzzle empty;

        SUDOKU_FOR_EACH_BIT (i, chosen)
          sudoku_variants_add (&mix.parts, switches[i]);
        sudoku_puzzle_init_for_mix (&empty, mix);
        g_assert_cmpint (sudoku_solve (&empty, NULL, &solutions), ==, SUDOKU_OUTCOME_DONE);
        g_assert_cmpint (solutions.count > 0, ==, sudoku_mix_check (mix) == SUDOKU_REFUSAL_NONE);
      }
}

static void
test_mixes (void)
{
  static const char *const ids[] = {
    "killer+x",
    "killer+thermo",
    "killer+irregular",
    "irregular+region-sum",
    "irregular+anti-king",
    "even-odd+kropki",
    "thermo+anti-knight+arrow",
    "windoku+quadruple",
    "xv+greater-than",
    "consecutive+palindrome",
    "sandwich+whisper",
  };

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    for (SudokuLevel level = 0; level <= SUDOKU_LEVEL_MEDIUM; level += SUDOKU_LEVEL_MEDIUM)
      {
        g_test_message ("%s", ids[i]);
        sudoku_puzzle_free (generate_and_check (&(SudokuRequest){ mix_named (ids[i], 0), level }));
      }
}

/* Non-Consecutive has so few grids that its mixes take up to seconds. They are left to the
 * benchmark. */
static void
test_most_pairs (void)
{
  SudokuVariants later = sudoku_mixable_variants ();
  int count = 0;

  sudoku_variants_remove (&later, SUDOKU_VARIANT_NON_CONSECUTIVE);
  for (int one; (one = sudoku_variants_take (&later)) >= 0;)
    SUDOKU_FOR_EACH_VARIANT (other, later)
      {
        SudokuRequest request
            = { sudoku_mix_make (SUDOKU_VARIANTS (one, other), 0), SUDOKU_LEVEL_MEDIUM };

        if (sudoku_request_check (&request, NULL) != SUDOKU_REFUSAL_NONE)
          continue;
        sudoku_puzzle_free (generate_and_check (&request));
        count++;
      }
  g_assert_cmpint (count, ==, 189);
}

/* With the symmetry left open, whatever fits a 4×4 comes at its default level. */
static void
test_smallest (void)
{
  int count = 0;

  SUDOKU_FOR_EACH_VARIANT (variant, sudoku_mixable_variants ())
    {
      SudokuSeries series = { .levels = 1U << SUDOKU_LEVEL_BEGINNER, .count = 1 };
      SudokuRequest request;

      sudoku_series_add_mix (&series, sudoku_mix_make (sudoku_variants_of (variant), 4));
      sudoku_series_fit_symmetry (&series);
      request = sudoku_series_get_request (&series, 0);
      if (sudoku_mix_check (request.mix) != SUDOKU_REFUSAL_NONE)
        continue;
      sudoku_puzzle_free (generate_and_check (&request));
      count++;
    }
  g_assert_cmpint (count, ==, 19);
}

static void
test_sizes (void)
{
  SUDOKU_FOR_EACH_BIT (size, SUDOKU_MIX_SIZES)
    for (SudokuLevel level = 0; level < (size > 4 ? SUDOKU_N_LEVELS : 1); level++)
      sudoku_puzzle_free (
          generate_and_check (&(SudokuRequest){ mix_named ("classic", size), level }));

  SUDOKU_FOR_EACH_VARIANT (variant, sudoku_mixable_variants ())
    if (variant != SUDOKU_VARIANT_WINDOKU)
      sudoku_puzzle_free (generate_and_check (&(SudokuRequest){
          sudoku_mix_make (sudoku_variants_of (variant), 6), SUDOKU_LEVEL_MEDIUM }));
  sudoku_puzzle_free (generate_and_check (&(SudokuRequest){ mix_named ("irregular", 4) }));
  sudoku_puzzle_free (generate_and_check (&(SudokuRequest){ mix_named ("irregular", 12) }));
}

/* No 4×4 of marks needs a chain, but no rule says so in advance. */
static void
test_search_ends (void)
{
  SudokuRequest request = { mix_named ("even-odd", 4), SUDOKU_LEVEL_MASTER };
  SudokuPuzzle *puzzle = NULL;
  SudokuGrade grade;

  g_assert_cmpint (sudoku_generate (&request, 2, NULL, &puzzle, &grade), ==,
                   SUDOKU_OUTCOME_OVER_BUDGET);
}

static void
test_series (void)
{
  SudokuSeries series
      = { { .givens = { TRUE, 13, 13 }, .aim = SUDOKU_AIM_ON_LADDER, .seed = 3 }, 1, 6 };
  g_autofree char *options = NULL;

  sudoku_series_add_mix (&series, mix_named ("x+killer", 6));
  sudoku_series_add_mix (&series, mix_named ("thermo", 6));
  sudoku_series_add_mix (&series, mix_named ("classic", 6));
  sudoku_series_fit_symmetry (&series);
  options = sudoku_series_to_options (&series);
  g_assert_cmpstr (
      options, ==,
      "--variant mini,thermo,killer+x --size 6 --givens 13 --symmetry none --count 6 --seed 3");
  g_assert_true (
      sudoku_mix_equal (sudoku_series_get_request (&series, 4).mix, mix_named ("thermo", 6)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mixes/names", test_names);
  g_test_add_func ("/mixes/refusals", test_refusals);
  g_test_add_func ("/mixes/refused-switches-have-no-grid", test_refused_switches_have_no_grid);
  g_test_add_func ("/mixes/mixes", test_mixes);
  g_test_add_func ("/mixes/most-pairs", test_most_pairs);
  g_test_add_func ("/mixes/smallest", test_smallest);
  g_test_add_func ("/mixes/sizes", test_sizes);
  g_test_add_func ("/mixes/search-ends", test_search_ends);
  g_test_add_func ("/mixes/series", test_series);
  return g_test_run ();
}
