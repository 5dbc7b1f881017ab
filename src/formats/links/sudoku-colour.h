/* The colours of drawings, as coarsely as setters name them. */
#pragma once

#include <glib.h>

typedef enum
{
  SUDOKU_HUE_NONE, /* transparent */
  SUDOKU_HUE_WHITE,
  SUDOKU_HUE_GREY,
  SUDOKU_HUE_BLACK,
  SUDOKU_HUE_RED,
  SUDOKU_HUE_ORANGE,
  SUDOKU_HUE_GREEN,
  SUDOKU_HUE_BLUE,
  SUDOKU_HUE_PURPLE,
  SUDOKU_HUE_OTHER,
  SUDOKU_N_HUES
} SudokuHue;

/* How @colour, in hexadecimal, looks on white. NULL is transparent. */
SudokuHue sudoku_hue_of (const char *colour);
