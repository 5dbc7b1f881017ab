/* Hints alone finish any puzzle, from a board that a player has been at. */
#include "sudoku-hint.h"
#include "sudoku-random.h"
#include "sudoku-test-teach.h"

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
check_sound_and_new (const SudokuStep *step, const guint8 *solution, SudokuDigits *given)
{
  g_assert_cmpuint (step->placements->len + step->eliminations->len, >, 0);
  for (guint i = 0; i < step->placements->len; i++)
    {
      SudokuCandidate placed = g_array_index (step->placements, SudokuCandidate, i);

      g_assert_cmpint (placed.digit, ==, solution[placed.cell]);
    }
  for (guint i = 0; i < step->eliminations->len; i++)
    {
      SudokuCandidate gone = g_array_index (step->eliminations, SudokuCandidate, i);

      g_assert_cmpint (gone.digit, !=, solution[gone.cell]);
      g_assert_false (sudoku_digits_has (given[gone.cell], gone.digit));
      given[gone.cell] |= sudoku_digit_bit (gone.digit);
    }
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
      check_sound_and_new (hint->step, sudoku_game_get_solution (game), given);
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
test_pair (gconstpointer data)
{
  int pair = GPOINTER_TO_INT (data);

  finish (sudoku_test_generated_game (pair / SUDOKU_N_LEVELS, pair % SUDOKU_N_LEVELS, 1),
          SUDOKU_STEPS_LADDER, 1 + pair);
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (int pair = 0; pair < SUDOKU_N_VARIANTS * SUDOKU_N_LEVELS; pair++)
    {
      g_autofree char *path
          = g_strdup_printf ("/hints-finish/%s/%s", sudoku_variant_id (pair / SUDOKU_N_LEVELS),
                             sudoku_level_id (pair % SUDOKU_N_LEVELS));

      g_test_add_data_func (path, GINT_TO_POINTER (pair), test_pair);
    }
  for (int mix = 0; mix < SUDOKU_TEST_N_MIXES; mix++)
    {
      g_autofree char *path = g_strdup_printf ("/hints-finish/mix/%d", mix);

      g_test_add_data_func (path, GINT_TO_POINTER (mix), test_mix);
    }
  g_test_add_func ("/hints-finish/extreme", test_extreme_without_notes);
  return g_test_run ();
}
