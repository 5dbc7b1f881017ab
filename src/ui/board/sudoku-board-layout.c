#include "sudoku-board-layout.h"

#define NARROW_MARGIN 8
#define WIDE_MARGIN 18
/* The panel's room does not follow its content, so that the board stays still as that changes. */
#define PANEL_MIN_WIDTH 280
#define PANEL_MAX_WIDTH 360
#define PANEL_MIN_HEIGHT 185
#define PANEL_MAX_HEIGHT 260
#define PANEL_ROOMY_HEIGHT 540
/* Beside a board of this side, the panel's contents grow too. */
#define SPACIOUS_SIDE 800
#define PHONE_WIDTH 480

struct _SudokuBoardLayout
{
  GtkWidget parent_instance;

  GtkWidget *board;
  GtkWidget *panel;
  gboolean compact;
  gboolean narrow;
};

G_DEFINE_FINAL_TYPE (SudokuBoardLayout, sudoku_board_layout, GTK_TYPE_WIDGET)

enum
{
  PROP_BOARD = 1,
  PROP_PANEL,
  PROP_COMPACT,
  PROP_NARROW,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static int
least_size (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int minimum = 0;

  if (child != NULL)
    gtk_widget_measure (child, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

static int
least_board_side (SudokuBoardLayout *self)
{
  return MAX (least_size (self->board, GTK_ORIENTATION_HORIZONTAL, -1),
              least_size (self->board, GTK_ORIENTATION_VERTICAL, -1));
}

/* Asks for what the panel needs below the board while compact, so that a window can get there. */
static void
sudoku_board_layout_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                             int *minimum, int *natural, int *minimum_baseline,
                             int *natural_baseline)
{
  SudokuBoardLayout *self = SUDOKU_BOARD_LAYOUT (widget);
  int board = least_board_side (self);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MAX (board, least_size (self->panel, orientation, -1)) + 2 * NARROW_MARGIN;
  else
    *minimum = board + PANEL_MIN_HEIGHT + 3 * NARROW_MARGIN;
  *natural = *minimum;
}

static void
place (SudokuBoardLayout *self, GtkWidget *child, GtkAllocation box)
{
  if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
    box.x = gtk_widget_get_width (GTK_WIDGET (self)) - box.x - box.width;
  gtk_widget_size_allocate (child, &box, -1);
}

static void
place_beside (SudokuBoardLayout *self, int width, int height)
{
  int room_x = width - 3 * WIDE_MARGIN;
  int room_y = height - 2 * WIDE_MARGIN;
  int panel_width = MAX (CLAMP (room_x - room_y, PANEL_MIN_WIDTH, PANEL_MAX_WIDTH),
                         least_size (self->panel, GTK_ORIENTATION_HORIZONTAL, -1));
  int side = MAX (MIN (room_x - panel_width, room_y), least_board_side (self));
  int wanted_height = self->compact ? PANEL_MAX_HEIGHT : PANEL_ROOMY_HEIGHT;
  int panel_height = MAX (MAX (side, MIN (room_y, wanted_height)),
                          least_size (self->panel, GTK_ORIENTATION_VERTICAL, panel_width));
  int x = (width - side - WIDE_MARGIN - panel_width) / 2;
  int y = MAX ((height - panel_height) / 2, 0);

  place (self, self->board, (GtkAllocation){ x, y, side, side });
  place (self, self->panel,
         (GtkAllocation){ x + side + WIDE_MARGIN, y, panel_width, panel_height });
}

static void
place_below (SudokuBoardLayout *self, int width, int height)
{
  int room_x = width - 2 * NARROW_MARGIN;
  int room_y = height - 3 * NARROW_MARGIN;
  int panel_width = MAX (MIN (room_x, MAX (room_y - PANEL_MIN_HEIGHT, PANEL_MAX_WIDTH)),
                         least_size (self->panel, GTK_ORIENTATION_HORIZONTAL, -1));
  int least_height
      = MAX (least_size (self->panel, GTK_ORIENTATION_VERTICAL, panel_width), PANEL_MIN_HEIGHT);
  int side = MAX (MIN (room_x, room_y - least_height), least_board_side (self));
  int panel_height = MAX (MIN (room_y - side, PANEL_MAX_HEIGHT), least_height);
  int y = NARROW_MARGIN + MAX ((room_y - side - panel_height) / 2, 0);

  place (self, self->board, (GtkAllocation){ (width - side) / 2, y, side, side });
  place (self, self->panel,
         (GtkAllocation){ (width - panel_width) / 2, y + side + NARROW_MARGIN, panel_width,
                          panel_height });
}

static void
sudoku_board_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SudokuBoardLayout *self = SUDOKU_BOARD_LAYOUT (widget);
  int side_if_beside = MIN (width - PANEL_MIN_WIDTH - 3 * WIDE_MARGIN, height - 2 * WIDE_MARGIN);
  int side_if_below
      = MIN (width - 2 * NARROW_MARGIN, height - PANEL_MIN_HEIGHT - 3 * NARROW_MARGIN);
  gboolean beside = side_if_beside >= side_if_below;
  gboolean compact = !beside || height - 2 * WIDE_MARGIN < PANEL_ROOMY_HEIGHT;

  if (self->board == NULL || self->panel == NULL)
    return;

  /* The panel may rearrange itself, so this comes before it is measured. */
  if (self->compact != compact)
    {
      self->compact = compact;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_COMPACT]);
    }

  if (self->narrow != (width <= PHONE_WIDTH))
    {
      self->narrow = !self->narrow;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NARROW]);
    }

  if (beside && side_if_beside >= SPACIOUS_SIDE)
    gtk_widget_add_css_class (widget, "spacious");
  else
    gtk_widget_remove_css_class (widget, "spacious");

  if (beside)
    place_beside (self, width, height);
  else
    place_below (self, width, height);
}

