#include "sudoku-game.h"
#include "sudoku-grader.h"
#include "sudoku-learn-page.h"
#include "sudoku-settings.h"
#include "sudoku-tasks.h"
#include "sudoku-test-ui.h"

typedef struct
{
  GSettings *settings;
  SudokuStore *store;
  GtkWidget *widget;
  SudokuLearnPage *page;
  GtkWindow *window;
  SudokuGame *game;
} Fixture;

static void
keep_game (Fixture *f, SudokuGame *game)
{
  g_set_object (&f->game, game);
}

static void
set_up (Fixture *f, gconstpointer width)
{
  f->settings = sudoku_settings_new (NULL, NULL);
  f->store = sudoku_store_new (NULL, f->settings);
  f->widget = sudoku_learn_page_new (f->settings, sudoku_store_get_drill_log (f->store));
  f->page = SUDOKU_LEARN_PAGE (f->widget);
  f->window = sudoku_test_show (f->widget, GPOINTER_TO_INT (width), 600);
  g_signal_connect_swapped (f->page, "play", G_CALLBACK (keep_game), f);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  gtk_window_destroy (f->window);
  g_settings_reset (f->settings, "practice-fast-forward");
  g_object_unref (f->store);
  g_object_unref (f->settings);
  g_clear_object (&f->game);
}

static void
press (Fixture *f, const char *id)
{
  GtkWidget *button = sudoku_test_find_id (f->widget, id);

  g_assert_true (gtk_widget_is_sensitive (button));
  g_signal_emit_by_name (button, "clicked");
}

static void
open_mix (Fixture *f)
{
  GtkWidget *label = GTK_WIDGET (sudoku_test_find_text (f->widget, "Practise Several"));

  gtk_widget_activate (gtk_widget_get_ancestor (label, GTK_TYPE_LIST_BOX_ROW));
}

static void
tick (Fixture *f, SudokuTechnique technique)
{
  GtkListBoxRow *level = gtk_list_box_get_row_at_index (sudoku_test_find_id (f->widget, "levels"),
                                                        (int)sudoku_technique_level (technique));

  adw_expander_row_set_expanded (ADW_EXPANDER_ROW (level), TRUE);
  sudoku_test_settle (f->widget);
  gtk_check_button_set_active (sudoku_test_find_id (f->widget, sudoku_technique_id (technique)),
                               TRUE);
}

static void
test_lesson_and_practice (Fixture *f, gconstpointer data)
{
  g_autoptr (SudokuPosition) position = NULL;
  g_autoptr (SudokuStep) step = NULL;

  sudoku_learn_page_show_lesson (f->page, SUDOKU_TECHNIQUE_XY_WING);
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_find_text (f->widget, "The pivot, r") != NULL);
  press (f, "start_button");
  SUDOKU_TEST_WAIT_UNTIL (f->game != NULL);

  position
      = sudoku_board_to_position (sudoku_game_get_board (f->game), sudoku_game_get_puzzle (f->game),
                                  sudoku_game_get_solution (f->game));
  step = sudoku_position_next_step (position, SUDOKU_STEPS_LADDER, NULL);
  g_assert_cmpint (step->technique, ==, SUDOKU_TECHNIQUE_XY_WING);
  g_assert_true (sudoku_game_get_aids (f->game) & SUDOKU_AID_HEAD_START);
}

static void
test_only_these (Fixture *f, gconstpointer data)
{
  SudokuGrade grade;

  g_settings_set_boolean (f->settings, "practice-fast-forward", FALSE);
  open_mix (f);
  g_assert_false (gtk_widget_is_sensitive (sudoku_test_find_id (f->widget, "start_button")));
  tick (f, SUDOKU_TECHNIQUE_LOCKED_CANDIDATES);
  tick (f, SUDOKU_TECHNIQUE_XY_WING);
  gtk_switch_set_active (sudoku_test_find_id (f->widget, "only"), TRUE);
  press (f, "start_button");
  SUDOKU_TEST_WAIT_UNTIL (f->game != NULL);

  g_assert_cmpint (sudoku_game_get_aids (f->game), ==, SUDOKU_AID_NONE);
  sudoku_grade (sudoku_game_get_puzzle (f->game), SUDOKU_GRADE_FULL, NULL, &grade);
  for (SudokuTechnique technique = SUDOKU_TECHNIQUE_HIDDEN_WINDOW; technique < SUDOKU_N_TECHNIQUES;
       technique++)
    g_assert_cmpint (grade.technique_counts[technique] > 0, ==,
                     technique == SUDOKU_TECHNIQUE_LOCKED_CANDIDATES
                         || technique == SUDOKU_TECHNIQUE_XY_WING);
}

