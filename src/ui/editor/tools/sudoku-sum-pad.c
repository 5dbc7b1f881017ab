#include "sudoku-sum-pad.h"

#include "sudoku-editor.h"

#define SUM_COLUMNS 7
#define FIGURE_COLUMNS 5
#define SPACING 4

struct _SudokuSumPad
{
  GtkGrid parent_instance;

  int n_columns;
  int n_rows;
  int first_sum;
};

G_DEFINE_FINAL_TYPE (SudokuSumPad, sudoku_sum_pad, GTK_TYPE_GRID)

static guint pressed_signal;

static void
on_clicked (SudokuSumPad *self, GtkWidget *button)
{
  int column;
  int row;

  gtk_grid_query_child (GTK_GRID (self), button, &column, &row, NULL, NULL);
  g_signal_emit (self, pressed_signal, 0, self->first_sum + row * self->n_columns + column);
}

static void
set_shape (SudokuSumPad *self, int n_columns, int n_rows)
{
  for (; self->n_rows > (n_columns == self->n_columns ? n_rows : 0); self->n_rows--)
    gtk_grid_remove_row (GTK_GRID (self), self->n_rows - 1);

  self->n_columns = n_columns;
  for (; self->n_rows < n_rows; self->n_rows++)
    for (int column = 0; column < n_columns; column++)
      {
        GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, NULL);

        g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
        gtk_grid_attach (GTK_GRID (self), button, column, self->n_rows, 1, 1);
      }
}

/* The last button is @most, unless the first would then be below @lowest. */
static void
offer (SudokuSumPad *self, int lowest, int least, int most)
{
  int n_buttons = self->n_rows * self->n_columns;

  self->first_sum = MAX (most - n_buttons + 1, lowest);
  for (int i = 0; i < n_buttons; i++)
    {
      GtkWidget *button
          = gtk_grid_get_child_at (GTK_GRID (self), i % self->n_columns, i / self->n_columns);
      int sum = self->first_sum + i;
      g_autofree char *label = g_strdup_printf ("%d", sum);

      gtk_button_set_label (GTK_BUTTON (button), label);
      gtk_widget_set_sensitive (button, sum >= least && sum <= most);
    }
}

void
sudoku_sum_pad_set_cage (SudokuSumPad *self, int size, int n_cells)
{
  int least;
  int most;

  g_return_if_fail (SUDOKU_IS_SUM_PAD (self));

  /* Half the digits make the most different sums. */
  sudoku_sum_range (size, size / 2, &least, &most);
  set_shape (self, SUM_COLUMNS, (most - least) / SUM_COLUMNS + 1);
  sudoku_sum_range (size, n_cells <= size ? n_cells : 0, &least, &most);
  offer (self, 1, least, most);
}

void
sudoku_sum_pad_set_figures (SudokuSumPad *self)
{
  set_shape (self, FIGURE_COLUMNS, 10 / FIGURE_COLUMNS);
  offer (self, 0, 0, 9);
}

static void
sudoku_sum_pad_class_init (SudokuSumPadClass *klass)
{
  pressed_signal = g_signal_new ("pressed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "sumpad");
}

static void
sudoku_sum_pad_init (SudokuSumPad *self)
{
  g_object_set (self, "row-spacing", SPACING, "column-spacing", SPACING, "column-homogeneous", TRUE,
                NULL);
  /* Number pads count from the left in every script. */
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
}
