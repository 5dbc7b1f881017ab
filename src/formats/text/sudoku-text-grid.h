/* Gathers rows of text into grids. Private to this folder. */
#pragma once

#include "sudoku-row.h"
#include "sudoku-sink.h"

/* Enough to see two of the largest grids, and what follows them. */
#define SUDOKU_TEXT_GRID_ROWS 48

typedef struct
{
  SudokuSink *sink;
  SudokuRow rows[SUDOKU_TEXT_GRID_ROWS];
  int n_rows;
  gboolean after_gap;
  char *author; /* for the next grid */
} SudokuTextGrid;

void sudoku_text_grid_add_row (SudokuTextGrid *grid, const SudokuRow *row, guint64 line);
/* Makes puzzles or errors of all rows, as something else has come. */
void sudoku_text_grid_flush (SudokuTextGrid *grid);

/* Reads the first grid from rows of a spreadsheet, and returns how many of them it used. With
 * neither a size in @puzzle nor an @error, those were empty. */
int sudoku_sheet_read (const SudokuRow *rows, int n_rows, SudokuPuzzle *puzzle, GError **error);
/* Whether @count @digits, @stride apart, count up by one from 0, 1 or A, as labels do. */
gboolean sudoku_are_labels (const guint8 *digits, gsize stride, int count);
gboolean sudoku_fail_row_width (GError **error, int row, int width, int size);
gboolean sudoku_fail_grid_shape (GError **error, int n_rows, int width);
