/* Moves, tools and the win, through the game's page. */
#include "sudoku-clash.h"
#include "sudoku-digit-pad.h"
#include "sudoku-hint-panel.h"
#include "sudoku-test-window.h"

static void
press (SudokuTestWindow *f, guint keyval)
{
  g_assert_true (sudoku_test_press_key (GTK_WIDGET (f->view), keyval, 0));
}

/* Button 0 clears. */
static GtkWidget *
pad_button (SudokuTestWindow *f, int digit)
{
  GtkWidget *pad = sudoku_test_find_type (f->root, SUDOKU_TYPE_DIGIT_PAD);
  GtkWidget *button = gtk_widget_get_first_child (pad);

  for (int i = 1; i < (digit == 0 ? 10 : digit); i++)
    button = gtk_widget_get_next_sibling (button);
  return button;
}

static void
click_pad (SudokuTestWindow *f, int digit)
{
  g_signal_emit_by_name (pad_button (f, digit), "clicked");
}

static gboolean
is_spoken (SudokuTestWindow *f, int cell, const char *text)
{
  return strstr (sudoku_board_view_describe_cell (f->view, cell), text) != NULL;
}

/* A digit that the row of @cell has already. */
static int
clashing_digit (SudokuTestWindow *f, int cell)
{
  int other = cell - cell % 9;

  while (f->board->values[other] == 0)
    other++;
  g_assert_cmpint (other / 9, ==, cell / 9);
  return f->board->values[other];
}

/* Types a wrong digit that breaks no rule, and returns its cell. */
static int
make_hidden_mistake (SudokuTestWindow *f)
{
  SudokuDigits legal[SUDOKU_MAX_CELLS];
  int cell = 0;

  sudoku_legal_candidates (sudoku_game_get_puzzle (f->game), f->board->values, legal);
  while (sudoku_count_bits (legal[cell]) < 2)
    cell++;
  sudoku_test_window_type (
      f, cell, sudoku_digits_lowest (legal[cell] & ~sudoku_digit_bit (f->solution[cell])), 0);
  return cell;
}

static void
test_modes (SudokuTestWindow *f)
{
  int cell;

  sudoku_test_window_play (f, SUDOKU_VARIANT_CLASSIC);
  cell = sudoku_test_window_find_empty (f, 0);
  sudoku_test_window_type (f, cell, 1, GDK_SHIFT_MASK);
  sudoku_test_window_type (f, cell, 2, GDK_CONTROL_MASK);
  for (int digit = 3; digit <= 6; digit++)
    {
      press (f, GDK_KEY_space);
      sudoku_test_window_type (f, cell, digit, 0);
    }
  g_assert_cmpint (f->board->corner[cell], ==, sudoku_digit_bit (1) | sudoku_digit_bit (3));
  g_assert_cmpint (f->board->centre[cell], ==, sudoku_digit_bit (2) | sudoku_digit_bit (4));
  g_assert_cmpint (f->board->colours[cell], ==, 5);
  g_assert_cmpint (f->board->values[cell], ==, 6);

  press (f, GDK_KEY_Delete);
  g_assert_true (is_spoken (f, cell, "empty. Corner notes: 1, 3. Centre notes: 2, 4. Colour 5."));
}

static void
test_pad (SudokuTestWindow *f)
{
  g_autofree char *name = NULL;
  int placed = 0;
  int cell;

  sudoku_test_window_play (f, SUDOKU_VARIANT_CLASSIC);
  cell = sudoku_test_window_find_empty (f, 0);
  for (int each = 0; each < 81; each++)
    placed += f->board->values[each] == 7;
  g_settings_set_string (f->settings, "show-mistakes", "never");
  name = g_strdup_printf ("7, %d left", MAX (9 - placed - 1, 0));
  sudoku_board_view_select_cell (f->view, cell);

  gtk_widget_grab_focus (pad_button (f, 7));
  click_pad (f, 7);
  g_assert_cmpint (f->board->values[cell], ==, 7);
  g_assert_true (sudoku_test_window_board_has_focus (f));
  gtk_test_accessible_assert_property (GTK_ACCESSIBLE (pad_button (f, 7)),
                                       GTK_ACCESSIBLE_PROPERTY_LABEL, name);
  click_pad (f, 0);
  g_assert_cmpint (f->board->values[cell], ==, 0);

  sudoku_test_click (f->root, "Corner Notes");
  click_pad (f, 4);
  g_assert_cmpint (f->board->corner[cell], ==, sudoku_digit_bit (4));
  sudoku_test_click (f->root, "Undo");
  g_assert_cmpint (f->board->corner[cell], ==, 0);
  sudoku_test_click (f->root, "Redo");
  g_assert_cmpint (f->board->corner[cell], ==, sudoku_digit_bit (4));
}

