/* Chains, with a line for each digit that they force. */
#include "sudoku-reason.h"

/* Numbered lines would put still more digits among the digits. */
static void
start_line (const SudokuReason *r)
{
  sudoku_phrases_break_line (r->phrases);
  SAY (r, "•");
}

void
sudoku_reason_say_last_candidate (const SudokuReason *r, SudokuCandidate forced)
{
  /* Translators: cell; digit */
  SAY (r, _ ("Now %1$s has only %2$s left."), a_cell (r, forced.cell), a_digit (r, forced.digit));
}

void
sudoku_reason_say_last_place (const SudokuReason *r, SudokuCandidate forced, SudokuUnit unit)
{
  /* Translators: place; digit; cell */
  SAY (r, _ ("%1$s, %2$s has to go at %3$s."), in_unit (r, unit), a_digit (r, forced.digit),
       a_cell (r, forced.cell));
}

static void
say_either_way (const SudokuReason *r, SudokuCells ends)
{
  SUDOKU_FOR_EACH_CELL (cell, sudoku_reason_targets (r))
    /* Translators: cell; digits joined by "or" */
    SAY (r, _ ("Either way, %1$s can’t be %2$s."), a_cell (r, cell),
         any_digit (r, sudoku_reason_eliminated_in (r, cell)));
  sudoku_reason_say_unusual_sight (r, ends, sudoku_reason_targets (r));
}

static gboolean
has_group (SudokuLink link)
{
  return sudoku_cells_any (
      sudoku_cells_or (link.set, sudoku_cells_or (link.from_group, link.to_group)));
}

static void
say_group_link (const SudokuReason *r, SudokuLink link)
{
  SudokuCells from = sudoku_link_from_cells (&link);
  SudokuCells to = sudoku_link_to_cells (&link);

  if (!link.strong)
    {
      /* Translators: digit; one cell, or several joined by "or" */
      SAY (r, _ ("Then %1$s is not at %2$s."), a_digit (r, link.to.digit), any_cell (r, to));
      sudoku_reason_say_unusual_sight (r, from, to);
    }
  else if (sudoku_cells_any (link.set))
    {
      sudoku_reason_say_set (r, link.set, link.unit);
      /* Translators: digit; another digit; one cell, or several joined by "or" */
      SAY (r, _ ("Without %1$s, they need %2$s at %3$s."), a_digit (r, link.from.digit),
           a_digit (r, link.to.digit), any_cell (r, to));
    }
  else
    SAY (r, _ ("%1$s, %2$s has to go at %3$s."), in_unit (r, link.unit), a_digit (r, link.to.digit),
         any_cell (r, to));
}

static void
conclude_from_groups (const SudokuReason *r, SudokuLink first, SudokuLink last)
{
  SudokuCells start = sudoku_link_from_cells (&first);
  SudokuCells end = sudoku_link_to_cells (&last);

  /* Translators: digit; cells joined by "or"; digit; cells joined by "or" */
  SAY (r, _ ("So either %1$s is at %2$s after all, or %3$s is at %4$s."),
       a_digit (r, first.from.digit), any_cell (r, start), a_digit (r, last.to.digit),
       any_cell (r, end));
  for (guint i = 0; i < r->step->eliminations->len; i++)
    {
      SudokuCandidate gone = g_array_index (r->step->eliminations, SudokuCandidate, i);

      if (sudoku_cells_is_one (start))
        sudoku_reason_say_bond (r, first.from, gone);
      if (sudoku_cells_is_one (end))
        sudoku_reason_say_bond (r, last.to, gone);
    }
  say_either_way (r, sudoku_cells_or (start, end));
}

static void
say_link (const SudokuReason *r, SudokuLink link, gboolean first)
{
  gboolean one_cell = link.from.cell == link.to.cell;

  if (has_group (link))
    say_group_link (r, link);
  else if (link.strong && one_cell && !first)
    /* Translators: digit. "It" is the cell that the sentence before has named. */
    SAY (r, _ ("It has only %s left."), a_digit (r, link.to.digit));
  else if (link.strong && one_cell)
    sudoku_reason_say_last_candidate (r, link.to);
  else if (link.strong)
    sudoku_reason_say_last_place (r, link.to, link.unit);
  else if (one_cell)
    /* Translators: cell; digit; another digit */
    SAY (r, _ ("Then %1$s, being %2$s, is not %3$s."), a_cell (r, link.to.cell),
         a_digit (r, link.from.digit), a_digit (r, link.to.digit));
  else if (sudoku_reason_say_bond (r, link.from, link.to))
    /* Translators: digit; cell; another cell; digit */
    SAY (r, _ ("With %1$s at %2$s, %3$s is not %4$s."), a_digit (r, link.from.digit),
         a_cell (r, link.from.cell), a_cell (r, link.to.cell), a_digit (r, link.to.digit));
  else
    /* Translators: cell; "also in row 1" or "a knight’s move away"; digit */
    SAY (r, _ ("Then %1$s, %2$s, is not %3$s."), a_cell (r, link.to.cell),
         sudoku_reason_seen_from (r, link.from.cell, link.to.cell), a_digit (r, link.to.digit));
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

  if (!say_bonds_to_ends (r, first, last) && first.cell != last.cell && first.digit == last.digit
      && r->step->digit == first.digit)
    {
      sudoku_conclude_from_one_of (r, two_cells (first.cell, last.cell));
      return;
    }
  say_either_way (r, two_cells (first.cell, last.cell));
}

void
sudoku_explain_chain (const SudokuReason *r)
{
  guint n_links = r->step->links->len;
  SudokuLink first = step_link (r, 0);
  SudokuLink last = step_link (r, n_links - 1);

  if (sudoku_cells_any (first.from_group))
    /* Translators: digit; cells joined by "or" */
    SAY (r, _ ("Suppose that %1$s is not at %2$s."), a_digit (r, first.from.digit),
         any_cell (r, first.from_group));
  else
    /* Translators: cell; digit */
    SAY (r, _ ("Suppose that %1$s is not %2$s."), a_cell (r, first.from.cell),
         a_digit (r, first.from.digit));
  for (guint i = 0; i < n_links; i++)
    {
      if (i == 0 || !step_link (r, i).strong)
        start_line (r);
      say_link (r, step_link (r, i), i == 0);
      line_focus (r)->n_links = (int)i + 1;
    }
  sudoku_phrases_break_line (r->phrases);
  if (sudoku_cells_any (sudoku_cells_or (first.from_group, last.to_group)))
    conclude_from_groups (r, first, last);
  else
    conclude_from_ends (r, first.from, last.to);
}
