/* Where the small things in a cell go: a cage's outline and sum, and the notes. */
#pragma once

#include "sudoku-geometry.h"

#define SUDOKU_MAX_NOTES (2 * SUDOKU_MAX_SIZE)

typedef struct
{
  int digit;
  double size; /* of the font */
  cairo_rectangle_t box;
} SudokuNote;

/* From the edge of a cell to the outline of its cage. */
double sudoku_cage_margin (const SudokuGeometry *geometry);
double sudoku_sum_size (const SudokuGeometry *geometry);
/* The most that a sum in @cell takes. */
cairo_rectangle_t sudoku_sum_box (const SudokuGeometry *geometry, int cell);

/* The own place of @digit among the candidates of @cell. */
SudokuNote sudoku_keypad_note (const SudokuScene *scene, const SudokuGeometry *geometry, int cell,
                               int digit);
/* Lays out the player's notes and returns their number. A keypad needs the whole cell, so beside
 * corner notes the centre notes form a run. */
int sudoku_lay_out_notes (const SudokuScene *scene, const SudokuGeometry *geometry, int cell,
                          SudokuNote notes[SUDOKU_MAX_NOTES]);
