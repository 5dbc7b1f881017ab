/* A grid from a spreadsheet. */
#pragma once

#include "sudoku-row.h"

/* Reads the first grid from rows of a spreadsheet, and returns how many of them it used. With
 * neither a size in @puzzle nor an @error, those were empty. */
int sudoku_sheet_read (const SudokuRow *rows, int n_rows, SudokuPuzzle *puzzle, GError **error);
