/* What a cell keeps beside its digit, notes and colour. All of it belongs to some cell, so that the
 * history of moves need know nothing but cells. */
#pragma once

#include "sudoku-step.h"

#define SUDOKU_LINKS_PER_CELL 6
#define SUDOKU_CROSSED_PER_CELL 12

typedef struct
{
  guint8 digit; /* 0 in a free slot */
  guint8 to_cell;
  guint8 to_digit;
  guint8 strong;
} SudokuNoteLink;

/* It has no padding, and can be compared as bytes. */
typedef struct
{
  /* Notes that an entered digit took away. They return when it goes. */
  SudokuDigits covered_corner;
  SudokuDigits covered_centre;
  guint8 note_colours[SUDOKU_MAX_SIZE]; /* by digit, less one */
  SudokuNoteLink links[SUDOKU_LINKS_PER_CELL];
  /* Combinations of this cell's cage that the player crossed off, filled cells included. */
  SudokuDigits crossed[SUDOKU_CROSSED_PER_CELL];
} SudokuMarks;

gboolean sudoku_marks_equal (const SudokuMarks *a, const SudokuMarks *b);

/* The rest take one entry for each cell. */

/* Draws @link, or takes it away if it is there with the same strength. Returns FALSE if there is no
 * room for it. */
gboolean sudoku_marks_toggle_link (SudokuMarks *marks, SudokuLink link);
/* Takes away the colours of the notes of @cells, and the links that end there. */
void sudoku_marks_erase_drawing (SudokuMarks *marks, SudokuCells cells);
/* Returns an array of SudokuLink: those with both ends among the digits @shown in each cell. */
GArray *sudoku_marks_list_links (const SudokuMarks *marks, const SudokuDigits *shown);

gboolean sudoku_marks_is_crossed (const SudokuMarks *marks, SudokuCells cage, SudokuDigits digits);
void sudoku_marks_toggle_crossed (SudokuMarks *marks, SudokuCells cage, SudokuDigits digits);
