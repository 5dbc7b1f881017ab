#include "sudoku-flow.h"

struct _SudokuFlow
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (SudokuFlow, sudoku_flow, GTK_TYPE_WIDGET)

typedef struct
{
  GtkWidget *first;
  GtkWidget *end; /* the first of the next row, or NULL */
  int count;
  GtkRequisition size;
} Row;

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static GtkWidget *
next_shown (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

static GtkRequisition
natural_size (GtkWidget *child)
{
  GtkRequisition size;

  gtk_widget_get_preferred_size (child, NULL, &size);
  return size;
}

/* A row has a child even if that is wider than @width. */
static Row
fill_row (GtkWidget *first, int width)
{
  Row row = { first, first };

  for (; row.end != NULL; row.end = next_shown (row.end), row.count++)
    {
      GtkRequisition size = natural_size (row.end);

      if (row.count > 0 && row.size.width + size.width > width)
        break;
      row.size.width += size.width;
      row.size.height = MAX (row.size.height, size.height);
    }
  return row;
}

static Row
first_row (GtkWidget *widget, int width)
{
  return fill_row (skip_hidden (gtk_widget_get_first_child (widget)), width);
}

static GtkSizeRequestMode
sudoku_flow_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sudoku_flow_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  Row whole = first_row (widget, G_MAXINT);
  int width = for_size >= 0 ? for_size : G_MAXINT;

  *minimum = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      for (Row row = first_row (widget, width); row.count > 0; row = fill_row (row.end, width))
        *minimum += row.size.height;
      *natural = *minimum;
      return;
    }
  for (GtkWidget *child = whole.first; child != NULL; child = next_shown (child))
    {
      int least;

      gtk_widget_measure (child, orientation, -1, &least, NULL, NULL, NULL);
      *minimum = MAX (*minimum, least);
    }
  *natural = whole.size.width;
}

static void
sudoku_flow_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int y = 0;

  for (Row row = first_row (widget, width); row.count > 0; row = fill_row (row.end, width))
    {
      int spare = width - row.size.width;
      int x = 0;

      for (GtkWidget *child = row.first; row.count > 0; child = next_shown (child), row.count--)
        {
          int share = spare / row.count;
          int own = natural_size (child).width + share;

          gtk_widget_size_allocate (
              child, &(GtkAllocation){ mirrored ? width - x - own : x, y, own, row.size.height },
              -1);
          spare -= share;
          x += own;
        }
      y += row.size.height;
    }
}

static void
sudoku_flow_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (sudoku_flow_parent_class)->dispose (object);
}

static void
sudoku_flow_class_init (SudokuFlowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sudoku_flow_dispose;
  widget_class->get_request_mode = sudoku_flow_get_request_mode;
  widget_class->measure = sudoku_flow_measure;
  widget_class->size_allocate = sudoku_flow_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sudoku_flow_init (SudokuFlow *self)
{
}

void
sudoku_flow_append (SudokuFlow *self, GtkWidget *child)
{
  gtk_widget_set_parent (child, GTK_WIDGET (self));
}
