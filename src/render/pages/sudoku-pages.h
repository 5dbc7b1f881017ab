/* A booklet laid out on paper. The preview, the printer and the PDF file all draw these. Here a
 * page is one side of a sheet, counted from 0, so a folded booklet has half as many as its reader
 * counts. Use them on one thread. */
#pragma once

#include "sudoku-booklet.h"
#include "sudoku-page-options.h"

#include <cairo.h>

typedef struct _SudokuPages SudokuPages;

gboolean sudoku_per_page_is_valid (int per_page);
/* Whether the symbols of @options suit all the puzzles, and the pages have room for them. They need
 * not be prepared. */
gboolean sudoku_pages_check (SudokuBooklet *booklet, const SudokuPageOptions *options,
                             GError **error);

/* Walkthroughs, chapters and sorting take the entries that have been prepared by now. */
SudokuPages *sudoku_pages_new (SudokuBooklet *booklet, const SudokuPageOptions *options);
void sudoku_pages_free (SudokuPages *pages);

int sudoku_pages_get_count (const SudokuPages *pages);
SudokuPageSize sudoku_pages_get_size (const SudokuPages *pages);
/* Finds the next entries to prepare for the sake of @page, after which the pages are to be laid out
 * again. Returns FALSE where it lacks nothing. */
gboolean sudoku_pages_find_missing (const SudokuPages *pages, int page, int *first, int *count);
/* The name of the line @index of the contents, or NULL past the last. */
const char *sudoku_pages_get_bookmark (const SudokuPages *pages, guint index, int *page);
/* In points from the corner of the sheet. An entry that is not prepared yet is a grey square. */
void sudoku_pages_draw (SudokuPages *pages, int page, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuPages, sudoku_pages_free)
