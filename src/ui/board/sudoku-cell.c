#include "sudoku-cell.h"

struct _SudokuCell
{
  GtkWidget parent_instance;

  char *speech;
  gboolean selected;
};

G_DEFINE_FINAL_TYPE (SudokuCell, sudoku_cell, GTK_TYPE_WIDGET)

static void
sudoku_cell_finalize (GObject *object)
{
  g_free (SUDOKU_CELL (object)->speech);

  G_OBJECT_CLASS (sudoku_cell_parent_class)->finalize (object);
}

static void
sudoku_cell_class_init (SudokuCellClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sudoku_cell_finalize;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "boardcell");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void
sudoku_cell_init (SudokuCell *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

SudokuCell *
sudoku_cell_new (int row, int column)
{
  SudokuCell *self = g_object_new (SUDOKU_TYPE_CELL, NULL);

  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_SELECTED, FALSE, -1);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_ROW_INDEX, row + 1,
                                  GTK_ACCESSIBLE_RELATION_COL_INDEX, column + 1, -1);
  return self;
}

gboolean
sudoku_cell_set_speech (SudokuCell *self, const char *speech)
{
  g_return_val_if_fail (SUDOKU_IS_CELL (self), FALSE);

  if (g_strcmp0 (self->speech, speech) == 0)
    return FALSE;

  g_free (self->speech);
  self->speech = g_strdup (speech);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, speech, -1);
  return TRUE;
}

void
sudoku_cell_set_selected (SudokuCell *self, gboolean selected)
{
  g_return_if_fail (SUDOKU_IS_CELL (self));

  if (self->selected == selected)
    return;

  self->selected = selected;
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_SELECTED, selected, -1);
}

const char *
sudoku_cell_get_speech (SudokuCell *self)
{
  g_return_val_if_fail (SUDOKU_IS_CELL (self), NULL);

  return self->speech;
}
