/* The ripples that reward a finished unit and a win. */
#include "sudoku-board-view-private.h"

#include <adwaita.h>
#include <math.h>

/* In milliseconds. */
typedef struct
{
  int travel; /* of a wave, across the whole board */
  int pulse;  /* of one cell */
  int n_waves;
  double strength;
} Style;

static const Style brief = { 300, 360, 1, 0.6 };
static const Style winning = { 600, 520, 2, 1 };

static int
duration_of (const Style *style)
{
  return style->travel + style->n_waves * style->pulse;
}

static double
elapsed (SudokuBoardView *self)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self));

  if (clock == NULL || self->ripple.start == 0)
    return 0;
  return (double)(gdk_frame_clock_get_frame_time (clock) - self->ripple.start) / 1000;
}

void
sudoku_board_view_update_glow (SudokuBoardView *self)
{
  const SudokuRipple *ripple = &self->ripple;
  const Style *style = ripple->win ? &winning : &brief;
  int size = self->size;

  if (self->ripple_tick == 0)
    return;

  for (int cell = 0; cell < size * size; cell++)
    {
      int rows = cell / size - ripple->origin / size;
      double distance = hypot (rows, cell % size - ripple->origin % size) / (size * G_SQRT2);
      double phase = (elapsed (self) - distance * style->travel) / style->pulse;
      gboolean lit = sudoku_cells_has (&ripple->cells, cell) && phase > 0 && phase < style->n_waves;

      self->canvas.scene.glow[cell]
          = lit ? (float)(style->strength * pow (sin (phase * G_PI), 2)) : 0;
    }
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SudokuBoardView *self = SUDOKU_BOARD_VIEW (widget);

  if (self->ripple.start == 0)
    self->ripple.start = gdk_frame_clock_get_frame_time (clock);
  sudoku_board_view_update_glow (self);
  gtk_widget_queue_draw (widget);
  if (elapsed (self) < duration_of (self->ripple.win ? &winning : &brief))
    return G_SOURCE_CONTINUE;

  self->ripple_tick = 0;
  return G_SOURCE_REMOVE;
}

static int
start (SudokuBoardView *self, SudokuCells cells, int origin, gboolean win)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (self->size == 0 || !gtk_widget_get_mapped (widget) || !adw_get_enable_animations (widget))
    return 0;

  if (origin < 0)
    origin = self->size / 2 * (self->size + 1);
  self->ripple = (SudokuRipple){ cells, origin, win, 0 };
  if (self->ripple_tick == 0)
    self->ripple_tick = gtk_widget_add_tick_callback (widget, on_tick, NULL, NULL);
  return duration_of (win ? &winning : &brief);
}

int
sudoku_board_view_celebrate (SudokuBoardView *self, SudokuCells cells, int origin)
{
  g_return_val_if_fail (SUDOKU_IS_BOARD_VIEW (self), 0);

  return sudoku_cells_any (cells) ? start (self, cells, origin, FALSE) : 0;
}

int
sudoku_board_view_celebrate_win (SudokuBoardView *self, int origin)
{
  SudokuCells all = SUDOKU_NO_CELLS;

  g_return_val_if_fail (SUDOKU_IS_BOARD_VIEW (self), 0);

  for (int cell = 0; cell < self->size * self->size; cell++)
    sudoku_cells_add (&all, cell);
  return start (self, all, origin, TRUE);
}
