/* Sizes of paper, in points. */
#pragma once

#include <glib.h>

typedef enum
{
  SUDOKU_PAPER_A4,
  SUDOKU_PAPER_LETTER,
} SudokuPaper;

typedef struct
{
  double width;
  double height;
} SudokuPageSize;

SudokuPageSize sudoku_paper_size (SudokuPaper paper);
/* "a4" or "letter", in any case. */
gboolean sudoku_paper_from_id (const char *id, SudokuPaper *paper);
/* The custom of the country that the environment names, whether or not its locale is installed. */
SudokuPaper sudoku_paper_for_locale (void);
