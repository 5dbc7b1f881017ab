/* The way that the pointer took during a drag. */
#pragma once

#include "sudoku-outline.h"

#include <gtk/gtk.h>

/* For a handler of "drag-update": an array of SudokuPoint, a few pixels apart, that leads from
 * @last to the pointer in the coordinates of the gesture's widget. Moves @last there. */
GArray *sudoku_drag_trail (GtkGestureDrag *gesture, double offset_x, double offset_y,
                           SudokuPoint *last);
