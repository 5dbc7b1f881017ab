/* How digits are written. */
#pragma once

#include "sudoku-puzzle.h"

#include <gio/gio.h>

typedef enum
{
  SUDOKU_NOTATION_NUMBERS,  /* 10 11 12 */
  SUDOKU_NOTATION_LETTERS,  /* A B C */
  SUDOKU_NOTATION_ALPHABET, /* A for 1, and so on */
  SUDOKU_NOTATION_SHAPES,   /* up to 9: text has the sign that is most like the shape drawn */
} SudokuNotation;

SudokuNotation sudoku_notation_from_settings (GSettings *settings);
/* The same, but letters or shapes if the player prefers them and they suit @puzzle. */
SudokuNotation sudoku_notation_for_puzzle (GSettings *settings, const SudokuPuzzle *puzzle);
/* Empty for 0. */
const char *sudoku_digit_name (int digit, SudokuNotation notation);
