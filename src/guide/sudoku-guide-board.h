/* Makes the small board of a guide. Private to this layer. */
#pragma once

#include "sudoku-guide-task.h"

/* A pure function of its arguments. The caller frees the board's puzzle. */
void sudoku_guide_board_init (SudokuGuideBoard *board, SudokuRule rule, SudokuRules company,
                              guint64 seed);
