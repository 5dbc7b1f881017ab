#include "sudoku-drag-trail.h"

#include <math.h>

#define STEP_PIXELS 3

/* A quick drag reports few points, so the way between them is filled in. */
static void
lead_to (GArray *trail, SudokuPoint *last, double x, double y)
{
  int n_steps = 1 + (int)(hypot (x - last->x, y - last->y) / STEP_PIXELS);

  for (int step = 1; step <= n_steps; step++)
    {
      SudokuPoint point
          = { last->x + (x - last->x) * step / n_steps, last->y + (y - last->y) * step / n_steps };

      g_array_append_val (trail, point);
    }
  *last = (SudokuPoint){ x, y };
}

GArray *
sudoku_drag_trail (GtkGestureDrag *gesture, double offset_x, double offset_y, SudokuPoint *last)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));
  GArray *trail = g_array_new (FALSE, FALSE, sizeof (SudokuPoint));
  g_autofree GdkTimeCoord *history = NULL;
  guint n_earlier = 0;
  double start_x;
  double start_y;
  double surface_x = 0;
  double surface_y = 0;

  if (!gtk_gesture_drag_get_start_point (gesture, &start_x, &start_y))
    return trail;

  /* GTK merges the moves of one frame. Without them a slow frame would cut the corners. */
  if (event != NULL && gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY
      && gdk_event_get_position (event, &surface_x, &surface_y))
    history = gdk_event_get_history (event, &n_earlier);
  for (guint i = 0; i < n_earlier; i++)
    if ((history[i].flags & GDK_AXIS_FLAG_X) && (history[i].flags & GDK_AXIS_FLAG_Y))
      lead_to (trail, last, start_x + offset_x + history[i].axes[GDK_AXIS_X] - surface_x,
               start_y + offset_y + history[i].axes[GDK_AXIS_Y] - surface_y);
  lead_to (trail, last, start_x + offset_x, start_y + offset_y);
  return trail;
}
