#include "sudoku-case.h"

static void
state (SudokuCase *c)
{
  const SudokuReason *r = c->r;
  const char *shaft[SUDOKU_MAX_CLUE_CELLS];
  int count = c->clue->n_cells - 1;

  /* A cell that it visits twice is named twice. */
  for (int i = 0; i < count; i++)
    shaft[i] = a_cell (r, c->clue->cells[i + 1]);
  /* Translators: the cell of the circle; the other cells */
  SAY (r,
       ngettext ("The circle at %1$s equals the one cell on its arrow: %2$s.",
                 "The circle at %1$s is the sum of its arrow: %2$s.", count),
       a_cell (r, c->clue->cells[0]),
       sudoku_phrase_list (r->phrases, shaft, count, SUDOKU_LIST_AND));
}

const SudokuRuleWords sudoku_words_arrow = {
  .name = NC_ ("rule", "Arrow"),
  .rule = N_ ("The digits along an arrow add up to the digit in its circle."),
  /* Translators: its first cell */
  .subject = NC_ ("subject", "the arrow at %s"),
  .state = state,
  .set_up = sudoku_case_take_weights,
  .argue = sudoku_argue_sum,
  .tricks
  = N_ ("Circles are high and arrows are low. Three cells that see each other add up to at least "
        "6, and two to at least 3. An arrow that bends into another box may repeat a digit. A 9 "
        "never lies on an arrow of two or more cells, and a 1 is never in its circle."),
  .example = "SDK2-A017R-WJ80P-J4Y",
};
