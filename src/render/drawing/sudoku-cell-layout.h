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

/* What the notes of all cells have in common. It borrows its scene and its geometry. */
typedef struct
{
  const SudokuScene *scene;
  const SudokuGeometry *geometry;
  cairo_rectangle_t area; /* for notes, in the first cell */
  gboolean numbers;       /* some take two characters */
  double run_size;        /* of the font of centre notes */
  /* By digit: its width in a run, with the gap after it, as a share of the font size. */
  double advances[SUDOKU_MAX_SIZE + 1];
} SudokuNoteLayout;

/* From the edge of a cell to the outline of its cage. */
double sudoku_cage_margin (const SudokuGeometry *geometry);
double sudoku_sum_size (const SudokuGeometry *geometry);
/* The most that a sum in @cell takes. */
cairo_rectangle_t sudoku_sum_box (const SudokuGeometry *geometry, int cell);

SudokuNoteLayout sudoku_note_layout (const SudokuScene *scene, const SudokuGeometry *geometry);
/* The own place of @digit among the candidates of @cell. */
SudokuNote sudoku_keypad_note (const SudokuNoteLayout *layout, int cell, int digit);
/* Lays out the notes of @cell, with what hints ruled out, and returns their number. A keypad needs
 * the whole cell, so beside corner notes the centre notes form a run. During a hint every note has
 * its keypad place, so that none moves when the candidates of a cell replace its notes. */
int sudoku_lay_out_notes (const SudokuNoteLayout *layout, int cell,
                          SudokuNote notes[SUDOKU_MAX_NOTES]);
/* Where @candidate is shown, or else its keypad place. */
SudokuNote sudoku_find_note (const SudokuNoteLayout *layout, SudokuCandidate candidate);
/* The nearest note in the cell at a point. Its digit is 0 if there is none. */
SudokuCandidate sudoku_note_at (const SudokuNoteLayout *layout, double x, double y);