static void
test_impossible_mix (Fixture *f, gconstpointer data)
{
  open_mix (f);
  tick (f, SUDOKU_TECHNIQUE_HIDDEN_WINDOW);
  g_assert_true (gtk_widget_is_sensitive (sudoku_test_find_id (f->widget, "start_button")));
  tick (f, SUDOKU_TECHNIQUE_LAW_OF_LEFTOVERS);
  g_assert_false (gtk_widget_is_sensitive (sudoku_test_find_id (f->widget, "start_button")));
  g_assert_nonnull (sudoku_test_find_text (f->widget, "No variant has all"));
}

static void
test_rare_and_cancelled (Fixture *f, gconstpointer data)
{
  sudoku_learn_page_show_lesson (f->page, SUDOKU_TECHNIQUE_JELLYFISH);
  g_assert_nonnull (
      sudoku_test_find_text (f->widget, "Few puzzles of this variant need Jellyfish"));
  press (f, "start_button");
  g_assert_nonnull (sudoku_test_find_id (f->widget, "progress"));
  press (f, "cancel_button");
  g_assert_null (sudoku_test_find_id (f->widget, "progress"));

  /* A puzzle that is found at once still must not start after the reader has moved on. */
  sudoku_learn_page_show_lesson (f->page, SUDOKU_TECHNIQUE_NAKED_SINGLE);
  press (f, "start_button");
  open_mix (f);
  sudoku_test_await_workers ();
  g_assert_null (f->game);
}

static void
test_a_lesson_opens_at_its_start (Fixture *f, gconstpointer data)
{
  GtkWidget *row = gtk_widget_get_ancestor (
      GTK_WIDGET (sudoku_test_find_text (f->widget, "Scanning")), GTK_TYPE_LIST_BOX_ROW);

  gtk_widget_grab_focus (row);
  gtk_widget_activate (row);
  SUDOKU_TEST_WAIT_UNTIL (sudoku_test_find_text (f->widget, "fits only at") != NULL);
  sudoku_test_settle (f->widget);
  g_assert_cmpfloat (gtk_adjustment_get_value (gtk_scrolled_window_get_vadjustment (
                         sudoku_test_find_id (f->widget, "scroller"))),
                     ==, 0);
  g_assert_null (sudoku_test_find_type (f->widget, GTK_TYPE_SPINNER));
  g_assert_nonnull (gtk_root_get_focus (GTK_ROOT (f->window)));
}

static void
test_the_list_follows_the_lesson (Fixture *f, gconstpointer data)
{
  GtkAdjustment *list
      = gtk_scrolled_window_get_vadjustment (sudoku_test_find_id (f->widget, "sidebar"));

  sudoku_learn_page_show_lesson (f->page, SUDOKU_TECHNIQUE_FORCING_CHAIN);
  SUDOKU_TEST_WAIT_UNTIL (gtk_adjustment_get_value (list) > gtk_adjustment_get_page_size (list));
  g_assert_null (sudoku_test_find_id (f->widget, "start_button"));
  g_assert_nonnull (sudoku_test_find_id (f->widget, "drill_button"));
}

/* Without scrolling. */
static void
assert_example_is_whole (Fixture *f)
{
  GtkWidget *scroller = sudoku_test_find_id (f->widget, "scroller");
  graphene_rect_t bounds;

  g_assert_true (
      gtk_widget_compute_bounds (sudoku_test_find_id (f->widget, "board"), scroller, &bounds));
  g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=, gtk_widget_get_height (scroller));
}

