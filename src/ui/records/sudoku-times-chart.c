#include "sudoku-times-chart.h"

#include <glib/gi18n.h>
#include <math.h>

#include "sudoku-compat.h"
#include "sudoku-names.h"

#define HEIGHT 150
#define GAP 8
#define N_BANDS 2
#define FEWEST_SLOTS 10
#define BAR_SHARE 0.64

struct _SudokuTimesChart
{
  GtkWidget parent_instance;

  SudokuStatistics statistics;
};

G_DEFINE_FINAL_TYPE (SudokuTimesChart, sudoku_times_chart, GTK_TYPE_WIDGET)

/* The time at the top: whole minutes on each line, or for quick games whole tens of seconds. */
static guint
scale_top (const SudokuStatistics *statistics)
{
  guint longest = 1;
  guint step;

  for (guint i = 0; i < statistics->n_recent; i++)
    longest = MAX (longest, statistics->recent[i].seconds);
  step = N_BANDS * (longest > 120 ? 60 : 10);
  return (longest + step - 1) / step * step;
}

static PangoLayout *
lay_out_time (GtkWidget *widget, guint seconds)
{
  g_autofree char *text = sudoku_duration_clock (seconds);

  return gtk_widget_create_pango_layout (widget, text);
}

static void
draw_text (GtkWidget *widget, GtkSnapshot *snapshot, PangoLayout *layout, int x, int y)
{
  GdkRGBA colour = sudoku_widget_get_color (widget);

  colour.alpha *= 0.7F;
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float)x, (float)y));
  gtk_snapshot_append_layout (snapshot, layout, &colour);
  gtk_snapshot_restore (snapshot);
}

/* Returns the room that is left for the bars. */
static GdkRectangle
draw_scale (GtkWidget *widget, GtkSnapshot *snapshot, guint top)
{
  g_autoptr (PangoLayout) widest = lay_out_time (widget, top);
  GdkRGBA faint = sudoku_widget_get_color (widget);
  GdkRectangle plot;
  int width;
  int height;

  faint.alpha *= 0.18F;
  pango_layout_get_pixel_size (widest, &width, &height);
  plot = (GdkRectangle){ width + GAP, height / 2, gtk_widget_get_width (widget) - width - GAP,
                         gtk_widget_get_height (widget) - height };

  for (int line = 0; line <= N_BANDS; line++)
    {
      g_autoptr (PangoLayout) label = lay_out_time (widget, top / N_BANDS * line);
      int y = plot.y + plot.height - plot.height * line / N_BANDS;

      pango_layout_get_pixel_size (label, &width, NULL);
      draw_text (widget, snapshot, label, plot.x - GAP - width, y - height / 2);
      gtk_snapshot_append_color (
          snapshot, &faint, &GRAPHENE_RECT_INIT ((float)plot.x, (float)y, (float)plot.width, 1));
    }
  return plot;
}

static void
draw_bar (GtkSnapshot *snapshot, const graphene_rect_t *bounds, GdkRGBA colour, gboolean hollow)
{
  static const graphene_size_t round = { 3, 3 };
  static const graphene_size_t square = { 0, 0 };
  GskRoundedRect bar;

  gsk_rounded_rect_init (&bar, bounds, &round, &round, &square, &square);
  gtk_snapshot_push_rounded_clip (snapshot, &bar);
  if (hollow)
    gtk_snapshot_append_border (snapshot, &bar, (float[]){ 2, 2, 2, 2 },
                                (GdkRGBA[]){ colour, colour, colour, colour });
  else
    gtk_snapshot_append_color (snapshot, &colour, bounds);
  gtk_snapshot_pop (snapshot);
}

static void
draw_bars (GtkWidget *widget, GtkSnapshot *snapshot, const SudokuStatistics *statistics)
{
  guint top = scale_top (statistics);
  GdkRectangle plot = draw_scale (widget, snapshot, top);
  double slot = (double)plot.width / MAX (statistics->n_recent, FEWEST_SLOTS);

  for (guint i = 0; i < statistics->n_recent; i++)
    {
      double height = MAX (4, round ((double)plot.height * statistics->recent[i].seconds / top));
      double x = plot.x + round (slot * (i + (1 - BAR_SHARE) / 2));

      draw_bar (snapshot,
                &GRAPHENE_RECT_INIT ((float)x, (float)(plot.y + plot.height - height),
                                     (float)round (slot * BAR_SHARE), (float)height),
                sudoku_widget_get_named_color (widget, "accent_color"),
                statistics->recent[i].aided);
    }
}

static void
sudoku_times_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const SudokuStatistics *statistics = &SUDOKU_TIMES_CHART (widget)->statistics;
  g_autoptr (PangoLayout) notice = NULL;
  int height;

  if (statistics->n_recent > 0)
    {
      draw_bars (widget, snapshot, statistics);
      return;
    }
  notice = gtk_widget_create_pango_layout (widget, _ ("None solved yet"));
  pango_layout_set_width (notice, gtk_widget_get_width (widget) * PANGO_SCALE);
  pango_layout_set_alignment (notice, PANGO_ALIGN_CENTER);
  pango_layout_get_pixel_size (notice, NULL, &height);
  draw_text (widget, snapshot, notice, 0, (gtk_widget_get_height (widget) - height) / 2);
}

static void
sudoku_times_chart_class_init (SudokuTimesChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = sudoku_times_chart_snapshot;
  gtk_widget_class_set_css_name (widget_class, "timeschart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sudoku_times_chart_init (SudokuTimesChart *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), -1, HEIGHT);
}

void
sudoku_times_chart_show (SudokuTimesChart *self, const SudokuStatistics *statistics)
{
  g_autoptr (GString) spoken = g_string_new (NULL);

  g_return_if_fail (SUDOKU_IS_TIMES_CHART (self) && statistics != NULL);

  g_string_append (spoken, statistics->n_recent > 0 ? _ ("Recent times, oldest first:")
                                                    : _ ("None solved yet"));
  for (guint i = 0; i < statistics->n_recent; i++)
    {
      g_autofree char *time = sudoku_duration_words (statistics->recent[i].seconds);

      g_string_append_c (spoken, '\n');
      /* Translators: %s is a time, such as "4 minutes and 7 seconds". */
      g_string_append_printf (spoken, statistics->recent[i].aided ? _ ("%s, with help") : "%s",
                              time);
    }
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken->str,
                                  -1);
  self->statistics = *statistics;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
