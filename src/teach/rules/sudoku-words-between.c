#include "sudoku-case.h"

static int
end (const SudokuCase *c, int which)
{
  return c->clue->cells[which == 0 ? 0 : c->clue->n_cells - 1];
}

static SudokuCells
inner (const SudokuCase *c)
{
  return sudoku_cells_minus (c->cells, two_cells (end (c, 0), end (c, 1)));
}

static void
state (SudokuCase *c)
{
  const SudokuReason *r = c->r;

  /* Translators: cells; two cells */
  sudoku_phrases_say_once (
      r->phrases,
      sudoku_phrase (r->phrases,
                     _ ("The digits at %1$s lie strictly between those in the circles at %2$s."),
                     all_cells (r, inner (c)), all_cells (r, two_cells (end (c, 0), end (c, 1)))));
}

static void
argue_inside (SudokuCase *c)
{
  const SudokuReason *r = c->r;
  SudokuDigits circles = c->options[end (c, 0)] | c->options[end (c, 1)];
  int lowest = sudoku_digits_lowest (circles);
  int highest = sudoku_digits_highest (circles);
  SudokuDigits outside = digits_below (lowest + 1) | digits_above (highest - 1);

  if ((sudoku_case_untold_in (c, inner (c)) & outside) == 0)
    return;
  sudoku_case_begin_argument (c);
  /* Translators: two digits */
  SAY (r, _ ("The lower circle is at least %1$s, and the higher at most %2$s."),
       a_digit (r, lowest), a_digit (r, highest));
  sudoku_case_rule_out (c, inner (c), outside);
}

static void
argue_circles (SudokuCase *c)
{
  const SudokuReason *r = c->r;
  SudokuDigits low = sudoku_digits_up_to (r->puzzle->size);
  SudokuDigits high = low;
  SudokuDigits barred[2];

  SUDOKU_FOR_EACH_CELL (cell, inner (c))
    {
      low &= digits_below (sudoku_digits_highest (c->options[cell]));
      high &= digits_above (sudoku_digits_lowest (c->options[cell]));
    }
  for (int which = 0; which < 2; which++)
    {
      SudokuDigits other = c->options[end (c, 1 - which)];

      barred[which] = c->untold[end (c, which)] & ~((other & high) != 0 ? low : 0)
                      & ~((other & low) != 0 ? high : 0);
    }
  if ((barred[0] | barred[1]) == 0)
    return;
  sudoku_case_begin_argument (c);
  /* Translators: two digits */
  SAY (r, _ ("For its cells to fit, one circle must be at most %1$s, and the other at least %2$s."),
       a_digit (r, sudoku_digits_highest (low)), a_digit (r, sudoku_digits_lowest (high)));
  line_focus (r)->notes = c->cells;
  for (int which = 0; which < 2; which++)
    sudoku_case_rule_out (c, sudoku_cells_of (end (c, which)), barred[which]);
}

static void
argue_room (SudokuCase *c)
{
  const SudokuReason *r = c->r;
  int count = sudoku_cells_count (inner (c));

  for (int which = 0; which < 2 && sudoku_case_all_differ (c, inner (c)); which++)
    {
      SudokuDigits other = c->options[end (c, 1 - which)];
      SudokuDigits near = digits_above (sudoku_digits_highest (other) - count - 1)
                          & digits_below (sudoku_digits_lowest (other) + count + 1);

      if ((c->untold[end (c, which)] & near) == 0)
        continue;
      sudoku_case_begin_argument (c);
      SAY (r, _ ("To leave room for the cells between them, the circles differ by at least %d."),
           count + 1);
      sudoku_case_say_options (c, end (c, 1 - which));
      sudoku_case_rule_out (c, sudoku_cells_of (end (c, which)), near);
    }
}

static void
argue (SudokuCase *c)
{
  if (c->r->step->placements->len > 0)
    sudoku_argue_last_cell (c);
  sudoku_case_argue (c, (SudokuArgument *[]){ argue_inside, argue_circles, argue_room, NULL });
}

const SudokuRuleWords sudoku_words_between = {
  .name = NC_ ("rule", "Between Line"),
  .rule = N_ ("The digits on a between line lie strictly between those in its two circles."),
  /* Translators: its first cell */
  .subject = NC_ ("subject", "the between line at %s"),
  .state = state,
  .argue = argue,
  .tricks
  = N_ ("A 1 or a 9 can only be in a circle. Find out first which circle is the low one. The more "
        "cells on the line see each other, the further apart the circles must be."),
  .example = "SDK2-A1000-00001-8W000-00000-RZ3J9-0JTRG",
};
