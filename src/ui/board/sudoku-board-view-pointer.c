/* Selection on the board by mouse and touch. */
#include "sudoku-board-view-private.h"

#include "sudoku-cell-layout.h"

#include <math.h>

/* A drag enters a cell only this near to its middle, in cell widths. So a diagonal drag does not
 * catch the cells whose corners it cuts, nor a shaky tap the cell next door. */
#define DRAG_REACH 0.45

static void
on_drag_begin (SudokuBoardView *self, double x, double y, GtkGesture *gesture)
{
  GdkModifierType state
      = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  SudokuCells selection = self->canvas.scene.selection;
  gboolean toggles = (state & GDK_CONTROL_MASK) || self->adding;
  gboolean spans = (state & GDK_SHIFT_MASK) != 0;
  SudokuGeometry geometry;
  int cell;

  if (self->size == 0)
    return;

  geometry = sudoku_canvas_fit (&self->canvas, GTK_WIDGET (self));
  cell = sudoku_geometry_cell_at (&geometry, x, y);
  if (cell < 0)
    {
      sudoku_board_view_move (self, self->cursor, SUDOKU_NO_CELLS);
      return;
    }

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  self->pressed = TRUE;
  self->dragged = FALSE;
  self->plain_press = !toggles && !spans;
  self->deselecting = toggles && !spans && sudoku_cells_has (&selection, cell);
  self->pointer = (SudokuPoint){ x, y };

  if (spans)
    selection = sudoku_cells_or (selection, sudoku_board_view_span (self, cell));
  else if (self->deselecting)
    sudoku_cells_remove (&selection, cell);
  else if (toggles)
    sudoku_cells_add (&selection, cell);
  else
    selection = sudoku_cells_of (cell);
  sudoku_board_view_move (self, cell, selection);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
drag_through (SudokuBoardView *self, const SudokuGeometry *geometry, double x, double y)
{
  int cell = sudoku_geometry_cell_at (geometry, x, y);
  SudokuCells selection = self->canvas.scene.selection;
  cairo_rectangle_t box;

  if (cell < 0 || cell == self->cursor)
    return;

  box = sudoku_geometry_cell_box (geometry, cell);
  if (hypot (x - box.x - box.width / 2, y - box.y - box.height / 2) > DRAG_REACH * geometry->pitch)
    return;

  if (self->deselecting)
    sudoku_cells_remove (&selection, cell);
  else
    sudoku_cells_add (&selection, cell);
  self->dragged = TRUE;
  sudoku_board_view_move (self, cell, selection);
}

static void
on_drag_update (SudokuBoardView *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  g_autoptr (GArray) trail = NULL;
  SudokuGeometry geometry;

  if (!self->pressed)
    return;

  trail = sudoku_drag_trail (gesture, offset_x, offset_y, &self->pointer);
  geometry = sudoku_canvas_fit (&self->canvas, GTK_WIDGET (self));
  for (guint i = 0; i < trail->len && self->pressed; i++)
    drag_through (self, &geometry, g_array_index (trail, SudokuPoint, i).x,
                  g_array_index (trail, SudokuPoint, i).y);
}

static int
picked_digit (SudokuBoardView *self)
{
  SudokuGeometry geometry = sudoku_canvas_fit (&self->canvas, GTK_WIDGET (self));
  SudokuNoteLayout layout = sudoku_note_layout (&self->canvas.scene, &geometry);
  SudokuCandidate note = sudoku_note_at (&layout, self->pointer.x, self->pointer.y);

  return note.cell == self->cursor ? note.digit : 0;
}

static void
tap (SudokuBoardView *self, guint32 time)
{
  int digit = self->picking ? picked_digit (self) : 0;
  int double_time;
  gboolean doubles;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time", &double_time,
                NULL);
  doubles = self->tapped_at != 0 && self->tapped_cell == self->cursor
            && time - self->tapped_at <= (guint32)double_time
            && g_signal_has_handler_pending (
                self, g_signal_lookup ("cell-double-tapped", SUDOKU_TYPE_BOARD_VIEW), 0, FALSE);
  self->tapped_cell = self->cursor;
  self->tapped_at = doubles || digit != 0 ? 0 : time;

  if (digit != 0)
    g_signal_emit_by_name (self, "candidate-tapped", self->cursor, digit);
  else
    g_signal_emit_by_name (self, doubles ? "cell-double-tapped" : "cell-tapped", self->cursor);
}

static void
on_drag_end (SudokuBoardView *self, double offset_x, double offset_y, GtkEventController *gesture)
{
  if (!self->pressed)
    return;

  self->pressed = FALSE;
  if (self->dragged)
    g_signal_emit_by_name (self, "drag-finished");
  else if (self->plain_press && self->cursor != SUDOKU_NO_CURSOR)
    tap (self, gtk_event_controller_get_current_event_time (gesture));
}

static void
on_cancel (SudokuBoardView *self)
{
  self->pressed = FALSE;
}

void
sudoku_board_view_add_pointer (SudokuBoardView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (on_cancel), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}
