/* Words for saves, dailies and streaks. The strings are the caller's to free. */
#pragma once

#include "sudoku-summary.h"

/* "Killer · Hard", for a row's title. */
char *sudoku_choice_title (const char *variant_name, SudokuLevel level);
/* The same for a game, "Killer · Draft", or "Practice: X-Wing". */
char *sudoku_summary_kind_text (SudokuSummary *summary);
/* "40% filled · 5:12" */
char *sudoku_summary_progress_text (SudokuSummary *summary);
/* "Solved in 5:12". With 0 for a time that is not known, just "Solved". */
char *sudoku_solved_text (guint seconds);
char *sudoku_streak_text (int days);