static void
test_digit_first (SudokuTestWindow *f)
{
  int cell;

  sudoku_test_window_play (f, SUDOKU_VARIANT_CLASSIC);
  sudoku_test_window_activate (f, "game.digit-first");
  cell = sudoku_test_window_find_empty (f, 0);
  sudoku_board_view_select_cell (f->view, cell);

  click_pad (f, 3);
  g_assert_cmpint (f->board->values[cell], ==, 0);
  press (f, GDK_KEY_Return);
  g_assert_cmpint (f->board->values[cell], ==, 3);
  press (f, GDK_KEY_Return);
  g_assert_cmpint (f->board->values[cell], ==, 0);

  press (f, GDK_KEY_8);
  cell = sudoku_test_window_find_empty (f, cell + 1);
  sudoku_board_view_select_cell (f->view, cell);
  press (f, GDK_KEY_Return);
  g_assert_cmpint (f->board->values[cell], ==, 8);
}

static void
test_two_keys_are_one_move (SudokuTestWindow *f)
{
  int cell;

  sudoku_test_window_play (f, SUDOKU_VARIANT_12X12);
  cell = sudoku_test_window_find_empty (f, 0);
  sudoku_test_window_type (f, cell, 12, 0);
  g_assert_true (is_spoken (f, cell, ": 12."));
  g_settings_set_string (f->settings, "large-digits", "letters");
  g_assert_true (is_spoken (f, cell, ": C."));

  sudoku_test_window_activate (f, "game.undo");
  g_assert_cmpint (f->board->values[cell], ==, 0);
  g_assert_false (sudoku_game_can_undo (f->game));
}

static void
test_mistakes (SudokuTestWindow *f)
{
  int cell;

  sudoku_test_window_play (f, SUDOKU_VARIANT_CLASSIC);
  cell = sudoku_test_window_find_empty (f, 0);
  sudoku_test_window_type (f, cell, clashing_digit (f, cell), 0);
  g_assert_true (sudoku_test_window_shows (f, "is repeated in row 1."));
  g_assert_true (is_spoken (f, cell, "Mistake."));

  sudoku_test_window_restart (f);
  sudoku_test_window_await_game (f);
  g_assert_true (sudoku_test_window_shows (f, "is repeated in row 1."));

  g_settings_set_string (f->settings, "show-mistakes", "never");
  g_assert_false (sudoku_test_window_shows (f, "is repeated"));
  g_assert_false (is_spoken (f, cell, "Mistake."));

  sudoku_test_window_activate (f, "game.undo");
  g_settings_set_string (f->settings, "show-mistakes", "clash");
  cell = make_hidden_mistake (f);
  g_assert_false (is_spoken (f, cell, "Mistake."));
  g_settings_set_string (f->settings, "show-mistakes", "solution");
  g_assert_true (is_spoken (f, cell, "Mistake."));
  g_assert_true (sudoku_test_window_shows (f, "not the one in the solution"));
}

static void
test_check_and_rewind (SudokuTestWindow *f)
{
  int right;
  int wrong;

  sudoku_test_window_play (f, SUDOKU_VARIANT_CLASSIC);
  right = sudoku_test_window_find_empty (f, 60);
  sudoku_test_window_type (f, right, f->solution[right], 0);
  sudoku_test_window_activate (f, "game.check");
  g_assert_true (sudoku_test_window_shows (f, "Everything is right so far."));

  wrong = make_hidden_mistake (f);
  g_assert_false (sudoku_test_window_shows (f, "Everything is right"));
  sudoku_test_window_activate (f, "game.check");
  g_assert_true (sudoku_test_window_shows (f, "1 digit is wrong."));
  g_assert_true (is_spoken (f, wrong, "Mistake."));

  sudoku_test_window_activate (f, "game.rewind");
  g_assert_cmpint (f->board->values[wrong], ==, 0);
  g_assert_cmpint (f->board->values[right], ==, f->solution[right]);
  g_assert_false (is_spoken (f, wrong, "Mistake."));
}

