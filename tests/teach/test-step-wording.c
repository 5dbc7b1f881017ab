/* The exact words for patterns set up on an empty board. */
#include "sudoku-ideas.h"
#include "sudoku-step-text.h"

#define AT(row, column) (((row)-1) * 9 + (column)-1)

/* Leaves in @cell the digits of the number @digits. */
static void
keep (SudokuPosition *position, int cell, int digits)
{
  SudokuDigits kept = 0;

  for (; digits > 0; digits /= 10)
    kept |= sudoku_digit_bit (digits % 10);
  sudoku_position_eliminate (position, cell, ~kept);
}

/* Leaves @digit in @row only in the columns @one and @other. */
static void
confine (SudokuPosition *position, int digit, int row, int one, int other)
{
  for (int column = 1; column <= 9; column++)
    if (column != one && column != other)
      sudoku_position_eliminate (position, AT (row, column), sudoku_digit_bit (digit));
}

static void
add_cage (SudokuPuzzle *puzzle, int sum, int first, int n_cells, int stride)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (int i = 0; i < n_cells; i++)
    sudoku_cells_add (&cells, first + i * stride);
  sudoku_puzzle_add_cage (puzzle, cells, sum);
}

static SudokuPosition *
empty_position (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);

  return sudoku_position_new (puzzle, NULL);
}

static void
check_in_notation (const SudokuPosition *position, SudokuTechnique technique,
                   SudokuNotation notation, const char *expected_where, const char *expected_text)
{
  g_autoptr (GPtrArray) steps = sudoku_position_find_all (position, technique);
  g_autofree char *where = NULL;
  g_autofree char *text = NULL;

  g_assert_cmpuint (steps->len, >, 0);
  where = sudoku_step_where (steps->pdata[0], sudoku_position_get_puzzle (position), notation);
  text = sudoku_step_text (steps->pdata[0], position, notation);
  g_assert_cmpstr (where, ==, expected_where);
  g_assert_cmpstr (text, ==, expected_text);
}

static void
check (const SudokuPosition *position, SudokuTechnique technique, const char *where,
       const char *text)
{
  check_in_notation (position, technique, SUDOKU_NOTATION_NUMBERS, where, text);
}

static void
test_hidden_single (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  g_autoptr (SudokuPosition) position = NULL;

  puzzle->givens[AT (2, 5)] = puzzle->givens[AT (3, 8)] = 7;
  puzzle->parity[AT (1, 2)] = SUDOKU_PARITY_EVEN;
  position = sudoku_position_new (puzzle, NULL);
  keep (position, AT (1, 3), 12);
  check (position, SUDOKU_TECHNIQUE_HIDDEN_SINGLE_BOX,
         "Which digit has only one place left in box 1?",
         "In box 1, 7 fits only at r1c1. The 7s at r2c5 and r3c8 rule out r2c1, r2c2, r2c3, r3c1, "
         "r3c2 and r3c3. The mark at r1c2 calls for an even digit. The 7 is already crossed "
         "out at r1c3.");
}

static void
test_naked_single_on_a_large_board (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (12);
  g_autoptr (SudokuPosition) position = NULL;

  for (int digit = 1; digit <= 8; digit++)
    puzzle->givens[3 + digit] = digit;
  for (int digit = 9; digit <= 11; digit++)
    puzzle->givens[digit * 12] = digit;
  position = sudoku_position_new (puzzle, NULL);
  check (position, SUDOKU_TECHNIQUE_NAKED_SINGLE, "Which cell in box 1 has only one digit left?",
         "r1c1 can only be 12. Row 1 already has 1, 2, 3, 4, 5, 6, 7 and 8. Column 1 already has "
         "9, 10 and 11.");
  check_in_notation (position, SUDOKU_TECHNIQUE_NAKED_SINGLE, SUDOKU_NOTATION_LETTERS,
                     "Which cell in box 1 has only one digit left?",
                     "r1c1 can only be C. Row 1 already has 1, 2, 3, 4, 5, 6, 7 and 8. Column 1 "
                     "already has 9, A and B.");
}

