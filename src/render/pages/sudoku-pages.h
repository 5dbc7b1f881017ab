/* A booklet laid out on pages: a cover if asked for, the puzzles, their answers, and walkthroughs.
 * The preview, the printer and the PDF file all draw these. Use them on one thread. */
#pragma once

#include "sudoku-booklet.h"
#include "sudoku-page-options.h"

#include <cairo.h>

typedef struct _SudokuPages SudokuPages;

gboolean sudoku_per_page_is_valid (int per_page);

/* An entry that has steps gets a walkthrough, if it has been prepared by now. */
SudokuPages *sudoku_pages_new (SudokuBooklet *booklet, const SudokuPageOptions *options);
void sudoku_pages_free (SudokuPages *pages);

int sudoku_pages_get_count (const SudokuPages *pages);
SudokuPageSize sudoku_pages_get_size (const SudokuPages *pages);
/* The entries that @page shows. Pages count from 0. */
void sudoku_pages_get_entries (const SudokuPages *pages, int page, int *first, int *count);
/* In points from the corner of the sheet. An entry that is not prepared yet is a grey square. */
void sudoku_pages_draw (SudokuPages *pages, int page, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuPages, sudoku_pages_free)
