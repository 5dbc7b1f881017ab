/* The key under a board: the shapes that stand for digits, and which line is which, as paper has no
 * colour to tell them by. */
#pragma once

#include "sudoku-press.h"

/* Words with gaps for the pictures, or NULL where @puzzle needs no key. */
PangoLayout *sudoku_key_new (const SudokuPress *press, const SudokuPuzzle *puzzle,
                             SudokuTextStyle style, double width);
/* Fills the gaps of @key, whose words are at @x and @y. */
void sudoku_key_draw_pictures (PangoLayout *key, const SudokuPress *press,
                               const SudokuPuzzle *puzzle, cairo_t *cr, double x, double y);
