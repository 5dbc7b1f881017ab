#include "sudoku-case.h"

static void
set_up (SudokuCase *c)
{
  sudoku_case_set_sum (c, c->cells, c->part->rule == SUDOKU_RULE_X ? 10 : 5);
  sudoku_case_reduce_sum (c);
}

const SudokuRuleWords sudoku_words_x = {
  .name = NC_ ("rule", "X Mark"),
  .rule = N_ ("Digits joined by an X add up to 10."),
  /* Translators: two cells */
  .subject = NC_ ("subject", "the X between %s"),
  .set_up = set_up,
  .argue = sudoku_argue_sum,
  .tricks = N_ ("The pairs are 1 and 9, 2 and 8, 3 and 7, and 4 and 6: one low digit and one high, "
                "and never a 5. Each X in a box uses up one of its four low digits."),
  .example = "SDK2-A02QS-45XA6",
};

const SudokuRuleWords sudoku_words_v = {
  .name = NC_ ("rule", "V Mark"),
  .rule = N_ ("Digits joined by a V add up to 5."),
  /* Translators: two cells */
  .subject = NC_ ("subject", "the V between %s"),
  .set_up = set_up,
  .argue = sudoku_argue_sum,
  .tricks
  = N_ ("The pairs are 1 and 4, and 2 and 3. Two Vs in one row, column or box use up all four low "
        "digits. A cell with both a V and an X is low, so the far side of the X is 6 or more."),
  .example = "SDK2-A037S-45P1C",
};

const SudokuRuleWords sudoku_words_all_xv = {
  .name = NC_ ("rule", "No Unmarked X or V"),
  .rule = N_ ("Side by side with no X or V, digits add up to neither 10 nor 5."),
  .tricks = N_ ("A missing mark is a clue too. A 3 keeps 2 and 7 from its unmarked neighbours, and "
                "an 8 keeps the 2 away. Only the 5 is free to stand beside anything."),
  .example = "SDK2-A1G00-00000-ABGZE-96",
};
