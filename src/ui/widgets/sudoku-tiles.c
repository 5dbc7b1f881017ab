#include "sudoku-tiles.h"

enum
{
  PROP_COLUMNS = 1,
  PROP_TILE_WIDTH,
  PROP_SPACING,
};

struct _SudokuTiles
{
  GtkWidget parent_instance;

  int columns;
  int tile_width;
  int spacing;
};

G_DEFINE_FINAL_TYPE (SudokuTiles, sudoku_tiles, GTK_TYPE_WIDGET)

/* The largest of the children's least sizes. */
static int
measure_tile (SudokuTiles *self, GtkOrientation orientation, int for_size)
{
  int largest = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int minimum;

      gtk_widget_measure (child, orientation, for_size, &minimum, NULL, NULL, NULL);
      largest = MAX (largest, minimum);
    }
  return largest;
}

static int
count_children (SudokuTiles *self)
{
  int count = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count++;
  return count;
}

static int
span (SudokuTiles *self, int count, int each)
{
  return MAX (count * (each + self->spacing) - self->spacing, 0);
}

static int
preferred_tile_width (SudokuTiles *self)
{
  return MAX (measure_tile (self, GTK_ORIENTATION_HORIZONTAL, -1), self->tile_width);
}

/* Returns the number of columns for @width, and sets the size of a tile. */
static int
fit (SudokuTiles *self, int width, GtkAllocation *tile)
{
  int preferred = preferred_tile_width (self);
  int columns = self->columns;

  while (columns > 1 && span (self, columns, preferred) > width)
    columns = (columns + 1) / 2;
  tile->width = (width + self->spacing) / columns - self->spacing;
  tile->height = measure_tile (self, GTK_ORIENTATION_VERTICAL, tile->width);
  return columns;
}

static void
sudoku_tiles_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  SudokuTiles *self = SUDOKU_TILES (widget);
  int full_width = span (self, self->columns, preferred_tile_width (self));
  GtkAllocation tile;
  int columns;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = measure_tile (self, orientation, -1);
      *natural = full_width;
      return;
    }

  columns = fit (self, for_size < 0 ? full_width : for_size, &tile);
  *minimum = *natural = span (self, (count_children (self) + columns - 1) / columns, tile.height);
}

static void
sudoku_tiles_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SudokuTiles *self = SUDOKU_TILES (widget);
  GtkAllocation tile;
  int columns = fit (self, width, &tile);
  int index = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child), index++)
    {
      /* The gaps share the spare pixels, so that rows of any count end flush. */
      tile.x = index % columns * (width - tile.width) / MAX (columns - 1, 1);
      tile.y = index / columns * (tile.height + self->spacing);
      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        tile.x = width - tile.x - tile.width;
      gtk_widget_size_allocate (child, &tile, -1);
    }
}

static GtkSizeRequestMode
sudoku_tiles_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sudoku_tiles_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SudokuTiles *self = SUDOKU_TILES (object);

  if (id == PROP_COLUMNS)
    self->columns = g_value_get_int (value);
  else if (id == PROP_TILE_WIDTH)
    self->tile_width = g_value_get_int (value);
  else
    self->spacing = g_value_get_int (value);
}

static void
sudoku_tiles_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (sudoku_tiles_parent_class)->dispose (object);
}

static void
install_size (GObjectClass *object_class, guint id, const char *name)
{
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;

  g_object_class_install_property (object_class, id,
                                   g_param_spec_int (name, NULL, NULL, 1, G_MAXINT, 1, flags));
}

static void
sudoku_tiles_class_init (SudokuTilesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = sudoku_tiles_set_property;
  object_class->dispose = sudoku_tiles_dispose;
  widget_class->measure = sudoku_tiles_measure;
  widget_class->size_allocate = sudoku_tiles_size_allocate;
  widget_class->get_request_mode = sudoku_tiles_get_request_mode;

  install_size (object_class, PROP_COLUMNS, "columns");
  install_size (object_class, PROP_TILE_WIDTH, "tile-width");
  install_size (object_class, PROP_SPACING, "spacing");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sudoku_tiles_init (SudokuTiles *self)
{
}

void
sudoku_tiles_append (SudokuTiles *self, GtkWidget *child)
{
  g_return_if_fail (SUDOKU_IS_TILES (self));

  gtk_widget_set_parent (child, GTK_WIDGET (self));
}
