#include "sudoku-picture.h"

#include "sudoku-glyphs.h"
#include "sudoku-painter.h"

#include <cairo-svg.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <math.h>

cairo_status_t
sudoku_append_to_byte_array (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* Shares of the width. */
#define MARGIN 0.02
#define TITLE_LINE 0.065
#define AUTHOR_LINE 0.045

typedef struct
{
  int width;
  int height;
  double margin;
  double title_line;
  double author_line;
  double board_height;
} Frame;

static gboolean
has_text (const char *text)
{
  return text != NULL && *text != '\0';
}

static Frame
plan_frame (const SudokuScene *scene, int width)
{
  const SudokuPuzzle *puzzle = scene->puzzle;
  SudokuSides sides = sudoku_scene_margins (scene);
  Frame frame = {
    .width = width,
    .margin = round (width * MARGIN),
    .title_line = has_text (puzzle->title) ? round (width * TITLE_LINE) : 0,
    .author_line = has_text (puzzle->author) ? round (width * AUTHOR_LINE) : 0,
  };

  frame.board_height = round ((width - 2 * frame.margin) * (puzzle->size + sides.top + sides.bottom)
                              / (puzzle->size + sides.left + sides.right));
  frame.height
      = (int)(2 * frame.margin + frame.title_line + frame.author_line + frame.board_height);
  return frame;
}

/* Draws one line of the heading, and moves on below it. */
static void
draw_heading (cairo_t *cr, const char *text, double width, double line, gboolean bold)
{
  SudokuGlyphs *glyphs;
  PangoLayout *layout;
  g_autofree char *valid = NULL;

  if (line == 0)
    return;

  glyphs = sudoku_glyphs_new (NULL);
  layout = sudoku_glyphs_create_layout (glyphs, line * 0.6, bold);
  valid = g_utf8_make_valid (text, -1);
  pango_layout_set_text (layout, g_strdelimit (valid, "\t\n\r", ' '), -1);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_width (layout, (int)(width * PANGO_SCALE));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  cairo_move_to (cr, 0, line * 0.62 - (double)pango_layout_get_baseline (layout) / PANGO_SCALE);
  pango_cairo_show_layout (cr, layout);
  cairo_translate (cr, 0, line);
  g_object_unref (layout);
  sudoku_glyphs_free (glyphs);
}

static cairo_status_t
draw (cairo_surface_t *surface, const SudokuScene *scene, const SudokuPalette *palette,
      const Frame *frame)
{
  g_autoptr (SudokuPainter) painter = sudoku_painter_new (NULL);
  double width = frame->width - 2 * frame->margin;
  SudokuGeometry geometry = sudoku_geometry_fit_picture (scene, width, frame->board_height);
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  sudoku_set_source_colour (cr, palette->background);
  cairo_paint (cr);
  cairo_translate (cr, frame->margin, frame->margin);
  sudoku_set_source_colour (cr, palette->given);
  draw_heading (cr, scene->puzzle->title, width, frame->title_line, TRUE);
  draw_heading (cr, scene->puzzle->author, width, frame->author_line, FALSE);
  sudoku_painter_draw (painter, cr, scene, palette, &geometry);
  status = cairo_status (cr);
  cairo_destroy (cr);
  return status;
}

GBytes *
sudoku_picture_render (const SudokuScene *scene, const SudokuPalette *palette,
                       SudokuPictureFormat format, int width, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  cairo_surface_t *surface;
  Frame frame;
  cairo_status_t status;

  g_return_val_if_fail (scene != NULL && palette != NULL, NULL);

  if (width < SUDOKU_PICTURE_MIN_WIDTH || width > SUDOKU_PICTURE_MAX_WIDTH)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                   _ ("A picture is from %1$d to %2$d pixels wide."), SUDOKU_PICTURE_MIN_WIDTH,
                   SUDOKU_PICTURE_MAX_WIDTH);
      return NULL;
    }

  frame = plan_frame (scene, width);
  if (format == SUDOKU_PICTURE_SVG)
    {
      surface = cairo_svg_surface_create_for_stream (sudoku_append_to_byte_array, bytes, width,
                                                     frame.height);
      cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
    }
  else
    surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, frame.height);

  status = draw (surface, scene, palette, &frame);
  if (status == CAIRO_STATUS_SUCCESS && format == SUDOKU_PICTURE_PNG)
    status = cairo_surface_write_to_png_stream (surface, sudoku_append_to_byte_array, bytes);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);

  if (status != CAIRO_STATUS_SUCCESS)
    {
      /* Translators: %s is the cause, in English. */
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The picture could not be drawn: %s"),
                   cairo_status_to_string (status));
      return NULL;
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}
