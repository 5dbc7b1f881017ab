#include "sudoku-drill-round.h"
#include "sudoku-lessons.h"
#include "sudoku-names.h"
#include "sudoku-random.h"

static SudokuDrill *
make (SudokuTechnique technique, SudokuVariant variant, guint64 seed, int n_threads)
{
  SudokuDrillOrder order = { technique, sudoku_mix_of (variant), seed };
  SudokuDrill *drill = NULL;

  g_assert_cmpint (sudoku_drill_make (&order, n_threads, NULL, &drill), ==, SUDOKU_OUTCOME_DONE);
  return drill;
}

static const GArray *
changes_of (const SudokuDrill *drill, guint answer)
{
  const SudokuStep *step = drill->answers->pdata[answer];

  return drill->places ? step->placements : step->eliminations;
}

static SudokuCandidate
first_answer (const SudokuDrill *drill)
{
  return g_array_index (changes_of (drill, 0), SudokuCandidate, 0);
}

static void
judge (const SudokuDrill *drill, SudokuCandidate mark, SudokuDrillReply *reply)
{
  sudoku_drill_judge (drill, sudoku_cells_of (mark.cell), mark.digit, SUDOKU_NOTATION_NUMBERS,
                      reply);
}

static void
check_position (const SudokuDrill *drill)
{
  const SudokuPuzzle *puzzle = sudoku_position_get_puzzle (drill->position);

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    g_assert_true (sudoku_digits_has (
        sudoku_position_get_candidates (drill->position)[cell]
            | sudoku_digit_bit (sudoku_position_get_values (drill->position)[cell]),
        drill->grade.solutions.first[cell]));
  for (SudokuTechnique earlier = 0; earlier < drill->technique; earlier++)
    if (sudoku_technique_fits (earlier, sudoku_puzzle_rule_set (puzzle)))
      {
        g_autoptr (GPtrArray) steps = sudoku_position_find_all (drill->position, earlier);

        g_assert_cmpuint (steps->len, ==, 0);
      }
}

static void
check_answers_count (const SudokuDrill *drill)
{
  g_assert_cmpuint (drill->answers->len, >, 0);
  for (guint i = 0; i < MIN (drill->answers->len, 6); i++)
    for (guint k = 0; k < changes_of (drill, i)->len; k++)
      {
        g_auto (SudokuDrillReply) reply = { 0 };

        judge (drill, g_array_index (changes_of (drill, i), SudokuCandidate, k), &reply);
        g_assert_cmpint (reply.mark, ==, SUDOKU_MARK_RIGHT);
        g_assert_cmpint (reply.step->technique, ==, drill->technique);
        g_assert_true (g_str_has_suffix (reply.text, "."));
      }
}

/* A mark that the solution contradicts is wrong, and its reason doesn't give the technique away. */
static void
check_other_marks (const SudokuDrill *drill)
{
  const SudokuPuzzle *puzzle = sudoku_position_get_puzzle (drill->position);
  SudokuRandom random = { 1 };

  for (int n_judged = 0; n_judged < 12;)
    {
      int cell = sudoku_random_below (&random, sudoku_puzzle_n_cells (puzzle));
      int digit = 1 + sudoku_random_below (&random, puzzle->size);
      g_auto (SudokuDrillReply) reply = { 0 };

      judge (drill, (SudokuCandidate){ cell, digit }, &reply);
      if (reply.mark == SUDOKU_MARK_VOID)
        {
          g_assert_false (
              sudoku_digits_has (sudoku_position_get_candidates (drill->position)[cell], digit));
          continue;
        }
      n_judged++;
      if ((drill->grade.solutions.first[cell] == digit) != drill->places)
        g_assert_cmpint (reply.mark, ==, SUDOKU_MARK_WRONG);
      if (reply.mark != SUDOKU_MARK_WRONG)
        continue;
      g_test_message ("%s", reply.text);
      g_assert_true (g_str_has_suffix (reply.text, "."));
      g_assert_null (strstr (reply.text, sudoku_technique_name (drill->technique)));
    }
}

static void
test_technique (gconstpointer data)
{
  SudokuTechnique technique = GPOINTER_TO_UINT (data);
  g_autoptr (SudokuDrill) drill = make (technique, sudoku_lesson_variant (technique), 1, 1);

  g_assert_cmpint (drill->technique, ==, technique);
  check_position (drill);
  check_answers_count (drill);
  check_other_marks (drill);
}

static gboolean
are_alike (const SudokuDrill *a, const SudokuDrill *b)
{
  return sudoku_puzzle_equal (sudoku_position_get_puzzle (a->position),
                              sudoku_position_get_puzzle (b->position))
         && memcmp (sudoku_position_get_candidates (a->position),
                    sudoku_position_get_candidates (b->position), 81 * sizeof (SudokuDigits))
                == 0;
}

