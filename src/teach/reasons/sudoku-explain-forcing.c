/* Forcing chains: what follows from a supposed digit, up to a contradiction. Each step on the way
 * is told as it would be by itself, in the position that the steps before it leave. */
#include "sudoku-reason.h"
#include "sudoku-step-text.h"

static void
say_step (const SudokuReason *r, const SudokuStep *step, const SudokuPosition *before)
{
  g_autofree char *text = NULL;

  if (step->technique == SUDOKU_TECHNIQUE_NAKED_SINGLE)
    sudoku_reason_say_last_candidate (r, g_array_index (step->placements, SudokuCandidate, 0));
  else if (step->placements->len > 0 && step->units->len == 1 && step->total == 0)
    sudoku_reason_say_last_place (r, g_array_index (step->placements, SudokuCandidate, 0),
                                  g_array_index (step->units, SudokuUnit, 0));
  else
    {
      text = sudoku_step_text (step, before, sudoku_phrases_get_notation (r->phrases));
      SAY (r, "%s", g_strdelimit (text, "\n", ' '));
      line_focus (r)->notes
          = sudoku_cells_or (line_focus (r)->notes, sudoku_reason_open_cells (r, step->cells));
    }
}

/* What the reader needs to check that a sum or a clue has no filling. */
static void
say_contents (const SudokuReason *r, const SudokuPosition *trial, SudokuCells cells)
{
  SUDOKU_FOR_EACH_CELL (cell, cells)
    if (sudoku_position_get_values (trial)[cell] != 0)
      /* Translators: cell; digit */
      SAY (r, _ ("%1$s holds %2$s."), a_cell (r, cell),
           a_digit (r, sudoku_position_get_values (trial)[cell]));
    else
      /* Translators: cell; digits joined by "or" */
      SAY (r, _ ("%1$s can only be %2$s."), a_cell (r, cell),
           any_digit (r, sudoku_position_get_candidates (trial)[cell]));
}

static void
say_contradiction (const SudokuReason *r, const SudokuContradiction *found,
                   const SudokuPosition *trial)
{
  switch (found->kind)
    {
    case SUDOKU_CONTRADICTION_UNIT:
      /* Translators: digit; place */
      SAY (r, _ ("But now %1$s has no place %2$s."), a_digit (r, found->digit),
           in_unit (r, found->unit));
      return;
    case SUDOKU_CONTRADICTION_CAGE:
      /* Translators: subject */
      SAY (r, _ ("But now %s can’t make its sum."), sudoku_phrase_cage (r->phrases, found->cage));
      break;
    case SUDOKU_CONTRADICTION_REST:
      /* Translators: one cell or several; a number */
      SAY (r, _ ("But now the sum of %1$s can’t be %2$d, which the cages around leave for it."),
           all_cells (r, found->cells), found->sum);
      break;
    case SUDOKU_CONTRADICTION_CLUE:
      /* Translators: the name of a rule; cells */
      SAY (r, _ ("But now the rule “%1$s” can’t be kept in %2$s."), sudoku_rule_name (found->rule),
           all_cells (r, found->cells));
      break;
    default:
      /* Translators: cell */
      SAY (r, _ ("But now no digit is left for %s."), all_cells (r, found->cells));
      return;
    }
  say_contents (r, trial, found->cells);
}

static const char *
sums_of_cases (const SudokuReason *r)
{
  g_autoptr (GPtrArray) sums = g_ptr_array_new ();

  for (guint i = 0; i < r->step->turns->len; i++)
    {
      const SudokuTurn *turn = &g_array_index (r->step->turns, SudokuTurn, i);

      if (turn->kind == SUDOKU_TURN_CASE)
        g_ptr_array_add (sums, (gpointer)sudoku_phrase_addition (r->phrases, turn->digits));
    }
  return sudoku_phrase_list (r->phrases, (const char *const *)sums->pdata, (int)sums->len,
                             SUDOKU_LIST_OR);
}

static void
say_split (const SudokuReason *r, const SudokuTurn *turn)
{
  if (turn->kind == SUDOKU_TURN_SPLIT_CELL)
    SAY (r, _ ("%1$s can only be %2$s."), all_cells (r, turn->cells), any_digit (r, turn->digits));
  else if (turn->kind == SUDOKU_TURN_SPLIT_UNIT)
    SAY (r, _ ("%1$s, %2$s has to go at %3$s."), in_unit (r, turn->unit),
         all_digits (r, turn->digits), any_cell (r, turn->cells));
  else
    /* Translators: place; sums joined by "or", such as "1+9 or 2+8" */
    SAY (r, _ ("%1$s, the empty cells can only hold %2$s."),
         sudoku_phrase_in_cage (r->phrases, turn->cage), sums_of_cases (r));
  SAY (r, _ ("Try each case in turn."));
}

static void
say_case (const SudokuReason *r, const SudokuTurn *turn)
{
  if (sudoku_cells_is_one (turn->cells))
    /* Translators: cell; digit */
    SAY (r, _ ("Take the case that %1$s is %2$s."), all_cells (r, turn->cells),
         all_digits (r, turn->digits));
  else
    /* Translators: two or more cells; a sum, such as "1+9" */
    SAY (r, _ ("Take the case that %1$s hold %2$s."), all_cells (r, turn->cells),
         sudoku_phrase_addition (r->phrases, turn->digits));
}

static void
say_turn (const SudokuReason *r, const SudokuTurn *turn, const SudokuPosition *trial)
{
  if (turn->kind == SUDOKU_TURN_SUPPOSE)
    /* Translators: cell; digit */
    SAY (r, _ ("Suppose that %1$s is %2$s, and see what follows."), all_cells (r, turn->cells),
         all_digits (r, turn->digits));
  else if (turn->kind == SUDOKU_TURN_STEP)
    say_step (r, turn->step, trial);
  else if (turn->kind == SUDOKU_TURN_CASE)
    say_case (r, turn);
  else if (turn->kind == SUDOKU_TURN_DEAD_END)
    say_contradiction (r, &turn->contradiction, trial);
  else
    say_split (r, turn);
}

void
sudoku_explain_forcing_chain (const SudokuReason *r)
{
  gboolean has_split = FALSE;
  int n_placed = 0;

  for (guint i = 0; i < r->step->turns->len; i++)
    {
      const SudokuTurn *turn = &g_array_index (r->step->turns, SudokuTurn, i);
      g_autoptr (SudokuPosition) trial = sudoku_position_before_turn (r->position, r->step, i);

      new_line (r);
      /* The board tags each forced digit with this number. */
      if (i > 0 && sudoku_turn_placement (turn).digit != 0)
        SAY (r, "(%d)", ++n_placed);
      else if (turn->kind == SUDOKU_TURN_STEP)
        SAY (r, "•");
      say_turn (r, turn, trial);
      line_focus (r)->n_links = (int)i + 1;
      has_split |= sudoku_turn_is_split (turn);
    }
  new_line (r);
  if (has_split)
    SAY (r, _ ("Every case fails."));
  sudoku_conclude (r);
}
