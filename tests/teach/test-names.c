#include "sudoku-names.h"
#include "sudoku-phrases.h"

static void
assert_takes (char *actual, const char *expected)
{
  g_assert_cmpstr (actual, ==, expected);
  g_free (actual);
}

static void
add_new_name (GHashTable *names, const char *name)
{
  g_assert_nonnull (name);
  g_assert_cmpstr (name, !=, "");
  g_assert_true (g_hash_table_add (names, g_strdup (name)));
}

static void
test_everything_has_a_name_of_its_own (void)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (SudokuVariant variant = 0; variant <= SUDOKU_VARIANT_MIXED; variant++)
    {
      g_autofree char *summary = sudoku_variant_summary (variant, 0);

      add_new_name (names, sudoku_variant_name (variant));
      add_new_name (names, summary);
    }
  for (SudokuLevel level = 0; level <= SUDOKU_LEVEL_EXTREME; level++)
    {
      add_new_name (names, sudoku_level_name (level));
      add_new_name (names, sudoku_level_summary (level, SUDOKU_VARIANT_CLASSIC));
    }
  g_hash_table_remove_all (names);
  for (SudokuRule rule = 0; rule < SUDOKU_N_RULES; rule++)
    add_new_name (names, sudoku_rule_name (rule));
  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
    add_new_name (names, sudoku_technique_name (technique));
}

static void
test_summaries_follow_the_size (void)
{
  assert_takes (sudoku_variant_summary (SUDOKU_VARIANT_CLASSIC, 0),
                "1 to 9 once in each row, column and box");
  assert_takes (sudoku_variant_summary (SUDOKU_VARIANT_X, 12), "Both diagonals also hold 1 to 12");
  assert_takes (sudoku_variant_summary (SUDOKU_VARIANT_WINDOKU, 16),
                "Each shaded window also holds 1 to 16");
  assert_takes (sudoku_variant_summary (SUDOKU_VARIANT_WHISPER, 6),
                "Neighbours on a line differ by at least 3");
  SUDOKU_FOR_EACH_VARIANT (variant, sudoku_mixable_variants ())
    {
      g_autofree char *summary = sudoku_variant_summary (variant, 6);

      g_assert_null (strchr (summary, '9'));
    }
}

static void
test_rules_for_symbols_speak_of_no_digit (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);

  for (SudokuRule rule = 0; rule < SUDOKU_N_RULES; rule++)
    if (!sudoku_rule_info (rule)->needs_numbers)
      {
        g_autofree char *shapes = sudoku_rule_text (rule, puzzle, SUDOKU_NOTATION_SHAPES);

        g_assert_null (strstr (shapes, "digit"));
        assert_takes (sudoku_rule_text (rule, puzzle, SUDOKU_NOTATION_ALPHABET), shapes);
      }
}

static void
test_digits_and_cells (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (12);
  SudokuDigits digits = sudoku_digit_bit (9) | sudoku_digit_bit (10) | sudoku_digit_bit (12);

  assert_takes (sudoku_digits_name (digits, SUDOKU_NOTATION_NUMBERS), "9, 10 and 12");
  assert_takes (sudoku_digits_name (digits, SUDOKU_NOTATION_LETTERS), "9, A and C");
  assert_takes (sudoku_digits_name (0, SUDOKU_NOTATION_LETTERS), "");
  assert_takes (sudoku_cell_name (puzzle, 143), "r12c12");
}

static void
test_boxes_and_regions (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  g_autoptr (SudokuPhrases) phrases = sudoku_phrases_new (puzzle, SUDOKU_NOTATION_NUMBERS);
  g_autoptr (GArray) units = g_array_new (FALSE, FALSE, sizeof (SudokuUnit));
  SudokuUnit two[] = { { SUDOKU_UNIT_REGION, 4 }, { SUDOKU_UNIT_REGION, 1 } };

  g_array_append_vals (units, two, 2);
  g_assert_cmpstr (sudoku_phrase_in_units (phrases, units), ==, "in boxes 2 and 5");

  puzzle->regions[2] = 1;
  puzzle->regions[21] = 0;
  g_assert_cmpstr (sudoku_phrase_in_units (phrases, units), ==, "in regions 2 and 5");

  g_array_index (units, SudokuUnit, 1).kind = SUDOKU_UNIT_DIAGONAL;
  g_assert_cmpstr (sudoku_phrase_in_units (phrases, units), ==,
                   "in region 5 and on the rising diagonal");
}

static void
test_capitals (void)
{
  g_autoptr (SudokuPhrases) phrases = sudoku_phrases_new (NULL, SUDOKU_NOTATION_NUMBERS);

  sudoku_phrases_say (phrases, "über all.");
  sudoku_phrases_say (phrases, "r1c2 stays.");
  sudoku_phrases_break_line (phrases);
  sudoku_phrases_say (phrases, "%s.", "100%");
  assert_takes (sudoku_phrases_take_text (phrases), "Über all. r1c2 stays.\n100%.");
}

static void
test_rules_of_a_mix (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (12);

  assert_takes (sudoku_puzzle_kind_name (puzzle), "12×12");
  puzzle->diagonals = TRUE;
  sudoku_puzzle_add_cage (puzzle, sudoku_cells_of (0), 3);
  assert_takes (sudoku_puzzle_kind_name (puzzle), "Killer + X, 12×12");
  assert_takes (sudoku_puzzle_rules (puzzle, SUDOKU_NOTATION_LETTERS),
                "Each row, column and box holds 1 to C once. So do both diagonals. Each cage adds "
                "up to its sum and repeats no digit.");
}

