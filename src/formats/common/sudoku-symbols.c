#include "sudoku-symbols.h"

void
sudoku_append_digits (GString *text, const guint8 *digits, int n_cells)
{
  gsize start = text->len;
  char *symbols = g_string_set_size (text, start + n_cells)->str + start;

  for (int cell = 0; cell < n_cells; cell++)
    symbols[cell] = sudoku_symbol_of_digit (digits[cell]);
}

void
sudoku_append_number (GString *text, guint64 number)
{
  char reversed[sizeof "18446744073709551615"];
  int length = 0;

  do
    reversed[length++] = (char)('0' + number % 10);
  while ((number /= 10) != 0);
  while (length > 0)
    g_string_append_c (text, reversed[--length]);
}
