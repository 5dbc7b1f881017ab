/* The way that the pointer took during a drag. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  double x;
  double y;
} SudokuDragPoint;

/* For a handler of "drag-update": an array of SudokuDragPoint, a few pixels apart, that leads from
 * @last to the pointer in the coordinates of the gesture's widget. Moves @last there. */
GArray *sudoku_drag_trail (GtkGestureDrag *gesture, double offset_x, double offset_y,
                           SudokuDragPoint *last);
