#include "sudoku-mastery.h"

/* @results has an 'r' for each right answer and an 'm' for each miss. */
static void
add (SudokuMastery *mastery, SudokuTechnique technique, const char *results)
{
  for (; *results != '\0'; results++)
    sudoku_mastery_add (mastery, technique, *results == 'r');
}

static SudokuTechnique
next_of (const SudokuMastery *mastery)
{
  SudokuTechnique next;

  g_assert_true (sudoku_mastery_find_next (mastery, &next));
  return next;
}

static void
test_five_in_a_row (void)
{
  SudokuMastery mastery = { 0 };

  add (&mastery, SUDOKU_TECHNIQUE_X_WING, "rrrrmrrrr");
  g_assert_false (sudoku_techniques_any (sudoku_mastery_get_mastered (&mastery)));
  add (&mastery, SUDOKU_TECHNIQUE_X_WING, "r");
  g_assert_true (sudoku_techniques_equal (sudoku_mastery_get_mastered (&mastery),
                                          sudoku_techniques_of (SUDOKU_TECHNIQUE_X_WING)));
  add (&mastery, SUDOKU_TECHNIQUE_X_WING, "m");
  g_assert_false (sudoku_techniques_any (sudoku_mastery_get_mastered (&mastery)));
}

static void
test_what_comes_next (void)
{
  SudokuMastery mastery = { 0 };
  SudokuTechnique next;

  g_assert_cmpint (next_of (&mastery), ==, SUDOKU_TECHNIQUE_FULL_HOUSE);
  add (&mastery, SUDOKU_TECHNIQUE_FULL_HOUSE, "rrrrr");
  g_assert_cmpint (next_of (&mastery), ==, SUDOKU_TECHNIQUE_HIDDEN_SINGLE_BOX);

  /* One who starts higher up is not sent back, but what they began comes first. */
  add (&mastery, SUDOKU_TECHNIQUE_X_WING, "rrrrr");
  g_assert_cmpint (next_of (&mastery), ==, SUDOKU_TECHNIQUE_SKYSCRAPER);
  add (&mastery, SUDOKU_TECHNIQUE_RULE_45, "m");
  g_assert_cmpint (next_of (&mastery), ==, SUDOKU_TECHNIQUE_RULE_45);

  for (int i = 0; i < SUDOKU_N_TECHNIQUES && sudoku_mastery_find_next (&mastery, &next); i++)
    add (&mastery, next, "rrrrr");
  g_assert_false (sudoku_mastery_find_next (&mastery, &next));
  g_assert_cmpuint (mastery.skills[SUDOKU_TECHNIQUE_NAKED_PAIR].tried, ==, 5);
  g_assert_cmpuint (mastery.skills[SUDOKU_TECHNIQUE_CAGE_LOCKED].tried, ==, 0);
}

static void
test_a_first_mix (void)
{
  g_assert_true (sudoku_techniques_equal (
      sudoku_mastery_get_mix (&(SudokuMastery){ 0 }),
      SUDOKU_TECHNIQUES (SUDOKU_TECHNIQUE_FULL_HOUSE, SUDOKU_TECHNIQUE_HIDDEN_SINGLE_BOX,
                         SUDOKU_TECHNIQUE_HIDDEN_SINGLE, SUDOKU_TECHNIQUE_NAKED_SINGLE)));
}

static void
test_misses_return (void)
{
  SudokuMastery mastery = { 0 };
  SudokuRandom random = { 1 };
  int drawn[SUDOKU_N_TECHNIQUES] = { 0 };

  add (&mastery, SUDOKU_TECHNIQUE_NAKED_PAIR, "mmrrrrr");
  add (&mastery, SUDOKU_TECHNIQUE_HIDDEN_PAIR, "rr");
  add (&mastery, SUDOKU_TECHNIQUE_X_WING, "mr");
  add (&mastery, SUDOKU_TECHNIQUE_XY_WING, "mmm");
  for (int i = 0; i < 22000; i++)
    drawn[sudoku_mastery_draw (&mastery, &random)]++;
  g_assert_cmpfloat_with_epsilon (drawn[SUDOKU_TECHNIQUE_NAKED_PAIR], 1000, 200);
  g_assert_cmpfloat_with_epsilon (drawn[SUDOKU_TECHNIQUE_HIDDEN_PAIR], 3000, 200);
  g_assert_cmpfloat_with_epsilon (drawn[SUDOKU_TECHNIQUE_X_WING], 6000, 200);
  g_assert_cmpfloat_with_epsilon (drawn[SUDOKU_TECHNIQUE_XY_WING], 12000, 200);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mastery/five-in-a-row", test_five_in_a_row);
  g_test_add_func ("/mastery/next", test_what_comes_next);
  g_test_add_func ("/mastery/first-mix", test_a_first_mix);
  g_test_add_func ("/mastery/misses-return", test_misses_return);
  return g_test_run ();
}
