#include "sudoku-pdf.h"

#include "sudoku-label.h"
#include "sudoku-picture.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

static void
describe (cairo_surface_t *surface, const char *title, const SudokuPages *pages)
{
  g_autofree char *clean = sudoku_clean_label (title);
  const char *name;
  int page;

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE,
                                  clean != NULL ? clean : _ ("Sudoku"));
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Sudoku " PACKAGE_VERSION);
  for (guint i = 0; (name = sudoku_pages_get_bookmark (pages, i, &page)) != NULL; i++)
    {
      g_autofree char *target = g_strdup_printf ("page=%d pos=[0 0]", page + 1);

      cairo_pdf_surface_add_outline (surface, CAIRO_PDF_OUTLINE_ROOT, name, target, 0);
    }
}

GBytes *
sudoku_pdf_render (SudokuBooklet *booklet, const SudokuPageOptions *options,
                   const SudokuWatch *watch, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autoptr (SudokuPages) pages = sudoku_pages_new (booklet, options);
  int n_pages = sudoku_pages_get_count (pages);
  SudokuPageSize size = sudoku_pages_get_size (pages);
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (sudoku_append_to_byte_array,
                                                                  bytes, size.width, size.height);
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  for (int page = 0; page < n_pages && !sudoku_watch_is_cancelled (watch); page++)
    {
      sudoku_pages_draw (pages, page, cr);
      cairo_show_page (cr);
      if (watch != NULL && watch->progress != NULL)
        watch->progress ((int)((page + 1) * (gint64)1000 / n_pages), watch->data);
    }
  /* A bookmark can only point at a page that exists. */
  if (!sudoku_watch_is_cancelled (watch))
    describe (surface, options->title, pages);
  status = cairo_status (cr);
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);

  if (sudoku_watch_is_cancelled (watch))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("Printing was cancelled."));
  else if (status != CAIRO_STATUS_SUCCESS)
    /* Translators: %s is the cause, in English. */
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The pages could not be drawn: %s"),
                 cairo_status_to_string (status));
  else
    return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
  return NULL;
}
