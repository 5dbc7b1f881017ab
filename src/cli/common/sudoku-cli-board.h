/* A puzzle for people at a terminal. */
#pragma once

#include "sudoku-grader.h"

/* A heading that ends in @remark unless it is NULL, the rules, the clues, the share code and a
 * drawing. Read again, this gives the one puzzle: a drawing directly below a code is passed over.
 */
void sudoku_cli_append_puzzle (GString *text, const SudokuPuzzle *puzzle, const SudokuGrade *grade,
                               const char *remark);
/* A drawing alone, with @values for the digits. */
void sudoku_cli_append_board (GString *text, const SudokuPuzzle *puzzle, const guint8 *values);
