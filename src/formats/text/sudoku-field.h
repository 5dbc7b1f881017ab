/* A field that holds a whole puzzle, in one of the rarer spellings. */
#pragma once

#include "sudoku-bits.h"

#define SUDOKU_FIELD_SEPARATORS " \t,;:|\"'#/=&()[]<>`"

typedef struct
{
  char symbols[SUDOKU_MAX_CELLS + 1];
} SudokuRespelt;

/* Returns the @length characters of @field as one plain symbol for each cell, and updates @length.
 * That is @field itself, or else lies in @room. */
const char *sudoku_field_respell (const char *field, gsize *length, SudokuRespelt *room);
/* Where a row of cells has question marks or the letter O for all its empty ones, makes them dots.
 */
void sudoku_row_respell (char *text);
