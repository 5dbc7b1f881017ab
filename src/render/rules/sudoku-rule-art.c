#include "sudoku-rule-art.h"

extern const SudokuRuleArt sudoku_regions_art;
extern const SudokuRuleArt sudoku_cages_art;
extern const SudokuRuleArt sudoku_diagonals_art;
extern const SudokuRuleArt sudoku_windows_art;
extern const SudokuRuleArt sudoku_parity_art;

static const SudokuRuleArt *const arts[SUDOKU_N_RULES] = {
  [SUDOKU_RULE_REGIONS] = &sudoku_regions_art,     [SUDOKU_RULE_CAGES] = &sudoku_cages_art,
  [SUDOKU_RULE_DIAGONALS] = &sudoku_diagonals_art, [SUDOKU_RULE_WINDOWS] = &sudoku_windows_art,
  [SUDOKU_RULE_PARITY] = &sudoku_parity_art,
};

void
sudoku_paint_rules (const SudokuPainting *painting, SudokuLayer layer)
{
  SUDOKU_FOR_EACH_RULE (rule, painting->rules)
    if (arts[rule] != NULL && arts[rule]->paint[layer] != NULL)
      arts[rule]->paint[layer](painting);
  sudoku_glyphs_flush (painting->glyphs, painting->cr);
}