static void
sudoku_board_layout_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SudokuBoardLayout *self = SUDOKU_BOARD_LAYOUT (object);

  if (id == PROP_COMPACT)
    g_value_set_boolean (value, self->compact);
  else if (id == PROP_NARROW)
    g_value_set_boolean (value, self->narrow);
  else
    g_value_set_object (value, id == PROP_BOARD ? self->board : self->panel);
}

static void
sudoku_board_layout_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SudokuBoardLayout *self = SUDOKU_BOARD_LAYOUT (object);
  GtkWidget **slot = id == PROP_BOARD ? &self->board : &self->panel;

  g_clear_pointer (slot, gtk_widget_unparent);
  *slot = g_value_get_object (value);
  if (*slot != NULL)
    gtk_widget_insert_before (*slot, GTK_WIDGET (self), id == PROP_BOARD ? self->panel : NULL);
}

static void
sudoku_board_layout_dispose (GObject *object)
{
  SudokuBoardLayout *self = SUDOKU_BOARD_LAYOUT (object);

  g_clear_pointer (&self->board, gtk_widget_unparent);
  g_clear_pointer (&self->panel, gtk_widget_unparent);

  G_OBJECT_CLASS (sudoku_board_layout_parent_class)->dispose (object);
}

static void
sudoku_board_layout_class_init (SudokuBoardLayoutClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = sudoku_board_layout_get_property;
  object_class->set_property = sudoku_board_layout_set_property;
  object_class->dispose = sudoku_board_layout_dispose;
  widget_class->measure = sudoku_board_layout_measure;
  widget_class->size_allocate = sudoku_board_layout_size_allocate;

  properties[PROP_BOARD] = g_param_spec_object ("board", NULL, NULL, GTK_TYPE_WIDGET,
                                                G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_PANEL] = g_param_spec_object ("panel", NULL, NULL, GTK_TYPE_WIDGET,
                                                G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_COMPACT] = g_param_spec_boolean ("compact", NULL, NULL, FALSE,
                                                   G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE,
                                                  G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sudoku_board_layout_init (SudokuBoardLayout *self)
{
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
}

gboolean
sudoku_board_layout_get_compact (SudokuBoardLayout *self)
{
  g_return_val_if_fail (SUDOKU_IS_BOARD_LAYOUT (self), FALSE);

  return self->compact;
}

gboolean
sudoku_board_layout_get_narrow (SudokuBoardLayout *self)
{
  g_return_val_if_fail (SUDOKU_IS_BOARD_LAYOUT (self), FALSE);

  return self->narrow;
}
