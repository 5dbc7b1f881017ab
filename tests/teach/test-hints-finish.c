/* Hints alone finish any puzzle, from a board that a player has been at. */
#include "sudoku-hint.h"
#include "sudoku-random.h"
#include "sudoku-test-puzzles.h"
#include "sudoku-test-steps.h"
#include "sudoku-test-teach.h"
#include "sudoku-test-words.h"

/* Honest centre notes in some cells, and corner notes that mean nothing. */
static void
take_some_notes (SudokuGame *game, SudokuRandom *random)
{
  const SudokuPuzzle *puzzle = sudoku_game_get_puzzle (game);
  const guint8 *solution = sudoku_game_get_solution (game);

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    {
      SudokuCells cells = sudoku_cells_of (cell);
      int spared = 1 + sudoku_random_below (random, puzzle->size);

      if (sudoku_random_below (random, 5) == 0)
        sudoku_game_enter (game, cells, SUDOKU_ENTRY_CORNER, spared);
      if (sudoku_random_below (random, 4) == 0)
        for (int digit = 1; digit <= puzzle->size; digit++)
          if (digit != spared || digit == solution[cell])
            sudoku_game_enter (game, cells, SUDOKU_ENTRY_CENTRE, digit);
    }
}

static int
plant (SudokuGame *game, SudokuEntryMode mode)
{
  int cell = sudoku_test_first_empty_cell (game);

  if (mode == SUDOKU_ENTRY_CENTRE && sudoku_game_get_board (game)->centre[cell] != 0)
    sudoku_game_erase (game, sudoku_cells_of (cell), mode);
  g_assert_true (
      sudoku_game_enter (game, sudoku_cells_of (cell), mode, sudoku_test_wrong_digit (game, cell)));
  return cell;
}

static SudokuHint *
take_hint (SudokuGame *game, SudokuStepFlags flags)
{
  SudokuHint *hint
      = sudoku_hint_find (sudoku_game_get_puzzle (game), sudoku_game_get_solution (game),
                          sudoku_game_get_board (game), flags, NULL);
  g_autofree char *where = sudoku_hint_where (hint, SUDOKU_NOTATION_LETTERS);
  g_autofree char *text = sudoku_hint_text (hint, SUDOKU_NOTATION_LETTERS);

  g_assert_cmpstr (where, !=, "");
  g_assert_cmpstr (text, !=, "");
  g_assert_null (strstr (text, "(null)"));
  g_assert_true (sudoku_hint_apply (hint, game));
  return hint;
}

static void
check_new (const SudokuStep *step, SudokuDigits *given)
{
  for (guint i = 0; i < step->eliminations->len; i++)
    {
      SudokuCandidate gone = g_array_index (step->eliminations, SudokuCandidate, i);

      g_assert_false (sudoku_digits_has (given[gone.cell], gone.digit));
      given[gone.cell] |= sudoku_digit_bit (gone.digit);
    }
}

/* So the next hint has no single to explain that this one has made. */
static void
check_leaves_no_single (const SudokuHint *hint, SudokuGame *game)
{
  g_autoptr (SudokuPosition) after = sudoku_position_copy (hint->position);

  sudoku_position_apply (after, hint->step);
  for (guint i = 0; i < hint->step->eliminations->len; i++)
    {
      int cell = g_array_index (hint->step->eliminations, SudokuCandidate, i).cell;

      g_assert_cmpint (sudoku_game_get_board (game)->values[cell], ==,
                       sudoku_is_one_bit (sudoku_position_get_candidates (after)[cell])
                           ? sudoku_game_get_solution (game)[cell]
                           : 0);
    }
}

/* No hint locks a digit in one cell without placing it, or takes two dots before each alone. */
static void
check_comes_in_turn (const SudokuHint *hint)
{
  const SudokuStep *step = hint->step;
  g_autoptr (GPtrArray) pairs = NULL;

  if (step->technique == SUDOKU_TECHNIQUE_CAGE_LOCKED
      || step->technique == SUDOKU_TECHNIQUE_CLUE_LOCKED)
    g_assert_false (sudoku_cells_is_one (step->cells)
                    && !sudoku_is_one_bit (sudoku_position_get_candidates (
                        hint->position)[sudoku_cells_first (step->cells)]));
  if (step->technique != SUDOKU_TECHNIQUE_CLUE_TRIPLE)
    return;
  pairs = sudoku_position_find_all (hint->position, SUDOKU_TECHNIQUE_CLUE_COMBINATION);
  for (guint i = 0; i < pairs->len; i++)
    g_assert_false (
        sudoku_cells_within (((SudokuStep *)pairs->pdata[i])->other_cells, step->other_cells));
}

static void
check_points_out (SudokuGame *game, SudokuHintKind kind, int cell)
{
  g_autoptr (SudokuHint) hint = take_hint (game, SUDOKU_STEPS_LADDER);

  g_assert_cmpint (hint->kind, ==, kind);
  g_assert_true (sudoku_cells_equal (hint->mistakes, sudoku_cells_of (cell)));
}

