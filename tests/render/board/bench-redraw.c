/* How long the busiest boards take to redraw at 1000 pixels, against half a frame at 60 Hz. */
#include "sudoku-painter.h"

#include <stdlib.h>

#define SIDE 1000
#define N_FRAMES 201
#define BUDGET_MS 8.0

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Prints the median and returns whether it is within the budget. The cursor moves, as in play. */
static gboolean
measure (const char *name, SudokuScene *scene)
{
  g_autoptr (SudokuPainter) painter = sudoku_painter_new (NULL);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  double times[N_FRAMES];

  for (int frame = 0; frame < N_FRAMES; frame++)
    {
      gint64 start = g_get_monotonic_time ();
      SudokuGeometry geometry = sudoku_geometry_fit (scene, SIDE, SIDE, 1);
      cairo_t *cr = cairo_create (surface);

      scene->cursor = frame % sudoku_puzzle_n_cells (scene->puzzle);
      scene->selection = sudoku_cells_of (scene->cursor);
      scene->peers = sudoku_puzzle_peers (scene->puzzle, scene->cursor);
      scene->same_digit = frame % scene->puzzle->size + 1;
      sudoku_painter_draw (painter, cr, scene, sudoku_palette_get (SUDOKU_PALETTE_LIGHT),
                           &geometry);
      cairo_destroy (cr);
      times[frame] = (double)(g_get_monotonic_time () - start) / 1000;
    }
  cairo_surface_destroy (surface);

  qsort (times, N_FRAMES, sizeof *times, compare_times);
  g_print ("%-36s median %5.2f ms, 95th percentile %5.2f ms\n", name, times[N_FRAMES / 2],
           times[N_FRAMES * 95 / 100]);
  return times[N_FRAMES / 2] < BUDGET_MS;
}

static void
fill_with_notes (SudokuScene *scene, const SudokuPuzzle *puzzle)
{
  sudoku_scene_init (scene, puzzle);
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    scene->centre_notes[cell] = sudoku_digits_up_to (puzzle->size);
}

int
main (void)
{
  g_autoptr (SudokuPuzzle) large = sudoku_puzzle_new (12);
  g_autoptr (SudokuPuzzle) killer = sudoku_puzzle_new (9);
  g_autoptr (SudokuPuzzle) lines = sudoku_puzzle_new (9);
  SudokuScene scene;
  gboolean in_time = TRUE;

  fill_with_notes (&scene, large);
  in_time &= measure ("12x12, full notes as a run", &scene);
  scene.keypad_notes = TRUE;
  in_time &= measure ("12x12, full notes as a keypad", &scene);

  for (int cell = 0; cell < 72; cell++)
    if (killer->cage_of[cell] == SUDOKU_NO_CAGE)
      sudoku_puzzle_add_cage (
          killer, sudoku_cells_or (sudoku_cells_of (cell), sudoku_cells_of (cell + 9)), 11);
  fill_with_notes (&scene, killer);
  in_time &= measure ("Killer, full notes as a run", &scene);

  for (int cell = 0; cell < 72; cell++)
    {
      SudokuClue clue = { SUDOKU_RULE_WHITE_DOT, .n_cells = 2, .cells = { cell, cell + 9 } };

      if (cell % 3 == 0)
        clue = (SudokuClue){ SUDOKU_RULE_RENBAN + cell / 3 % 4, .n_cells = 3,
                             .cells = { cell, cell + 1, cell + 11 } };
      sudoku_puzzle_add_clue (lines, &clue);
    }
  fill_with_notes (&scene, lines);
  in_time &= measure ("Lines and dots, full notes as a run", &scene);

  return in_time ? EXIT_SUCCESS : EXIT_FAILURE;
}
