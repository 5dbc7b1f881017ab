/* GTK 4 lets no program make events. So the signals of a drag are emitted by hand, and the linker
 * sends the questions that their handlers ask of the gesture here. */
#include "sudoku-test-acts.h"

gboolean __wrap_gtk_gesture_drag_get_start_point (GtkGestureDrag *gesture, double *x, double *y);
gboolean __wrap_gtk_gesture_drag_get_offset (GtkGestureDrag *gesture, double *x, double *y);
gboolean __wrap_gtk_gesture_set_state (GtkGesture *gesture, GtkEventSequenceState state);

static struct
{
  double x, y;
} start, offset;
static gboolean claimed;

gboolean
__wrap_gtk_gesture_drag_get_start_point (GtkGestureDrag *gesture, double *x, double *y)
{
  *x = start.x;
  *y = start.y;
  return TRUE;
}

gboolean
__wrap_gtk_gesture_drag_get_offset (GtkGestureDrag *gesture, double *x, double *y)
{
  *x = offset.x;
  *y = offset.y;
  return TRUE;
}

gboolean
__wrap_gtk_gesture_set_state (GtkGesture *gesture, GtkEventSequenceState state)
{
  claimed = state == GTK_EVENT_SEQUENCE_CLAIMED;
  return TRUE;
}

/* Half of them are taps. The others may leave the widget. */
static void
finish_drag (GObject *gesture, double reach, GRand *rand)
{
  for (int n = g_rand_int_range (rand, -3, 5); n > 0; n--)
    {
      offset.x += g_rand_int_range (rand, -1, 2) * reach;
      offset.y += g_rand_int_range (rand, -1, 2) * reach;
      g_signal_emit_by_name (gesture, "drag-update", offset.x, offset.y);
    }
  g_signal_emit_by_name (gesture, "drag-end", offset.x, offset.y);
}

/* The gesture added last is listed first, and the first to claim the drag keeps it. */
void
sudoku_test_act_with_pointer (const SudokuTestChoice *choice, GRand *rand)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (choice->widget);
  double width = gtk_widget_get_width (choice->widget);

  start.x = g_rand_double (rand) * width;
  start.y = g_rand_double (rand) * gtk_widget_get_height (choice->widget);
  offset.x = offset.y = 0;
  claimed = FALSE;
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_GESTURE_DRAG (controller))
        g_signal_emit_by_name (controller, "drag-begin", start.x, start.y);
      if (claimed)
        {
          finish_drag (controller, width / 9, rand);
          return;
        }
    }
}
