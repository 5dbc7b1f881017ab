/* Digits as text: 1 to 9, then A to G, and a dot for an empty cell. */
#pragma once

#include <glib.h>

static inline char
sudoku_symbol_of_digit (int digit)
{
  return ".123456789ABCDEFG?"[MIN ((guint)digit, 17)];
}

/* Takes either case, and 0 for an empty cell too. Returns -1 for anything else. */
static inline int
sudoku_digit_of_symbol (char symbol)
{
  if (symbol >= '0' && symbol <= '9')
    return symbol - '0';
  if (symbol >= 'A' && symbol <= 'G')
    return symbol - 'A' + 10;
  if (symbol >= 'a' && symbol <= 'g')
    return symbol - 'a' + 10;
  return symbol == '.' ? 0 : -1;
}

void sudoku_append_digits (GString *text, const guint8 *digits, int n_cells);
/* In decimal, and many times faster than printf. */
void sudoku_append_number (GString *text, guint64 number);
