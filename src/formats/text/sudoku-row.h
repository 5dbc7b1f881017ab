/* One line of a text grid. What it means depends on its neighbours ("12" can be two cells, a twelve
 * or two candidates), so it is read in each way that it allows, and the grid chooses. */
#pragma once

#include "sudoku-format-error.h"

/* Room for the widest board, with labels and margins. */
#define SUDOKU_ROW_CELLS 31

typedef struct
{
  int width;
  guint32 ends; /* bit N is set if the row may end after N cells, the rest being a comment */
  guint8 digits[SUDOKU_ROW_CELLS];
  char blanks[SUDOKU_ROW_CELLS]; /* how each empty cell is written */
  char stop[16];                 /* the start of the first text that is no cell */
} SudokuCellRun;

typedef struct
{
  guint64 line;
  gboolean after_gap; /* a blank line precedes it */

  SudokuCellRun symbols; /* a cell for each character */
  SudokuCellRun numbers; /* a cell for each word, which is a number */
  SudokuCellRun marks;   /* a cell for each word, which lists candidates */
  guint32 unplaced;      /* bit N is set if word N shows that there are pencil marks */

  SudokuCellRun fields; /* a cell for each field of a spreadsheet; of width 0 for other rows */
  char delimiter;
  guint32 filled; /* bit N is set if field N is not empty */

  SudokuCellRun walled; /* a cell every `pitch` characters, with a bar or nothing between */
  gsize indent;
  gsize pitch;
  gboolean has_wall_line; /* below it */
  guint32 walls_right;    /* bit N is set for a wall on that side of cell N */
  guint32 walls_below;

  gboolean has_digits;
  gboolean is_split;    /* something stands between its first sixteen symbols */
  gboolean is_doubtful; /* it could well be a title or a date */
  char blank;           /* its first sign for an empty cell */
} SudokuRow;

typedef enum
{
  SUDOKU_ROW_CELLS_FOUND,
  SUDOKU_ROW_RULE,
  SUDOKU_ROW_PROSE,
} SudokuRowKind;

SudokuRowKind sudoku_row_parse (const char *text, SudokuRow *row);

/* Whether @text, the line after @row, draws the walls below it. If so, @row takes them. */
gboolean sudoku_row_take_walls (SudokuRow *row, const char *text);

/* Whether one of the fields is no cell, which makes the row a title or a damaged one. */
static inline gboolean
sudoku_row_has_bad_field (const SudokuRow *row)
{
  return row->fields.stop[0] != '\0';
}

static inline gboolean
sudoku_cell_run_fits (const SudokuCellRun *run, int size)
{
  return (run->ends >> size & 1) != 0;
}

/* Whether @count @digits, @stride apart, count up by one from 0, 1 or A, as labels do. */
gboolean sudoku_are_labels (const guint8 *digits, gsize stride, int count);
gboolean sudoku_fail_row_width (GError **error, int row, int width, int size);
gboolean sudoku_fail_grid_shape (GError **error, int n_rows, int width);
