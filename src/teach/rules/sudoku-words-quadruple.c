#include "sudoku-case.h"

/* How often the empty cells still have to hold @digit. */
static int
count_lacking (const SudokuCase *c, int digit)
{
  int count = 0;

  for (int i = 0; i < c->clue->n_digits; i++)
    count += c->clue->digits[i] == digit;
  SUDOKU_FOR_EACH_CELL (cell, c->cells)
    count -= c->r->values[cell] == digit;
  return MAX (count, 0);
}

static SudokuDigits
lacking (const SudokuCase *c)
{
  SudokuDigits digits = 0;

  for (int i = 0; i < c->clue->n_digits; i++)
    if (count_lacking (c, c->clue->digits[i]) > 0)
      digits |= sudoku_digit_bit (c->clue->digits[i]);
  return digits;
}

static void
state (SudokuCase *c)
{
  const SudokuReason *r = c->r;
  const char *items[SUDOKU_MAX_CLUE_DIGITS];
  int n_items = 0;

  SUDOKU_FOR_EACH_DIGIT (digit, lacking (c))
    for (int i = count_lacking (c, digit); i > 0; i--)
      items[n_items++] = a_digit (r, digit);
  if (n_items == 0)
    sudoku_phrases_say_rule (r->phrases, r->puzzle, SUDOKU_RULE_QUADRUPLE);
  else
    /* Translators: subject; digits */
    SAY (r, _ ("%1$s still needs %2$s."), sudoku_phrase_clue (r->phrases, r->puzzle, c->part->clue),
         sudoku_phrase_list (r->phrases, items, n_items, SUDOKU_LIST_AND));
}

/* Some of the digits have no more places than they need. */
static void
argue_crowded (SudokuCase *c)
{
  const SudokuReason *r = c->r;
  SudokuCells open = sudoku_reason_open_cells (r, c->cells);

  for (SudokuDigits some = lacking (c); some != 0; some = (some - 1) & lacking (c))
    {
      SudokuCells places = sudoku_case_places (c, open, some);
      int count = 0;

      SUDOKU_FOR_EACH_DIGIT (digit, some)
        count += count_lacking (c, digit);
      if (count != sudoku_cells_count (places) || (sudoku_case_untold_in (c, places) & ~some) == 0)
        continue;
      sudoku_case_begin_argument (c);
      if (sudoku_cells_equal (places, open))
        SAY (r, "%s",
             ngettext ("It has just one empty cell.", "That takes all of its empty cells.", count));
      else
        sudoku_case_say_takers (c, places, some);
      sudoku_case_rule_out (c, places, ~some);
      return;
    }
}

static void
argue_twice (SudokuCase *c)
{
  const SudokuReason *r = c->r;

  SUDOKU_FOR_EACH_DIGIT (digit, lacking (c))
    {
      SudokuDigits bit = sudoku_digit_bit (digit);
      SudokuCells places = sudoku_case_places (c, c->cells, bit);
      SudokuCells alone = places;

      SUDOKU_FOR_EACH_CELL (cell, places)
        if (!sudoku_cells_within (cells_but (places, cell), c->sight[cell]))
          sudoku_cells_remove (&alone, cell);
      if (count_lacking (c, digit) < 2 || (sudoku_case_untold_in (c, alone) & bit) == 0)
        continue;
      sudoku_case_begin_argument (c);
      /* Translators: digit; cells */
      SAY (r, _ ("The two %1$ss must lie across the corner from each other, at %2$s."),
           a_digit (r, digit), all_cells (r, sudoku_cells_minus (places, alone)));
      sudoku_case_rule_out (c, alone, bit);
    }
}

static void
argue (SudokuCase *c)
{
  /* A last cell that had one candidate already needs no more words. */
  c->n_arguments += c->r->step->placements->len > 0 && lacking (c) != 0
                    && !sudoku_cells_any (sudoku_case_targets (c));
  sudoku_case_argue (c, (SudokuArgument *[]){ argue_crowded, argue_twice, NULL });
}

static gboolean
show_held (SudokuCase *c, SudokuDigits digits)
{
  const SudokuReason *r = c->r;
  SudokuCells places = sudoku_case_places (c, sudoku_reason_open_cells (r, c->cells), digits);
  SudokuCells elsewhere = sudoku_cells_minus (places, r->step->cells);

  if ((digits & ~lacking (c)) != 0)
    return FALSE;
  if (!sudoku_cells_any (elsewhere))
    {
      if (!sudoku_cells_equal (places, c->cells))
        sudoku_case_say_takers (c, places, digits);
      return TRUE;
    }
  if (count_lacking (c, r->step->digit) < 2 || !sudoku_case_all_differ (c, elsewhere))
    return FALSE;
  /* Translators: digit; cells joined by "or" */
  SAY (r, _ ("Only one %1$s can be at %2$s."), a_digit (r, r->step->digit),
       any_cell (r, elsewhere));
  return TRUE;
}

const SudokuRuleWords sudoku_words_quadruple = {
  .name = NC_ ("rule", "Quadruple"),
  .rule = N_ ("The digits in a circle on a corner appear in the four cells around it."),
  /* Translators: the top left of its four cells */
  .subject = NC_ ("subject", "the quadruple at %s"),
  .state = state,
  .argue = argue,
  .show_held = show_held,
  .tricks
  = N_ ("Four listed digits fill the four cells. When a listed digit is blocked from one of the "
        "two rows, it is in the other, and leaves the rest of that row. A digit that is listed "
        "twice lies in two cells that touch at the corner, in different boxes."),
  .example = "SDK2-A077Q-WSQ09-PPN",
};
