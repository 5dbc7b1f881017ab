#include "sudoku-thumbnail.h"

#include "sudoku-canvas.h"
#include "sudoku-close-up.h"

#include <math.h>

#define DEFAULT_SIDE 96

struct _SudokuThumbnail
{
  GtkWidget parent_instance;

  SudokuCanvas canvas;
  int side;
  gboolean in_full;
  gboolean close_up; /* of the variant, in place of the canvas */
  SudokuVariant variant;
};

G_DEFINE_FINAL_TYPE (SudokuThumbnail, sudoku_thumbnail, GTK_TYPE_WIDGET)

enum
{
  PROP_SIDE = 1,
};

static void
sudoku_thumbnail_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = SUDOKU_THUMBNAIL (widget)->side;
}

static void
sudoku_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SudokuThumbnail *self = SUDOKU_THUMBNAIL (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  int side = MIN (width, height);
  cairo_t *cr;

  if (!self->close_up || side == 0)
    {
      sudoku_canvas_snapshot (&self->canvas, widget, snapshot);
      return;
    }

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  cairo_translate (cr, floor ((width - side) / 2.0), floor ((height - side) / 2.0));
  sudoku_draw_close_up (sudoku_shared_painter (), cr, self->variant, sudoku_current_palette (),
                        side, gtk_widget_get_scale_factor (widget));
  cairo_destroy (cr);
}

static void
sudoku_thumbnail_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int (value, SUDOKU_THUMBNAIL (object)->side);
}

static void
sudoku_thumbnail_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SUDOKU_THUMBNAIL (object)->side = g_value_get_int (value);
  gtk_widget_queue_resize (GTK_WIDGET (object));
}

static void
sudoku_thumbnail_finalize (GObject *object)
{
  sudoku_canvas_set_scene (&SUDOKU_THUMBNAIL (object)->canvas, NULL);

  G_OBJECT_CLASS (sudoku_thumbnail_parent_class)->finalize (object);
}

static void
sudoku_thumbnail_class_init (SudokuThumbnailClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = sudoku_thumbnail_get_property;
  object_class->set_property = sudoku_thumbnail_set_property;
  object_class->finalize = sudoku_thumbnail_finalize;
  widget_class->measure = sudoku_thumbnail_measure;
  widget_class->snapshot = sudoku_thumbnail_snapshot;

  g_object_class_install_property (object_class, PROP_SIDE,
                                   g_param_spec_int ("side", NULL, NULL, 1, G_MAXINT, DEFAULT_SIDE,
                                                     G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (widget_class, "thumbnail");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sudoku_thumbnail_init (SudokuThumbnail *self)
{
  self->side = DEFAULT_SIDE;
  sudoku_follow_palette (GTK_WIDGET (self));
}

GtkWidget *
sudoku_thumbnail_new (int side)
{
  return g_object_new (SUDOKU_TYPE_THUMBNAIL, "side", side, NULL);
}

void
sudoku_thumbnail_draw_in_full (SudokuThumbnail *self)
{
  g_return_if_fail (SUDOKU_IS_THUMBNAIL (self));

  self->in_full = TRUE;
}

void
sudoku_thumbnail_set_scene (SudokuThumbnail *self, const SudokuScene *scene)
{
  g_return_if_fail (SUDOKU_IS_THUMBNAIL (self));

  sudoku_canvas_set_scene (&self->canvas, scene);
  self->canvas.scene.thumbnail = !self->in_full;
  self->close_up = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sudoku_thumbnail_set_puzzle (SudokuThumbnail *self, const SudokuPuzzle *puzzle,
                             const guint8 *values)
{
  SudokuScene scene;

  if (puzzle == NULL)
    {
      sudoku_thumbnail_set_scene (self, NULL);
      return;
    }

  sudoku_scene_init (&scene, puzzle);
  if (values != NULL)
    sudoku_scene_set_values (&scene, values);
  sudoku_thumbnail_set_scene (self, &scene);
}

gboolean
sudoku_thumbnail_set_variant (SudokuThumbnail *self, SudokuVariant variant)
{
  g_return_val_if_fail (SUDOKU_IS_THUMBNAIL (self), FALSE);

  if (!sudoku_has_close_up (variant))
    return FALSE;
  sudoku_thumbnail_set_scene (self, NULL);
  self->close_up = TRUE;
  self->variant = variant;
  return TRUE;
}
