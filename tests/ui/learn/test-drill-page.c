#include "sudoku-drill-page.h"
#include "sudoku-test-window.h"

static const SudokuDrill *
drill_on_show (SudokuTestWindow *f)
{
  SudokuDrillPage *page = sudoku_test_find_type (f->root, SUDOKU_TYPE_DRILL_PAGE);

  return page != NULL ? sudoku_drill_page_get_drill (page) : NULL;
}

static const SudokuDrill *
await_drill (SudokuTestWindow *f)
{
  SUDOKU_TEST_WAIT_UNTIL (drill_on_show (f) != NULL);
  sudoku_test_settle (f->root);
  f->view = sudoku_test_find_type (f->root, SUDOKU_TYPE_BOARD_VIEW);
  return drill_on_show (f);
}

static const SudokuDrill *
start (SudokuTestWindow *f, const char *ids)
{
  gtk_widget_activate_action (f->root, "win.drill", "s", ids);
  return await_drill (f);
}

static SudokuCandidate
answer_of (const SudokuDrill *drill)
{
  const SudokuStep *step = drill->answers->pdata[0];

  return g_array_index (drill->places ? step->placements : step->eliminations, SudokuCandidate, 0);
}

static void
type (SudokuTestWindow *f, int cell, int digit, GdkModifierType modifiers)
{
  sudoku_board_view_select_cell (f->view, cell);
  if (digit > 9)
    sudoku_test_press_key (GTK_WIDGET (f->view), GDK_KEY_1, modifiers);
  sudoku_test_press_key (GTK_WIDGET (f->view), GDK_KEY_0 + digit % 10, modifiers);
}

static void
answer (SudokuTestWindow *f)
{
  SudokuCandidate mark = answer_of (await_drill (f));

  type (f, mark.cell, mark.digit, 0);
  g_assert_true (sudoku_test_window_shows (f, "Right"));
}

static void
open_learn (SudokuTestWindow *f, const char *awaited)
{
  gtk_widget_activate_action (f->root, "win.learn", NULL);
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_window_shows (f, awaited));
}

static void
test_wrong_then_right (SudokuTestWindow *f)
{
  const SudokuDrill *drill = start (f, "x-wing");
  int cell = answer_of (drill).cell;

  g_assert_true (sudoku_test_window_shows (f, "Find the X-Wing"));
  type (f, cell, answer_of (drill).digit, GDK_SHIFT_MASK);
  g_assert_false (sudoku_test_window_shows (f, "Right!"));
  type (f, cell, drill->grade.solutions.first[cell], 0);
  g_assert_true (sudoku_test_window_shows (f, "in the solution"));
  answer (f);
  g_assert_true (sudoku_test_window_shows (f, "Right this time"));
  g_assert_true (gtk_window_get_focus (GTK_WINDOW (f->window))
                 == sudoku_test_find_id (f->root, "next_button"));

  /* The next one is there with no turn of the main loop. */
  sudoku_test_await_workers ();
  sudoku_test_window_activate (f, "drill.next");
  g_assert_nonnull (drill_on_show (f));
  g_assert_true (sudoku_test_window_board_has_focus (f));
  answer (f);

  sudoku_test_window_restart (f);
  open_learn (f, "1 of 2 right");
}

static void
test_mastering (SudokuTestWindow *f)
{
  open_learn (f, "Up Next");
  sudoku_test_click (f->root, "Start Drill");
  for (int i = 0; i < SUDOKU_MASTERY_STREAK; i++)
    {
      g_assert_cmpint (await_drill (f)->technique, ==, SUDOKU_TECHNIQUE_FULL_HOUSE);
      answer (f);
      g_assert_cmpint (sudoku_test_window_shows (f, "You have mastered it"), ==,
                       i == SUDOKU_MASTERY_STREAK - 1);
      sudoku_test_window_activate (f, "drill.next");
    }
  sudoku_test_window_activate (f, "win.back");
  g_assert_true (sudoku_test_window_shows (f, "Mastered"));
  g_assert_cmpstr (gtk_label_get_text (sudoku_test_find_id (f->root, "next_name")), ==, "Scanning");
}

static void
test_mixed (SudokuTestWindow *f)
{
  start (f, "mixed");
  g_assert_true (sudoku_test_window_shows (f, "Place a Digit"));
  sudoku_test_window_activate (f, "drill.reveal");
  g_assert_false (sudoku_test_window_shows (f, "Place a Digit"));
  g_assert_false (sudoku_test_window_shows (f, "Right!"));
  sudoku_test_window_activate (f, "drill.lesson");
  g_assert_true (sudoku_test_window_shows (f, "Example"));
}

static void
test_two_digit_numbers (SudokuTestWindow *f)
{
  start (f, "full-house/12x12");
  while (answer_of (await_drill (f)).digit < 10)
    sudoku_test_window_activate (f, "drill.next");
  answer (f);
  open_learn (f, "1 of 1 right");
}

static void
test_from_a_game (SudokuTestWindow *f)
{
  static const char *const nonsense[] = { "", "exocet", "reveal", "rule-45/classic", "x-wing/y" };

  sudoku_test_window_play (f, SUDOKU_VARIANT_KROPKI);
  for (gsize i = 0; i < G_N_ELEMENTS (nonsense); i++)
    gtk_widget_activate_action (f->root, "win.drill", "s", nonsense[i]);
  g_assert_null (sudoku_test_find_type (f->root, SUDOKU_TYPE_DRILL_PAGE));

  g_assert_cmpint (
      sudoku_puzzle_variant (sudoku_position_get_puzzle (start (f, "clue-combination")->position)),
      ==, SUDOKU_VARIANT_KROPKI);
  sudoku_test_window_activate (f, "win.back");
  g_assert_null (sudoku_test_find_type (f->root, SUDOKU_TYPE_DRILL_PAGE));
  g_assert_true (sudoku_test_window_shows (f, "Kropki"));
}

static void
test_an_extreme_exercise (SudokuTestWindow *f)
{
  SudokuTechniques practice = sudoku_techniques_of (SUDOKU_TECHNIQUE_GROUPED_AIC);

  start (f, "grouped-aic");
  sudoku_test_window_activate (f, "drill.reveal");
  sudoku_test_window_activate (f, "drill.lesson");
  sudoku_test_click (f->root, "Play a whole puzzle that needs it");
  sudoku_test_window_await_game (f);
  g_assert_true (sudoku_techniques_equal (sudoku_game_get_practice (f->game), practice));

  sudoku_test_window_activate (f, "win.new-game");
  sudoku_test_window_await_game (f);
  g_assert_true (sudoku_techniques_equal (sudoku_game_get_practice (f->game), practice));
  sudoku_test_window_activate (f, "win.continue");
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_window_shows (f, "Practice: Grouped Chain"));
}

int
main (int argc, char **argv)
{
  sudoku_test_ui_init (&argc, &argv);
  sudoku_test_window_add ("/drills/wrong-then-right", test_wrong_then_right);
  sudoku_test_window_add ("/drills/mastering", test_mastering);
  sudoku_test_window_add ("/drills/mixed", test_mixed);
  sudoku_test_window_add ("/drills/two-digit-numbers", test_two_digit_numbers);
  sudoku_test_window_add ("/drills/from-a-game", test_from_a_game);
  sudoku_test_window_add ("/drills/extreme-exercise", test_an_extreme_exercise);
  return g_test_run ();
}
