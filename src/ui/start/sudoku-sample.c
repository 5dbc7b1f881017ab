#include "sudoku-sample.h"

#include "sudoku-tasks.h"

#define SAMPLE_SEED 1

static void
generate_in_thread (GTask *task, gpointer source, gpointer variant, GCancellable *cancellable)
{
  SudokuRequest request = {
    .mix = sudoku_mix_of (GPOINTER_TO_INT (variant)),
    .level = SUDOKU_LEVEL_EASY,
    .seed = SAMPLE_SEED,
  };
  SudokuPuzzle *puzzle = NULL;
  SudokuGrade grade;

  sudoku_generate (&request, 1, NULL, &puzzle, &grade);
  g_task_return_pointer (task, puzzle, (GDestroyNotify)sudoku_puzzle_free);
}

/* The task does not hold the widget, or a worker could be the one to finalize it. */
static void
on_generated (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SudokuThumbnail) thumbnail = data;
  g_autoptr (SudokuPuzzle) puzzle = g_task_propagate_pointer (G_TASK (result), NULL);

  sudoku_thumbnail_set_puzzle (thumbnail, puzzle, NULL);
}

void
sudoku_show_sample (SudokuThumbnail *thumbnail, SudokuVariant variant)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (SUDOKU_IS_THUMBNAIL (thumbnail));

  task = g_task_new (NULL, NULL, on_generated, g_object_ref (thumbnail));
  g_task_set_task_data (task, GINT_TO_POINTER (variant), NULL);
  sudoku_run_task (task, generate_in_thread);
}
