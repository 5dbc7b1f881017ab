/* Steps that rest on the ways of filling one part of a clue. The arguments are each rule's own. */
#include "sudoku-case.h"

/* Two marks together are no one rule's. */
static const SudokuRuleWords *
words_for (const SudokuCase *c)
{
  static const SudokuRuleWords none;

  return c->part->other_clue == SUDOKU_NO_CLUE ? sudoku_rule_words (c->part->rule) : &none;
}

static void
say_needs (SudokuCase *c)
{
  const SudokuReason *r = c->r;

  for (guint i = 0; i < r->step->needs->len; i++)
    {
      const SudokuNeed *need = &g_array_index (r->step->needs, SudokuNeed, i);

      SAY (r, _ ("%1$s, %2$s fits only at %3$s."), in_unit (r, need->unit),
           a_digit (r, need->digit), any_cell (r, need->cells));
      c->required |= sudoku_digit_bit (need->digit);
      c->n_arguments = 1;
    }
}

static void
open_case (SudokuCase *c, const SudokuReason *r)
{
  sudoku_case_init_for_part (c, r, r->step->part);
  /* A widened step has more cells than its part. */
  sudoku_case_add_cells (c, r->step->other_cells);
  sudoku_case_state (c);
  if (words_for (c)->set_up != NULL)
    words_for (c)->set_up (c);
  say_needs (c);
}

/* The one filled cell that all the others lie beside. */
static void
argue_from_hub (SudokuCase *c)
{
  sudoku_case_begin_argument (c);
  sudoku_case_say_options (c,
                           sudoku_cells_first (sudoku_cells_minus (c->cells, c->r->step->cells)));
  sudoku_case_rule_out (c, c->cells, G_MAXUINT16);
}

static void
explain_within (const SudokuReason *r)
{
  SudokuCase c;

  open_case (&c, r);
  if (words_for (&c)->argue != NULL)
    words_for (&c)->argue (&c);
  if (c.clue == NULL && !sudoku_cells_equal (c.cells, c.part->set))
    argue_from_hub (&c);
  else if (c.part->kind == SUDOKU_PART_PAIR)
    sudoku_argue_pairs (&c);
  else if (c.part->kind == SUDOKU_PART_TRIPLE)
    sudoku_argue_triple (&c);
  sudoku_case_close (&c);
}

static gboolean
show_held (SudokuCase *c, SudokuDigits digits)
{
  SudokuCells places = sudoku_case_places (c, sudoku_reason_open_cells (c->r, c->cells), digits);

  if (words_for (c)->show_held != NULL)
    return words_for (c)->show_held (c, digits);
  return sudoku_cells_within (places, c->r->step->cells) && sudoku_show_held_by_sets (c, digits);
}

static void
explain_locked (const SudokuReason *r)
{
  const SudokuStep *step = r->step;
  SudokuDigits digits = sudoku_reason_held_digits (r);
  SudokuCase c;

  open_case (&c, r);
  sudoku_case_begin_argument (&c);
  sudoku_case_say_filled_links (&c);
  if (!show_held (&c, digits)
      && !(sudoku_is_one_bit (digits) && sudoku_show_held_by_bounds (&c, step->digit, step->cells)))
    sudoku_show_held_by_ways (&c, digits, step->cells);
  sudoku_conclude_from_held (r);
}

/* A quadruple that has its digits asks nothing of its last cell, and nor does a 5 beside an edge
 * without X or V. */
static gboolean
rule_is_idle (const SudokuReason *r)
{
  SudokuDigits all = sudoku_digits_up_to (r->puzzle->size);
  SudokuDigits possible[SUDOKU_MAX_CELLS] = { 0 };
  SudokuCase c;
  int cell;

  if (r->step->placements->len == 0
      || (r->step->clue != SUDOKU_NO_CLUE && r->step->rule != SUDOKU_RULE_QUADRUPLE))
    return FALSE;
  cell = step_placement (r).cell;
  sudoku_case_init_for_part (&c, r, r->step->part);
  c.options[cell] = all;
  sudoku_position_fill_part (r->position, c.part_index, c.options, possible);
  return (possible[cell]
          | sudoku_reason_placed_digits (r, sudoku_cells_and (c.cells, c.sight[cell])))
         == all;
}

void
sudoku_explain_clue (const SudokuReason *r)
{
  if (rule_is_idle (r))
    sudoku_explain_naked_single (r);
  else if (sudoku_cells_within (sudoku_reason_targets (r), r->step->other_cells))
    explain_within (r);
  else
    explain_locked (r);
}

gboolean
sudoku_reason_say_bond (const SudokuReason *r, SudokuCandidate one, SudokuCandidate other)
{
  int part = sudoku_position_find_broken_part (r->position, one, other);
  SudokuCase c;

  if (one.cell == other.cell || part == SUDOKU_NO_PART
      || (one.digit == other.digit && sudoku_reason_sees (r, one.cell, other.cell)))
    return FALSE;
  sudoku_case_init_for_part (&c, r, part);
  sudoku_case_state (&c);
  return TRUE;
}

static void
say_what_it_blocks (const SudokuReason *r, int cell, int digit)
{
  const SudokuStep *step = r->step;
  SudokuCells places = cells_but (step->cells, cell);
  SudokuCells seen = places;

  new_line (r);
  SUDOKU_FOR_EACH_CELL (place, places)
    if (sudoku_reason_say_bond (r, (SudokuCandidate){ cell, digit },
                                (SudokuCandidate){ place, step->digit }))
      sudoku_cells_remove (&seen, place);

  if (sudoku_cells_has (&step->cells, cell))
    /* Translators: digit; cell; another digit; cells */
    SAY (r, _ ("%1$s at %2$s would take one of these places, and rule out the %3$s at %4$s."),
         a_digit (r, digit), a_cell (r, cell), a_digit (r, step->digit), all_cells (r, places));
  else
    /* Translators: digit; cell; digit; cells */
    SAY (r, _ ("%1$s at %2$s would rule out the %3$s at %4$s."), a_digit (r, digit),
         a_cell (r, cell), a_digit (r, step->digit), all_cells (r, places));
  sudoku_reason_say_unusual_sight (r, sudoku_cells_of (cell), seen);
}

void
sudoku_explain_clue_pointing (const SudokuReason *r)
{
  SAY (r, _ ("%1$s, %2$s fits only at %3$s."), in_unit (r, step_unit (r, 0)),
       a_digit (r, r->step->digit), any_cell (r, r->step->cells));
  SUDOKU_FOR_EACH_CELL (cell, sudoku_reason_targets (r))
    SUDOKU_FOR_EACH_DIGIT (digit, sudoku_reason_eliminated_in (r, cell))
      say_what_it_blocks (r, cell, digit);
  sudoku_conclude (r);
}
