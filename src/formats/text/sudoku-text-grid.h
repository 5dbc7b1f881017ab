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
/* Returns whether @text drew the walls below the last row. */
gboolean sudoku_text_grid_take_walls (SudokuTextGrid *grid, const char *text, guint64 line);
/* Likewise whether it is the next row of a spreadsheet that leaves out empty fields at the end. */
gboolean sudoku_text_grid_take_lone_field (SudokuTextGrid *grid, const char *text, guint64 line);
/* Makes puzzles or errors of all rows, as something else has come. */
void sudoku_text_grid_flush (SudokuTextGrid *grid);