static void
test_locked_candidates (void)
{
  g_autoptr (SudokuPosition) position = empty_position ();

  confine (position, 7, 4, 4, 6);
  check (position, SUDOKU_TECHNIQUE_LOCKED_CANDIDATES,
         "Which digits have only a few places left in row 4?",
         "In row 4, 7 fits only at r4c4 or r4c6. Whichever it is, it lies in box 5, so no other "
         "cell there can hold 7. This rules out 7 at r5c4, r5c5, r5c6, r6c4, r6c5 and r6c6.");
}

static void
test_digits_locked_together_are_one_idea (void)
{
  g_autoptr (SudokuPosition) position = empty_position ();
  g_autoptr (GPtrArray) steps = NULL;
  g_autoptr (SudokuStep) idea = NULL;
  g_autofree char *text = NULL;

  confine (position, 7, 4, 4, 6);
  confine (position, 2, 4, 4, 5);
  steps = sudoku_position_find_all (position, SUDOKU_TECHNIQUE_LOCKED_CANDIDATES);
  idea = sudoku_step_widen (steps->pdata[0], position);
  text = sudoku_step_text (idea, position, SUDOKU_NOTATION_NUMBERS);
  g_assert_cmpstr (text, ==,
                   "In row 4, the digits 2 and 7 fit only at r4c4, r4c5 and r4c6. These cells lie "
                   "in box 5, so no other cell there can hold 2 or 7. So r5c4, r5c5, r5c6, r6c4, "
                   "r6c5 and r6c6 can’t be 2 or 7.");
}

static void
test_sight_through_a_hidden_window (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  g_autoptr (SudokuPosition) position = NULL;

  puzzle->windows = TRUE;
  position = sudoku_position_new (puzzle, NULL);
  confine (position, 7, 1, 1, 5);
  check (
      position, SUDOKU_TECHNIQUE_LOCKED_CANDIDATES,
      "Which digits have only a few places left in row 1?",
      "In row 1, 7 fits only at r1c1 or r1c5. Whichever it is, it lies in hidden window 5, so no "
      "other cell there can hold 7. This rules out 7 at r5c1, r5c5, r5c9, r9c1, r9c5 and r9c9.\n"
      "Hidden window 5 is made of the cells that lie both in rows 1, 5 and 9 and in columns 1, 5 "
      "and 9: the shaded windows force them to hold each digit once.");
}

static void
test_sight_through_a_cage (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  g_autoptr (SudokuPosition) position = NULL;

  add_cage (puzzle, 0, AT (1, 4), 2, 6);
  position = sudoku_position_new (puzzle, NULL);
  confine (position, 7, 1, 1, 4);
  check (position, SUDOKU_TECHNIQUE_LOCKED_CANDIDATES,
         "Which digits have only a few places left in row 1?",
         "In row 1, 7 fits only at r1c1 or r1c4. That rules out 7 at r2c1, which sees both cells. "
         "Cells in the cage at r1c4 see each other too.");
}

static void
test_cage_combination (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  g_autoptr (SudokuPosition) position = NULL;

  add_cage (puzzle, 14, AT (1, 1), 3, 1);
  puzzle->givens[AT (1, 1)] = 9;
  position = sudoku_position_new (puzzle, NULL);
  check (position, SUDOKU_TECHNIQUE_CAGE_COMBINATION, "How can the 14 cage at r1c1 make its sum?",
         "The 14 cage at r1c1 still needs 14 − 9 = 5. Two cells that make 5 are 1+4 or 2+3. That "
         "leaves only 1–4 for r1c2 and r1c3.");
}

static void
test_rule_45 (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  g_autoptr (SudokuPosition) position = NULL;

  add_cage (puzzle, 20, AT (1, 1), 4, 1);
  add_cage (puzzle, 18, AT (1, 5), 4, 1);
  position = sudoku_position_new (puzzle, NULL);
  check (
      position, SUDOKU_TECHNIQUE_RULE_45, "Add up the cages in row 1. What is left over?",
      "The digits in row 1 add up to 45. Cages that lie wholly inside this area make 20+18 = 38.\n"
      "The cell outside them, r1c9, holds the rest: 45 − 38 = 7. So r1c9 must be 7.");
}

