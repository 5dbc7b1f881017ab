#include "sudoku-case.h"

static gboolean
is_one_sign (const SudokuCase *c)
{
  return sudoku_cells_equal (c->cells, c->part->set);
}

/* Lists the cells of signs that follow each other, from the smallest. Returns their number. */
static int
sort_rising (const SudokuCase *c, guint8 *rising)
{
  SudokuCells left = c->cells;
  int count = sudoku_cells_count (left);

  for (int i = 0; i < count; i++)
    {
      SudokuCells smallest = left;

      SUDOKU_FOR_EACH_CLUE (sign, c->r->puzzle)
        if (sign->rule == SUDOKU_RULE_GREATER && sudoku_cells_has (&left, sign->cells[1]))
          sudoku_cells_remove (&smallest, sign->cells[0]);
      rising[i] = (guint8)sudoku_cells_first (smallest);
      sudoku_cells_remove (&left, rising[i]);
    }
  return count;
}

static void
state_run (const SudokuCase *c)
{
  const char *names[SUDOKU_MAX_SIZE];
  guint8 rising[SUDOKU_MAX_SIZE];
  int count = sort_rising (c, rising);

  for (int i = 0; i < count; i++)
    names[i] = a_cell (c->r, rising[i]);
  /* Translators: three cells or more */
  SAY (c->r, _ ("The signs say that the digits rise in this order: %s."),
       sudoku_phrase_list (c->r->phrases, names, count, SUDOKU_LIST_AND));
}

static void
state (SudokuCase *c)
{
  const SudokuReason *r = c->r;

  if (!is_one_sign (c))
    state_run (c);
  else
    /* Translators: cell; another cell */
    sudoku_phrases_say_once (
        r->phrases, sudoku_phrase (r->phrases, _ ("The sign says that %1$s is larger than %2$s."),
                                   a_cell (r, c->clue->cells[0]), a_cell (r, c->clue->cells[1])));
}

static void
argue (SudokuCase *c)
{
  guint8 rising[SUDOKU_MAX_SIZE];

  if (is_one_sign (c))
    sudoku_argue_ordered_pair (c, c->clue->cells[1], c->clue->cells[0]);
  else
    sudoku_argue_order (c, rising, sort_rising (c, rising));
}

const SudokuRuleWords sudoku_words_greater = {
  .name = NC_ ("rule", "Greater-Than Sign"),
  .rule = N_ ("A sign between two cells points at the smaller digit."),
  /* Translators: two cells */
  .subject = NC_ ("subject", "the sign between %s"),
  .state = state,
  .argue = argue,
  .runs_on = TRUE,
  .tricks = N_ ("Look for the 1s and the 9s first: a 1 is never on the open side of a sign, and a "
                "9 never at its point. Then go on to the 2s and the 8s. Signs that follow each "
                "other work like a thermometer."),
  .example = "SDK2-A1000-00000-P0000-00003-QS002-YZW",
};
