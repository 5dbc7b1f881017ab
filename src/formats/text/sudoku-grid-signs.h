/* What a text grid says beyond its digits, by how it writes empty cells and walls. */
#pragma once

#include "sudoku-row.h"

/* @blanks has, for each cell, the sign that it was written with if it is empty. */

/* A large board with both 0 and another sign, and without its highest digit, counts from 0. Returns
 * whether @puzzle was one, and is mended. */
gboolean sudoku_count_from_zero (SudokuPuzzle *puzzle, const char *blanks);
/* Solo copies an X with underscores on its diagonals, and dots elsewhere. */
void sudoku_find_diagonals (SudokuPuzzle *puzzle, const char *blanks);

/* Whether @rows are laid out as Solo copies a jigsaw, with room for a wall between any two cells.
 */
gboolean sudoku_rows_are_walled (const SudokuRow *rows, int size);
gboolean sudoku_read_walls (const SudokuRow *rows, SudokuPuzzle *puzzle, GError **error);
