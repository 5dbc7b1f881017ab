/* What holds for the words of every step, over whole solves. */
#include "sudoku-exercise.h"
#include "sudoku-lessons.h"
#include "sudoku-step-text.h"
#include "sudoku-test-teach.h"

static int
group_number (const GMatchInfo *match, int group)
{
  g_autofree char *text = g_match_info_fetch (match, group);

  return (int)g_ascii_strtoll (text, NULL, 10);
}

static int
evaluate (const char *expression)
{
  char *rest;
  int value = (int)g_ascii_strtoll (expression, &rest, 10);

  if (*rest == '+')
    return value + evaluate (rest + 1);
  if (g_str_has_prefix (rest, " − "))
    return value - evaluate (rest + strlen (" − "));
  if (g_str_has_prefix (rest, " × "))
    return value * evaluate (rest + strlen (" × "));
  return value;
}

static void
check_arithmetic (const char *text)
{
  g_autoptr (GRegex) equation = g_regex_new ("(\\d+(?:(?:\\+| − | × )\\d+)+) = (\\d+)", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (equation, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *expression = g_match_info_fetch (match, 1);

      g_assert_cmpint (evaluate (expression), ==, group_number (match, 2));
    }
}

/* Each claim that a digit fits only at some cells must list just its places in some unit. */
static void
check_places (const char *text, const SudokuPosition *position)
{
  g_autoptr (GRegex) claim = g_regex_new (
      "In (row|column|box|region) (\\d+), (\\d+) fits only at ([^.]+)\\.", 0, 0, NULL);
  const SudokuPuzzle *puzzle = sudoku_position_get_puzzle (position);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (claim, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *kind = g_match_info_fetch (match, 1);
      g_autofree char *listed = g_match_info_fetch (match, 4);
      SudokuUnit unit = { SUDOKU_UNIT_REGION, group_number (match, 2) - 1 };

      if (g_str_equal (kind, "row"))
        unit.kind = SUDOKU_UNIT_ROW;
      else if (g_str_equal (kind, "column"))
        unit.kind = SUDOKU_UNIT_COLUMN;
      SUDOKU_FOR_EACH_CELL (cell, sudoku_puzzle_unit_cells (puzzle, unit))
        {
          g_autofree char *name = sudoku_cell_name (puzzle, cell);
          g_autofree char *pattern = g_strdup_printf ("%s\\b", name);

          g_assert_cmpint (g_regex_match_simple (pattern, listed, 0, 0), ==,
                           sudoku_digits_has (sudoku_position_get_candidates (position)[cell],
                                              group_number (match, 3)));
        }
    }
}

static void
check_sentences (const char *text)
{
  g_assert_true (g_utf8_validate (text, -1, NULL));
  g_assert_true (g_str_has_suffix (text, ".") || g_str_has_suffix (text, "?"));
  /* An argument that is missing or empty leaves one of these. */
  if (g_regex_match_simple ("null|%|  | [.,;:]|^[ ,]|-\\d|(^|[.?] )[a-z][a-z]", text, 0, 0))
    g_error ("Badly formed: %s", text);
  if (g_regex_match_simple ("(Cells [^.]+ see each other too\\.).*\\1", text, G_REGEX_DOTALL, 0))
    g_error ("Said twice: %s", text);
}

static void
check_names_cells (const char *text, const SudokuPuzzle *puzzle, const GArray *candidates)
{
  for (guint i = 0; i < candidates->len; i++)
    {
      g_autofree char *name
          = sudoku_cell_name (puzzle, g_array_index (candidates, SudokuCandidate, i).cell);

      if (strstr (text, name) == NULL)
        g_error ("No word of %s in: %s", name, text);
    }
}

static void
check_step (const SudokuStep *step, const SudokuPosition *position)
{
  const SudokuPuzzle *puzzle = sudoku_position_get_puzzle (position);
  g_autofree char *where = sudoku_step_where (step, puzzle, SUDOKU_NOTATION_NUMBERS);
  g_autofree char *text = sudoku_step_text (step, position, SUDOKU_NOTATION_NUMBERS);
  g_autofree char *summary = sudoku_step_summary (step, puzzle, SUDOKU_NOTATION_NUMBERS);

  check_sentences (where);
  check_sentences (text);
  check_names_cells (text, puzzle, step->placements);
  check_names_cells (text, puzzle, step->eliminations);
  check_arithmetic (text);
  check_places (text, position);
  g_assert_cmpint (strstr (summary, " = ") != NULL, ==, step->placements->len > 0);
  g_assert_null (
      strstr (text, sudoku_puzzle_get_box_shape (puzzle, NULL, NULL) ? "region" : "box"));
}

static void
check_solve (SudokuGame *game)
{
  g_autoptr (SudokuPosition) position
      = sudoku_position_new (sudoku_game_get_puzzle (game), sudoku_game_get_solution (game));
  g_autoptr (GPtrArray) steps = sudoku_position_solve (position, SUDOKU_STEPS_ASSUME_UNIQUE, NULL);

  for (guint i = 0; i < steps->len; i++)
    {
      check_step (g_ptr_array_index (steps, i), position);
      sudoku_position_apply (position, g_ptr_array_index (steps, i));
    }
  g_assert_true (sudoku_position_is_solved (position));
  g_object_unref (game);
}

static void
test_variants (void)
{
  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    for (SudokuLevel level = 0; level < SUDOKU_N_LEVELS; level++)
      check_solve (sudoku_test_generated_game (variant, level, 2));
}

static void
test_mixes (void)
{
  for (int mix = 0; mix < SUDOKU_TEST_N_MIXES; mix++)
    check_solve (sudoku_test_mixed_game (mix, 2));
}

static void
test_extreme (void)
{
  check_solve (sudoku_test_extreme_game (FALSE));
  check_solve (sudoku_test_extreme_game (TRUE));
}

/* In one step of this puzzle, both the link and the conclusion rest on window 3. */
static void
test_sight_is_said_once (void)
{
  check_solve (sudoku_test_generated_game (SUDOKU_VARIANT_WINDOKU, SUDOKU_LEVEL_EXPERT, 3));
}

static void
test_every_technique (void)
{
  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
    if (sudoku_lesson_exists (technique))
      {
        g_autoptr (SudokuExercise) exercise = sudoku_exercise_for_lesson (technique, NULL);
        g_autoptr (GPtrArray) steps = sudoku_position_find_all (exercise->position, technique);

        g_assert_cmpuint (steps->len, >, 0);
        for (guint i = 0; i < steps->len; i++)
          check_step (g_ptr_array_index (steps, i), exercise->position);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/step-text/variants", test_variants);
  g_test_add_func ("/step-text/mixes", test_mixes);
  g_test_add_func ("/step-text/extreme", test_extreme);
  g_test_add_func ("/step-text/sight-is-said-once", test_sight_is_said_once);
  g_test_add_func ("/step-text/every-technique", test_every_technique);
  return g_test_run ();
}
