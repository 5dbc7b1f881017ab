#include "sudoku-continue-list.h"
#include "sudoku-save-format.h"
#include "sudoku-test-game.h"
#include "sudoku-test-ui.h"

static void
note_id (GString *ids, const char *id)
{
  g_string_append (ids, id);
}

static guint
count (GtkWidget *list)
{
  return sudoku_continue_list_get_n_items (SUDOKU_CONTINUE_LIST (list));
}

static void
activate_row (GtkWidget *list, guint position)
{
  gtk_widget_activate_action (sudoku_test_find_type (list, GTK_TYPE_LIST_VIEW),
                              "list.activate-item", "u", position);
}

static void
answer_delete (GtkWidget *list, const char *response)
{
  sudoku_test_click (list, "Delete");
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_find_window (ADW_TYPE_MESSAGE_DIALOG) != NULL);
  sudoku_test_click (sudoku_test_find_window (ADW_TYPE_MESSAGE_DIALOG), response);
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_find_window (ADW_TYPE_MESSAGE_DIALOG) == NULL);
}

static void
test_games_and_drafts (SudokuTestStore *fixture, gconstpointer data)
{
  g_autoptr (SudokuGame) game = sudoku_test_daily_new (sudoku_day_from_date (2026, 3, 5),
                                                       SUDOKU_VARIANT_MINI, SUDOKU_LEVEL_EASY);
  g_autoptr (SudokuPuzzle) puzzle = sudoku_test_puzzle_from_record (
      "{\"size\":4,\"title\":\"<b>%s & co\",\"givens\":\"1......2..4..3..\"}");
  g_autoptr (SudokuDraft) draft = sudoku_draft_new (SUDOKU_VARIANT_KILLER, puzzle);
  g_autoptr (GString) games = g_string_new (NULL);
  g_autoptr (GString) drafts = g_string_new (NULL);
  GtkWidget *list = sudoku_continue_list_new (fixture->store);
  GtkWindow *window = sudoku_test_show (list, 360, 550);

  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_find_text (list, "Nothing to Continue") != NULL);
  sudoku_store_play (fixture->store, game);
  sudoku_store_save_draft (fixture->store, draft);
  SUDOKU_TEST_WAIT_UNTIL (count (list) == 2);
  sudoku_test_settle (list);
  g_assert_nonnull (sudoku_test_find_text (list, "Mini · Easy"));
  g_assert_nonnull (sudoku_test_find_text (list, "Daily for 5 March 2026"));
  g_assert_nonnull (sudoku_test_find_text (list, "<b>%s & co"));
  g_assert_nonnull (sudoku_test_find_text (list, "Killer, 4×4 · Draft"));

  g_signal_connect_swapped (list, "game-activated", G_CALLBACK (note_id), games);
  g_signal_connect_swapped (list, "draft-activated", G_CALLBACK (note_id), drafts);
  activate_row (list, 0);
  activate_row (list, 1);
  g_assert_cmpstr (games->str, ==, sudoku_game_get_id (game));
  g_assert_cmpstr (drafts->str, ==, draft->id);

  sudoku_continue_list_set_drafts_only (SUDOKU_CONTINUE_LIST (list), TRUE);
  SUDOKU_TEST_WAIT_UNTIL (count (list) == 1);
  g_assert_null (sudoku_test_find_text (list, "Mini · Easy"));
  gtk_window_destroy (window);
}

static void
test_draft_is_named_by_its_rules (SudokuTestStore *fixture, gconstpointer data)
{
  static const struct
  {
    SudokuVariant variant;
    SudokuRules rules;
    const char *name;
  } drafts[] = {
    { SUDOKU_VARIANT_CLASSIC, SUDOKU_HAS (THERMOMETER) | SUDOKU_HAS (ARROW),
      "Thermo + Arrow · Draft" },
    { SUDOKU_VARIANT_X, 0, "Classic · Draft" },
    { SUDOKU_VARIANT_KILLER, 0, "Killer · Draft" },
    { SUDOKU_VARIANT_CONSECUTIVE, SUDOKU_HAS (ALL_WHITE_DOTS), "Consecutive · Draft" },
    { SUDOKU_VARIANT_THERMO, SUDOKU_HAS (ARROW), "Arrow · Draft" },
  };
  GtkWidget *list = sudoku_continue_list_new (fixture->store);
  GtkWindow *window = sudoku_test_show (list, 360, 550);

  for (gsize i = 0; i < G_N_ELEMENTS (drafts); i++)
    {
      g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
      g_autoptr (SudokuDraft) draft = NULL;
      GtkLabel *label;

      SUDOKU_FOR_EACH_RULE (rule, drafts[i].rules)
        if (sudoku_rule_info (rule)->shape == SUDOKU_SHAPE_SWITCH)
          sudoku_puzzle_set_switch (puzzle, rule, TRUE);
        else
          sudoku_puzzle_add_clue (puzzle,
                                  &(SudokuClue){ rule, .n_cells = 3, .cells = { 0, 1, 2 } });
      draft = sudoku_draft_new (drafts[i].variant, puzzle);
      sudoku_store_save_draft (fixture->store, draft);
      SUDOKU_TEST_WAIT_UNTIL ((label = sudoku_test_find_text (list, "· Draft")) != NULL);
      g_assert_cmpstr (gtk_label_get_text (label), ==, drafts[i].name);
      answer_delete (list, "Delete");
      SUDOKU_TEST_WAIT_UNTIL (sudoku_test_find_text (list, "· Draft") == NULL);
    }
  gtk_window_destroy (window);
}

