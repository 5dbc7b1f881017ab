/* A button for each digit, and one that clears. A click leaves the focus where it is.
 *
 * Signals:
 *   pressed (int digit)    0 is the button that clears.
 */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-symbol-set.h"

#define SUDOKU_TYPE_DIGIT_PAD (sudoku_digit_pad_get_type ())
G_DECLARE_FINAL_TYPE (SudokuDigitPad, sudoku_digit_pad, SUDOKU, DIGIT_PAD, GtkWidget)

/* Offers the digits 1 to @size. With @letters, 10 and up read A, B, C. */
void sudoku_digit_pad_set_digits (SudokuDigitPad *self, int size, gboolean letters);
void sudoku_digit_pad_set_symbols (SudokuDigitPad *self, SudokuSymbols symbols);
/* Puts @widget beside the button that clears, except while the pad is compact. Call it once. */
void sudoku_digit_pad_set_companion (SudokuDigitPad *self, GtkWidget *widget);
/* Squeezes the buttons of a compact pad into as little height as they can do with. */
void sudoku_digit_pad_set_slim (SudokuDigitPad *self, gboolean slim);
/* Compact is two rows, for below a board. Otherwise the buttons form a block, for beside it. */
void sudoku_digit_pad_set_compact (SudokuDigitPad *self, gboolean compact);
/* Shows how many of each digit are still missing from the cells @values. NULL hides the counts. */
void sudoku_digit_pad_show_remaining (SudokuDigitPad *self, const guint8 *values);
/* Marks one button as held, for digit-first entry. -1 marks none. */
void sudoku_digit_pad_set_held (SudokuDigitPad *self, int digit);
/* Offers the cell colours in place of the digits; "pressed" then reports a colour, from 1. */
void sudoku_digit_pad_show_colours (SudokuDigitPad *self, gboolean colours);
