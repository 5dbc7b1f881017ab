#include "sudoku-case.h"

static void
argue (SudokuCase *c)
{
  if (sudoku_cells_equal (c->cells, c->part->set))
    sudoku_argue_ordered_pair (c, c->part->cells[0], c->part->cells[1]);
  else
    sudoku_argue_order (c, c->clue->cells, c->clue->n_cells);
}

const SudokuRuleWords sudoku_words_thermometer = {
  .name = NC_ ("rule", "Thermometer"),
  .rule = N_ ("Digits rise along a thermometer, from its bulb."),
  /* Translators: its first cell */
  .subject = NC_ ("subject", "the thermometer at %s"),
  .sight = NC_ ("place", "on the thermometer at %s"),
  .argue = argue,
  .read_whole = TRUE,
  .tricks
  = N_ ("Count from both ends: the third cell is at least 3, and a cell with two more after it is "
        "at most 7. The longer the thermometer, the less freedom it has. A 1 can only be in a bulb "
        "and a 9 only at a tip, which often leaves them few places in a box."),
  .example = "SDK2-A00QR-Z96GA-G6G",
};
