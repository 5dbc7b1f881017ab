/* A short name for a puzzle, by which the records know one that was seen before. */
#pragma once

#include "sudoku-puzzle.h"

#define SUDOKU_FINGERPRINT_LENGTH 16

typedef struct
{
  char text[SUDOKU_FINGERPRINT_LENGTH + 1];
} SudokuFingerprint;

/* The same for equal puzzles, whatever their titles and the order of their clues. Fingerprints are
 * stored, so what goes into one must not change. @puzzle must have no flaw. */
SudokuFingerprint sudoku_fingerprint (const SudokuPuzzle *puzzle);
