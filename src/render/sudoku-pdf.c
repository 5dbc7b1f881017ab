#include "sudoku-pdf.h"

#include "sudoku-picture.h"

#include <cairo-pdf.h>
#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

static void
describe (cairo_surface_t *surface, const char *title)
{
  g_autofree char *valid
      = g_utf8_make_valid (title != NULL && *title != '\0' ? title : _ ("Sudoku"), -1);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, valid);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Sudoku " PACKAGE_VERSION);
}

GBytes *
sudoku_pdf_render (SudokuBooklet *booklet, const SudokuPageOptions *options,
                   const SudokuWatch *watch, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autoptr (SudokuPages) pages = sudoku_pages_new (booklet, options);
  int n_pages = sudoku_pages_get_count (pages);
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (
      sudoku_append_to_byte_array, bytes, options->size.width, options->size.height);
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  describe (surface, options->title);
  for (int page = 0; page < n_pages && !sudoku_watch_is_cancelled (watch); page++)
    {
      sudoku_pages_draw (pages, page, cr);
      cairo_show_page (cr);
      if (watch != NULL && watch->progress != NULL)
        watch->progress ((int)((page + 1) * (gint64)1000 / n_pages), watch->data);
    }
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

/* These return 0, or the errno of the failure. */
static int
write_and_close (GBytes *pdf, FILE *stream)
{
  gsize length;
  const void *data = g_bytes_get_data (pdf, &length);
  int failure = 0;

  if (stream == NULL)
    return errno;
  if (fwrite (data, 1, length, stream) != length)
    failure = errno;
  if (fclose (stream) != 0 && failure == 0)
    failure = errno;
  return failure;
}

static int
replace_file (GBytes *pdf, const char *path, const GStatBuf *old)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *draft = g_build_filename (folder, ".sudoku-XXXXXX", NULL);
  int descriptor
      = g_mkstemp_full (draft, O_WRONLY, old != NULL ? (int)(old->st_mode & 0777) : 0666);
  int failure;

  if (descriptor < 0)
    return errno;
  failure = write_and_close (pdf, fdopen (descriptor, "wb"));
  if (failure == 0 && g_rename (draft, path) != 0)
    failure = errno;
  if (failure != 0)
    g_unlink (draft);
  return failure;
}

/* g_file_set_contents() would replace a link, a pipe or a device rather than write to it, and its
 * messages name its temporary file. */
static int
save_locally (GBytes *pdf, const char *path)
{
  g_autofree char *target = NULL;
  GStatBuf old;

  if (g_stat (path, &old) != 0)
    return replace_file (pdf, path, NULL);
  if (!S_ISREG (old.st_mode))
    return write_and_close (pdf, g_fopen (path, "wb"));
  if (g_access (path, W_OK) != 0)
    return errno;

  target = realpath (path, NULL);
  return replace_file (pdf, target != NULL ? target : path, &old);
}

gboolean
sudoku_pdf_save (GBytes *pdf, GFile *file, GError **error)
{
  g_autofree char *name = NULL;
  int failure;

  g_return_val_if_fail (pdf != NULL && G_IS_FILE (file), FALSE);

  if (g_file_peek_path (file) == NULL)
    return g_file_replace_contents (file, g_bytes_get_data (pdf, NULL), g_bytes_get_size (pdf),
                                    NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL, error);

  failure = save_locally (pdf, g_file_peek_path (file));
  if (failure == 0)
    return TRUE;

  name = g_filename_display_name (g_file_peek_path (file));
  /* Translators: a file, and the cause, such as "No space left on device" */
  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (failure),
               _ ("“%1$s” could not be written: %2$s"), name, g_strerror (failure));
  return FALSE;
}
