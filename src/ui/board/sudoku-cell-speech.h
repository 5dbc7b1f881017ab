/* What a screen reader says about a cell. */
#pragma once

#include "sudoku-scene.h"

/* Its place and content come first, then its rules, so that a listener can move on early. */
char *sudoku_describe_cell (const SudokuScene *scene, int cell);
