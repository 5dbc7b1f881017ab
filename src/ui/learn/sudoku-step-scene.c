#include "sudoku-step-scene.h"

#include "sudoku-step-text.h"

void
sudoku_label_set_step_text (GtkLabel *label, const char *text)
{
  g_autoptr (GRegex) sign = g_regex_new (" ([−×=]) ", 0, 0, NULL);
  g_autofree char *unbroken = g_regex_replace (sign, text, -1, 0, "\u00a0\\1\u00a0", 0, NULL);

  gtk_label_set_text (label, unbroken);
}

void
sudoku_scene_add_step (SudokuScene *scene, const SudokuPosition *position, const SudokuStep *step,
                       SudokuStepView view)
{
  sudoku_scene_set_candidates (scene, sudoku_position_get_candidates (position));
  scene->step = step;
  scene->step_view = view;
  /* The words name cells by row and column. */
  scene->coordinates = TRUE;

  if (view == SUDOKU_STEP_VIEW_AFTER)
    for (guint i = 0; i < step->eliminations->len; i++)
      {
        int cell = g_array_index (step->eliminations, SudokuCandidate, i).cell;

        scene->centre_notes[cell] = scene->candidates[cell];
      }
}

void
sudoku_scene_init_for_step (SudokuScene *scene, const SudokuPosition *position,
                            const SudokuStep *step, SudokuStepView view, SudokuNotation notation)
{
  sudoku_scene_init (scene, sudoku_position_get_puzzle (position));
  sudoku_scene_set_values (scene, sudoku_position_get_values (position));
  scene->letters = notation == SUDOKU_NOTATION_LETTERS;
  scene->keypad_notes = TRUE;
  sudoku_scene_add_step (scene, position, step, view);
  if (view == SUDOKU_STEP_VIEW_WHY)
    {
      g_autoptr (SudokuExplanation) explanation = sudoku_step_explain (step, position, notation);

      scene->has_focus = TRUE;
      sudoku_explanation_focus (explanation, -1, &scene->focus);
    }
}
