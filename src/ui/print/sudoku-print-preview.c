#include "sudoku-print-preview.h"

#include "sudoku-compat.h"

#include <glib/gi18n.h>
#include <math.h>

/* Small print stays even if it is drawn large and then reduced. */
#define OVERSAMPLING 3
#define SHADOW 6
#define PROGRESS_INTERVAL_MS 400

struct _SudokuPrintPreview
{
  AdwBin parent_instance;

  GtkWidget *sheet;
  GtkWidget *previous;
  GtkWidget *next;
  GtkLabel *position;
  GtkLabel *remark;

  SudokuPrintJob *job;
  SudokuPages *pages;
  int page;
  GCancellable *preparing;
  guint progress_timer;
};

G_DEFINE_FINAL_TYPE (SudokuPrintPreview, sudoku_print_preview, ADW_TYPE_BIN)

static void
draw_shadow (cairo_t *cr, int width, int height)
{
  cairo_set_source_rgba (cr, 0, 0, 0, 0.05);
  for (int spread = 1; spread < SHADOW - 1; spread++)
    {
      int drop = spread / 2;

      cairo_rectangle (cr, -spread, drop - spread, width + 2 * spread, height + 2 * spread);
      cairo_fill (cr);
    }
}

static cairo_surface_t *
render_page (SudokuPrintPreview *self, int width, int height)
{
  SudokuPageSize size = sudoku_pages_get_size (self->pages);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cairo_t *cr = cairo_create (image);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, width / size.width, height / size.height);
  sudoku_pages_draw (self->pages, self->page, cr);
  cairo_destroy (cr);
  return image;
}

static void
draw_sheet (GtkDrawingArea *area, cairo_t *cr, int room_width, int room_height, gpointer data)
{
  SudokuPrintPreview *self = data;
  SudokuPageSize size;
  cairo_surface_t *image;
  double zoom;
  int width;
  int height;

  if (self->pages == NULL || MIN (room_width, room_height) < 4 * SHADOW)
    return;

  size = sudoku_pages_get_size (self->pages);
  zoom = MIN ((room_width - 2 * SHADOW) / size.width, (room_height - 2 * SHADOW) / size.height);
  width = (int)(size.width * zoom);
  height = (int)(size.height * zoom);
  cairo_translate (cr, floor ((room_width - width) / 2.0), floor ((room_height - height) / 2.0));
  draw_shadow (cr, width, height);

  image = render_page (self, width * OVERSAMPLING, height * OVERSAMPLING);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_scale (cr, 1.0 / OVERSAMPLING, 1.0 / OVERSAMPLING);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_fill (cr);
  cairo_surface_destroy (image);
}

static void
show_page (SudokuPrintPreview *self, int page)
{
  int count = sudoku_pages_get_count (self->pages);
  g_autofree char *position = NULL;

  self->page = CLAMP (page, 0, count - 1);
  position = g_strdup_printf (_ ("Page %1$d of %2$d"), self->page + 1, count);
  gtk_label_set_text (self->position, position);
  sudoku_set_description (self->sheet, position);
  gtk_widget_set_sensitive (self->previous, self->page > 0);
  gtk_widget_set_sensitive (self->next, self->page < count - 1);
  gtk_widget_queue_draw (self->sheet);
}

static void
lay_out (SudokuPrintPreview *self)
{
  g_clear_pointer (&self->pages, sudoku_pages_free);
  self->pages = sudoku_pages_new (sudoku_print_job_get_booklet (self->job),
                                  sudoku_print_job_get_options (self->job));
}

/* @text may be NULL. */
static void
show_remark (SudokuPrintPreview *self, const char *text)
{
  gtk_label_set_text (self->remark, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->remark), text != NULL);
}

static void
stop_preparing (SudokuPrintPreview *self)
{
  g_cancellable_cancel (self->preparing);
  g_clear_object (&self->preparing);
  g_clear_handle_id (&self->progress_timer, g_source_remove);
}

static gboolean
show_progress (gpointer data)
{
  SudokuPrintPreview *self = data;
  double fraction;
  g_autofree char *text = sudoku_print_job_get_progress (self->job, &fraction);

  show_remark (self, text);
  return G_SOURCE_CONTINUE;
}

static void turn_to (SudokuPrintPreview *self, int page);

static void
on_prepared (GObject *source, GAsyncResult *result, gpointer data)
{
  SudokuPrintPreview *self = data;
  g_autoptr (GError) error = NULL;

  if (sudoku_print_job_finish (result, &error))
    {
      /* Only now are the chapters known, and the length of a walkthrough. */
      lay_out (self);
      turn_to (self, self->page);
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      stop_preparing (self);
      show_remark (self, error->message);
    }
}

static void
turn_to (SudokuPrintPreview *self, int page)
{
  int first;
  int count;

  stop_preparing (self);
  show_remark (self, NULL);
  show_page (self, page);
  if (!sudoku_pages_find_missing (self->pages, self->page, &first, &count))
    return;

  self->preparing = g_cancellable_new ();
  self->progress_timer = g_timeout_add (PROGRESS_INTERVAL_MS, show_progress, self);
  sudoku_print_job_prepare_async (self->job, first, count, self->preparing, on_prepared, self);
}

static void
on_turn (SudokuPrintPreview *self, GtkWidget *button)
{
  gboolean had_focus = gtk_widget_has_focus (button);

  turn_to (self, self->page + (button == self->next ? 1 : -1));
  if (had_focus && !gtk_widget_get_sensitive (button))
    gtk_widget_grab_focus (button == self->next ? self->previous : self->next);
}

void
sudoku_print_preview_set_job (SudokuPrintPreview *self, SudokuPrintJob *job)
{
  g_return_if_fail (SUDOKU_IS_PRINT_PREVIEW (self));

  /* The last pages stay, faintly, so that a half-typed number does not make the window flash. */
  gtk_widget_set_opacity (self->sheet, job != NULL ? 1 : 0.3);
  gtk_widget_set_sensitive (GTK_WIDGET (self), job != NULL);
  if (job == NULL)
    {
      stop_preparing (self);
      show_remark (self, NULL);
      return;
    }
  sudoku_print_job_ref (job);
  g_clear_pointer (&self->job, sudoku_print_job_unref);
  self->job = job;
  lay_out (self);
  turn_to (self, self->page);
}

static void
sudoku_print_preview_dispose (GObject *object)
{
  SudokuPrintPreview *self = SUDOKU_PRINT_PREVIEW (object);

  stop_preparing (self);
  g_clear_pointer (&self->pages, sudoku_pages_free);
  g_clear_pointer (&self->job, sudoku_print_job_unref);
  G_OBJECT_CLASS (sudoku_print_preview_parent_class)->dispose (object);
}

static void
sudoku_print_preview_class_init (SudokuPrintPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sudoku_print_preview_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Sudoku/sudoku-print-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintPreview, sheet);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintPreview, previous);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintPreview, next);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintPreview, position);
  gtk_widget_class_bind_template_child (widget_class, SudokuPrintPreview, remark);
  gtk_widget_class_bind_template_callback (widget_class, on_turn);
}

static void
sudoku_print_preview_init (SudokuPrintPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->sheet), draw_sheet, self, NULL);
}