/* Version 1.0 kept such titles in its saves. */
static void
test_title_is_one_line (SudokuTestStore *fixture, gconstpointer data)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  g_autoptr (SudokuDraft) draft = NULL;
  g_autofree char *breaks = g_strnfill (80, '\n');
  GtkWidget *list = sudoku_continue_list_new (fixture->store);
  GtkWindow *window = sudoku_test_show (list, 360, 550);
  GtkWidget *title;

  puzzle->title = g_strconcat ("Tall", breaks, "\u2028\u2029story", NULL);
  draft = sudoku_draft_new (SUDOKU_VARIANT_CLASSIC, puzzle);
  sudoku_store_save_draft (fixture->store, draft);
  SUDOKU_TEST_WAIT_UNTIL (count (list) == 1);
  sudoku_test_settle (list);
  title = GTK_WIDGET (sudoku_test_find_text (list, "Tall"));
  g_assert_cmpint (gtk_widget_get_height (title), <, 30);
  gtk_window_destroy (window);
}

static void
test_delete_asks_first (SudokuTestStore *fixture, gconstpointer data)
{
  g_autoptr (SudokuGame) game = sudoku_test_game_from_record (SUDOKU_TEST_TINY);
  g_autoptr (GPtrArray) saves = NULL;
  GtkWidget *list = sudoku_continue_list_new (fixture->store);
  GtkWindow *window = sudoku_test_show (list, 360, 550);

  sudoku_store_play (fixture->store, game);
  SUDOKU_TEST_WAIT_UNTIL (count (list) == 1);
  sudoku_test_settle (list);
  answer_delete (list, "Cancel");
  saves = sudoku_test_store_list (fixture);
  g_assert_cmpuint (saves->len, ==, 1);

  answer_delete (list, "Delete");
  SUDOKU_TEST_WAIT_UNTIL (count (list) == 0);
  gtk_window_destroy (window);
}

static void
test_a_thousand_need_few_rows (SudokuTestStore *fixture, gconstpointer data)
{
  g_autoptr (SudokuGame) game = sudoku_test_game_from_record (SUDOKU_TEST_TINY);
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  g_autoptr (SudokuDraft) draft = sudoku_draft_new (SUDOKU_VARIANT_CLASSIC, puzzle);
  g_autofree char *text = sudoku_save_write_draft (draft, 1);
  g_autoptr (GListModel) rows = NULL;
  GtkWindow *window;
  GtkWidget *list;

  for (int i = 0; i < 1000; i++)
    {
      g_autofree char *name = g_strdup_printf ("saves/%d.jsonl", i);

      sudoku_test_store_write (fixture, name, text);
    }
  list = sudoku_continue_list_new (fixture->store);
  window = sudoku_test_show (list, 360, 550);
  SUDOKU_TEST_WAIT_UNTIL (count (list) == 1000);
  sudoku_test_settle (list);
  rows = gtk_widget_observe_children (sudoku_test_find_type (list, GTK_TYPE_LIST_VIEW));
  g_assert_cmpuint (g_list_model_get_n_items (rows), <, 300);
  g_clear_object (&rows);

  /* A new save comes into view at the top. */
  sudoku_store_play (fixture->store, game);
  SUDOKU_TEST_WAIT_UNTIL (count (list) == 1001);
  sudoku_test_settle (list);
  g_assert_cmpfloat (gtk_adjustment_get_value (gtk_scrolled_window_get_vadjustment (
                         sudoku_test_find_type (list, GTK_TYPE_SCROLLED_WINDOW))),
                     <, 10);
  gtk_window_destroy (window);
}

static void
test_first_row_takes_the_focus (SudokuTestStore *fixture, gconstpointer data)
{
  g_autoptr (SudokuGame) game = sudoku_test_game_from_record (SUDOKU_TEST_TINY);
  GtkWindow *window = GTK_WINDOW (gtk_window_new ());
  GtkWidget *list;

  sudoku_store_play (fixture->store, game);
  list = sudoku_continue_list_new (fixture->store);
  gtk_window_set_child (window, list);
  gtk_window_present (window);
  gtk_widget_child_focus (list, GTK_DIR_TAB_FORWARD);
  SUDOKU_TEST_WAIT_UNTIL (count (list) == 1);
  g_assert_true (GTK_IS_LIST_VIEW (gtk_widget_get_parent (gtk_window_get_focus (window))));
  gtk_window_destroy (window);
}

static void
test_closed_while_loading (SudokuTestStore *fixture, gconstpointer data)
{
  GtkWidget *list;

  sudoku_test_store_write (fixture, "saves/bad.jsonl", "?");
  list = g_object_ref_sink (sudoku_continue_list_new (fixture->store));
  g_assert_finalize_object (list);
  SUDOKU_TEST_WAIT_UNTIL (fixture->problems->len > 0);
  sudoku_test_store_expect_problem (fixture, "damaged");
}

int
main (int argc, char **argv)
{
  sudoku_test_ui_init (&argc, &argv);
  SUDOKU_TEST_ADD_STORE ("/continue-list/games-and-drafts", test_games_and_drafts);
  SUDOKU_TEST_ADD_STORE ("/continue-list/draft-is-named-by-its-rules",
                         test_draft_is_named_by_its_rules);
  SUDOKU_TEST_ADD_STORE ("/continue-list/delete-asks-first", test_delete_asks_first);
  SUDOKU_TEST_ADD_STORE ("/continue-list/a-thousand-need-few-rows", test_a_thousand_need_few_rows);
  SUDOKU_TEST_ADD_STORE ("/continue-list/first-row-takes-the-focus",
                         test_first_row_takes_the_focus);
  SUDOKU_TEST_ADD_STORE ("/continue-list/closed-while-loading", test_closed_while_loading);
  SUDOKU_TEST_ADD_STORE ("/continue-list/title-is-one-line", test_title_is_one_line);
  return g_test_run ();
}
