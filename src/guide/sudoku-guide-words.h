/* What a guide says, in everyday words. Private to this layer. The caller frees each string. */
#pragma once

#include "sudoku-guide-task.h"

char *sudoku_guide_say_rule (const SudokuGuideBoard *board);
char *sudoku_guide_say_task (const SudokuGuideBoard *board, const SudokuTask *task);
/* Why @digit can't go in @cell, where it causes @clash. */
char *sudoku_guide_say_clash (const SudokuGuideBoard *board, int cell, int digit,
                              const SudokuClash *clash);
