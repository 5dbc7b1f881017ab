/* A step in words. The caller frees each string. */
#pragma once

#include "sudoku-names.h"
#include "sudoku-position.h"

/* Where to look, without giving the step away. */
char *sudoku_step_where (const SudokuStep *step, const SudokuPuzzle *puzzle,
                         SudokuNotation notation);
/* The reason and what follows from it, as plain text. @before is the position that the step
 * applies to. Long arguments, such as the links of a chain, take several lines. */
char *sudoku_step_text (const SudokuStep *step, const SudokuPosition *before,
                        SudokuNotation notation);
/* What the step does, for a list: "r4c7 = 5", "r1c2 ≠ 7" or "3 eliminations". */
char *sudoku_step_summary (const SudokuStep *step, const SudokuPuzzle *puzzle,
                           SudokuNotation notation);
