#include "sudoku-sample.h"

#include "sudoku-recipe.h"
#include "sudoku-tasks.h"

#define SAMPLE_SEED 1

typedef struct
{
  SudokuMix mix;
  gboolean sought;
  SudokuPuzzle *puzzle; /* NULL if the search found none */
} Sample;

/* Samples last as long as the program. */
static GSList *samples;
static GQueue waiting; /* of the mapped thumbnails that lack their sample */
static gboolean working;

static void work_soon (void);

static Sample *
find_sample (SudokuMix mix)
{
  for (GSList *link = samples; link != NULL; link = link->next)
    if (sudoku_mix_equal (((Sample *)link->data)->mix, mix))
      return link->data;
  samples = g_slist_prepend (samples, g_memdup2 (&(Sample){ mix }, sizeof (Sample)));
  return samples->data;
}

static Sample *
sample_of (SudokuThumbnail *thumbnail)
{
  return g_object_get_data (G_OBJECT (thumbnail), "sample");
}

static void
generate_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  SudokuRecipe recipe = { ((const Sample *)data)->mix };
  SudokuRequest request
      = sudoku_recipe_to_request (recipe, sudoku_recipe_nearest_level (recipe, SUDOKU_LEVEL_EASY));
  SudokuPuzzle *puzzle = NULL;
  SudokuGrade grade;

  request.seed = SAMPLE_SEED;
  request.unpaced = TRUE;
  if (sudoku_request_check (&request, NULL) == SUDOKU_REFUSAL_NONE)
    sudoku_generate (&request, 1, NULL, &puzzle, &grade);
  g_task_return_pointer (task, puzzle, (GDestroyNotify)sudoku_puzzle_free);
}

static void
on_generated (GObject *source, GAsyncResult *result, gpointer data)
{
  Sample *sample = data;

  sample->puzzle = g_task_propagate_pointer (G_TASK (result), NULL);
  sample->sought = TRUE;
  working = FALSE;
  work_soon ();
}

static void
work (gpointer data)
{
  g_autoptr (GTask) task = NULL;
  SudokuThumbnail *next;

  while ((next = g_queue_peek_head (&waiting)) != NULL && sample_of (next)->sought)
    {
      g_queue_pop_head (&waiting);
      if (sample_of (next)->puzzle != NULL)
        sudoku_thumbnail_set_puzzle (next, sample_of (next)->puzzle, NULL);
    }
  working = next != NULL;
  if (!working)
    return;
  task = g_task_new (NULL, NULL, on_generated, sample_of (next));
  g_task_set_task_data (task, sample_of (next), NULL);
  sudoku_run_task (task, generate_in_thread);
}

/* An idle call comes after the next frame, which the search would otherwise hold up. */
static void
work_soon (void)
{
  if (!working)
    g_idle_add_once (work, NULL);
  working = TRUE;
}

static void
start_waiting (SudokuThumbnail *thumbnail)
{
  g_queue_push_tail (&waiting, thumbnail);
  work_soon ();
}

static void
stop_waiting (SudokuThumbnail *thumbnail)
{
  g_queue_remove (&waiting, thumbnail);
}

static void
forget_sample (SudokuThumbnail *thumbnail)
{
  stop_waiting (thumbnail);
  g_signal_handlers_disconnect_by_data (thumbnail, &waiting);
}

void
sudoku_show_empty_board (SudokuThumbnail *thumbnail, SudokuMix mix)
{
  SudokuPuzzle empty;

  sudoku_puzzle_init_for_mix (&empty, mix);
  sudoku_thumbnail_set_puzzle (thumbnail, &empty, NULL);
}

void
sudoku_show_mix_sample (SudokuThumbnail *thumbnail, SudokuMix mix)
{
  Sample *sample = find_sample (mix);

  g_return_if_fail (SUDOKU_IS_THUMBNAIL (thumbnail));

  if (sample == sample_of (thumbnail))
    return;
  forget_sample (thumbnail);
  g_object_set_data (G_OBJECT (thumbnail), "sample", sample);
  if (sudoku_mix_is_preset (mix)
      && sudoku_thumbnail_set_variant (thumbnail, sudoku_mix_first (mix)))
    return;
  if (sample->puzzle != NULL)
    {
      sudoku_thumbnail_set_puzzle (thumbnail, sample->puzzle, NULL);
      return;
    }

  sudoku_show_empty_board (thumbnail, mix);
  g_signal_connect (thumbnail, "map", G_CALLBACK (start_waiting), &waiting);
  g_signal_connect (thumbnail, "unmap", G_CALLBACK (stop_waiting), &waiting);
  if (gtk_widget_get_mapped (GTK_WIDGET (thumbnail)))
    start_waiting (thumbnail);
}

void
sudoku_show_sample (SudokuThumbnail *thumbnail, SudokuVariant variant)
{
  sudoku_show_mix_sample (thumbnail, sudoku_mix_of (variant));
}
