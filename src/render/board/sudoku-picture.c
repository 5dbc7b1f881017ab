#include "sudoku-picture.h"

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

static cairo_status_t
draw (cairo_surface_t *surface, const SudokuScene *scene, const SudokuPalette *palette, int side)
{
  g_autoptr (SudokuPainter) painter = sudoku_painter_new (NULL);
  double margin = round (side * 0.02);
  SudokuGeometry geometry = sudoku_geometry_fit (scene, side - 2 * margin, side - 2 * margin, 1);
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  sudoku_set_source_colour (cr, palette->background);
  cairo_paint (cr);
  cairo_translate (cr, margin, margin);
  sudoku_painter_draw (painter, cr, scene, palette, &geometry);
  status = cairo_status (cr);
  cairo_destroy (cr);
  return status;
}

GBytes *
sudoku_picture_render (const SudokuScene *scene, const SudokuPalette *palette,
                       SudokuPictureFormat format, int side, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  cairo_surface_t *surface;
  cairo_status_t status;

  g_return_val_if_fail (scene != NULL && palette != NULL && side > 0, NULL);

  if (format == SUDOKU_PICTURE_SVG)
    {
      surface
          = cairo_svg_surface_create_for_stream (sudoku_append_to_byte_array, bytes, side, side);
      cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
    }
  else
    surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, side, side);

  status = draw (surface, scene, palette, side);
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
