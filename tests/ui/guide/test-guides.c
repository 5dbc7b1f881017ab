/* When guides are offered, and where they lead. */
#include "sudoku-guide-offer.h"
#include "sudoku-guide-page.h"
#include "sudoku-guide.h"
#include "sudoku-solver.h"
#include "sudoku-test-window.h"

#define WELCOME "New to Sudoku?"

static gboolean
is_offered (SudokuTestWindow *f, const char *text)
{
  sudoku_test_settle (f->root);
  return sudoku_test_window_shows (f, text);
}

static void
deal (SudokuTestWindow *f, const char *action)
{
  sudoku_test_window_activate (f, action);
  sudoku_test_window_await_game (f);
}

static void
forget_settings (SudokuTestWindow *f)
{
  g_settings_reset (f->settings, "met-rules");
  g_settings_reset (f->settings, "recent");
}

/* Plays the guide on show by its keys, beside a twin that tells the moves. */
static void
finish_guide (SudokuTestWindow *f, SudokuRule rule)
{
  g_autoptr (SudokuGuide) twin = sudoku_guide_new (rule, SUDOKU_ALL_RULES, 1);
  GtkWidget *page = sudoku_test_find_type (f->root, SUDOKU_TYPE_GUIDE_PAGE);
  SudokuBoardView *view = sudoku_test_find_type (page, SUDOKU_TYPE_BOARD_VIEW);
  SudokuSolutions solutions;
  SudokuScene scene;

  sudoku_guide_get_scene (twin, &scene);
  sudoku_solve (scene.puzzle, NULL, &solutions);
  g_assert_true (sudoku_test_window_shows (f, sudoku_guide_get_rule (twin)));
  while (!sudoku_guide_is_done (twin))
    {
      int cell = sudoku_guide_get_cell (twin);

      sudoku_guide_get_scene (twin, &scene);
      if (cell < 0)
        sudoku_board_view_select_cell (view, cell = (int)strlen ((const char *)scene.values));
      for (int wrong = 1; wrong >= 0; wrong--)
        {
          int digit = (solutions.first[cell] - 1 + wrong) % scene.puzzle->size + 1;

          sudoku_test_press_key (GTK_WIDGET (view), GDK_KEY_0 + digit, 0);
          sudoku_guide_enter (twin, cell, digit);
          g_assert_true (sudoku_test_window_shows (f, sudoku_guide_get_reply (twin)));
        }
    }
}

static void
test_first_guide_leads_to_a_mini (SudokuTestWindow *f)
{
  g_assert_true (is_offered (f, WELCOME));
  sudoku_test_click (f->root, "Show Me");
  sudoku_test_window_activate (f, "win.back");
  g_assert_true (is_offered (f, WELCOME));

  sudoku_test_click (f->root, "Show Me");
  finish_guide (f, SUDOKU_GUIDE_BASICS);
  sudoku_test_click (f->root, "Play a Mini");
  sudoku_test_window_await_game (f);
  g_assert_cmpint (sudoku_puzzle_variant (sudoku_game_get_puzzle (f->game)), ==,
                   SUDOKU_VARIANT_MINI);
  g_assert_cmpint (sudoku_game_get_level (f->game), ==, SUDOKU_LEVEL_BEGINNER);
  sudoku_test_window_activate (f, "win.back");
  g_assert_false (is_offered (f, WELCOME));
}

static void
test_declining_lasts (SudokuTestWindow *f)
{
  sudoku_test_click (f->root, "No Thanks");
  g_assert_false (is_offered (f, WELCOME));
  sudoku_test_window_restart (f);
  g_assert_false (is_offered (f, WELCOME));

  deal (f, "win.play-variant::x");
  g_assert_true (is_offered (f, "New rule: Diagonals"));
  gtk_widget_activate_action (sudoku_test_find_type (f->root, SUDOKU_TYPE_GUIDE_OFFER),
                              "offer.never", NULL);
  g_assert_false (is_offered (f, "New rule"));
  sudoku_test_window_restart (f);
  deal (f, "win.play-variant::windoku");
  g_assert_false (is_offered (f, "New rule"));
}

static void
test_a_rule_is_offered_once (SudokuTestWindow *f)
{
  SudokuGame *game;

  deal (f, "win.play-variant::x");
  game = f->game;
  g_assert_true (is_offered (f, "New rule: Diagonals"));
  g_assert_true (sudoku_test_window_board_has_focus (f));
  sudoku_test_click (f->root, "Show Me");
  finish_guide (f, SUDOKU_RULE_DIAGONALS);
  sudoku_test_click (f->root, "Back to the Game");
  g_assert_false (is_offered (f, "New rule"));
  g_assert_true (sudoku_window_get_game (f->window) == game);
  g_assert_true (sudoku_test_window_board_has_focus (f));

  deal (f, "win.new-game");
  g_assert_false (is_offered (f, "New rule"));
}

