/* The start page and Mix Your Own, in the main window. */
#include "sudoku-mix-form.h"
#include "sudoku-names.h"
#include "sudoku-print-dialog.h"
#include "sudoku-recipe.h"
#include "sudoku-test-window.h"

#define AWAIT_TEXT(f, text) SUDOKU_TEST_WAIT_UNTIL (sudoku_test_window_shows (f, text))

static SudokuMix
mix_of (const char *id, int size)
{
  SudokuMix mix;

  g_assert_true (sudoku_mix_from_id (id, size, &mix));
  return mix;
}

static void
await_game_of (SudokuTestWindow *f, const char *id, int size, SudokuLevel level)
{
  SudokuMix mix;

  sudoku_test_window_await_game (f);
  g_assert_true (sudoku_mix_like (sudoku_game_get_puzzle (f->game), &mix));
  g_assert_true (sudoku_mix_equal (mix, mix_of (id, size)));
  g_assert_cmpint (sudoku_game_get_level (f->game), ==, level);
}

static void
play (SudokuTestWindow *f, const char *id, int size, SudokuLevel level)
{
  sudoku_window_generate (f->window, &(SudokuRequest){ mix_of (id, size), level });
  await_game_of (f, id, size, level);
}

static void
test_every_variant_has_a_card (SudokuTestWindow *f)
{
  g_autoptr (GVariant) times = NULL;

  AWAIT_TEXT (f, sudoku_family_name (SUDOKU_FAMILY_LINES));
  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    {
      g_autofree char *summary = sudoku_variant_summary (variant, 0);

      g_assert_true (sudoku_test_window_shows (f, summary));
    }

  sudoku_test_click (f->root, "Thermo");
  await_game_of (f, "thermo", 9, SUDOKU_LEVEL_EASY);
  sudoku_test_window_solve (f, -1);
  times = g_settings_get_value (f->settings, "best-times");
  sudoku_test_window_activate (f, "win.back");
  g_assert_nonnull (sudoku_test_find_text (sudoku_test_find_id (f->root, "recent"), "Thermo"));
  g_assert_true (g_variant_lookup (times, "thermo/easy", "u", NULL));
}

static void
test_leads_with_today (SudokuTestWindow *f)
{
  g_autofree char *id = NULL;

  g_assert_true (sudoku_test_window_shows (f, "Start a Streak"));
  play (f, "mini", 6, SUDOKU_LEVEL_BEGINNER);
  id = g_strdup (sudoku_game_get_id (f->game));
  sudoku_test_window_activate (f, "win.back");
  sudoku_test_click (f->root, "Today’s Daily");
  await_game_of (f, "mini", 6, SUDOKU_LEVEL_BEGINNER);
  g_assert_cmpuint (sudoku_game_get_day (f->game), !=, SUDOKU_NO_DAY);

  /* The daily under way is on its own card, so the other keeps the game before it. */
  sudoku_test_window_activate (f, "win.back");
  AWAIT_TEXT (f, "% filled");
  sudoku_test_click (f->root, "Game in Progress");
  sudoku_test_window_await_game (f);
  g_assert_cmpstr (sudoku_game_get_id (f->game), ==, id);
  sudoku_test_window_activate (f, "win.back");
  sudoku_test_click (f->root, "Today’s Daily");
  sudoku_test_window_await_game (f);
  sudoku_test_window_solve (f, -1);

  sudoku_test_window_activate (f, "win.back");
  g_assert_true (sudoku_test_window_shows (f, "1-Day Streak"));
  g_assert_true (sudoku_test_window_shows (f, "Solved"));
  AWAIT_TEXT (f, "Game in Progress");
  sudoku_test_click (f->root, "Game in Progress");
  sudoku_test_window_await_game (f);
  g_assert_cmpstr (sudoku_game_get_id (f->game), ==, id);
}

