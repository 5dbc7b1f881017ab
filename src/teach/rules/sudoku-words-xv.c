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
};

const SudokuRuleWords sudoku_words_v = {
  .name = NC_ ("rule", "V Mark"),
  .rule = N_ ("Digits joined by a V add up to 5."),
  /* Translators: two cells */
  .subject = NC_ ("subject", "the V between %s"),
  .set_up = set_up,
  .argue = sudoku_argue_sum,
};

const SudokuRuleWords sudoku_words_all_xv = {
  .name = NC_ ("rule", "No Unmarked X or V"),
  .rule = N_ ("Side by side with no X or V, digits add up to neither 10 nor 5."),
};
