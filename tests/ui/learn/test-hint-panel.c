#include "sudoku-exercise.h"
#include "sudoku-hint-panel.h"
#include "sudoku-hint.h"
#include "sudoku-settings.h"
#include "sudoku-test-teach.h"
#include "sudoku-test-ui.h"

typedef struct
{
  GSettings *settings;
  SudokuGame *game;
  GtkWidget *widget;
  SudokuHintPanel *panel;
  GtkWindow *window;
  int n_closed;
  int lesson;
} Fixture;

static void
count_closed (Fixture *f)
{
  f->n_closed++;
}

static void
note_lesson (Fixture *f, int technique)
{
  f->lesson = technique;
}

static void
play (Fixture *f, SudokuGame *game)
{
  g_clear_object (&f->game);
  f->game = game;
  sudoku_hint_panel_set_game (f->panel, game);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->settings = sudoku_settings_new (NULL, NULL);
  f->widget = sudoku_hint_panel_new ();
  f->panel = SUDOKU_HINT_PANEL (f->widget);
  f->window = sudoku_test_show (g_object_new (ADW_TYPE_BIN, "child", f->widget, NULL), 320, 200);
  g_signal_connect_swapped (f->panel, "closed", G_CALLBACK (count_closed), f);
  g_signal_connect_swapped (f->panel, "lesson-requested", G_CALLBACK (note_lesson), f);
  sudoku_hint_panel_set_settings (f->panel, f->settings);
  play (f, sudoku_test_generated_game (SUDOKU_VARIANT_CLASSIC, SUDOKU_LEVEL_BEGINNER, 1));
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_clear_pointer (&f->window, gtk_window_destroy);
  g_settings_reset (f->settings, "uniqueness-hints");
  g_object_unref (f->settings);
  g_object_unref (f->game);
}

static SudokuScene
scene_of (Fixture *f)
{
  SudokuScene scene;

  sudoku_scene_init (&scene, sudoku_game_get_puzzle (f->game));
  sudoku_hint_panel_decorate (f->panel, &scene);
  return scene;
}

static void
ask (Fixture *f)
{
  sudoku_hint_panel_advance (f->panel);
  SUDOKU_TEST_WAIT_UNTIL (scene_of (f).coordinates);
  sudoku_test_settle (f->widget);
}

static void
read_on (Fixture *f)
{
  while (sudoku_test_find_text (f->widget, "Go On") != NULL)
    sudoku_hint_panel_advance (f->panel);
}

static gboolean
places_a_digit (Fixture *f)
{
  g_autoptr (SudokuHint) hint
      = sudoku_hint_find (sudoku_game_get_puzzle (f->game), sudoku_game_get_solution (f->game),
                          sudoku_game_get_board (f->game), SUDOKU_STEPS_LADDER, NULL);

  return hint->step->placements->len > 0 || sudoku_cells_any (hint->settled);
}

static void
test_three_stages (Fixture *f, gconstpointer data)
{
  SudokuCandidate placed;

  g_assert_false (gtk_widget_get_visible (f->widget));
  ask (f);
  g_assert_nonnull (sudoku_test_find_text (f->widget, "Where to Look"));
  g_assert_cmpint (scene_of (f).step_view, ==, SUDOKU_STEP_VIEW_WHERE);
  g_assert_cmpint (sudoku_game_get_aids (f->game), ==, SUDOKU_AID_HINT);

  sudoku_hint_panel_advance (f->panel);
  g_assert_cmpint (scene_of (f).step_view, ==, SUDOKU_STEP_VIEW_WHY);
  g_assert_false (sudoku_game_can_undo (f->game));
  placed = g_array_index (scene_of (f).step->placements, SudokuCandidate, 0);

  sudoku_test_click (f->widget, "Apply");
  SUDOKU_TEST_WAIT_UNTIL (f->n_closed == 1);
  g_assert_cmpint (sudoku_game_get_board (f->game)->values[placed.cell], ==, placed.digit);
  g_assert_false (gtk_widget_get_visible (f->widget));
  g_assert_null (scene_of (f).step);
}