static void
test_tools (SudokuTestWindow *f)
{
  int cell;

  sudoku_test_window_play (f, SUDOKU_VARIANT_CLASSIC);
  cell = sudoku_test_window_find_empty (f, 0);
  sudoku_test_window_activate (f, "game.reveal");
  g_assert_true (sudoku_test_window_shows (f, "Select the cell to reveal first."));

  sudoku_test_window_activate (f, "game.fill-candidates");
  sudoku_test_window_activate (f, "game.set-bookmark");
  sudoku_board_view_select_cell (f->view, cell);
  sudoku_test_window_activate (f, "game.reveal");
  g_assert_cmpint (f->board->values[cell], ==, f->solution[cell]);

  sudoku_test_window_activate (f, "game.return-to-bookmark");
  g_assert_cmpint (f->board->values[cell], ==, 0);
  g_assert_true (sudoku_digits_has (f->board->centre[cell], f->solution[cell]));
  sudoku_test_window_activate (f, "game.restart");
  g_assert_cmpint (f->board->centre[cell], ==, 0);

  sudoku_test_window_activate (f, "game.highlight-candidates");
  sudoku_board_view_select_cell (f->view, SUDOKU_NO_CURSOR);
  g_assert_false (is_spoken (f, cell, "Highlighted."));
  click_pad (f, f->solution[cell]);
  g_assert_true (is_spoken (f, cell, "Highlighted."));
  click_pad (f, f->solution[cell]);
  g_assert_false (is_spoken (f, cell, "Highlighted."));
  press (f, GDK_KEY_0 + f->solution[cell]);
  g_assert_true (is_spoken (f, cell, "Highlighted."));
}

static void
test_win (SudokuTestWindow *f)
{
  int last;

  sudoku_test_window_play (f, SUDOKU_VARIANT_MINI);
  g_settings_set_string (f->settings, "show-mistakes", "never");
  last = sudoku_test_window_find_empty (f, 0);
  sudoku_test_window_solve (f, last);
  sudoku_test_window_type (f, last, f->solution[last] % 6 + 1, 0);
  g_assert_true (sudoku_test_window_shows (f, "The board is full, but something is wrong."));
  g_assert_false (sudoku_test_window_shows (f, "Solved"));

  sudoku_test_window_type (f, last, f->solution[last], 0);
  g_assert_true (sudoku_test_window_shows (f, "Solved in 0:"));
  g_assert_true (sudoku_test_window_shows (f, "New best time: 0:"));
  g_assert_false (sudoku_game_is_clock_running (f->game));
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_window_shows (f, "This puzzle needed: "));

  sudoku_test_window_activate (f, "game.undo");
  press (f, GDK_KEY_Delete);
  g_assert_cmpmem (f->board->values, 36, f->solution, 36);

  sudoku_test_click (f->root, "Next Puzzle: Mini, Easy");
  sudoku_test_window_await_game (f);
  g_assert_cmpint (sudoku_game_get_variant (f->game), ==, SUDOKU_VARIANT_MINI);
  g_assert_false (sudoku_test_window_shows (f, "Solved"));
  g_assert_true (sudoku_test_window_board_has_focus (f));
}

static void
test_win_by_hints (SudokuTestWindow *f)
{
  sudoku_test_window_play (f, SUDOKU_VARIANT_MINI);
  while (!sudoku_game_is_won (f->game))
    {
      sudoku_test_window_activate (f, "game.hint");
      sudoku_test_await_workers ();
    }
  g_assert_null (sudoku_test_find_type (f->root, SUDOKU_TYPE_HINT_PANEL));
  g_assert_true (sudoku_test_window_shows (f, "A game with help sets no best time."));
  g_assert_true (sudoku_test_window_board_has_focus (f));
}

int
main (int argc, char **argv)
{
  sudoku_test_ui_init (&argc, &argv);
  sudoku_test_window_add ("/playing/modes", test_modes);
  sudoku_test_window_add ("/playing/pad", test_pad);
  sudoku_test_window_add ("/playing/digit-first", test_digit_first);
  sudoku_test_window_add ("/playing/two-keys-are-one-move", test_two_keys_are_one_move);
  sudoku_test_window_add ("/playing/mistakes", test_mistakes);
  sudoku_test_window_add ("/playing/check-and-rewind", test_check_and_rewind);
  sudoku_test_window_add ("/playing/tools", test_tools);
  sudoku_test_window_add ("/playing/win", test_win);
  sudoku_test_window_add ("/playing/win-by-hints", test_win_by_hints);
  return g_test_run ();
}
