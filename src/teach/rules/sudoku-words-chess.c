#include "sudoku-rule-words.h"

const SudokuRuleWords sudoku_words_anti_knight = {
  .name = NC_ ("rule", "Anti-Knight"),
  .rule = N_ ("Cells a knight’s move apart differ."),
  .sight = NC_ ("place", "a knight’s move apart"),
  .away = N_ ("a knight’s move away"),
};

const SudokuRuleWords sudoku_words_anti_king = {
  .name = NC_ ("rule", "Anti-King"),
  .rule = N_ ("Cells that touch, even at a corner, differ."),
  .sight = NC_ ("place", "a king’s move apart"),
  .away = N_ ("a king’s move away"),
};
