/* The colouring of a jigsaw. */
#pragma once

#include "sudoku-palette.h"

/* Gives each region a tint below SUDOKU_N_REGION_TINTS. Neighbours always differ where every
 * region is in one piece. */
void sudoku_choose_region_tints (const SudokuPuzzle *puzzle, int tints[SUDOKU_MAX_SIZE]);
