/* The editor as a user meets it. */
#include "sudoku-board-view.h"
#include "sudoku-digit-pad.h"
#include "sudoku-editor-page.h"
#include "sudoku-settings.h"
#include "sudoku-share-dialog.h"
#include "sudoku-test-puzzles.h"
#include "sudoku-test-ui.h"

typedef struct
{
  char *folder;
  GSettings *settings;
  SudokuStore *store;
  GtkWindow *window;
  GtkWidget *page;
  SudokuPuzzle *played;
  gboolean solution_seen;
} Fixture;

static void
on_play (Fixture *f, const SudokuPuzzle *puzzle, const SudokuGrade *grade, gboolean solution_seen)
{
  g_assert_cmpint (grade->solutions.count, ==, 1);
  sudoku_puzzle_free (f->played);
  f->played = sudoku_puzzle_copy (puzzle);
  f->solution_seen = solution_seen;
}

static void
open_page (Fixture *f)
{
  f->store = sudoku_store_new (f->folder, f->settings);
  f->page = sudoku_editor_page_new (f->store, f->settings);
  g_signal_connect_swapped (f->page, "play", G_CALLBACK (on_play), f);
  f->window = sudoku_test_show (f->page, 900, 700);
}

static void
close_page (Fixture *f)
{
  gtk_window_destroy (f->window);
  g_assert_true (sudoku_store_flush (f->store));
  g_object_unref (f->store);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->folder = g_build_filename (g_get_user_data_dir (), g_test_get_path (), NULL);
  f->settings = sudoku_settings_new (NULL, NULL);
  g_settings_reset (f->settings, "editor-advance");
  g_settings_reset (f->settings, "editor-symmetric-erase");
  open_page (f);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  close_page (f);
  sudoku_puzzle_free (f->played);
  g_object_unref (f->settings);
  g_free (f->folder);
}

static SudokuBoardView *
board_of (Fixture *f)
{
  return sudoku_test_find_type (f->page, SUDOKU_TYPE_BOARD_VIEW);
}

static void
press (Fixture *f, guint keyval, GdkModifierType modifiers)
{
  g_assert_true (sudoku_test_press_key (GTK_WIDGET (board_of (f)), keyval, modifiers));
}

static void
type_number (Fixture *f, int number)
{
  if (number >= 10)
    press (f, GDK_KEY_0 + number / 10, 0);
  press (f, GDK_KEY_0 + number % 10, 0);
}

static void
wait_for_text (Fixture *f, const char *text)
{
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_find_text (f->page, text) != NULL);
}

static void
start_blank (Fixture *f, SudokuVariant variant)
{
  adw_combo_row_set_selected (sudoku_test_find_id (f->page, "variant_row"), variant);
  sudoku_test_click (f->page, "Blank Board");
}

static void
play (Fixture *f)
{
  g_clear_pointer (&f->played, sudoku_puzzle_free);
  SUDOKU_TEST_WAIT_UNTIL (
      gtk_widget_activate_action (GTK_WIDGET (board_of (f)), "editor.play", NULL)
      && f->played != NULL);
}

static void
expect_to_play (Fixture *f, const SudokuPuzzle *puzzle)
{
  play (f);
  g_assert_true (sudoku_puzzle_equal (f->played, puzzle));
}

/* Walks over all of @cage with Shift held, and back to @cell. */
static void
walk_cage (Fixture *f, SudokuCells *cage, int cell)
{
  static const guint keys[] = { GDK_KEY_Right, GDK_KEY_Left, GDK_KEY_Down, GDK_KEY_Up };
  const int neighbours[] = { cell % 9 < 8 ? cell + 1 : cell, cell % 9 > 0 ? cell - 1 : cell,
                             cell < 72 ? cell + 9 : cell, cell >= 9 ? cell - 9 : cell };

  sudoku_cells_remove (cage, cell);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (sudoku_cells_has (cage, neighbours[i]))
      {
        press (f, keys[i], GDK_SHIFT_MASK);
        walk_cage (f, cage, neighbours[i]);
        press (f, keys[i ^ 1], GDK_SHIFT_MASK);
      }
}

static void
drag (Fixture *f, SudokuCells cells)
{
  sudoku_board_view_select_cell (board_of (f), sudoku_cells_first (cells));
  sudoku_board_view_set_selection (board_of (f), cells);
  if (sudoku_cells_count (cells) > 1)
    g_signal_emit_by_name (board_of (f), "drag-finished");
}

static void
click_number (Fixture *f, int number)
{
  g_autofree char *label = g_strdup_printf ("%d", number);

  sudoku_test_click (sudoku_test_find_id (f->page, "pads"), label);
}

