/* Chains, with a line for each digit that they force. */
#include "sudoku-reason.h"

/* Numbered lines would put still more digits among the digits. */
static void
start_line (const SudokuReason *r)
{
  sudoku_phrases_break_line (r->phrases);
  SAY (r, "•");
}

static void
say_last_candidate (const SudokuReason *r, SudokuCandidate forced)
{
  /* Translators: cell; digit */
  SAY (r, _ ("Now %1$s has only %2$s left."), a_cell (r, forced.cell), a_digit (r, forced.digit));
}

static void
say_last_place (const SudokuReason *r, SudokuCandidate forced, SudokuUnit unit)
{
  /* Translators: place; digit; cell */
  SAY (r, _ ("%1$s, %2$s has to go at %3$s."), in_unit (r, unit), a_digit (r, forced.digit),
       a_cell (r, forced.cell));
}

static void
say_link (const SudokuReason *r, SudokuLink link, gboolean first)
{
  gboolean one_cell = link.from.cell == link.to.cell;

  if (link.strong && one_cell && !first)
    /* Translators: digit. "It" is the cell that the sentence before has named. */
    SAY (r, _ ("It has only %s left."), a_digit (r, link.to.digit));
  else if (link.strong && one_cell)
    say_last_candidate (r, link.to);
  else if (link.strong)
    say_last_place (r, link.to, link.unit);
  else if (one_cell)
    /* Translators: cell; digit; another digit */
    SAY (r, _ ("Then %1$s, being %2$s, is not %3$s."), a_cell (r, link.to.cell),
         a_digit (r, link.from.digit), a_digit (r, link.to.digit));
  else if (sudoku_reason_say_bond (r, link.from, link.to))
    /* Translators: digit; cell; another cell; digit */
    SAY (r, _ ("With %1$s at %2$s, %3$s is not %4$s."), a_digit (r, link.from.digit), a_cell (r, link.from.cell), a_cell (r, link.to.cell), a_digit (r, link.to.digit));
  else
    /* Translators: cell; "also in row 1" or "a knight’s move away"; digit */
    SAY (r, _ ("Then %1$s, %2$s, is not %3$s."), a_cell (r, link.to.cell), sudoku_reason_seen_from (r, link.from.cell, link.to.cell), a_digit (r, link.to.digit));
}

/* Returns whether it takes a clue for either end to rule out what the step does. */
static gboolean
say_bonds_to_ends (const SudokuReason *r, SudokuCandidate first, SudokuCandidate last)
{
  gboolean any = FALSE;

  for (guint i = 0; i < r->step->eliminations->len; i++)
    {
      SudokuCandidate gone = g_array_index (r->step->eliminations, SudokuCandidate, i);

      any |= sudoku_reason_say_bond (r, first, gone);
      any |= sudoku_reason_say_bond (r, last, gone);
    }
  return any;
}

static void
conclude_from_ends (const SudokuReason *r, SudokuCandidate first, SudokuCandidate last)
{
  if (first.cell == last.cell && first.digit == last.digit)
    /* Translators: cell; digit */
    SAY (r, _ ("That goes against what we supposed, so %1$s is %2$s."), a_cell (r, first.cell),
         a_digit (r, first.digit));
  else
    /* Translators: cell; digit; cell; digit */
    SAY (r, _ ("So either %1$s is %2$s after all, or %3$s is %4$s."), a_cell (r, first.cell),
         a_digit (r, first.digit), a_cell (r, last.cell), a_digit (r, last.digit));

  if (!say_bonds_to_ends (r, first, last) && first.cell != last.cell && first.digit == last.digit && r->step->digit == first.digit)
    {
      sudoku_conclude_from_one_of (r, two_cells (first.cell, last.cell));
      return;
    }
  SUDOKU_FOR_EACH_CELL (cell, sudoku_reason_targets (r))
    /* Translators: cell; digits joined by "or" */
    SAY (r, _ ("Either way, %1$s can’t be %2$s."), a_cell (r, cell),
         any_digit (r, sudoku_reason_eliminated_in (r, cell)));
  sudoku_reason_say_unusual_sight (r, two_cells (first.cell, last.cell), sudoku_reason_targets (r));
}

