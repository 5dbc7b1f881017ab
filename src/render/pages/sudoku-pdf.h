/* Pages as a PDF file. */
#pragma once

#include "sudoku-pages.h"

#include <gio/gio.h>

/* Draws a booklet whose entries are all prepared. The progress function of @watch gets the share of
 * the pages that are done. */
GBytes *sudoku_pdf_render (SudokuBooklet *booklet, const SudokuPageOptions *options,
                           const SudokuWatch *watch, GError **error);
