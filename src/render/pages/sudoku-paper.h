/* Sizes of paper, in points. */
#pragma once

#include <glib.h>

#define SUDOKU_POINTS_PER_MM (72 / 25.4)

typedef enum
{
  SUDOKU_PAPER_A4,
  SUDOKU_PAPER_LETTER,
  SUDOKU_PAPER_A5,
  SUDOKU_PAPER_6X9,
  SUDOKU_N_PAPERS
} SudokuPaper;

typedef struct
{
  double width;
  double height;
} SudokuPageSize;

/* Upright. */
SudokuPageSize sudoku_paper_size (SudokuPaper paper);
const char *sudoku_paper_id (SudokuPaper paper);
/* In any case. */
gboolean sudoku_paper_from_id (const char *id, SudokuPaper *paper);
/* The custom of the country that the environment names, whether or not its locale is installed. */
SudokuPaper sudoku_paper_for_locale (void);
