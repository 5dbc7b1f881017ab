#include "sudoku-rule-words.h"

const SudokuRuleWords sudoku_words_diagonals = {
  .name = NC_ ("rule", "Diagonals"),
  .rule = N_ ("No digit repeats on either long diagonal."),
  .rule_for_symbols = N_ ("Nothing repeats on either long diagonal."),
  /* Translators: follows "Each row, column and box holds 1 to 9 once." */
  .likewise = N_ ("So do both diagonals."),
  .tricks = N_ ("Treat each diagonal as one more row. A digit on a diagonal blocks cells in two "
                "far-away boxes, and the centre cell lies on both. When a digit has two places on "
                "a diagonal, it leaves the cells where their rows and columns cross."),
  .example = "SDK1-B10R0-0R000-30000-0R000-0W61Q",
};
