/* The editor as a user meets it. */
#include "sudoku-board-view.h"
#include "sudoku-digit-pad.h"
#include "sudoku-editor-page.h"
#include "sudoku-names.h"
#include "sudoku-place.h"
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
activate (Fixture *f, const char *detailed_action)
{
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  g_assert_true (g_action_parse_detailed_name (detailed_action, &name, &target, NULL));
  g_assert_true (
      gtk_widget_activate_action_variant (sudoku_test_find_id (f->page, "picker"), name, target));
}

static void
choose_rule (Fixture *f, SudokuRule rule)
{
  g_autofree char *action = g_strconcat ("rule.", sudoku_rule_id (rule), NULL);

  activate (f, action);
}

static void
reopen_draft (Fixture *f, const char *text)
{
  close_page (f);
  open_page (f);
  wait_for_text (f, text);
  gtk_widget_activate_action (GTK_WIDGET (sudoku_test_find_text (f->page, text)),
                              "list.activate-item", "u", 0);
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

  sudoku_test_click (sudoku_test_find_id (f->page, "sum_pad"), label);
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

/* On a large board, Space ends a 1 that might have begun 12. */
static void
type_as_text (Fixture *f, const SudokuPuzzle *puzzle)
{
  static const guint blanks[] = { GDK_KEY_space, GDK_KEY_0, GDK_KEY_period };

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    {
      if (puzzle->givens[cell] == 0)
        press (f, blanks[cell % 3], 0);
      else
        type_number (f, puzzle->givens[cell]);
      if (puzzle->givens[cell] == 1 && puzzle->size > 9)
        press (f, GDK_KEY_space, 0);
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

  g_settings_set_boolean (f->settings, "editor-symmetric-erase", TRUE);
  start_blank (f, SUDOKU_VARIANT_CLASSIC);
  type_number (f, 9);
  press (f, GDK_KEY_BackSpace, 0);
  type_as_text (f, classic);
  expect_to_play (f, classic);
}

static void
test_large_board (Fixture *f, gconstpointer data)
{
  g_autoptr (SudokuPuzzle) large
      = sudoku_test_generate (SUDOKU_VARIANT_12X12, SUDOKU_LEVEL_EASY, 5, NULL);

  start_blank (f, SUDOKU_VARIANT_12X12);
  type_as_text (f, large);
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
  activate (f, "editor.next-tool");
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

  activate (f, "editor.minimize");
  wait_for_text (f, "Removed");
  play (f);
  g_assert_cmpint (sudoku_puzzle_count_givens (f->played), <, 40);
}

static void
test_make_unique_and_share (Fixture *f, gconstpointer data)
{
  start_blank (f, SUDOKU_VARIANT_X);
  type_number (f, 4);
  wait_for_text (f, "Solutions or More");
  activate (f, "editor.make-unique");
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
  gtk_editable_set_text (sudoku_test_find_type (f->page, ADW_TYPE_ENTRY_ROW),
                         " Tom &\n<Jerry>\xef\xbf\xbf");
  choose_rule (f, SUDOKU_RULE_CAGES);
  drag (f, sudoku_cells_or (sudoku_cells_of (0), sudoku_cells_of (1)));
  type_number (f, 19);
  reopen_draft (f, "Tom & <Jerry>");
  wait_for_text (f, "No Solution");
  sudoku_test_click (f->page, "Undo");
  expect_to_play (f, current);
  g_assert_cmpstr (f->played->title, ==, "Tom & <Jerry>");
  g_assert_cmpstr (f->played->author, ==, "Me");
}

static void
press_shifted (Fixture *f, SudokuSide side)
{
  static const guint arrows[] = { GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left };

  press (f, arrows[side], GDK_SHIFT_MASK);
}

/* Enters one clue of @rule, by its shape alone, and returns what should come of it. */
static SudokuClue
type_clue (Fixture *f, SudokuRule rule)
{
  const SudokuRuleInfo *info = sudoku_rule_info (rule);
  SudokuClue clue = { rule, .n_cells = 3, .cells = { 20, 21, 31 } };

  sudoku_board_view_select_cell (board_of (f), 20);
  switch (info->shape)
    {
    case SUDOKU_SHAPE_LINE:
      press_shifted (f, SUDOKU_SIDE_RIGHT);
      type_number (f, 3);
      type_number (f, 2);
      press (f, GDK_KEY_BackSpace, 0);
      return clue;
    case SUDOKU_SHAPE_CELLS:
      for (clue.n_cells = 0; clue.n_cells < 9; clue.n_cells++)
        clue.cells[clue.n_cells] = 10 * clue.n_cells;
      sudoku_board_view_set_selection (board_of (f), sudoku_clue_cell_set (&clue));
      press (f, GDK_KEY_Return, 0);
      return clue;
    case SUDOKU_SHAPE_EDGE:
      press_shifted (f, SUDOKU_SIDE_BOTTOM);
      return (SudokuClue){ rule, .n_cells = 2, .cells = { 20, 29 } };
    case SUDOKU_SHAPE_CORNER:
      type_number (f, 38);
      return (SudokuClue){ rule, 0, 2, { 3, 8 }, 4, { 20, 21, 29, 30 } };
    default:
      press_shifted (f, SUDOKU_SIDE_TOP);
      type_number (f, 23);
      return info->slanted ? (SudokuClue){ rule, 23, .n_cells = 5, .cells = { 4, 12, 20, 28, 36 } }
                           : (SudokuClue){ rule, 23, .n_cells = 9,
                                           .cells = { 2, 11, 20, 29, 38, 47, 56, 65, 74 } };
    }
}

/* The draft as the store has it. */
static void
expect_saved (Fixture *f, const SudokuPuzzle *puzzle)
{
  g_autofree char *saves = g_build_filename (f->folder, "saves", NULL);
  g_autoptr (SudokuDraft) draft = NULL;
  g_autoptr (GDir) files = NULL;
  g_auto (GStrv) name = NULL;

  g_assert_true (sudoku_store_flush (f->store));
  files = g_dir_open (saves, 0, NULL);
  name = g_strsplit (g_dir_read_name (files), ".", 2);
  draft = sudoku_store_load_draft (f->store, name[0]);
  g_assert_true (sudoku_puzzle_equal (draft->states->pdata[draft->current], puzzle));
}

static void
test_every_rule_by_keys (Fixture *f, gconstpointer data)
{
  start_blank (f, SUDOKU_VARIANT_CLASSIC);
  SUDOKU_FOR_EACH_RULE (rule, SUDOKU_LISTED_RULES | sudoku_rules_of_shape (SUDOKU_SHAPE_SWITCH))
    {
      g_autoptr (SudokuPuzzle) blank = sudoku_puzzle_new (9);
      g_autoptr (SudokuPuzzle) expected = sudoku_puzzle_new (9);
      gboolean is_switch = sudoku_rule_info (rule)->shape == SUDOKU_SHAPE_SWITCH;

      g_test_message ("%s", sudoku_rule_id (rule));
      choose_rule (f, rule);
      if (is_switch)
        sudoku_puzzle_set_switch (expected, rule, TRUE);
      else
        sudoku_puzzle_add_clue (expected, (const SudokuClue[]){ type_clue (f, rule) });
      expect_saved (f, expected);

      if (is_switch)
        choose_rule (f, rule);
      else
        press (f, GDK_KEY_Delete, 0);
      expect_saved (f, blank);
    }
}

static void
finish (Fixture *f, const char *action, const char *message)
{
  sudoku_test_await_workers ();
  activate (f, action);
  wait_for_text (f, message);
}

static void
test_finish_it_for_me (Fixture *f, gconstpointer data)
{
  start_blank (f, SUDOKU_VARIANT_SANDWICH);
  sudoku_test_click (f->page, "Fill In Later");
  reopen_draft (f, "· Draft");
  wait_for_text (f, "Unfinished Clue");

  finish (f, "editor.take-sums", "Took the sums");
  finish (f, "editor.take-marks::xv", "Added");
  finish (f, "editor.tune::medium", "Tuned to Medium");
  wait_for_text (f, "One Solution: Medium");
  play (f);
  g_assert_false (f->solution_seen);

  sudoku_test_click (f->page, "Solve Path");
  wait_for_text (f, "Solved in");
  sudoku_test_click (f->page, "Previous Step");
  wait_for_text (f, "Step ");
  play (f);
  g_assert_true (f->solution_seen);

  sudoku_test_click (f->page, "Undo");
  wait_for_text (f, "Stalls After");
  sudoku_test_click (f->page, "Undo");
  sudoku_test_click (f->page, "Undo");
  wait_for_text (f, "needs a puzzle with a solution");
}

/* No three givens make a puzzle, so the search runs until it is stopped. */
static void
test_cancel (Fixture *f, gconstpointer data)
{
  start_blank (f, SUDOKU_VARIANT_CLASSIC);
  finish (f, "editor.fill-pattern", "Select the cells");
  drag (f, sudoku_test_run_of (0, 3));
  finish (f, "editor.fill-pattern", "Searching…");
  sudoku_test_click (f->page, "Cancel");
  sudoku_test_await_workers ();
  g_assert_null (sudoku_test_find_text (f->page, "Searching…"));
  g_assert_null (sudoku_test_find_text (f->page, "No digits were found"));
  g_assert_nonnull (sudoku_test_find_text (f->page, "0 givens"));
}

static void
test_other_size (Fixture *f, gconstpointer data)
{
  AdwComboRow *sizes = sudoku_test_find_id (f->page, "size_row");

  adw_combo_row_set_selected (sudoku_test_find_id (f->page, "variant_row"), SUDOKU_VARIANT_THERMO);
  adw_combo_row_set_selected (sizes, adw_combo_row_get_selected (sizes) - 2);
  sudoku_test_click (f->page, "Blank Board");
  press_shifted (f, SUDOKU_SIDE_BOTTOM);
  reopen_draft (f, "· Draft");
  wait_for_text (f, "Solutions or More");
  finish (f, "editor.make-unique", "Added");
  play (f);
  g_assert_cmpint (f->played->size, ==, 6);
  g_assert_cmpint (sudoku_puzzle_variant (f->played), ==, SUDOKU_VARIANT_THERMO);
}

static void
test_fits_a_phone (Fixture *f, gconstpointer data)
{
  SUDOKU_FOR_EACH_VARIANT (
      variant, SUDOKU_VARIANTS (SUDOKU_VARIANT_CLASSIC, SUDOKU_VARIANT_KILLER, SUDOKU_VARIANT_12X12,
                                SUDOKU_VARIANT_EVEN_ODD, SUDOKU_VARIANT_KROPKI,
                                SUDOKU_VARIANT_LITTLE_KILLER, SUDOKU_VARIANT_REGION_SUM))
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
assert_name_is_whole (GtkWidget *picker, const char *name)
{
  GtkLabel *label = sudoku_test_find_text (picker, name);
  graphene_rect_t bounds;

  g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (label)));
  g_assert_true (gtk_widget_compute_bounds (GTK_WIDGET (label), picker, &bounds));
  g_assert_cmpint ((int)(bounds.origin.x + bounds.size.width), <=, gtk_widget_get_width (picker));
  g_assert_cmpint ((int)(bounds.origin.y + bounds.size.height), <=, gtk_widget_get_height (picker));
}

static void
test_tool_names_are_whole (Fixture *f, gconstpointer data)
{
  SudokuRule earlier = SUDOKU_RULE_LITTLE_KILLER;
  GtkWidget *picker;

  start_blank (f, SUDOKU_VARIANT_LITTLE_KILLER);
  picker = sudoku_test_find_id (f->page, "picker");
  for (SudokuRule rule = 0; rule < SUDOKU_N_RULES; rule++)
    if (sudoku_rule_info (rule)->shape != SUDOKU_SHAPE_SWITCH)
      {
        choose_rule (f, rule);
        sudoku_test_settle (f->page);
        assert_name_is_whole (picker, "Givens");
        assert_name_is_whole (picker, sudoku_rule_name (earlier));
        assert_name_is_whole (picker, sudoku_rule_name (rule));
        earlier = rule;
      }
}

static gboolean
board_has_focus (Fixture *f)
{
  GtkWidget *focus = gtk_window_get_focus (f->window);

  return focus != NULL && gtk_widget_get_ancestor (focus, SUDOKU_TYPE_BOARD_VIEW) != NULL;
}

static GtkWidget *
find_menu_item (GtkWidget *menu, const char *text)
{
  GtkWidget *label = GTK_WIDGET (sudoku_test_find_text (menu, text));

  g_assert_nonnull (label);
  return gtk_widget_get_parent (label);
}

static void
test_focus_returns_from_a_submenu (Fixture *f, gconstpointer data)
{
  static const struct
  {
    const char *action;
    const char *submenu;
    const char *item; /* or NULL to dismiss the menu */
  } visits[] = {
    { "editor.choose-rule", "For the Whole Board", "Diagonals" },
    { "editor.choose-rule", "Along a Line" },
    { "editor.choose-finish", "Tune to a Level" },
  };

  start_blank (f, SUDOKU_VARIANT_CLASSIC);
  for (gsize i = 0; i < G_N_ELEMENTS (visits); i++)
    {
      GtkWidget *menu;

      sudoku_test_settle (f->page);
      activate (f, visits[i].action);
      SUDOKU_TEST_WAIT_UNTIL ((menu = sudoku_test_find_type (f->page, GTK_TYPE_POPOVER)) != NULL);
      gtk_widget_activate (find_menu_item (menu, visits[i].submenu));
      sudoku_test_settle (f->page);
      g_assert_false (board_has_focus (f));
      if (visits[i].item != NULL)
        gtk_widget_activate (find_menu_item (menu, visits[i].item));
      else
        gtk_popover_popdown (GTK_POPOVER (menu));
      SUDOKU_TEST_WAIT_UNTIL (!gtk_widget_get_visible (menu) && board_has_focus (f));
    }
}

static void
test_focus_leaves_a_hidden_pad (Fixture *f, gconstpointer data)
{
  GtkWidget *pad;

  start_blank (f, SUDOKU_VARIANT_KILLER);
  sudoku_test_click (f->page, "Givens");
  sudoku_test_settle (f->page);
  pad = sudoku_test_find_type (f->page, SUDOKU_TYPE_DIGIT_PAD);
  g_assert_true (gtk_widget_grab_focus (gtk_widget_get_first_child (pad)));

  activate (f, "editor.next-tool");
  g_assert_true (board_has_focus (f));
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
  add ("/editor-page/focus-returns-from-a-submenu", test_focus_returns_from_a_submenu);
  add ("/editor-page/every-rule-by-keys", test_every_rule_by_keys);
  add ("/editor-page/finish-it-for-me", test_finish_it_for_me);
  add ("/editor-page/cancel", test_cancel);
  add ("/editor-page/other-size", test_other_size);
  add ("/editor-page/fits-a-phone", test_fits_a_phone);
  add ("/editor-page/tool-names-are-whole", test_tool_names_are_whole);
  return g_test_run ();
}
