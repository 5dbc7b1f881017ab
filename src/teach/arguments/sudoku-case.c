#include "sudoku-case.h"

/* Rather than more arguments than these, a person lists the few ways that are left. */
#define MOST_ARGUMENTS 2

void
sudoku_case_add_cells (SudokuCase *c, SudokuCells cells)
{
  const SudokuReason *r = c->r;

  SUDOKU_FOR_EACH_CELL (cell, sudoku_cells_minus (cells, c->cells))
    {
      c->options[cell] = r->candidates[cell] | sudoku_digit_bit (r->values[cell]);
      c->untold[cell] = sudoku_reason_eliminated_in (r, cell);
      c->sight[cell] = sudoku_reason_sight (r, cell);
      if (r->step->placements->len > 0 && step_placement (r).cell == cell)
        c->untold[cell] = c->options[cell] & ~sudoku_digit_bit (step_placement (r).digit);
    }
  c->cells = sudoku_cells_or (c->cells, cells);
}

void
sudoku_case_init (SudokuCase *c, const SudokuReason *r, SudokuCells cells)
{
  *c = (SudokuCase){ .r = r, .part_index = SUDOKU_NO_PART };
  sudoku_case_add_cells (c, cells);
}

void
sudoku_case_init_for_part (SudokuCase *c, const SudokuReason *r, int part_index)
{
  const SudokuPart *part = sudoku_position_get_part (r->position, part_index);

  sudoku_case_init (c, r, part->set);
  c->part_index = part_index;
  c->part = part;
  c->clue = part->clue != SUDOKU_NO_CLUE ? sudoku_puzzle_clue (r->puzzle, part->clue) : NULL;
}

SudokuCells
sudoku_case_targets (const SudokuCase *c)
{
  SudokuCells cells = c->cells;

  SUDOKU_FOR_EACH_CELL (cell, cells)
    if (c->untold[cell] == 0)
      sudoku_cells_remove (&cells, cell);
  return cells;
}

void
sudoku_case_begin_argument (SudokuCase *c)
{
  if (c->n_arguments++ > 0)
    new_line (c->r);
}

void
sudoku_case_rule_out (SudokuCase *c, SudokuCells cells, SudokuDigits digits)
{
  SudokuFocus *focus = line_focus (c->r);

  SUDOKU_FOR_EACH_CELL (cell, cells)
    {
      SudokuDigits told = c->untold[cell] & digits;

      if (told != 0)
        sudoku_cells_remove (&c->concluded, cell);
      /* A digit that is placed needs no candidates round it. */
      if (told != 0 && c->r->step->placements->len == 0)
        {
          sudoku_cells_add (&focus->notes, cell);
          focus->struck[cell] |= told;
        }
      c->options[cell] &= ~told;
      c->untold[cell] &= ~told;
    }
}

static void argue_in_turn (SudokuCase *c, SudokuArgument *const *arguments);

/* How many lines @arguments would take to tell all, or G_MAXINT if they can't. */
static int
rehearse (const SudokuCase *c, SudokuArgument *const *arguments)
{
  g_autoptr (SudokuPhrases) unheard = sudoku_phrases_new (c->r->puzzle, SUDOKU_NOTATION_NUMBERS);
  SudokuReason reason = *c->r;
  SudokuCase trial = *c;

  reason.phrases = unheard;
  reason.hidden_windows = NULL;
  trial.r = &reason;
  if (arguments[1] == NULL)
    arguments[0](&trial);
  else
    argue_in_turn (&trial, arguments);
  return sudoku_cells_any (sudoku_case_targets (&trial)) ? G_MAXINT
                                                         : trial.n_arguments - c->n_arguments;
}

static void
argue_in_turn (SudokuCase *c, SudokuArgument *const *arguments)
{
  int before = -1;

  while (sudoku_cells_any (sudoku_case_targets (c)) && before != c->n_arguments)
    {
      before = c->n_arguments;
      for (int i = 0; arguments[i] != NULL && before == c->n_arguments; i++)
        if (rehearse (c, (SudokuArgument *[]){ arguments[i], NULL }) == 1)
          arguments[i](c);
      for (int i = 0; arguments[i] != NULL && before == c->n_arguments; i++)
        arguments[i](c);
    }
}

void
sudoku_case_argue (SudokuCase *c, SudokuArgument *const *arguments)
{
  if (!sudoku_cells_any (sudoku_case_targets (c)))
    return;
  if (rehearse (c, arguments) > MOST_ARGUMENTS
      && rehearse (c, (SudokuArgument *[]){ sudoku_argue_by_ways, NULL }) == 1)
    sudoku_argue_by_ways (c);
  else
    argue_in_turn (c, arguments);
}

