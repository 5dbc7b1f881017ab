#include "sudoku-rule-words.h"

const SudokuRuleWords sudoku_words_anti_knight = {
  .name = NC_ ("rule", "Anti-Knight"),
  .rule = N_ ("Cells a knight’s move apart differ."),
  .sight = NC_ ("place", "a knight’s move apart"),
  .away = N_ ("a knight’s move away"),
  .tricks = N_ ("A knight moves two cells one way and one to the side. Each digit blocks up to "
                "eight more cells, so scan the boxes around it again. When a digit has two or "
                "three places left in a box, look for a cell outside that sees them all."),
  .example = "SDK2-A10R0-0R01G-00000-00000-4G3PC-R",
};

const SudokuRuleWords sudoku_words_anti_king = {
  .name = NC_ ("rule", "Anti-King"),
  .rule = N_ ("Cells that touch, even at a corner, differ."),
  .sight = NC_ ("place", "a king’s move apart"),
  .away = N_ ("a king’s move away"),
  .tricks = N_ ("This adds something only across the edge of a box, where a digit blocks the cells "
                "at its corners. When a digit has two places side by side at such an edge, it "
                "leaves both cells that face them."),
  .example = "SDK2-A10R0-0R01G-00000-00000-4RZ2S-H",
};