static SudokuMixForm *
open_mix_form (SudokuTestWindow *f)
{
  sudoku_test_click (f->root, "Mix Your Own");
  sudoku_test_settle (f->root);
  return sudoku_test_find_type (f->root, SUDOKU_TYPE_MIX_FORM);
}

static void
choose (SudokuMixForm *form, const char *row, guint position)
{
  adw_combo_row_set_selected (sudoku_test_find_id (GTK_WIDGET (form), row), position);
}

static void
assert_mirrored (const SudokuPuzzle *puzzle)
{
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    SUDOKU_FOR_EACH_CELL (image, sudoku_symmetry_orbit (SUDOKU_SYMMETRY_MIRROR, puzzle->size, cell))
      g_assert_cmpint (puzzle->givens[cell] != 0, ==, puzzle->givens[image] != 0);
}

static void
test_mix_states_rules_at_its_size (SudokuTestWindow *f)
{
  SudokuMixForm *form = open_mix_form (f);
  GtkWidget *sandwich
      = gtk_widget_get_parent (GTK_WIDGET (sudoku_test_find_text (GTK_WIDGET (form), "Sandwich")));
  const char *rule = "Sums of the digits between the 1 and the 6";

  choose (form, "size", 0);
  g_assert_nonnull (sudoku_test_find_text (GTK_WIDGET (form), "1 to 4 once in each row"));
  sudoku_test_click (GTK_WIDGET (form), "Sandwich");
  choose (form, "size", 1);
  g_assert_nonnull (sudoku_test_find_text (GTK_WIDGET (form), rule));
  g_assert_cmpstr (gtk_widget_get_tooltip_text (sandwich), ==, rule);
  g_assert_true (sudoku_test_is_described_as (sandwich, rule));
}

static void
test_mix_is_dealt_again (SudokuTestWindow *f)
{
  SudokuMixForm *form = open_mix_form (f);
  g_autofree char *givens = NULL;
  g_autofree char *expected = NULL;

  sudoku_test_click (GTK_WIDGET (form), "X");
  sudoku_test_click (GTK_WIDGET (form), "Even-Odd");
  g_assert_nonnull (sudoku_test_find_text (GTK_WIDGET (form), "Both diagonals"));
  choose (form, "size", 1);
  choose (form, "level", SUDOKU_LEVEL_BEGINNER);
  choose (form, "symmetry", SUDOKU_SYMMETRY_MIRROR);
  AWAIT_TEXT (f, " givens");
  givens = g_strdup (gtk_label_get_text (sudoku_test_find_text (f->root, " givens")));

  /* The game is the puzzle of the preview, so there is no wait for it. */
  sudoku_test_click (f->root, "Play");
  g_assert_nonnull (sudoku_window_get_game (f->window));
  await_game_of (f, "x+even-odd", 6, SUDOKU_LEVEL_BEGINNER);
  expected = g_strdup_printf ("%d givens",
                              sudoku_puzzle_count_givens (sudoku_game_get_puzzle (f->game)));
  g_assert_cmpstr (givens, ==, expected);

  sudoku_test_window_restart (f);
  sudoku_test_window_await_game (f);
  sudoku_test_window_activate (f, "win.new-game");
  await_game_of (f, "x+even-odd", 6, SUDOKU_LEVEL_BEGINNER);
  assert_mirrored (sudoku_game_get_puzzle (f->game));

  /* Three other kinds push it out of the recent cards. */
  play (f, "mini", 6, SUDOKU_LEVEL_BEGINNER);
  play (f, "x", 9, SUDOKU_LEVEL_BEGINNER);
  play (f, "classic", 9, SUDOKU_LEVEL_BEGINNER);
  sudoku_test_window_activate (f, "win.back");
  AWAIT_TEXT (f, "Your Mixes");
  sudoku_test_click (f->root, "X + Even-Odd, 6×6");
  await_game_of (f, "x+even-odd", 6, SUDOKU_LEVEL_BEGINNER);
  assert_mirrored (sudoku_game_get_puzzle (f->game));
}