static void
test_a_clash_names_its_rule (void)
{
  static const struct
  {
    guint8 values[81];
    const char *text;
  } cases[] = {
    { { [9] = 7, [17] = 7 }, "7 is repeated in row 2." },
    { { [2] = 5, [12] = 5 }, "5 is repeated in the 12 cage at r1c3." },
    { { [2] = 9, [3] = 5 },
      "The digits in the 12 cage at r1c3 add up to 14, which is 2 too many." },
    { { [2] = 9, [3] = 3 },
      "The digits in the 12 cage at r1c3 add up to 12 before the cage is full." },
    { { [2] = 1, [3] = 2, [12] = 3 },
      "The digits in the 12 cage at r1c3 add up to 6, which is 6 too few." },
    { { [80] = 3 }, "r9c9 is marked even, but 3 is odd." },
  };
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  SudokuCells cage = sudoku_cells_of (2);

  sudoku_cells_add (&cage, 3);
  sudoku_cells_add (&cage, 12);
  sudoku_puzzle_add_cage (puzzle, cage, 12);
  puzzle->parity[80] = SUDOKU_PARITY_EVEN;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GArray) clashes = sudoku_find_clashes (puzzle, cases[i].values);

      g_assert_cmpuint (clashes->len, ==, 1);
      assert_takes (sudoku_clash_text (puzzle, &g_array_index (clashes, SudokuClash, 0),
                                       SUDOKU_NOTATION_NUMBERS),
                    cases[i].text);
    }
}

static void
test_a_clash_names_its_clue (void)
{
  static const struct
  {
    guint8 values[81];
    const char *text;
  } cases[] = {
    { { [0] = 7, [1] = 3 },
      "The thermometer at r1c1 can’t work with the digits that it has. Digits rise along a "
      "thermometer, from its bulb." },
    { { [38] = 5, [49] = 5 }, "5 is repeated a knight’s move apart." },
    { { [79] = 4, [80] = 5 },
      "The digits at r9c8 and r9c9 can’t be neighbours. Side by side, digits never differ by 1." },
  };
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);

  sudoku_puzzle_add_clue (
      puzzle, &(SudokuClue){ SUDOKU_RULE_THERMOMETER, .n_cells = 2, .cells = { 0, 1 } });
  sudoku_puzzle_set_switch (puzzle, SUDOKU_RULE_ANTI_KNIGHT, TRUE);
  sudoku_puzzle_set_switch (puzzle, SUDOKU_RULE_ALL_WHITE_DOTS, TRUE);
  assert_takes (sudoku_puzzle_kind_name (puzzle), "Thermo + Anti-Knight + Non-Consecutive");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GArray) clashes = sudoku_find_clashes (puzzle, cases[i].values);

      g_assert_cmpuint (clashes->len, ==, 1);
      assert_takes (sudoku_clash_text (puzzle, &g_array_index (clashes, SudokuClash, 0),
                                       SUDOKU_NOTATION_NUMBERS),
                    cases[i].text);
    }
}

static void
test_refusals (void)
{
  SudokuRequest request
      = { .techniques = sudoku_techniques_of (SUDOKU_TECHNIQUE_LAW_OF_LEFTOVERS) };

  assert_takes (sudoku_refusal_text (&request),
                "“Law of Leftovers” is never needed in the variant Classic.");
  request.mix = sudoku_mix_of (SUDOKU_VARIANT_IRREGULAR);
  assert_takes (sudoku_refusal_text (&request), NULL);
}

static void
test_durations (void)
{
  assert_takes (sudoku_duration_clock (7), "0:07");
  assert_takes (sudoku_duration_clock (3599), "59:59");
  assert_takes (sudoku_duration_clock (3847), "1:04:07");
  assert_takes (sudoku_duration_words (0), "0 seconds");
  assert_takes (sudoku_duration_words (120), "2 minutes");
  assert_takes (sudoku_duration_words (3661), "1 hour, 1 minute and 1 second");
}

static void
test_letters_get_their_values (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (4);
  g_autofree char *plain = sudoku_basic_rule_text (puzzle, SUDOKU_NOTATION_ALPHABET);
  g_autofree char *valued = NULL;

  sudoku_puzzle_add_clue (puzzle, &(SudokuClue){ SUDOKU_RULE_V, .n_cells = 2, .cells = { 0, 1 } });
  valued = sudoku_basic_rule_text (puzzle, SUDOKU_NOTATION_ALPHABET);
  g_assert_cmpstr (plain, ==, "Each row, column and box holds A to D once.");
  g_assert_true (g_str_has_suffix (valued, "once. A counts as 1, B as 2, and so on."));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/names/distinct", test_everything_has_a_name_of_its_own);
  g_test_add_func ("/names/digits-and-cells", test_digits_and_cells);
  g_test_add_func ("/names/boxes-and-regions", test_boxes_and_regions);
  g_test_add_func ("/names/capitals", test_capitals);
  g_test_add_func ("/names/rules-of-a-mix", test_rules_of_a_mix);
  g_test_add_func ("/names/clashes", test_a_clash_names_its_rule);
  g_test_add_func ("/names/clashes-of-clues", test_a_clash_names_its_clue);
  g_test_add_func ("/names/refusals", test_refusals);
  g_test_add_func ("/names/durations", test_durations);
  g_test_add_func ("/names/letters-get-their-values", test_letters_get_their_values);
  g_test_add_func ("/names/summaries-follow-the-size", test_summaries_follow_the_size);
  g_test_add_func ("/names/rules-for-symbols", test_rules_for_symbols_speak_of_no_digit);
  return g_test_run ();
}
