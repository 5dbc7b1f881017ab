/* What stands for the digits: themselves, letters, or shapes for children. */
#pragma once

#include "sudoku-rule.h"

#include <cairo.h>

typedef enum
{
  SUDOKU_SYMBOLS_DIGITS,
  SUDOKU_SYMBOLS_LETTERS, /* A is 1 */
  SUDOKU_SYMBOLS_SHAPES,
  SUDOKU_N_SYMBOL_SETS
} SudokuSymbols;

/* The largest board that shapes can fill. */
#define SUDOKU_N_FIGURES 9

const char *sudoku_symbols_id (SudokuSymbols symbols);
gboolean sudoku_symbols_from_id (const char *id, SudokuSymbols *symbols);
/* Why a puzzle of @size with @rules can't be shown in @symbols, translated; NULL if it can. */
char *sudoku_symbols_refusal (SudokuSymbols symbols, int size, SudokuRules rules);
/* "4", "D" or "star". Empty for 0. */
const char *sudoku_symbol_name (SudokuSymbols symbols, int digit);

/* Adds the shape for @digit, from 1 to SUDOKU_N_FIGURES, to the path. */
void sudoku_figure_path (cairo_t *cr, int digit, double centre_x, double centre_y, double radius);