static void
test_impossible_mix_says_why (SudokuTestWindow *f)
{
  SudokuMixForm *form = open_mix_form (f);

  choose (form, "size", 0);
  g_assert_true (sudoku_test_window_shows (f, "never that hard"));
  g_assert_false (gtk_widget_get_sensitive (sudoku_test_find_id (f->root, "play_button")));
  choose (form, "level", SUDOKU_LEVEL_BEGINNER);
  sudoku_test_click (f->root, "Play");
  await_game_of (f, "classic", 4, SUDOKU_LEVEL_BEGINNER);

  sudoku_test_window_activate (f, "win.play-level::hard");
  g_assert_true (sudoku_test_window_shows (f, "never that hard"));
  sudoku_test_window_activate (f, "win.back");
  sudoku_test_window_activate (f, "win.new-game");
  await_game_of (f, "classic", 4, SUDOKU_LEVEL_BEGINNER);
}

static void
test_bad_recent_entries_are_skipped (SudokuTestWindow *f)
{
  SudokuRecipe recent[SUDOKU_MAX_RECENT];

  g_settings_set_value (
      f->settings, "recent",
      g_variant_new_parsed ("[('newer+x', 9, 'none', false), ('x', 7, 'none', false),"
                            " ('x', -70, 'none', false), ('x', 9, 'odd', false),"
                            " ('killer+x', 9, 'none', true)]"));
  g_assert_cmpint (sudoku_recent_get (f->settings, recent), ==, 1);
  sudoku_test_window_restart (f);
  g_assert_true (sudoku_test_window_shows (f, "Killer + X"));
}

static void
test_card_keeps_its_description (SudokuTestWindow *f)
{
  g_autofree char *current = g_build_filename (f->data_folder, "current", NULL);
  g_autofree char *summary = sudoku_variant_summary (SUDOKU_VARIANT_CLASSIC, 0);
  g_autofree char *own = g_strjoin (
      "\n", summary, sudoku_level_summary (SUDOKU_LEVEL_EASY, SUDOKU_VARIANT_CLASSIC), NULL);
  GtkWidget *card;

  g_settings_set_boolean (f->settings, "offer-guides", FALSE);
  g_assert_no_errno (g_mkdir_with_parents (f->data_folder, 0700));
  g_assert_true (g_file_set_contents (current, "gone", -1, NULL));
  sudoku_test_window_restart (f);
  card = gtk_window_get_focus (GTK_WINDOW (f->window));
#if !GTK_CHECK_VERSION(4, 14, 0)
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_is_described_as (card, "The saved game is missing."));
#endif
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_is_described_as (card, own));
}

static void
test_print_button (SudokuTestWindow *f)
{
  GtkWindow *dialog;

  sudoku_test_click (f->root, "Print");
  dialog = sudoku_test_find_window (SUDOKU_TYPE_PRINT_DIALOG);
  g_assert_nonnull (dialog);
  gtk_window_destroy (dialog);
}

int
main (int argc, char **argv)
{
  sudoku_test_ui_init (&argc, &argv);
  sudoku_test_window_add ("/start/every-variant", test_every_variant_has_a_card);
  sudoku_test_window_add ("/start/today", test_leads_with_today);
  sudoku_test_window_add ("/start/mix/dealt-again", test_mix_is_dealt_again);
  sudoku_test_window_add ("/start/mix/rules-at-its-size", test_mix_states_rules_at_its_size);
  sudoku_test_window_add ("/start/mix/impossible", test_impossible_mix_says_why);
  sudoku_test_window_add ("/start/bad-recent-entries", test_bad_recent_entries_are_skipped);
  sudoku_test_window_add ("/start/card-keeps-its-description", test_card_keeps_its_description);
  sudoku_test_window_add ("/start/print", test_print_button);
  return g_test_run ();
}
