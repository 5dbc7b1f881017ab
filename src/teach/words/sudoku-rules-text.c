/* The rules of a puzzle in words, and the ways of breaking them. */
#include "sudoku-names.h"
#include "sudoku-phrases.h"

#include <glib/gi18n.h>

char *
sudoku_puzzle_rules (const SudokuPuzzle *puzzle, SudokuNotation notation)
{
  g_autoptr (SudokuPhrases) phrases = sudoku_phrases_new (puzzle, notation);
  const char *highest = sudoku_digit_name (puzzle->size, notation);

  if (sudoku_puzzle_get_box_shape (puzzle, NULL, NULL))
    /* Translators: %s is the highest digit */
    sudoku_phrases_say (phrases, _ ("Each row, column and box holds 1 to %s once."), highest);
  else
    /* Translators: %s is the highest digit */
    sudoku_phrases_say (phrases, _ ("Each row, column and region holds 1 to %s once."), highest);

  if (puzzle->diagonals)
    /* Translators: follows "Each row, column and box holds 1 to 9 once." */
    sudoku_phrases_say (phrases, _ ("So do both diagonals."));
  if (puzzle->windows)
    /* Translators: follows "Each row, column and box holds 1 to 9 once." */
    sudoku_phrases_say (phrases, _ ("So does each shaded window."));
  if (puzzle->n_cages > 0)
    sudoku_phrases_say (phrases, _ ("Each cage adds up to its sum and repeats no digit."));
  if (sudoku_puzzle_has_parity (puzzle))
    sudoku_phrases_say (phrases, _ ("Squares hold even digits, circles odd ones."));
  return sudoku_phrases_take_text (phrases);
}

static void
say_wrong_sum (SudokuPhrases *phrases, const SudokuPuzzle *puzzle, const SudokuClash *clash)
{
  const char *cage = sudoku_phrase_in_cage (phrases, clash->cage);
  int sum = puzzle->cage_sums[clash->cage];

  if (clash->total > sum)
    /* Translators: %1$s is a place, such as "in the 15 cage at r1c1" */
    sudoku_phrases_say (phrases, _ ("The digits %1$s add up to %2$d, which is %3$d too many."),
                        cage, clash->total, clash->total - sum);
  else if (clash->total < sum)
    /* Translators: %1$s is a place, such as "in the 15 cage at r1c1" */
    sudoku_phrases_say (phrases, _ ("The digits %1$s add up to %2$d, which is %3$d too few."), cage,
                        clash->total, sum - clash->total);
  else
    /* Translators: %1$s is a place, such as "in the 15 cage at r1c1" */
    sudoku_phrases_say (phrases, _ ("The digits %1$s add up to %2$d before the cage is full."),
                        cage, sum);
}

char *
sudoku_clash_text (const SudokuPuzzle *puzzle, const SudokuClash *clash, SudokuNotation notation)
{
  g_autoptr (SudokuPhrases) phrases = sudoku_phrases_new (puzzle, notation);
  const char *digit = sudoku_digit_name (clash->digit, notation);
  const char *cells = sudoku_phrase_cells (phrases, clash->cells, SUDOKU_LIST_AND);

  switch (clash->kind)
    {
    case SUDOKU_CLASH_UNIT_REPEAT:
    case SUDOKU_CLASH_CAGE_REPEAT:
      /* Translators: %1$s is a digit, and %2$s a place, such as "in row 4" */
      sudoku_phrases_say (phrases, _ ("%1$s is repeated %2$s."), digit,
                          clash->kind == SUDOKU_CLASH_UNIT_REPEAT
                              ? sudoku_phrase_in_unit (phrases, clash->unit)
                              : sudoku_phrase_in_cage (phrases, clash->cage));
      break;
    case SUDOKU_CLASH_PARITY:
      if (clash->digit % 2 == 0)
        /* Translators: %1$s is a cell, and %2$s a digit */
        sudoku_phrases_say (phrases, _ ("%1$s is marked odd, but %2$s is even."), cells, digit);
      else
        /* Translators: %1$s is a cell, and %2$s a digit */
        sudoku_phrases_say (phrases, _ ("%1$s is marked even, but %2$s is odd."), cells, digit);
      break;
    default:
      say_wrong_sum (phrases, puzzle, clash);
      break;
    }
  return sudoku_phrases_take_text (phrases);
}