void
sudoku_explain_chain (const SudokuReason *r)
{
  guint n_links = r->step->links->len;
  SudokuCandidate first = step_link (r, 0).from;

  /* Translators: cell; digit */
  SAY (r, _ ("Suppose that %1$s is not %2$s."), a_cell (r, first.cell), a_digit (r, first.digit));
  for (guint i = 0; i < n_links; i++)
    {
      if (i == 0 || !step_link (r, i).strong)
        start_line (r);
      say_link (r, step_link (r, i), i == 0);
      line_focus (r)->n_links = (int)i + 1;
    }
  sudoku_phrases_break_line (r->phrases);
  conclude_from_ends (r, first, step_link (r, n_links - 1).to);
}

static gboolean
find_unit_with_one_place (const SudokuReason *r, SudokuCandidate forced, SudokuUnit *unit)
{
  for (unit->kind = 0; unit->kind < SUDOKU_N_UNIT_KINDS; unit->kind++)
    for (unit->index = 0; unit->index < sudoku_puzzle_count_units (r->puzzle, unit->kind);
         unit->index++)
      if (sudoku_cells_equal (
              sudoku_reason_places (r, sudoku_puzzle_unit_cells (r->puzzle, *unit), forced.digit),
              sudoku_cells_of (forced.cell)))
        return TRUE;
  return FALSE;
}

static void
say_consequence (const SudokuReason *r, SudokuCandidate forced)
{
  SudokuUnit unit;

  if (r->candidates[forced.cell] != sudoku_digit_bit (forced.digit)
      && find_unit_with_one_place (r, forced, &unit))
    say_last_place (r, forced, unit);
  else
    say_last_candidate (r, forced);
}

static void
place_and_settle_cages (SudokuPosition *trial, SudokuCandidate placed)
{
  g_autoptr (GPtrArray) steps = NULL;

  sudoku_position_place (trial, placed.cell, placed.digit);
  steps = sudoku_position_find_all (trial, SUDOKU_TECHNIQUE_CAGE_COMBINATION);
  for (guint i = 0; i < steps->len; i++)
    sudoku_position_apply (trial, g_ptr_array_index (steps, i));
}

static void
say_dead_end (const SudokuReason *r)
{
  switch (r->step->dead_end)
    {
    case SUDOKU_DEAD_END_CELL:
      /* Translators: cell */
      SAY (r, _ ("But now no digit is left for %s."), all_cells (r, r->step->cells));
      break;
    case SUDOKU_DEAD_END_UNIT:
      /* Translators: digit; place */
      SAY (r, _ ("But now %1$s has no place %2$s."), a_digit (r, r->step->digit),
           in_unit (r, step_unit (r, 0)));
      break;
    case SUDOKU_DEAD_END_CAGE:
      /* Translators: subject */
      SAY (r, _ ("But now %s can’t make its sum."), sudoku_phrase_cage (r->phrases, r->step->cage));
      break;
    }
}

/* The step lists only the digits forced, so play them out to see what forces each. */
void
sudoku_explain_forcing_chain (const SudokuReason *r)
{
  g_autoptr (SudokuPosition) trial = sudoku_position_copy (r->position);
  SudokuCandidate assumed = g_array_index (r->step->eliminations, SudokuCandidate, 0);
  SudokuReason supposing = *r;

  /* Translators: cell; digit */
  SAY (r, _ ("Suppose that %1$s is %2$s, and see what follows."), a_cell (r, assumed.cell),
       a_digit (r, assumed.digit));
  if (r->puzzle->n_cages > 0)
    SAY (r, _ ("After each digit, drop the candidates that no longer fit their cage’s sum."));
  place_and_settle_cages (trial, assumed);

  for (guint i = 0; i < r->step->consequences->len; i++)
    {
      SudokuCandidate forced = g_array_index (r->step->consequences, SudokuCandidate, i);

      supposing.values = sudoku_position_get_values (trial);
      supposing.candidates = sudoku_position_get_candidates (trial);
      /* The board tags each forced digit with this number. */
      sudoku_phrases_break_line (r->phrases);
      SAY (r, "(%u)", i + 1);
      say_consequence (&supposing, forced);
      line_focus (r)->n_links = (int)i + 1;
      place_and_settle_cages (trial, forced);
    }
  sudoku_phrases_break_line (r->phrases);
  say_dead_end (r);
  sudoku_conclude (r);
}
