#include "sudoku-exercise.h"
#include "sudoku-lessons.h"
#include "sudoku-test-teach.h"
#include "sudoku-test-words.h"

static void
test_lesson (gconstpointer data)
{
  SudokuTechnique technique = GPOINTER_TO_UINT (data);
  g_autofree char *text = sudoku_lesson_text (technique);
  g_autoptr (SudokuExercise) example = sudoku_exercise_for_lesson (technique, NULL);
  g_autoptr (SudokuStep) next = NULL;

  g_assert_nonnull (strstr (text, ".\n\n"));
  g_assert_nonnull (example);
  g_assert_cmpint (example->step->technique, ==, technique);
  g_assert_cmpint (sudoku_puzzle_variant (sudoku_position_get_puzzle (example->position)), ==,
                   sudoku_lesson_variant (technique));

  /* Nothing simpler would do. */
  next = sudoku_position_next_step (example->position,
                                    sudoku_technique_assumes_uniqueness (technique)
                                        ? SUDOKU_STEPS_ASSUME_UNIQUE
                                        : SUDOKU_STEPS_LADDER,
                                    NULL);
  g_assert_cmpint (next->technique, ==, technique);
}

static void
test_rule_lesson (gconstpointer data)
{
  SudokuRule rule = GPOINTER_TO_UINT (data);
  g_autofree char *text = sudoku_rule_lesson_text (rule);
  g_autoptr (SudokuExercise) example = sudoku_exercise_for_rule (rule);
  g_autoptr (SudokuPuzzle) without
      = sudoku_puzzle_copy (sudoku_position_get_puzzle (example->position));
  g_autoptr (SudokuPosition) plain = NULL;
  g_autoptr (GPtrArray) steps = NULL;

  g_assert_nonnull (strstr (text, ".\n\n"));
  g_assert_cmpuint (sudoku_puzzle_rule_set (without), ==, SUDOKU_RULE_BIT (rule));
  sudoku_test_check_words (example->step, example->position, NULL);
  if (rule == SUDOKU_RULE_REGIONS)
    return;

  /* The step rests on the rule. */
  sudoku_puzzle_remove_rules (without, SUDOKU_RULE_BIT (rule));
  plain = sudoku_position_new (without, NULL);
  steps = sudoku_position_find_all (plain, example->step->technique);
  g_assert_cmpuint (steps->len, ==, 0);
}

static void
test_a_reveal_is_no_lesson (void)
{
  g_assert_false (sudoku_lesson_exists (SUDOKU_TECHNIQUE_REVEAL));
  g_assert_null (sudoku_lesson_text (SUDOKU_TECHNIQUE_REVEAL));
}

static void
test_fast_forward_keeps_every_technique_ahead (void)
{
  SudokuRequest request
      = { .techniques = SUDOKU_TECHNIQUES (SUDOKU_TECHNIQUE_NAKED_PAIR, SUDOKU_TECHNIQUE_XY_WING) };

  for (request.seed = 1; request.seed <= 5; request.seed++)
    {
      g_autoptr (SudokuPuzzle) puzzle = NULL;
      g_autoptr (SudokuExercise) exercise = NULL;
      g_autoptr (GPtrArray) rest = NULL;
      SudokuTechniques ahead = SUDOKU_NO_TECHNIQUES;
      SudokuGrade grade;

      g_assert_cmpint (sudoku_generate (&request, 1, NULL, &puzzle, &grade), ==,
                       SUDOKU_OUTCOME_DONE);
      exercise = sudoku_exercise_find (puzzle, grade.solutions.first, request.techniques, NULL);
      g_assert_true (sudoku_techniques_has (request.techniques, exercise->step->technique));

      rest = sudoku_position_solve (exercise->position, SUDOKU_STEPS_LADDER, NULL);
      for (guint i = 0; i < rest->len; i++)
        sudoku_techniques_add (&ahead, ((SudokuStep *)g_ptr_array_index (rest, i))->technique);
      g_assert_true (sudoku_techniques_within (request.techniques, ahead));
    }
}

static gboolean
always (gpointer data)
{
  return TRUE;
}

static void
test_no_exercise (void)
{
  g_autoptr (SudokuGame) game
      = sudoku_test_generated_game (SUDOKU_VARIANT_MINI, SUDOKU_LEVEL_EASY, 1);

  g_assert_null (sudoku_exercise_find (sudoku_game_get_puzzle (game),
                                       sudoku_game_get_solution (game),
                                       sudoku_techniques_of (SUDOKU_TECHNIQUE_X_WING), NULL));
  g_assert_null (sudoku_exercise_for_lesson (SUDOKU_TECHNIQUE_X_WING, &(SudokuWatch){ always }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (SudokuTechnique technique = 0; technique < SUDOKU_TECHNIQUE_REVEAL; technique++)
    {
      g_autofree char *path = g_strconcat ("/lessons/", sudoku_technique_id (technique), NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (technique), test_lesson);
    }
  for (SudokuRule rule = 0; rule < SUDOKU_N_RULES; rule++)
    {
      g_autofree char *path = g_strconcat ("/lessons/rule/", sudoku_rule_id (rule), NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (rule), test_rule_lesson);
    }
  g_test_add_func ("/lessons/reveal", test_a_reveal_is_no_lesson);
  g_test_add_func ("/exercises/fast-forward", test_fast_forward_keeps_every_technique_ahead);
  g_test_add_func ("/exercises/none", test_no_exercise);
  return g_test_run ();
}
