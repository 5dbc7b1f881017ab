#include "sudoku-timeline.h"

#include <glib/gi18n.h>
#include <math.h>

#include "sudoku-compat.h"
#include "sudoku-names.h"

#define INSET 7
#define MARK_RADIUS 4
#define MARKS_HEIGHT 14
#define FRAMES_A_PAGE 10

struct _SudokuTimeline
{
  GtkWidget parent_instance;

  const SudokuReview *review;
  guint frame;
};

G_DEFINE_FINAL_TYPE (SudokuTimeline, sudoku_timeline, GTK_TYPE_WIDGET)

static double
pixels_a_millisecond (SudokuTimeline *self)
{
  return MAX (gtk_widget_get_width (GTK_WIDGET (self)) - 2.0 * INSET, 1)
         / (double)MAX (sudoku_review_length (self->review), 1);
}

static double
x_of (SudokuTimeline *self, guint frame)
{
  return INSET
         + (double)sudoku_review_frame (self->review, frame)->milliseconds
               * pixels_a_millisecond (self);
}

static double
floor_of (SudokuTimeline *self)
{
  return gtk_widget_get_height (GTK_WIDGET (self)) - MARKS_HEIGHT;
}

static double
y_of (SudokuTimeline *self, guint frame)
{
  int first = sudoku_review_frame (self->review, 0)->n_right;
  int to_find = MAX (sudoku_puzzle_n_cells (self->review->game->puzzle) - first, 1);
  int found = MAX (sudoku_review_frame (self->review, frame)->n_right - first, 0);

  return floor_of (self) - (floor_of (self) - INSET) * found / to_find;
}

static void
use_colour (SudokuTimeline *self, cairo_t *cr, const char *name, float alpha)
{
  GdkRGBA colour = sudoku_widget_get_named_color (GTK_WIDGET (self), name);

  colour.alpha *= alpha;
  gdk_cairo_set_source_rgba (cr, &colour);
}

static void
draw_curve (SudokuTimeline *self, cairo_t *cr)
{
  guint last = self->review->frames->len - 1;

  cairo_move_to (cr, x_of (self, 0), y_of (self, 0));
  for (guint frame = 1; frame <= last; frame++)
    {
      cairo_line_to (cr, x_of (self, frame), y_of (self, frame - 1));
      cairo_line_to (cr, x_of (self, frame), y_of (self, frame));
    }
  use_colour (self, cr, "accent_color", 1);
  cairo_stroke_preserve (cr);
  cairo_line_to (cr, x_of (self, last), floor_of (self));
  use_colour (self, cr, "accent_color", 0.18F);
  cairo_fill (cr);
}

/* Each kind has a shape of its own, as colour alone would not do. */
static void
draw_moment (SudokuTimeline *self, cairo_t *cr, const SudokuMoment *moment)
{
  double x = x_of (self, moment->frame);
  double y = floor_of (self) + MARKS_HEIGHT / 2.0 + 1;

  switch (moment->kind)
    {
    case SUDOKU_MOMENT_PAUSE:
      cairo_rectangle (cr, x + 0.5, 0, x_of (self, moment->frame + 1) - x - 1, floor_of (self));
      use_colour (self, cr, "warning_bg_color", 0.25F);
      cairo_fill (cr);
      break;
    case SUDOKU_MOMENT_MISTAKE:
      for (int side = -1; side <= 1; side += 2)
        {
          cairo_move_to (cr, x - MARK_RADIUS, y - side * MARK_RADIUS);
          cairo_line_to (cr, x + MARK_RADIUS, y + side * MARK_RADIUS);
        }
      use_colour (self, cr, "error_color", 1);
      cairo_stroke (cr);
      break;
    case SUDOKU_MOMENT_GUESS:
      cairo_move_to (cr, x, y - MARK_RADIUS);
      cairo_rel_line_to (cr, MARK_RADIUS, 2 * MARK_RADIUS);
      cairo_rel_line_to (cr, -2 * MARK_RADIUS, 0);
      use_colour (self, cr, "warning_color", 1);
      cairo_fill (cr);
      break;
    default:
      cairo_arc (cr, x, y, MARK_RADIUS, 0, 2 * G_PI);
      use_colour (self, cr, "success_color", 1);
      cairo_fill (cr);
      break;
    }
}

