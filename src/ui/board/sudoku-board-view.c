#include "sudoku-board-view-private.h"

#include <glib/gi18n.h>

#include "sudoku-cell-speech.h"
#include "sudoku-compat.h"
#include "sudoku-outline.h"

#define MINIMUM_SIDE 180
#define NATURAL_SIDE 540

G_DEFINE_FINAL_TYPE (SudokuBoardView, sudoku_board_view, GTK_TYPE_WIDGET)

static int
count_cells (SudokuBoardView *self)
{
  return self->size * self->size;
}

static gboolean
holds_focus (SudokuBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  return gtk_widget_is_focus (widget) || gtk_widget_get_focus_child (widget) != NULL;
}

static void
replace_cells (SudokuBoardView *self, int size)
{
  for (int cell = 0; cell < count_cells (self); cell++)
    gtk_widget_unparent (GTK_WIDGET (self->cells[cell]));

  self->size = size;
  for (int cell = 0; cell < count_cells (self); cell++)
    {
      self->cells[cell] = sudoku_cell_new (cell / size, cell % size);
      gtk_widget_set_parent (GTK_WIDGET (self->cells[cell]), GTK_WIDGET (self));
    }
}

static void
sudoku_board_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                           int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = MINIMUM_SIDE;
  *natural = NATURAL_SIDE;
}

static void
sudoku_board_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SudokuBoardView *self = SUDOKU_BOARD_VIEW (widget);
  SudokuGeometry geometry;

  if (self->size == 0)
    return;

  geometry = sudoku_canvas_fit (&self->canvas, widget);
  self->allocated = geometry.board;
  for (int cell = 0; cell < count_cells (self); cell++)
    {
      cairo_rectangle_t box = sudoku_geometry_cell_box (&geometry, cell);
      GtkAllocation place = { (int)box.x, (int)box.y, (int)box.width, (int)box.height };

      gtk_widget_size_allocate (GTK_WIDGET (self->cells[cell]), &place, -1);
    }
}

static void
sudoku_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SudokuBoardView *self = SUDOKU_BOARD_VIEW (widget);

  self->canvas.scene.cursor = holds_focus (self) ? self->cursor : SUDOKU_NO_CURSOR;
  sudoku_canvas_snapshot (&self->canvas, widget, snapshot);
}

static gboolean
sudoku_board_view_grab_focus (GtkWidget *widget)
{
  SudokuBoardView *self = SUDOKU_BOARD_VIEW (widget);

  if (self->cursor != SUDOKU_NO_CURSOR)
    return gtk_widget_grab_focus (GTK_WIDGET (self->cells[self->cursor]));
  return GTK_WIDGET_CLASS (sudoku_board_view_parent_class)->grab_focus (widget);
}

/* The whole board is one stop for Tab. */
static gboolean
sudoku_board_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return !holds_focus (SUDOKU_BOARD_VIEW (widget)) && gtk_widget_grab_focus (widget);
}

static void
sudoku_board_view_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  GTK_WIDGET_CLASS (sudoku_board_view_parent_class)->set_focus_child (widget, child);
  gtk_widget_queue_draw (widget);
}

static void
sudoku_board_view_dispose (GObject *object)
{
  SudokuBoardView *self = SUDOKU_BOARD_VIEW (object);

  self->cursor = SUDOKU_NO_CURSOR;
  replace_cells (self, 0);
  sudoku_canvas_set_scene (&self->canvas, NULL);

  G_OBJECT_CLASS (sudoku_board_view_parent_class)->dispose (object);
}

