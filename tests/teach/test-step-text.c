/* What holds for the words of every step, over whole solves. */
#include "sudoku-exercise.h"
#include "sudoku-ideas.h"
#include "sudoku-lessons.h"
#include "sudoku-step-text.h"
#include "sudoku-test-puzzles.h"
#include "sudoku-test-steps.h"
#include "sudoku-test-teach.h"
#include "sudoku-test-words.h"

/* Of the steps on cages and clues, and of those that fall back on "it doesn't work". */
static int n_argued;
static int n_vague;

static void
check_steps (SudokuGame *game, gboolean by_ideas)
{
  const guint8 *solution = sudoku_game_get_solution (game);
  g_autoptr (SudokuPosition) position
      = sudoku_position_new (sudoku_game_get_puzzle (game), solution);
  g_autoptr (GPtrArray) steps = (by_ideas ? sudoku_solve_by_ideas : sudoku_position_solve) (
      position, SUDOKU_STEPS_ASSUME_UNIQUE, NULL);

  for (guint i = 0; i < steps->len; i++)
    {
      const SudokuStep *step = steps->pdata[i];
      g_autofree char *text = sudoku_step_text (step, position, SUDOKU_NOTATION_NUMBERS);

      sudoku_test_assert_sound (position, step, solution);
      sudoku_test_check_words (step, position, solution);
      n_argued += step->part != SUDOKU_NO_PART || step->cage != SUDOKU_NO_CAGE;
      n_vague += (strstr (text, "the other cells") != NULL
                  || strstr (text, "Try the candidates") != NULL)
                 && step->technique != SUDOKU_TECHNIQUE_NAKED_PAIR
                 && step->technique != SUDOKU_TECHNIQUE_NAKED_TRIPLE;
      sudoku_position_apply (position, step);
    }
  g_assert_true (sudoku_position_is_solved (position));
}

static void
check_solve (SudokuGame *game)
{
  check_steps (game, TRUE);
  g_object_unref (game);
}

static void
test_variants (void)
{
  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    check_solve (sudoku_test_generated_game (variant, sudoku_test_level_for (variant, 2), 2));
}

/* Every rule at every level, by ideas and by the solver's own steps. -m slow takes them all. */
static void
test_vectors (void)
{
  g_auto (GStrv) lines = sudoku_test_read_data ("ladder-rules.jsonl");

  n_argued = n_vague = 0;
  for (int i = 0; lines != NULL && lines[i] != NULL; i++)
    if (*lines[i] != '\0' && (g_test_slow () || i % 7 == 0))
      {
        g_autoptr (SudokuGame) game = sudoku_test_graded_game (lines[i]);

        check_steps (game, TRUE);
        if (g_test_slow () || i % 5 == 0)
          check_steps (game, FALSE);
      }
  g_test_message ("%d of %d reasons are vague", n_vague, n_argued);
  g_assert_cmpint (n_vague * 50, <=, n_argued);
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

static void
test_forcing_chains (void)
{
  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    {
      guint8 solution[SUDOKU_MAX_CELLS];
      g_autoptr (SudokuPosition) position = sudoku_test_hard_position (variant, 2, solution);
      g_autoptr (GPtrArray) steps
          = sudoku_test_refute_candidates (position, g_test_slow () ? 1 : 13);

      for (guint i = 0; i < steps->len; i++)
        sudoku_test_check_words (steps->pdata[i], position, solution);
    }
}

/* In one step of this puzzle, both the link and the conclusion rest on window 3. */
static void
test_sight_is_said_once (void)
{
  check_solve (sudoku_test_generated_game (SUDOKU_VARIANT_WINDOKU, SUDOKU_LEVEL_EXPERT, 3));
}

/* In both, two cells lock two digits because of the digit between them. */
static void
test_filled_middle (void)
{
  check_solve (sudoku_test_generated_game (SUDOKU_VARIANT_CONSECUTIVE, SUDOKU_LEVEL_MEDIUM, 1));
  check_solve (sudoku_test_generated_game (SUDOKU_VARIANT_CONSECUTIVE, SUDOKU_LEVEL_MEDIUM, 4));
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
          sudoku_test_check_words (g_ptr_array_index (steps, i), exercise->position,
                                   exercise->solution);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/step-text/variants", test_variants);
  g_test_add_func ("/step-text/vectors", test_vectors);
  g_test_add_func ("/step-text/mixes", test_mixes);
  g_test_add_func ("/step-text/extreme", test_extreme);
  g_test_add_func ("/step-text/forcing-chains", test_forcing_chains);
  g_test_add_func ("/step-text/sight-is-said-once", test_sight_is_said_once);
  g_test_add_func ("/step-text/filled-middle", test_filled_middle);
  g_test_add_func ("/step-text/every-technique", test_every_technique);
  return g_test_run ();
}