static void
type_givens (Fixture *f, const SudokuPuzzle *puzzle)
{
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    if (puzzle->givens[cell] != 0)
      {
        sudoku_board_view_select_cell (board_of (f), cell);
        type_number (f, puzzle->givens[cell]);
      }
}

static void
test_killer_by_keys (Fixture *f, gconstpointer data)
{
  g_autoptr (SudokuPuzzle) killer
      = sudoku_test_generate (SUDOKU_VARIANT_KILLER, SUDOKU_LEVEL_EASY, 5, NULL);

  start_blank (f, SUDOKU_VARIANT_KILLER);
  for (int i = 0; i < killer->n_cages; i++)
    {
      int cursor = sudoku_board_view_get_cursor (board_of (f));
      SudokuCells cage = sudoku_puzzle_cage_cells (killer, killer->cage_of[cursor]);

      walk_cage (f, &cage, cursor);
      type_number (f, killer->cage_sums[killer->cage_of[cursor]]);
    }
  wait_for_text (f, "One Solution: Easy");
  expect_to_play (f, killer);
  g_assert_false (f->solution_seen);
}

static void
test_killer_by_pointer (Fixture *f, gconstpointer data)
{
  g_autoptr (SudokuPuzzle) killer
      = sudoku_test_generate (SUDOKU_VARIANT_KILLER, SUDOKU_LEVEL_EASY, 5, NULL);

  start_blank (f, SUDOKU_VARIANT_KILLER);
  for (int cage = 0; cage < killer->n_cages; cage++)
    {
      drag (f, sudoku_puzzle_cage_cells (killer, cage));
      click_number (f, killer->cage_sums[cage]);
    }
  expect_to_play (f, killer);

  for (int cage = 0; cage < killer->n_cages; cage++)
    sudoku_test_click (f->page, "Undo");
  g_assert_nonnull (sudoku_test_find_text (f->page, "checked as you enter"));
}

static void
test_givens_as_text (Fixture *f, gconstpointer data)
{
  g_autoptr (SudokuPuzzle) classic
      = sudoku_test_generate (SUDOKU_VARIANT_CLASSIC, SUDOKU_LEVEL_EASY, 5, NULL);

  g_settings_set_boolean (f->settings, "editor-advance", TRUE);
  start_blank (f, SUDOKU_VARIANT_CLASSIC);
  type_number (f, 9);
  press (f, GDK_KEY_BackSpace, 0);
  for (int cell = 0; cell < 81; cell++)
    type_number (f, classic->givens[cell]);
  expect_to_play (f, classic);
}

static void
test_large_board (Fixture *f, gconstpointer data)
{
  g_autoptr (SudokuPuzzle) large
      = sudoku_test_generate (SUDOKU_VARIANT_12X12, SUDOKU_LEVEL_EASY, 5, NULL);

  g_settings_set_boolean (f->settings, "editor-advance", TRUE);
  start_blank (f, SUDOKU_VARIANT_12X12);
  type_givens (f, large);
  expect_to_play (f, large);
}

static void
test_regions (Fixture *f, gconstpointer data)
{
  g_autoptr (SudokuPuzzle) irregular
      = sudoku_test_generate (SUDOKU_VARIANT_IRREGULAR, SUDOKU_LEVEL_EASY, 5, NULL);

  start_blank (f, SUDOKU_VARIANT_IRREGULAR);
  drag (f, sudoku_cells_or (sudoku_cells_of (2), sudoku_cells_of (3)));
  wait_for_text (f, "Region 1 has 10 cells");

  for (int region = 0; region < 9; region++)
    {
      drag (f, sudoku_puzzle_unit_cells (irregular, (SudokuUnit){ SUDOKU_UNIT_REGION, region }));
      type_number (f, region + 1);
    }
  sudoku_test_click (f->page, "Givens");
  type_givens (f, irregular);
  expect_to_play (f, irregular);
}

static void
test_parity (Fixture *f, gconstpointer data)
{
  g_autoptr (SudokuPuzzle) marked
      = sudoku_test_generate (SUDOKU_VARIANT_EVEN_ODD, SUDOKU_LEVEL_EASY, 5, NULL);

  start_blank (f, SUDOKU_VARIANT_EVEN_ODD);
  for (int cell = 0; cell < 81; cell++)
    {
      sudoku_board_view_select_cell (board_of (f), cell);
      if (marked->parity[cell] != SUDOKU_PARITY_ANY && cell % 2 == 0)
        press (f, marked->parity[cell] == SUDOKU_PARITY_EVEN ? GDK_KEY_e : GDK_KEY_o, 0);
      else
        for (int taps = 0; taps < marked->parity[cell]; taps++)
          press (f, GDK_KEY_Return, 0);
    }
  press (f, GDK_KEY_space, 0);
  type_givens (f, marked);
  expect_to_play (f, marked);
}

