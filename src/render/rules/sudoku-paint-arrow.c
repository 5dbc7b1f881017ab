/* An arrow: a ring, a thin shaft and a head. */
#include "sudoku-rule-art.h"

static void
paint_arrow (const SudokuPainting *painting, const SudokuClue *clue)
{
  sudoku_paint_thin_line (painting, clue, SUDOKU_END_ARROWHEAD);
}

const SudokuRuleArt sudoku_arrow_art = {
  .clue_layer = SUDOKU_LAYER_THIN_LINES,
  .paint_clue = paint_arrow,
};