static void
add_signals (GType type)
{
  g_signal_new ("selection-changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("cell-tapped", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_INT);
  g_signal_new ("cell-double-tapped", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_INT);
  g_signal_new ("candidate-tapped", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_INT, G_TYPE_INT);
  g_signal_new ("drag-finished", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("digit-typed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 3,
                G_TYPE_INT, G_TYPE_INT, G_TYPE_BOOLEAN);
  g_signal_new ("clear-typed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("next-mode", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sudoku_board_view_class_init (SudokuBoardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sudoku_board_view_dispose;
  widget_class->measure = sudoku_board_view_measure;
  widget_class->size_allocate = sudoku_board_view_size_allocate;
  widget_class->snapshot = sudoku_board_view_snapshot;
  widget_class->grab_focus = sudoku_board_view_grab_focus;
  widget_class->focus = sudoku_board_view_focus;
  widget_class->set_focus_child = sudoku_board_view_set_focus_child;

  add_signals (G_TYPE_FROM_CLASS (klass));
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
sudoku_board_view_init (SudokuBoardView *self)
{
  self->cursor = SUDOKU_NO_CURSOR;
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"),
                                  GTK_ACCESSIBLE_PROPERTY_MULTI_SELECTABLE, TRUE, -1);
  sudoku_follow_palette (GTK_WIDGET (self));
  sudoku_board_view_add_keys (self);
  sudoku_board_view_add_pointer (self);
}

GtkWidget *
sudoku_board_view_new (void)
{
  return g_object_new (SUDOKU_TYPE_BOARD_VIEW, NULL);
}

static void
describe_cells (SudokuBoardView *self)
{
  for (int cell = 0; cell < count_cells (self); cell++)
    {
      g_autofree char *speech = sudoku_describe_cell (&self->canvas.scene, cell);

      /* Screen readers pass over a change in the name of a table's cell. */
      if (sudoku_cell_set_speech (self->cells[cell], speech)
          && gtk_widget_is_focus (GTK_WIDGET (self->cells[cell])))
        sudoku_announce (GTK_WIDGET (self), speech);
    }
}

/* Other rules may leave the board more room, or less. */
static void
follow_geometry (SudokuBoardView *self)
{
  cairo_rectangle_t board;

  if (self->size == 0)
    return;
  board = sudoku_canvas_fit (&self->canvas, GTK_WIDGET (self)).board;
  if (board.x != self->allocated.x || board.y != self->allocated.y
      || board.width != self->allocated.width)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
sudoku_board_view_set_scene (SudokuBoardView *self, const SudokuScene *scene)
{
  int size = scene != NULL ? scene->puzzle->size : 0;
  SudokuCells selection;
  gboolean selection_lost;

  g_return_if_fail (SUDOKU_IS_BOARD_VIEW (self));

  selection = self->canvas.scene.selection;
  selection_lost = size != self->size && sudoku_cells_any (selection);
  if (size != self->size)
    {
      selection = SUDOKU_NO_CELLS;
      self->cursor = SUDOKU_NO_CURSOR;
      self->pressed = FALSE;
      if (holds_focus (self))
        gtk_widget_grab_focus (GTK_WIDGET (self));
      replace_cells (self, size);
    }

  sudoku_canvas_set_scene (&self->canvas, scene);
  self->canvas.scene.selection = selection;
  self->canvas.scene.steady = TRUE;
  sudoku_board_view_update_glow (self);
  describe_cells (self);
  follow_geometry (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));

  if (selection_lost)
    g_signal_emit_by_name (self, "selection-changed");
}

void
sudoku_board_view_move (SudokuBoardView *self, int cursor, SudokuCells selection)
{
  if (cursor == self->cursor && sudoku_cells_equal (selection, self->canvas.scene.selection))
    return;

  self->one_typed_at = 0;
  self->cursor = cursor;
  self->canvas.scene.selection = selection;
  for (int cell = 0; cell < count_cells (self); cell++)
    sudoku_cell_set_selected (self->cells[cell], sudoku_cells_has (&selection, cell));
  if (holds_focus (self))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));

  g_signal_emit_by_name (self, "selection-changed");
}

SudokuCells
sudoku_board_view_span (SudokuBoardView *self, int cell)
{
  int size = self->size;
  int from = self->cursor == SUDOKU_NO_CURSOR ? cell : self->cursor;
  SudokuCells span = SUDOKU_NO_CELLS;

  for (int row = MIN (from, cell) / size; row <= MAX (from, cell) / size; row++)
    for (int column = MIN (from % size, cell % size); column <= MAX (from % size, cell % size);
         column++)
      sudoku_cells_add (&span, row * size + column);
  return span;
}

SudokuCells
sudoku_board_view_get_selection (SudokuBoardView *self)
{
  g_return_val_if_fail (SUDOKU_IS_BOARD_VIEW (self), SUDOKU_NO_CELLS);

  return self->canvas.scene.selection;
}

void
sudoku_board_view_set_selection (SudokuBoardView *self, SudokuCells cells)
{
  gboolean keeps_cursor;

  g_return_if_fail (SUDOKU_IS_BOARD_VIEW (self));

  for (int cell = count_cells (self); cell < SUDOKU_MAX_CELLS; cell++)
    sudoku_cells_remove (&cells, cell);
  keeps_cursor = !sudoku_cells_any (cells)
                 || (self->cursor != SUDOKU_NO_CURSOR && sudoku_cells_has (&cells, self->cursor));
  sudoku_board_view_move (self, keeps_cursor ? self->cursor : sudoku_cells_first (cells), cells);
}

int
sudoku_board_view_get_cursor (SudokuBoardView *self)
{
  g_return_val_if_fail (SUDOKU_IS_BOARD_VIEW (self), SUDOKU_NO_CURSOR);

  return self->cursor;
}

void
sudoku_board_view_select_cell (SudokuBoardView *self, int cell)
{
  g_return_if_fail (SUDOKU_IS_BOARD_VIEW (self));
  g_return_if_fail (cell >= SUDOKU_NO_CURSOR && cell < count_cells (self));

  sudoku_board_view_move (self, cell, cell >= 0 ? sudoku_cells_of (cell) : SUDOKU_NO_CELLS);
}

void
sudoku_board_view_set_adding (SudokuBoardView *self, gboolean adding)
{
  g_return_if_fail (SUDOKU_IS_BOARD_VIEW (self));

  self->adding = adding;
}

void
sudoku_board_view_set_raw_digits (SudokuBoardView *self, gboolean raw)
{
  g_return_if_fail (SUDOKU_IS_BOARD_VIEW (self));

  self->raw_digits = raw;
}

void
sudoku_board_view_set_picking (SudokuBoardView *self, gboolean picking)
{
  g_return_if_fail (SUDOKU_IS_BOARD_VIEW (self));

  self->picking = picking;
}

gboolean
sudoku_board_view_locate (SudokuBoardView *self, double x, double y, double *column, double *row)
{
  SudokuGeometry geometry;
  SudokuPoint origin;

  g_return_val_if_fail (SUDOKU_IS_BOARD_VIEW (self), FALSE);

  if (self->size == 0)
    return FALSE;
  geometry = sudoku_canvas_fit (&self->canvas, GTK_WIDGET (self));
  origin = sudoku_grid_point (&geometry, 0, 0);
  *column = (x - origin.x) / geometry.pitch;
  *row = (y - origin.y) / geometry.pitch;
  return TRUE;
}

const char *
sudoku_board_view_describe_cell (SudokuBoardView *self, int cell)
{
  g_return_val_if_fail (SUDOKU_IS_BOARD_VIEW (self), NULL);
  g_return_val_if_fail (cell >= 0 && cell < count_cells (self), NULL);

  return sudoku_cell_get_speech (self->cells[cell]);
}
