#include "sudoku-notation.h"

/* Larger boards are played with digits. */
#define MOST_SYMBOLS 6

SudokuNotation
sudoku_notation_from_settings (GSettings *settings)
{
  g_autofree char *choice = g_settings_get_string (settings, "large-digits");

  return g_str_equal (choice, "letters") ? SUDOKU_NOTATION_LETTERS : SUDOKU_NOTATION_NUMBERS;
}

SudokuNotation
sudoku_notation_for_puzzle (GSettings *settings, const SudokuPuzzle *puzzle)
{
  g_autofree char *choice = g_settings_get_string (settings, "symbols");
  gboolean needs_digits = puzzle->size > MOST_SYMBOLS || g_str_equal (choice, "digits");

  SUDOKU_FOR_EACH_RULE (rule, sudoku_puzzle_rule_set (puzzle))
    needs_digits |= sudoku_rule_info (rule)->needs_numbers;
  if (needs_digits)
    return sudoku_notation_from_settings (settings);
  return g_str_equal (choice, "shapes") ? SUDOKU_NOTATION_SHAPES : SUDOKU_NOTATION_ALPHABET;
}

const char *
sudoku_digit_name (int digit, SudokuNotation notation)
{
  static const char *const numbers[] = { "",  "1",  "2",  "3",  "4",  "5",  "6",  "7", "8",
                                         "9", "10", "11", "12", "13", "14", "15", "16" };
  static const char *const letters[]
      = { "", "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P" };
  static const char *const shapes[] = { "", "●", "■", "▲", "★", "♥", "◆", "✚", "☾", "💧" };

  g_return_val_if_fail (digit >= 0 && digit <= SUDOKU_MAX_SIZE, "");

  if (notation == SUDOKU_NOTATION_ALPHABET)
    return letters[digit];
  if (notation == SUDOKU_NOTATION_SHAPES && digit < (int)G_N_ELEMENTS (shapes))
    return shapes[digit];
  return digit > 9 && notation == SUDOKU_NOTATION_LETTERS ? letters[digit - 9] : numbers[digit];
}