static void
test_outies (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  g_autoptr (SudokuPosition) position = NULL;

  add_cage (puzzle, 9, AT (1, 1), 2, 9);
  add_cage (puzzle, 35, AT (1, 2), 7, 1);
  add_cage (puzzle, 5, AT (1, 9), 2, 9);
  puzzle->givens[AT (1, 1)] = 8;
  puzzle->givens[AT (1, 9)] = 2;
  position = sudoku_position_new (puzzle, NULL);
  check (position, SUDOKU_TECHNIQUE_RULE_45_PAIR, "Add up the cages in row 1. What is left over?",
         "The digits in row 1 add up to 45. The cages that cover this area make 9+35+5 = 49.\n"
         "The cells that stick out, r2c1 and r2c9, hold the excess: 49 − 45 = 4.\n"
         "Two cells that make 4 are 1 and 3. That leaves only 1 or 3 for r2c1 and r2c9.");

  keep (position, AT (2, 1), 12);
  check (position, SUDOKU_TECHNIQUE_RULE_45_PAIR, "Add up the cages in row 1. What is left over?",
         "The digits in row 1 add up to 45. The cages that cover this area make 9+35+5 = 49.\n"
         "The cells that stick out, r2c1 and r2c9, hold the excess: 49 − 45 = 4.\n"
         "Two cells that make 4 are 1 and 3.\n"
         "r2c1 can only be 1. So r2c9 must be 3.");
}

static void
test_skyscraper (void)
{
  g_autoptr (SudokuPosition) position = empty_position ();

  confine (position, 3, 1, 1, 4);
  confine (position, 3, 5, 1, 5);
  check (position, SUDOKU_TECHNIQUE_SKYSCRAPER,
         "Follow the digit 3 across the board. Where does it have few places left?",
         "In row 1, 3 fits only at r1c1 or r1c4. In row 5, 3 fits only at r5c1 or r5c5.\n"
         "As r1c1 and r5c1 are both in column 1, they can’t both be 3.\n"
         "So r1c4 or r5c5 must be 3. That rules out 3 at r2c5, r3c5, r4c4 and r6c4, which see both "
         "cells.");
}

static void
test_chain (void)
{
  g_autoptr (SudokuPosition) position = empty_position ();

  keep (position, AT (1, 1), 12);
  keep (position, AT (1, 5), 23);
  keep (position, AT (5, 5), 34);
  keep (position, AT (5, 9), 41);
  check (
      position, SUDOKU_TECHNIQUE_XY_CHAIN,
      "A chain starts in box 1. Suppose something about a candidate there, and see what follows.",
      "Suppose that r1c1 is not 1.\n"
      "• Now r1c1 has only 2 left.\n"
      "• Then r1c5, also in row 1, is not 2. It has only 3 left.\n"
      "• Then r5c5, also in column 5, is not 3. It has only 4 left.\n"
      "• Then r5c9, also in row 5, is not 4. It has only 1 left.\n"
      "So either r1c1 is 1 after all, or r5c9 is 1. That rules out 1 at r1c9 and r5c1, which "
      "see both cells.");
}

static void
test_a_reveal_says_so (void)
{
  g_autoptr (SudokuPosition) position = empty_position ();
  g_autoptr (SudokuStep) step = sudoku_step_new (SUDOKU_TECHNIQUE_REVEAL);
  g_autofree char *text = NULL;
  SudokuCandidate placed = { AT (2, 3), 4 };

  g_array_append_val (step->placements, placed);
  text = sudoku_step_text (step, position, SUDOKU_NOTATION_NUMBERS);
  g_assert_true (g_str_has_suffix (text, "reveals a digit from the solution: r2c3 is 4."));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/step-wording/hidden-single", test_hidden_single);
  g_test_add_func ("/step-wording/large-board", test_naked_single_on_a_large_board);
  g_test_add_func ("/step-wording/locked-candidates", test_locked_candidates);
  g_test_add_func ("/step-wording/hidden-window", test_sight_through_a_hidden_window);
  g_test_add_func ("/step-wording/sight-through-a-cage", test_sight_through_a_cage);
  g_test_add_func ("/step-wording/cage-combination", test_cage_combination);
  g_test_add_func ("/step-wording/rule-45", test_rule_45);
  g_test_add_func ("/step-wording/outies", test_outies);
  g_test_add_func ("/step-wording/skyscraper", test_skyscraper);
  g_test_add_func ("/step-wording/chain", test_chain);
  g_test_add_func ("/step-wording/reveal", test_a_reveal_says_so);
  g_test_add_func ("/step-wording/locked-together", test_digits_locked_together_are_one_idea);
  return g_test_run ();
}