/* Takes over @game. A @seed of 0 keeps no notes. Returns the techniques that were shown. */
static SudokuTechniques
finish (SudokuGame *game, SudokuStepFlags flags, guint64 seed)
{
  SudokuDigits given[SUDOKU_MAX_CELLS] = { 0 };
  SudokuRandom random = { seed };
  SudokuTechniques used = SUDOKU_NO_TECHNIQUES;
  int wrong_digit;
  int wrong_note;

  /* Or else the planted digit would spoil the notes around it too. */
  g_object_set (game, "clear-notes", FALSE, NULL);
  if (seed != 0)
    take_some_notes (game, &random);
  wrong_digit = plant (game, SUDOKU_ENTRY_DIGIT);
  wrong_note = plant (game, SUDOKU_ENTRY_CENTRE);
  check_points_out (game, SUDOKU_HINT_WRONG_DIGITS, wrong_digit);
  check_points_out (game, SUDOKU_HINT_WRONG_NOTES, wrong_note);
  g_object_set (game, "clear-notes", seed % 2 == 0, NULL);
  if (seed == 0)
    sudoku_game_erase (game, sudoku_cells_of (wrong_note), SUDOKU_ENTRY_CENTRE);

  while (!sudoku_game_is_won (game))
    {
      g_autoptr (SudokuHint) hint = take_hint (game, flags);
      SudokuTechnique technique;

      g_assert_cmpint (hint->kind, ==, SUDOKU_HINT_STEP);
      sudoku_test_assert_sound (hint->position, hint->step, sudoku_game_get_solution (game));
      check_new (hint->step, given);
      check_comes_in_turn (hint);
      check_leaves_no_single (hint, game);
      if (g_test_slow () || hint->step->part != SUDOKU_NO_PART)
        sudoku_test_check_words (hint->step, hint->position, sudoku_game_get_solution (game));
      technique = hint->step->technique;
      if (flags == SUDOKU_STEPS_LADDER || !sudoku_technique_assumes_uniqueness (technique))
        g_assert_cmpint (sudoku_technique_level (technique), <=, sudoku_game_get_level (game));
      if (flags == SUDOKU_STEPS_LADDER)
        g_assert_false (sudoku_technique_assumes_uniqueness (technique));
      sudoku_techniques_add (&used, technique);
    }
  g_object_unref (game);
  return used;
}

static void
test_variant (gconstpointer data)
{
  SudokuVariant variant = GPOINTER_TO_INT (data);

  for (int turn = 0;
       turn < (sudoku_variants_has (SUDOKU_FIRST_VARIANTS, variant) ? SUDOKU_N_LEVELS : 1); turn++)
    finish (sudoku_test_generated_game (variant, sudoku_test_level_for (variant, turn), 1),
            SUDOKU_STEPS_LADDER, 1 + variant + turn);
}

/* -m slow takes them all. */
static void
test_vectors (void)
{
  g_auto (GStrv) lines = sudoku_test_read_data ("ladder-rules.jsonl");

  for (int i = 0; lines != NULL && lines[i] != NULL; i++)
    if (*lines[i] != '\0' && (g_test_slow () || i % 13 == 3))
      finish (sudoku_test_graded_game (lines[i]), SUDOKU_STEPS_LADDER, i % 3);
}

static void
test_mix (gconstpointer data)
{
  finish (sudoku_test_mixed_game (GPOINTER_TO_INT (data), 1), SUDOKU_STEPS_LADDER, 1);
  finish (sudoku_test_mixed_game (GPOINTER_TO_INT (data), 3), SUDOKU_STEPS_ASSUME_UNIQUE, 3);
}

static void
test_extreme_without_notes (void)
{
  SudokuTechniques beyond
      = SUDOKU_TECHNIQUES (SUDOKU_TECHNIQUE_FORCING_CHAIN, SUDOKU_TECHNIQUE_REVEAL);

  g_assert_true (sudoku_techniques_overlap (
      finish (sudoku_test_extreme_game (FALSE), SUDOKU_STEPS_LADDER, 0), beyond));
  g_assert_true (sudoku_techniques_overlap (
      finish (sudoku_test_extreme_game (TRUE), SUDOKU_STEPS_LADDER, 0), beyond));
}

/* In one cage of this puzzle, two cells use up a digit that the other two seem to have room for.
 * Another locks 4 and 9, and is then done with. */
static void
test_pairs_in_cages (void)
{
  g_autoptr (SudokuGame) game
      = sudoku_test_generated_game (SUDOKU_VARIANT_KILLER, SUDOKU_LEVEL_HARD, 1);
  gboolean told = FALSE;
  int n_repeats = 0;

  while (!sudoku_game_is_won (game))
    {
      g_autoptr (SudokuHint) hint = take_hint (game, SUDOKU_STEPS_LADDER);
      g_autofree char *text = sudoku_hint_text (hint, SUDOKU_NOTATION_NUMBERS);

      sudoku_test_check_words (hint->step, hint->position, sudoku_game_get_solution (game));
      told |= strstr (text, "r6c5 and r6c6 have only 1 and 3 between them") != NULL;
      n_repeats += strstr (text, "The 13 cage at r1c2 needs") != NULL;
    }
  g_assert_true (told);
  g_assert_cmpint (n_repeats, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (int variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    {
      g_autofree char *path = g_strconcat ("/hints-finish/", sudoku_variant_id (variant), NULL);

      g_test_add_data_func (path, GINT_TO_POINTER (variant), test_variant);
    }
  g_test_add_func ("/hints-finish/vectors", test_vectors);
  for (int mix = 0; mix < SUDOKU_TEST_N_MIXES; mix++)
    {
      g_autofree char *path = g_strdup_printf ("/hints-finish/mix/%d", mix);

      g_test_add_data_func (path, GINT_TO_POINTER (mix), test_mix);
    }
  g_test_add_func ("/hints-finish/extreme", test_extreme_without_notes);
  g_test_add_func ("/hints-finish/pairs-in-cages", test_pairs_in_cages);
  return g_test_run ();
}