static void
test_the_seed_decides (void)
{
  g_autoptr (SudokuDrill) one = make (SUDOKU_TECHNIQUE_SWORDFISH, SUDOKU_VARIANT_CLASSIC, 7, 1);
  g_autoptr (SudokuDrill) same = make (SUDOKU_TECHNIQUE_SWORDFISH, SUDOKU_VARIANT_CLASSIC, 7, 3);
  g_autoptr (SudokuDrill) other = make (SUDOKU_TECHNIQUE_SWORDFISH, SUDOKU_VARIANT_CLASSIC, 8, 1);

  g_assert_true (are_alike (one, same));
  g_assert_false (are_alike (one, other));
}

static void
test_refusals (void)
{
  static const struct
  {
    SudokuTechnique technique;
    SudokuVariant variant;
  } cases[] = {
    { SUDOKU_TECHNIQUE_RULE_45, SUDOKU_VARIANT_CLASSIC },
    { SUDOKU_TECHNIQUE_CLUE_COMBINATION, SUDOKU_VARIANT_KILLER },
    { SUDOKU_TECHNIQUE_UNIQUE_RECTANGLE, SUDOKU_VARIANT_THERMO },
    { SUDOKU_TECHNIQUE_JELLYFISH, SUDOKU_VARIANT_MINI },
    { SUDOKU_TECHNIQUE_REVEAL, SUDOKU_VARIANT_CLASSIC },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      SudokuDrillOrder order = { cases[i].technique, sudoku_mix_of (cases[i].variant) };
      g_autofree char *refusal = sudoku_drill_refusal_text (&order);

      g_assert_false (sudoku_drill_exists (order.technique, order.mix));
      g_assert_nonnull (refusal);
    }
}

static gboolean
always (gpointer data)
{
  return TRUE;
}

static void
test_cancelled (void)
{
  SudokuDrill *drill = NULL;

  g_assert_cmpint (sudoku_drill_make (&(SudokuDrillOrder){ SUDOKU_TECHNIQUE_JELLYFISH }, 1,
                                      &(SudokuWatch){ always }, &drill),
                   ==, SUDOKU_OUTCOME_CANCELLED);
  g_assert_null (drill);
}

/* The first mark in reading order that gets @wanted, and a reason with @words in it. */
static SudokuCandidate
find_mark (const SudokuDrill *drill, SudokuMark wanted, const char *words)
{
  for (int i = 0; i < 81 * 9; i++)
    {
      g_auto (SudokuDrillReply) reply = { 0 };

      judge (drill, (SudokuCandidate){ i / 9, 1 + i % 9 }, &reply);
      if (reply.mark == wanted && strstr (reply.text, words) != NULL)
        return reply.candidate;
    }
  g_error ("No reply says “%s”", words);
}

static void
test_reasons_for_a_fish (void)
{
  g_autoptr (SudokuDrill) drill = make (SUDOKU_TECHNIQUE_X_WING, SUDOKU_VARIANT_CLASSIC, 1, 1);
  const guint8 *solution = drill->grade.solutions.first;
  const SudokuStep *fish = drill->answers->pdata[0];
  SudokuCandidate mark = find_mark (drill, SUDOKU_MARK_WRONG, "in the solution");
  g_auto (SudokuDrillReply) reply = { 0 };

  g_assert_false (drill->places || drill->bare);
  g_assert_cmpint (solution[mark.cell], ==, mark.digit);
  mark = find_mark (drill, SUDOKU_MARK_WRONG, "does go later");
  g_assert_cmpint (solution[mark.cell], !=, mark.digit);

  /* One wrong cell spoils the right ones beside it. */
  sudoku_drill_judge (drill,
                      sudoku_cells_or (fish->cells, sudoku_cells_of (first_answer (drill).cell)),
                      fish->digit, SUDOKU_NOTATION_NUMBERS, &reply);
  g_assert_cmpint (reply.mark, ==, SUDOKU_MARK_WRONG);
  g_assert_nonnull (strstr (reply.text, "is part of the pattern"));
}

static void
test_reasons_for_a_single (void)
{
  g_autoptr (SudokuDrill) drill
      = make (SUDOKU_TECHNIQUE_NAKED_SINGLE, SUDOKU_VARIANT_CLASSIC, 1, 1);
  const SudokuDigits *candidates = sudoku_position_get_candidates (drill->position);
  SudokuCandidate mark = find_mark (drill, SUDOKU_MARK_WRONG, "already has");

  g_assert_true (drill->places);
  g_assert_false (sudoku_digits_has (candidates[mark.cell], mark.digit));
  mark = find_mark (drill, SUDOKU_MARK_WRONG, "could also go at");
  g_assert_true (sudoku_digits_has (candidates[mark.cell], mark.digit));
  g_assert_cmpint (sudoku_count_bits (candidates[mark.cell]), >, 1);
}