static void
test_rule_lesson (Fixture *f, gconstpointer data)
{
  g_assert_null (sudoku_test_find_text (f->widget, "Whisper Line"));
  sudoku_learn_page_show_rule (f->page, SUDOKU_RULE_WHISPER);
  sudoku_test_settle (f->widget);
  g_assert_null (sudoku_test_find_text (f->widget, "Naked Single"));
  g_assert_nonnull (sudoku_test_find_text (f->widget, "5 can’t be on a whisper"));

  assert_example_is_whole (f);

  press (f, "start_button");
  SUDOKU_TEST_WAIT_UNTIL (f->game != NULL);
  g_assert_cmpint (sudoku_puzzle_variant (sudoku_game_get_puzzle (f->game)), ==,
                   SUDOKU_VARIANT_WHISPER);
}

static void
test_practise_again (Fixture *f, gconstpointer data)
{
  SudokuTechniques both
      = SUDOKU_TECHNIQUES (SUDOKU_TECHNIQUE_CLUE_COMBINATION, SUDOKU_TECHNIQUE_LOCKED_CANDIDATES);

  sudoku_learn_page_practise (f->page, both, SUDOKU_VARIANT_ARROW);
  SUDOKU_TEST_WAIT_UNTIL (f->game != NULL);
  g_assert_cmpint (sudoku_puzzle_variant (sudoku_game_get_puzzle (f->game)), ==,
                   SUDOKU_VARIANT_ARROW);
  g_assert_true (sudoku_techniques_equal (sudoku_game_get_practice (f->game), both));
}

static void
test_narrow (Fixture *f, gconstpointer data)
{
  g_assert_cmpint (gtk_widget_get_width (f->widget), <=, 360);
  g_assert_false (sudoku_learn_page_go_back (f->page));
  sudoku_learn_page_show_lesson (f->page, SUDOKU_TECHNIQUE_AIC);
  sudoku_test_settle (f->widget);
  g_assert_cmpint (gtk_widget_get_width (f->widget), <=, 360);
  assert_example_is_whole (f);
  g_assert_true (sudoku_learn_page_go_back (f->page));
  g_assert_false (sudoku_learn_page_go_back (f->page));
}

static void
keep_error (GObject *source, GAsyncResult *result, gpointer error)
{
  g_assert_null (sudoku_generate_finish (result, NULL, error));
}

static void
test_fruitless_search (void)
{
  SudokuRequest request = { .techniques = sudoku_techniques_of (SUDOKU_TECHNIQUE_JELLYFISH),
                            .only = TRUE,
                            .max_attempts = 1 };
  g_autoptr (GError) error = NULL;

  sudoku_generate_async (&request, NULL, NULL, keep_error, (gpointer)&error);
  SUDOKU_TEST_WAIT_UNTIL (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT));
  g_assert_nonnull (strstr (error->message, "needs only Jellyfish"));
}

static void
add (const char *path, int width, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, GINT_TO_POINTER (width), set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  sudoku_test_ui_init (&argc, &argv);
  add ("/learn/lesson-and-practice", 900, test_lesson_and_practice);
  add ("/learn/only-these", 900, test_only_these);
  add ("/learn/impossible-mix", 900, test_impossible_mix);
  add ("/learn/rare-and-cancelled", 900, test_rare_and_cancelled);
  add ("/learn/opens-at-start/wide", 900, test_a_lesson_opens_at_its_start);
  add ("/learn/opens-at-start/narrow", 360, test_a_lesson_opens_at_its_start);
  add ("/learn/list-follows", 900, test_the_list_follows_the_lesson);
  add ("/learn/rule-lesson", 900, test_rule_lesson);
  add ("/learn/practise-again", 900, test_practise_again);
  add ("/learn/narrow", 360, test_narrow);
  g_test_add_func ("/learn/fruitless-search", test_fruitless_search);
  return g_test_run ();
}