static void
test_never_applied_unseen (Fixture *f, gconstpointer data)
{
  for (int i = 0; i < 5; i++)
    sudoku_hint_panel_advance (f->panel);
  SUDOKU_TEST_WAIT_UNTIL (scene_of (f).step != NULL);
  g_assert_cmpint (scene_of (f).step_view, ==, SUDOKU_STEP_VIEW_WHY);
  g_assert_false (sudoku_game_can_undo (f->game));
}

static void
test_mistake (Fixture *f, gconstpointer data)
{
  int cell = sudoku_test_first_empty_cell (f->game);

  sudoku_game_enter (f->game, sudoku_cells_of (cell), SUDOKU_ENTRY_DIGIT,
                     sudoku_test_wrong_digit (f->game, cell));
  ask (f);
  g_assert_cmpint (sudoku_cells_count (scene_of (f).marked), ==, 9);
  sudoku_hint_panel_advance (f->panel);
  g_assert_true (sudoku_cells_equal (scene_of (f).mistakes, sudoku_cells_of (cell)));
  sudoku_test_click (f->widget, "Erase");
  SUDOKU_TEST_WAIT_UNTIL (sudoku_game_get_board (f->game)->values[cell] == 0);
}

static void
test_dropped_when_the_game_moves_on (Fixture *f, gconstpointer data)
{
  SudokuCells cells = sudoku_cells_of (sudoku_test_first_empty_cell (f->game));

  ask (f);
  sudoku_game_enter (f->game, cells, SUDOKU_ENTRY_COLOUR, 1);
  g_assert_true (gtk_widget_get_visible (f->widget));
  sudoku_game_enter (f->game, cells, SUDOKU_ENTRY_DIGIT, 1);
  g_assert_false (gtk_widget_get_visible (f->widget));

  ask (f);
  sudoku_game_set_held (f->game, SUDOKU_HOLD_PAUSE, TRUE);
  g_assert_false (gtk_widget_get_visible (f->widget));
  g_assert_false (sudoku_hint_panel_dismiss (f->panel));
}

static void
test_a_late_result_is_ignored (Fixture *f, gconstpointer data)
{
  sudoku_hint_panel_advance (f->panel);
  play (f, sudoku_test_generated_game (SUDOKU_VARIANT_MINI, SUDOKU_LEVEL_EASY, 1));
  sudoku_test_await_workers ();
  g_assert_false (gtk_widget_get_visible (f->widget));
  g_assert_cmpint (sudoku_game_get_aids (f->game), ==, SUDOKU_AID_NONE);

  sudoku_hint_panel_advance (f->panel);
  g_clear_pointer (&f->window, gtk_window_destroy);
  sudoku_test_await_workers ();
  g_assert_cmpint (sudoku_game_get_aids (f->game), ==, SUDOKU_AID_NONE);
}

static void
test_elimination_without_notes (Fixture *f, gconstpointer data)
{
  SudokuCandidate gone;

  play (f, sudoku_test_generated_game (SUDOKU_VARIANT_CLASSIC, SUDOKU_LEVEL_MASTER, 1));
  for (ask (f); places_a_digit (f); ask (f))
    {
      sudoku_hint_panel_advance (f->panel);
      read_on (f);
      sudoku_hint_panel_advance (f->panel);
    }
  sudoku_hint_panel_advance (f->panel);
  gone = g_array_index (scene_of (f).step->eliminations, SudokuCandidate, 0);
  g_assert_true (sudoku_digits_has (scene_of (f).candidates[gone.cell], gone.digit));

  read_on (f);
  sudoku_hint_panel_advance (f->panel);
  g_assert_nonnull (sudoku_test_find_text (f->widget, "Ruled Out"));
  g_assert_true (
      sudoku_digits_has (sudoku_game_get_board (f->game)->ruled_out[gone.cell], gone.digit));
  ask (f);
  g_assert_cmpint (scene_of (f).step_view, ==, SUDOKU_STEP_VIEW_WHERE);
}