void
sudoku_case_close (SudokuCase *c)
{
  const SudokuReason *r = c->r;
  SudokuCells unsaid;

  if (r->step->placements->len > 0 && c->n_arguments == 0 && !sudoku_cells_any (c->concluded))
    sudoku_argue_last_cell (c);
  argue_in_turn (c, (SudokuArgument *[]){ sudoku_argue_by_needs, sudoku_argue_by_ways,
                                          sudoku_argue_by_subset, NULL });
  sudoku_argue_by_supposition (c);
  sudoku_argue_by_trial (c);
  if (r->step->placements->len > 0)
    {
      if (!sudoku_cells_has (&c->concluded, step_placement (r).cell))
        sudoku_conclude (r);
      return;
    }
  unsaid = sudoku_cells_minus (sudoku_cells_minus (sudoku_reason_targets (r), c->concluded),
                               line_focus (r)->settled);
  if (c->n_arguments > 1 && sudoku_cells_any (unsaid))
    new_line (r);
  sudoku_conclude_about (r, sudoku_cells_or (unsaid, sudoku_cells_minus (sudoku_reason_settled (r),
                                                                         line_focus (r)->settled)));
}

SudokuDigits
sudoku_case_options_in (const SudokuCase *c, SudokuCells cells)
{
  return digits_at (c->options, cells);
}

SudokuDigits
sudoku_case_untold_in (const SudokuCase *c, SudokuCells cells)
{
  return digits_at (c->untold, cells);
}

SudokuCells
sudoku_case_places (const SudokuCase *c, SudokuCells cells, SudokuDigits digits)
{
  SUDOKU_FOR_EACH_CELL (cell, cells)
    if ((c->options[cell] & digits) == 0)
      sudoku_cells_remove (&cells, cell);
  return cells;
}

gboolean
sudoku_case_all_differ (const SudokuCase *c, SudokuCells cells)
{
  SUDOKU_FOR_EACH_CELL (cell, cells)
    if (!sudoku_cells_within (cells_but (cells, cell), c->sight[cell]))
      return FALSE;
  return TRUE;
}

void
sudoku_case_say_options (const SudokuCase *c, int cell)
{
  const SudokuReason *r = c->r;

  if (r->values[cell] != 0)
    /* Translators: cell; digit */
    SAY (r, _ ("%1$s is %2$s."), a_cell (r, cell), a_digit (r, r->values[cell]));
  else
    SAY (r, _ ("%1$s can only be %2$s."), a_cell (r, cell), any_digit (r, c->options[cell]));
  if (sudoku_is_one_bit (c->options[cell]) && c->untold[cell] == 0)
    line_focus (r)->settled
        = sudoku_cells_or (line_focus (r)->settled,
                           sudoku_cells_and (sudoku_reason_settled (r), sudoku_cells_of (cell)));
}

void
sudoku_case_say_filled_links (const SudokuCase *c)
{
  if (c->part == NULL || c->part->kind != SUDOKU_PART_TRIPLE)
    return;
  SUDOKU_FOR_EACH_CELL (
      cell, sudoku_cells_minus (c->part->set, sudoku_reason_open_cells (c->r, c->cells)))
    {
      sudoku_case_say_options (c, cell);
      sudoku_cells_add (&line_focus (c->r)->witnesses, cell);
    }
}

void
sudoku_case_state (SudokuCase *c)
{
  SudokuFocus *focus = line_focus (c->r);

  SUDOKU_FOR_EACH_RULE (rule, c->part->rules)
    if (sudoku_rule_words (rule)->state != NULL && c->part->other_clue == SUDOKU_NO_CLUE)
      sudoku_rule_words (rule)->state (c);
    else
      sudoku_phrases_say_rule (c->r->phrases, c->r->puzzle, rule);
  focus->area = sudoku_cells_or (focus->area, c->cells);
}

void
sudoku_case_say_takers (const SudokuCase *c, SudokuCells places, SudokuDigits digits)
{
  /* Translators: digits; cells. The plural follows the cells. */
  SAY (c->r,
       ngettext ("Of its cells, only %2$s can take the %1$s.",
                 "Of its cells, only %2$s can take the %1$s.", sudoku_cells_count (places)),
       all_digits (c->r, digits), all_cells (c->r, places));
  line_focus (c->r)->notes = sudoku_cells_or (line_focus (c->r)->notes, c->cells);
}
