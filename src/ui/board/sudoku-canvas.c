#include "sudoku-canvas.h"

#include <adwaita.h>

SudokuPainter *
sudoku_shared_painter (void)
{
  static SudokuPainter *painter;

  if (painter == NULL)
    painter = sudoku_painter_new (NULL);
  return painter;
}

void
sudoku_canvas_set_scene (SudokuCanvas *canvas, const SudokuScene *scene)
{
  /* @scene may point at these, so they go last. */
  SudokuPuzzle *old_puzzle = g_steal_pointer (&canvas->puzzle);
  SudokuStep *old_step = g_steal_pointer (&canvas->step);
  SudokuLink *old_links = g_steal_pointer (&canvas->links);

  if (scene != NULL)
    {
      canvas->scene = *scene;
      canvas->puzzle = sudoku_puzzle_copy (scene->puzzle);
      canvas->links = g_memdup2 (scene->links, scene->n_links * sizeof *scene->links);
      if (scene->step != NULL)
        canvas->step = sudoku_step_ref ((SudokuStep *)scene->step);
    }
  canvas->scene.puzzle = canvas->puzzle;
  canvas->scene.step = canvas->step;
  canvas->scene.links = canvas->links;

  g_clear_pointer (&old_puzzle, sudoku_puzzle_free);
  g_clear_pointer (&old_step, sudoku_step_unref);
  g_free (old_links);
}

SudokuGeometry
sudoku_canvas_fit (const SudokuCanvas *canvas, GtkWidget *widget)
{
  return sudoku_geometry_fit (&canvas->scene, gtk_widget_get_width (widget),
                              gtk_widget_get_height (widget), gtk_widget_get_scale_factor (widget));
}

void
sudoku_canvas_snapshot (const SudokuCanvas *canvas, GtkWidget *widget, GtkSnapshot *snapshot)
{
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, width, height);
  SudokuGeometry geometry;
  cairo_t *cr;

  if (canvas->puzzle == NULL || width == 0 || height == 0)
    return;

  geometry = sudoku_canvas_fit (canvas, widget);
  if (canvas->scene.steady)
    graphene_rect_inset (&bounds, -SUDOKU_OVERHANG, -SUDOKU_OVERHANG);
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  sudoku_painter_draw (sudoku_shared_painter (), cr, &canvas->scene, sudoku_current_palette (),
                       &geometry);
  cairo_destroy (cr);
}

const SudokuPalette *
sudoku_current_palette (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return sudoku_palette_for_screen (adw_style_manager_get_dark (style),
                                    adw_style_manager_get_high_contrast (style));
}

void
sudoku_follow_palette (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}
