#include "sudoku-rule-words.h"

static const SudokuRuleWords *const table[SUDOKU_N_RULES] = {
  [SUDOKU_RULE_REGIONS] = &sudoku_words_regions,     [SUDOKU_RULE_CAGES] = &sudoku_words_cages,
  [SUDOKU_RULE_DIAGONALS] = &sudoku_words_diagonals, [SUDOKU_RULE_WINDOWS] = &sudoku_words_windows,
  [SUDOKU_RULE_PARITY] = &sudoku_words_parity,
};

const SudokuRuleWords *
sudoku_rule_words (SudokuRule rule)
{
  g_assert (rule < SUDOKU_N_RULES && table[rule] != NULL);

  return table[rule];
}
