/* Why a mark is no answer. Private to the drills. */
#pragma once

#include "sudoku-drill.h"
#include "sudoku-explanation.h"
#include "sudoku-notation.h"

SudokuExplanation *sudoku_drill_explain_miss (const SudokuDrill *drill, SudokuCandidate mark,
                                              SudokuNotation notation);
