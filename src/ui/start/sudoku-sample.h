#pragma once

#include "sudoku-thumbnail.h"
#include "sudoku-variant.h"

/* Makes a puzzle of @variant in a worker, the same one each time, and shows it in @thumbnail. */
void sudoku_show_sample (SudokuThumbnail *thumbnail, SudokuVariant variant);