static void
test_a_mix_offers_its_new_rules (SudokuTestWindow *f)
{
  deal (f, "win.play-variant::x");
  deal (f, "win.play-recipe(('killer+x+even-odd', 6, 'rotational', false))");
  g_assert_true (is_offered (f, "2 new rules"));
  sudoku_test_click (f->root, "Show Me");
  finish_guide (f, SUDOKU_RULE_CAGES);
  sudoku_test_click (f->root, "Next: Even and Odd");
  finish_guide (f, SUDOKU_RULE_PARITY);
  sudoku_test_click (f->root, "Back to the Game");
}

static void
import_disjoint_groups (SudokuTestWindow *f, const char *givens)
{
  g_autofree char *record = g_strdup_printf (
      "{\"size\":4,\"givens\":\"%s\",\"rules\":[{\"rule\":\"disjoint-groups\"}]}", givens);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (f->root), record);
  deal (f, "win.paste");
}

/* No record counts such a puzzle, so only its save remembers it. */
static void
test_imports_and_saves (SudokuTestWindow *f)
{
  import_disjoint_groups (f, "..34341221434321");
  g_assert_true (is_offered (f, "New rule: Disjoint Groups"));
  sudoku_test_window_type (f, 0, 1, 0);
  sudoku_window_save (f->window);

  forget_settings (f);
  import_disjoint_groups (f, "12343412214343..");
  SUDOKU_TEST_WAIT_UNTIL (!sudoku_test_window_shows (f, "New rule"));

  forget_settings (f);
  sudoku_test_window_restart (f);
  forget_settings (f);
  sudoku_test_window_activate (f, "win.back");
  SUDOKU_TEST_WAIT_UNTIL (!is_offered (f, WELCOME));
}

static void
test_records_count_as_having_played (SudokuTestWindow *f)
{
  g_settings_set_value (f->settings, "best-times", g_variant_new_parsed ("{'x/hard': uint32 754}"));
  sudoku_test_window_restart (f);
  g_assert_false (is_offered (f, WELCOME));
  deal (f, "win.play-variant::x");
  g_assert_false (is_offered (f, "New rule"));
}

static void
test_nothing_is_in_the_way (SudokuTestWindow *f)
{
  sudoku_test_window_play (f, SUDOKU_VARIANT_X);
  g_assert_false (is_offered (f, "New rule"));
  sudoku_test_window_type (f, sudoku_test_window_find_empty (f, 0), 1, 0);
  forget_settings (f);
  sudoku_test_window_restart (f);
  sudoku_test_window_await_game (f);
  g_assert_false (is_offered (f, "New rule"));
  g_assert_true (sudoku_test_window_board_has_focus (f));
}

static void
test_taken_again_from_learn (SudokuTestWindow *f)
{
  g_settings_set_boolean (f->settings, "offer-guides", FALSE);
  sudoku_test_window_activate (f, "win.learn");
  sudoku_test_click (f->root, "Your First Puzzle");
  g_assert_true (is_offered (f, "The highlighted row"));
  sudoku_test_window_activate (f, "win.back");
  sudoku_test_window_activate (f, "win.guide::no-such-rule");
  g_assert_null (sudoku_test_find_type (f->root, SUDOKU_TYPE_GUIDE_PAGE));
  sudoku_test_window_activate (f, "win.guide::anti-king");
  finish_guide (f, SUDOKU_RULE_ANTI_KING);
  sudoku_test_click (f->root, "Done");
  g_assert_true (is_offered (f, "Techniques"));
}

int
main (int argc, char **argv)
{
  sudoku_test_ui_init (&argc, &argv);
  sudoku_test_window_add ("/guides/first-guide-leads-to-a-mini", test_first_guide_leads_to_a_mini);
  sudoku_test_window_add ("/guides/declining-lasts", test_declining_lasts);
  sudoku_test_window_add ("/guides/a-rule-is-offered-once", test_a_rule_is_offered_once);
  sudoku_test_window_add ("/guides/a-mix-offers-its-new-rules", test_a_mix_offers_its_new_rules);
  sudoku_test_window_add ("/guides/imports-and-saves", test_imports_and_saves);
  sudoku_test_window_add ("/guides/records-count-as-having-played",
                          test_records_count_as_having_played);
  sudoku_test_window_add ("/guides/nothing-is-in-the-way", test_nothing_is_in_the_way);
  sudoku_test_window_add ("/guides/taken-again-from-learn", test_taken_again_from_learn);
  return g_test_run ();
}
