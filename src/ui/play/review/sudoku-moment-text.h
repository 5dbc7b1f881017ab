/* A review in words. The caller frees each string. */
#pragma once

#include "sudoku-names.h"
#include "sudoku-review.h"

/* What the whole solve came to, in a few sentences. */
char *sudoku_review_summary (const SudokuReview *review);
char *sudoku_moment_title (const SudokuReview *review, const SudokuMoment *moment);
char *sudoku_moment_text (const SudokuReview *review, const SudokuMoment *moment,
                          SudokuNotation notation);