static void
test_reasons_for_sums_and_clues (void)
{
  g_autoptr (SudokuDrill) cage
      = make (SUDOKU_TECHNIQUE_CAGE_COMBINATION, SUDOKU_VARIANT_KILLER, 1, 1);
  g_autoptr (SudokuDrill) clue
      = make (SUDOKU_TECHNIQUE_CLUE_COMBINATION, SUDOKU_VARIANT_THERMO, 1, 1);
  SudokuCandidate off = find_mark (clue, SUDOKU_MARK_WRONG, "No clue runs through");

  find_mark (cage, SUDOKU_MARK_WRONG, "can still be");
  find_mark (clue, SUDOKU_MARK_WRONG, "keeps the rule, with");
  for (int i = 0; i < sudoku_position_count_parts (clue->position); i++)
    g_assert_false (
        sudoku_cells_has (&sudoku_position_get_part (clue->position, i)->set, off.cell));
}

static void
test_any_forcing_chain_counts (void)
{
  g_autoptr (SudokuDrill) drill
      = make (SUDOKU_TECHNIQUE_FORCING_CHAIN, SUDOKU_VARIANT_CLASSIC, 1, 1);
  SudokuCandidate listed = first_answer (drill);
  gboolean accepted = FALSE;

  for (int i = 0; i < 81 * 9 && !accepted; i++)
    if (i / 9 != listed.cell)
      {
        g_auto (SudokuDrillReply) reply = { 0 };

        judge (drill, (SudokuCandidate){ i / 9, 1 + i % 9 }, &reply);
        accepted = reply.mark == SUDOKU_MARK_RIGHT;
      }
  g_assert_true (accepted);
}

static SudokuDrillRound *
full_house_round (gboolean mixed)
{
  return sudoku_drill_round_new (make (SUDOKU_TECHNIQUE_FULL_HOUSE, SUDOKU_VARIANT_CLASSIC, 1, 1),
                                 mixed, SUDOKU_NOTATION_NUMBERS);
}

/* Returns the result that it brought: 'r' for right, 'm' for missed, or '-' for none. */
static char
play (SudokuDrillRound *round, SudokuCandidate mark)
{
  gboolean right;

  g_assert_true (sudoku_drill_round_mark (round, sudoku_cells_of (mark.cell), mark.digit));
  if (!sudoku_drill_round_take_result (round, &right))
    return '-';
  return right ? 'r' : 'm';
}

static void
test_the_first_try_counts (void)
{
  g_autoptr (SudokuDrillRound) clean = full_house_round (FALSE);
  g_autoptr (SudokuDrillRound) second = full_house_round (FALSE);
  g_autoptr (SudokuDrillRound) helped = full_house_round (FALSE);
  SudokuCandidate answer = first_answer (clean->drill);
  gboolean right = TRUE;

  g_assert_false (sudoku_drill_round_mark (clean, SUDOKU_NO_CELLS, 1));
  g_assert_cmpint (play (clean, find_mark (clean->drill, SUDOKU_MARK_ASIDE, "")), ==, '-');
  g_assert_false (sudoku_drill_round_is_over (clean));
  g_assert_cmpint (play (clean, answer), ==, 'r');

  g_assert_cmpint (play (second, (SudokuCandidate){ answer.cell, answer.digit % 9 + 1 }), ==, 'm');
  g_assert_cmpint (play (second, answer), ==, '-');
  g_assert_true (sudoku_drill_round_is_over (second));

  sudoku_drill_round_hint (helped);
  g_assert_true (sudoku_drill_round_take_result (helped, &right));
  g_assert_false (right);
  g_assert_cmpint (play (helped, answer), ==, '-');
}

static void
test_a_mixed_round (void)
{
  g_autoptr (SudokuDrillRound) round = full_house_round (TRUE);
  g_autofree char *title = sudoku_drill_round_title (round);

  g_assert_cmpstr (title, ==, "Place a Digit");
  g_assert_cmpint (play (round, find_mark (round->drill, SUDOKU_MARK_ASIDE, "")), ==, 'r');
  g_assert_cmpint (sudoku_drill_round_technique (round), >, SUDOKU_TECHNIQUE_FULL_HOUSE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (SudokuTechnique technique = 0; technique < SUDOKU_TECHNIQUE_REVEAL; technique++)
    {
      g_autofree char *path = g_strconcat ("/drills/of/", sudoku_technique_id (technique), NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (technique), test_technique);
    }
  g_test_add_func ("/drills/seed", test_the_seed_decides);
  g_test_add_func ("/drills/refusals", test_refusals);
  g_test_add_func ("/drills/cancelled", test_cancelled);
  g_test_add_func ("/drills/reasons/fish", test_reasons_for_a_fish);
  g_test_add_func ("/drills/reasons/single", test_reasons_for_a_single);
  g_test_add_func ("/drills/reasons/sums-and-clues", test_reasons_for_sums_and_clues);
  g_test_add_func ("/drills/any-forcing-chain", test_any_forcing_chain_counts);
  g_test_add_func ("/drills/round/first-try", test_the_first_try_counts);
  g_test_add_func ("/drills/round/mixed", test_a_mixed_round);
  return g_test_run ();
}
