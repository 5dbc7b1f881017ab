/* A step in words. The caller frees each string. */
#pragma once

#include "sudoku-explanation.h"
#include "sudoku-names.h"
#include "sudoku-position.h"

/* Where to look, without giving the step away. */
char *sudoku_step_where (const SudokuStep *step, const SudokuPuzzle *puzzle,
                         SudokuNotation notation);
/* The reason and what follows from it, as plain text. @before is the position that the step
 * applies to. Long arguments, such as the links of a chain, take several lines. */
char *sudoku_step_text (const SudokuStep *step, const SudokuPosition *before,
                        SudokuNotation notation);
/* The same two, with what each line is about. */
SudokuExplanation *sudoku_step_point_out (const SudokuStep *step, const SudokuPuzzle *puzzle,
                                          SudokuNotation notation);
SudokuExplanation *sudoku_step_explain (const SudokuStep *step, const SudokuPosition *before,
                                        SudokuNotation notation);
/* The cells that the step's eliminations leave with one candidate. */
SudokuCells sudoku_step_settled_cells (const SudokuStep *step, const SudokuPosition *before);
/* What the step does, for a list: "r4c7 = 5", "r1c2 ≠ 7" or "3 eliminations". */
char *sudoku_step_summary (const SudokuStep *step, const SudokuPuzzle *puzzle,
                           SudokuNotation notation);