static void
test_a_long_reason_unfolds (Fixture *f, gconstpointer data)
{
  g_autoptr (SudokuExercise) exercise = sudoku_exercise_for_lesson (SUDOKU_TECHNIQUE_AIC, NULL);
  GtkLabel *text;
  graphene_rect_t bounds;
  int n_links;

  play (f,
        sudoku_game_new_at_position (exercise->position, exercise->solution, SUDOKU_LEVEL_MASTER));
  ask (f);
  sudoku_hint_panel_advance (f->panel);
  text = sudoku_test_find_id (f->widget, "text");
  g_assert_null (strchr (gtk_label_get_text (text), '\n'));
  g_assert_false (scene_of (f).focus.concluded);
  n_links = scene_of (f).focus.n_links;

  sudoku_test_click (f->widget, "Go On");
  g_assert_nonnull (strchr (gtk_label_get_text (text), '\n'));
  gtk_widget_set_margin_bottom (f->widget, 70);
  sudoku_test_settle (f->widget);
  sudoku_test_click (f->widget, "Show the Whole Reason");
  sudoku_test_settle (f->widget);
  /* The text is taller than the panel, and has moved up to show its end. */
  g_assert_true (gtk_widget_compute_bounds (GTK_WIDGET (text), f->widget, &bounds));
  g_assert_cmpfloat (bounds.size.height, >, gtk_widget_get_height (f->widget));
  g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=, gtk_widget_get_height (f->widget));
  g_assert_cmpint (scene_of (f).focus.n_links, >, n_links);
  g_assert_false (sudoku_game_can_undo (f->game));
  sudoku_test_click (f->widget, "Apply");
  g_assert_true (sudoku_game_can_undo (f->game));
}

static void
test_all_steps (Fixture *f, gconstpointer data)
{
  SudokuCandidate first;
  SudokuCandidate second;

  sudoku_hint_panel_list_steps (f->panel);
  sudoku_test_await_workers ();
  g_assert_cmpint (sudoku_game_get_aids (f->game), ==, SUDOKU_AID_HINT);
  g_assert_null (scene_of (f).step);

  sudoku_test_click (f->widget, sudoku_technique_name (SUDOKU_TECHNIQUE_HIDDEN_SINGLE_BOX));
  g_assert_cmpint (scene_of (f).step->technique, ==, SUDOKU_TECHNIQUE_HIDDEN_SINGLE_BOX);
  first = g_array_index (scene_of (f).step->placements, SudokuCandidate, 0);
  sudoku_test_click (f->widget, "Next Step");
  g_assert_nonnull (sudoku_test_find_text (f->widget, "2 of "));
  second = g_array_index (scene_of (f).step->placements, SudokuCandidate, 0);

  sudoku_test_click (f->widget, "Apply");
  g_assert_cmpint (sudoku_game_get_board (f->game)->values[first.cell], ==, 0);
  g_assert_cmpint (sudoku_game_get_board (f->game)->values[second.cell], ==, second.digit);
}

static void
test_uniqueness_by_preference (Fixture *f, gconstpointer data)
{
  g_autoptr (SudokuExercise) exercise = sudoku_exercise_for_lesson (SUDOKU_TECHNIQUE_BUG, NULL);

  play (f, sudoku_game_new_at_position (exercise->position, exercise->solution, SUDOKU_LEVEL_HARD));
  ask (f);
  g_assert_false (sudoku_technique_assumes_uniqueness (scene_of (f).step->technique));
  g_assert_true (sudoku_hint_panel_dismiss (f->panel));

  g_settings_set_boolean (f->settings, "uniqueness-hints", TRUE);
  ask (f);
  sudoku_hint_panel_advance (f->panel);
  read_on (f);
  sudoku_test_click (f->widget, "Learn This Technique");
  SUDOKU_TEST_WAIT_UNTIL (f->lesson == SUDOKU_TECHNIQUE_BUG);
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
  add ("/hint-panel/three-stages", test_three_stages);
  add ("/hint-panel/never-applied-unseen", test_never_applied_unseen);
  add ("/hint-panel/mistake", test_mistake);
  add ("/hint-panel/dropped", test_dropped_when_the_game_moves_on);
  add ("/hint-panel/late-result", test_a_late_result_is_ignored);
  add ("/hint-panel/without-notes", test_elimination_without_notes);
  add ("/hint-panel/unfolding", test_a_long_reason_unfolds);
  add ("/hint-panel/all-steps", test_all_steps);
  add ("/hint-panel/uniqueness", test_uniqueness_by_preference);
  return g_test_run ();
}
