#include "sudoku-case.h"

static const char *
stretch (const SudokuCase *c, int sign)
{
  const char *cells = NULL;

  for (int i = 0; i < c->part->n_cells; i++)
    for (int visits = c->part->weights[i] * sign; visits > 0; visits--)
      {
        const char *cell = a_cell (c->r, c->part->cells[i]);

        cells = cells == NULL ? cell : sudoku_phrase (c->r->phrases, "%s + %s", cells, cell);
      }
  return cells != NULL ? cells : "0";
}

static void
state (SudokuCase *c)
{
  const SudokuReason *r = c->r;

  /* Translators: subject; two sums of cells, such as "r1c1 + r1c2" */
  sudoku_phrases_say_once (r->phrases,
                           sudoku_phrase (r->phrases,
                                          _ ("%1$s has the same sum in each stretch: %2$s = %3$s."),
                                          sudoku_phrase_clue (r->phrases, r->puzzle, c->part->clue),
                                          stretch (c, 1), stretch (c, -1)));
}

const SudokuRuleWords sudoku_words_region_sum = {
  .name = NC_ ("rule", "Region Sum Line"),
  .rule = N_ ("Thick borders cut a region sum line into stretches with equal sums."),
  /* Translators: its first cell */
  .subject = NC_ ("subject", "the region sum line at %s"),
  .state = state,
  .set_up = sudoku_case_take_weights,
  .argue = sudoku_argue_sum,
  .tricks = N_ ("Compare the shortest stretch with the longest. A single cell is the sum of each "
                "other stretch, like the circle of an arrow. Three cells in one box make at least "
                "6, and two make at most 17."),
  .example = "SDK2-A057R-WJ80K-FRM",
};
