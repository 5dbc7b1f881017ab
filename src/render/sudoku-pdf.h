/* Pages as a PDF file. */
#pragma once

#include "sudoku-pages.h"

#include <gio/gio.h>

/* Draws a booklet whose entries are all prepared. The progress function of @watch gets the share of
 * the pages that are done. */
GBytes *sudoku_pdf_render (SudokuBooklet *booklet, const SudokuPageOptions *options,
                           const SudokuWatch *watch, GError **error);
/* A failure leaves no part of a file, and an older file as it was. */
gboolean sudoku_pdf_save (GBytes *pdf, GFile *file, GError **error);
