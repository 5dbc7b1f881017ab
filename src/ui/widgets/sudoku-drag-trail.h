/* The way that the pointer took during a drag. */
#pragma once

#include <gtk/gtk.h>

/* For a handler of "drag-update": an array of graphene_point_t, a few pixels apart, that leads from
 * @last to the pointer in the coordinates of the gesture's widget. Moves @last there. */
GArray *sudoku_drag_trail (GtkGestureDrag *gesture, graphene_point_t *last);
