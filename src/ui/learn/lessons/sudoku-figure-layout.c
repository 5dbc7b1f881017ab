#include "sudoku-figure-layout.h"

#define LARGEST_SIDE 370
#define LEAST_CAPTION 190
#define SPACING 14

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* Both boxes are for a left-to-right language. */
static void
arrange (GtkWidget *widget, int width, GtkAllocation *board, GtkAllocation *caption)
{
  int side = MIN (width, LARGEST_SIDE);

  if (width >= side + SPACING + LEAST_CAPTION)
    {
      *board = (GtkAllocation){ 0, 0, side, side };
      *caption = (GtkAllocation){ side + SPACING, 0, width - side - SPACING };
    }
  else
    {
      *board = (GtkAllocation){ (width - side) / 2, 0, side, side };
      *caption = (GtkAllocation){ 0, side + SPACING, width };
    }
  gtk_widget_measure (gtk_widget_get_last_child (widget), GTK_ORIENTATION_VERTICAL, caption->width,
                      NULL, &caption->height, NULL, NULL);
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  GtkAllocation board;
  GtkAllocation caption;

  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, -1, minimum, NULL, NULL,
                      NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0)
    {
      arrange (widget, for_size, &board, &caption);
      *minimum = MAX (board.height, caption.y + caption.height);
    }
  *natural = *minimum;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkAllocation board;
  GtkAllocation caption;

  arrange (widget, width, &board, &caption);
  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    {
      board.x = width - board.x - board.width;
      caption.x = 0;
    }
  gtk_widget_size_allocate (gtk_widget_get_first_child (widget), &board, -1);
  gtk_widget_size_allocate (gtk_widget_get_last_child (widget), &caption, -1);
}

GtkLayoutManager *
sudoku_figure_layout_new (void)
{
  return gtk_custom_layout_new (get_request_mode, measure, allocate);
}