static void
sudoku_timeline_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SudokuTimeline *self = SUDOKU_TIMELINE (widget);
  cairo_t *cr;

  if (self->review == NULL)
    return;

  cr = gtk_snapshot_append_cairo (
      snapshot,
      &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
  cairo_set_line_width (cr, 2);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_rectangle (cr, INSET, 0, gtk_widget_get_width (widget) - 2 * INSET, floor_of (self));
  use_colour (self, cr, "card_fg_color", 0.05F);
  cairo_fill (cr);
  for (guint i = 0; i < self->review->moments->len; i++)
    draw_moment (self, cr, sudoku_review_moment (self->review, i));
  draw_curve (self, cr);

  use_colour (self, cr, "card_fg_color", 1);
  cairo_rectangle (cr, round (x_of (self, self->frame)) - 1, 0, 2, floor_of (self));
  cairo_fill (cr);
  cairo_arc (cr, round (x_of (self, self->frame)), y_of (self, self->frame), MARK_RADIUS + 0.5, 0,
             2 * G_PI);
  cairo_fill (cr);
  cairo_destroy (cr);
}

static void
choose (SudokuTimeline *self, gint64 frame)
{
  g_signal_emit_by_name (self, "frame-chosen",
                         (guint)CLAMP (frame, 0, self->review->frames->len - 1));
}

/* A press on a moment's mark means that moment, although others may be a pixel away. */
static void
on_drag (SudokuTimeline *self, double offset_x, double offset_y, GtkGestureDrag *drag)
{
  double x;
  double y;

  if (self->review == NULL || !gtk_gesture_drag_get_start_point (drag, &x, &y))
    return;
  gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  for (guint i = 0; i < self->review->moments->len && y > floor_of (self); i++)
    if (fabs (x_of (self, sudoku_review_moment (self->review, i)->frame) - x - offset_x)
        <= MARK_RADIUS)
      {
        choose (self, sudoku_review_moment (self->review, i)->frame);
        return;
      }
  choose (self, sudoku_review_frame_at (
                    self->review, (gint64)((x + offset_x - INSET) / pixels_a_millisecond (self))));
}

static void
on_drag_begin (SudokuTimeline *self, double x, double y, GtkGestureDrag *drag)
{
  on_drag (self, 0, 0, drag);
}

static gboolean
on_key_pressed (SudokuTimeline *self, guint keyval, guint keycode, GdkModifierType state)
{
  static const struct
  {
    guint keyval;
    int frames;
  } keys[] = {
    { GDK_KEY_Left, -1 },
    { GDK_KEY_Right, 1 },
    { GDK_KEY_Page_Up, -FRAMES_A_PAGE },
    { GDK_KEY_Page_Down, FRAMES_A_PAGE },
    { GDK_KEY_Home, -G_MAXINT },
    { GDK_KEY_End, G_MAXINT },
  };

  for (guint i = 0; i < G_N_ELEMENTS (keys) && self->review != NULL; i++)
    if (keys[i].keyval == keyval && !(state & GDK_ALT_MASK))
      {
        choose (self, (gint64)self->frame + keys[i].frames);
        return GDK_EVENT_STOP;
      }
  return GDK_EVENT_PROPAGATE;
}

static void
sudoku_timeline_class_init (SudokuTimelineClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = sudoku_timeline_snapshot;
  g_signal_new ("frame-chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_UINT);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void
sudoku_timeline_init (SudokuTimeline *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "timeline");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Timeline"), -1);
}

void
sudoku_timeline_show (SudokuTimeline *self, const SudokuReview *review, guint frame)
{
  g_autofree char *time = NULL;

  g_return_if_fail (SUDOKU_IS_TIMELINE (self));

  self->review = review;
  self->frame = frame;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (review == NULL)
    return;
  time = sudoku_duration_words (sudoku_review_frame (review, frame)->milliseconds / 1000);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, review->frames->len - 1.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, (double)frame,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, time, -1);
}