static void
test_from_full_grid (Fixture *f, gconstpointer data)
{
  SUDOKU_TEST_WAIT_UNTIL (gtk_widget_get_sensitive (sudoku_test_find_id (f->page, "full_row")));
  sudoku_test_click (f->page, "Random Full Grid");
  wait_for_text (f, "Erase givens to make");

  g_settings_set_boolean (f->settings, "editor-symmetric-erase", TRUE);
  press (f, GDK_KEY_Delete, 0);
  play (f);
  g_assert_cmpint (f->played->givens[80], ==, 0);
  g_assert_true (f->solution_seen);

  sudoku_test_click (f->page, "Remove Spare Givens");
  wait_for_text (f, "Removed");
  play (f);
  g_assert_cmpint (sudoku_puzzle_count_givens (f->played), <, 40);
}

static void
test_make_unique_and_share (Fixture *f, gconstpointer data)
{
  start_blank (f, SUDOKU_VARIANT_X);
  type_number (f, 4);
  wait_for_text (f, "Several Solutions");
  sudoku_test_click (f->page, "Make Unique");
  play (f);
  g_assert_cmpint (f->played->givens[0], ==, 4);
  g_assert_true (f->played->diagonals);

  sudoku_test_click (f->page, "Share");
  g_assert_nonnull (sudoku_test_find_window (SUDOKU_TYPE_SHARE_DIALOG));
}

static void
test_draft_survives (Fixture *f, gconstpointer data)
{
  g_autoptr (SudokuPuzzle) current
      = sudoku_test_generate (SUDOKU_VARIANT_WINDOKU, SUDOKU_LEVEL_EASY, 5, NULL);

  sudoku_editor_page_show_start (SUDOKU_EDITOR_PAGE (f->page), current);
  sudoku_test_click (f->page, "Current Puzzle");
  gtk_editable_set_text (sudoku_test_find_id (sudoku_test_find_id (f->page, "details"), "author"),
                         "Me");
  gtk_editable_set_text (sudoku_test_find_type (f->page, ADW_TYPE_ENTRY_ROW), "Tom & <Jerry>");
  sudoku_test_click (f->page, "Cages");
  drag (f, sudoku_cells_or (sudoku_cells_of (0), sudoku_cells_of (1)));
  type_number (f, 19);
  close_page (f);

  open_page (f);
  wait_for_text (f, "Tom & <Jerry>");
  gtk_widget_activate_action (GTK_WIDGET (sudoku_test_find_text (f->page, "Tom")),
                              "list.activate-item", "u", 0);
  wait_for_text (f, "No Solution");
  sudoku_test_click (f->page, "Undo");
  expect_to_play (f, current);
  g_assert_cmpstr (f->played->title, ==, "Tom & <Jerry>");
  g_assert_cmpstr (f->played->author, ==, "Me");
}

static void
test_fits_a_phone (Fixture *f, gconstpointer data)
{
  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    {
      GtkRequisition least;

      start_blank (f, variant);
      gtk_widget_get_preferred_size (f->page, &least, NULL);
      g_assert_cmpint (least.width, <=, 360);
      g_assert_cmpint (least.height, <=, 600);
      sudoku_test_click (f->page, "Back");
    }
}

static void
test_focus_leaves_a_hidden_pad (Fixture *f, gconstpointer data)
{
  GtkWidget *pad;

  start_blank (f, SUDOKU_VARIANT_CLASSIC);
  sudoku_test_settle (f->page);
  pad = sudoku_test_find_type (f->page, SUDOKU_TYPE_DIGIT_PAD);
  g_assert_true (gtk_widget_grab_focus (gtk_widget_get_first_child (pad)));

  press (f, GDK_KEY_space, 0);
  g_assert_nonnull (
      gtk_widget_get_ancestor (gtk_window_get_focus (f->window), SUDOKU_TYPE_BOARD_VIEW));
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  sudoku_test_ui_init (&argc, &argv);
  add ("/editor-page/killer-by-keys", test_killer_by_keys);
  add ("/editor-page/killer-by-pointer", test_killer_by_pointer);
  add ("/editor-page/givens-as-text", test_givens_as_text);
  add ("/editor-page/large-board", test_large_board);
  add ("/editor-page/regions", test_regions);
  add ("/editor-page/parity", test_parity);
  add ("/editor-page/from-full-grid", test_from_full_grid);
  add ("/editor-page/make-unique-and-share", test_make_unique_and_share);
  add ("/editor-page/draft-survives", test_draft_survives);
  add ("/editor-page/focus-leaves-a-hidden-pad", test_focus_leaves_a_hidden_pad);
  add ("/editor-page/fits-a-phone", test_fits_a_phone);
  return g_test_run ();
}
