/* A miss is told what stands against it on the board, and how near it came. No sentence names the
 * technique, as a mixed drill keeps that to itself. */
#include "sudoku-drill-misses.h"

#include "sudoku-reason.h"

/* More places than these are counted, not listed. */
#define MOST_PLACES 3

static SudokuCells
cells_changed (const SudokuStep *step, int digit)
{
  const GArray *changes = step->placements->len > 0 ? step->placements : step->eliminations;
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (guint i = 0; i < changes->len; i++)
    {
      SudokuCandidate change = g_array_index (changes, SudokuCandidate, i);

      if (digit == 0 || change.digit == digit)
        sudoku_cells_add (&cells, change.cell);
    }
  return cells;
}

static gboolean
is_answer_cell (const SudokuDrill *drill, int cell)
{
  for (guint i = 0; i < drill->answers->len; i++)
    if (sudoku_cells_overlap (cells_changed (drill->answers->pdata[i], 0), sudoku_cells_of (cell)))
      return TRUE;
  return FALSE;
}

static void
say_other_places (const SudokuReason *r, SudokuCandidate mark, SudokuUnitKind kind)
{
  SudokuUnit unit = { kind, sudoku_puzzle_unit_at (r->puzzle, kind, mark.cell) };
  SudokuCells others
      = sudoku_reason_places (r, sudoku_puzzle_unit_cells (r->puzzle, unit), mark.digit);
  int count;

  sudoku_cells_remove (&others, mark.cell);
  count = sudoku_cells_count (others);
  if (count > MOST_PLACES)
    /* Translators: place; digit; a number in words, four or more */
    SAY (r, _ ("%1$s, %2$s has %3$s other places."), in_unit (r, unit), a_digit (r, mark.digit),
         sudoku_phrase_count (r->phrases, count));
  else if (count > 0)
    /* Translators: place; digit; cells joined by "or" */
    SAY (r, _ ("%1$s, %2$s could also go at %3$s."), in_unit (r, unit), a_digit (r, mark.digit),
         any_cell (r, others));
}

static void
say_why_not_placed (const SudokuReason *r, const SudokuDrill *drill, SudokuCandidate mark)
{
  gboolean fits = sudoku_digits_has (r->candidates[mark.cell], mark.digit);

  if (!fits)
    {
      /* Translators: cell; digit */
      SAY (r, _ ("%1$s can’t be %2$s."), a_cell (r, mark.cell), a_digit (r, mark.digit));
      sudoku_reason_say_why_none_of (r, mark.cell, sudoku_digit_bit (mark.digit));
    }
  if (is_answer_cell (drill, mark.cell))
    SAY (r, "%s", _ ("The cell is right, but the digit is not."));
  else if (fits)
    /* Translators: cell; digits joined by "or" */
    SAY (r, _ ("So far, %1$s can be %2$s."), a_cell (r, mark.cell),
         any_digit (r, r->candidates[mark.cell]));
  if (!fits)
    return;
  say_other_places (r, mark, SUDOKU_UNIT_REGION);
  if (drill->technique != SUDOKU_TECHNIQUE_HIDDEN_SINGLE)
    return;
  say_other_places (r, mark, SUDOKU_UNIT_ROW);
  say_other_places (r, mark, SUDOKU_UNIT_COLUMN);
}

static gboolean
say_room_in_cage (const SudokuReason *r, SudokuCandidate mark)
{
  SudokuDigits combination;

  if (!sudoku_reason_try_in_cage (r, mark, &combination) || combination == 0)
    return FALSE;
  /* Translators: subject, a cage; an addition such as 1+5+9; digit; cell */
  SAY (r, _ ("%1$s can still be %2$s, with the %3$s at %4$s."),
       sudoku_phrase_cage (r->phrases, r->puzzle->cage_of[mark.cell]),
       sudoku_phrase_addition (r->phrases, combination), a_digit (r, mark.digit),
       a_cell (r, mark.cell));
  return TRUE;
}

/* Narrows @options to one way of filling the part, which must have one. */
static void
settle_part (const SudokuReason *r, int index, SudokuDigits *options)
{
  SUDOKU_FOR_EACH_CELL (cell, sudoku_position_get_part (r->position, index)->set)
    {
      SudokuDigits possible[SUDOKU_MAX_CELLS];

      sudoku_position_fill_part (r->position, index, options, possible);
      options[cell] = sudoku_digit_bit (sudoku_digits_lowest (possible[cell]));
    }
}

static void
say_filling (const SudokuReason *r, const SudokuPart *part, const SudokuDigits *options,
             SudokuCandidate mark)
{
  const char *entries[SUDOKU_MAX_PART_CELLS];
  int n_entries = 0;

  SUDOKU_FOR_EACH_CELL (cell, part->set)
    if (cell != mark.cell)
      /* Translators: digit; cell */
      entries[n_entries++]
          = sudoku_phrase (r->phrases, C_ ("entry", "%1$s at %2$s"),
                           a_digit (r, sudoku_digits_lowest (options[cell])), a_cell (r, cell));
  /* Translators: digit; cell; a list such as "3 at r1c2 and 4 at r1c3" */
  SAY (r, _ ("%1$s at %2$s keeps the rule, with %3$s."), a_digit (r, mark.digit),
       a_cell (r, mark.cell), sudoku_phrase_list (r->phrases, entries, n_entries, SUDOKU_LIST_AND));
}

/* Shows a filling of the longest part through the cell, if all of them have room for the mark. */
static gboolean
say_room_on_clue (const SudokuReason *r, SudokuCandidate mark)
{
  SudokuDigits options[SUDOKU_MAX_CELLS];
  const SudokuPart *longest = NULL;
  int chosen = SUDOKU_NO_PART;

  for (int cell = 0; cell < sudoku_puzzle_n_cells (r->puzzle); cell++)
    options[cell] = r->candidates[cell] | sudoku_digit_bit (r->values[cell]);
  options[mark.cell] = sudoku_digit_bit (mark.digit);
  for (int i = 0; i < sudoku_position_count_parts (r->position); i++)
    {
      const SudokuPart *part = sudoku_position_get_part (r->position, i);

      if (!sudoku_cells_has (&part->set, mark.cell))
        continue;
      if (!sudoku_position_fill_part (r->position, i, options, NULL))
        return FALSE;
      if (longest == NULL || sudoku_cells_count (part->set) > sudoku_cells_count (longest->set))
        {
          longest = part;
          chosen = i;
        }
    }

  if (longest == NULL)
    /* Translators: cell */
    SAY (r, _ ("No clue runs through %s."), a_cell (r, mark.cell));
  else if (sudoku_cells_is_one (longest->set))
    return FALSE;
  else
    {
      settle_part (r, chosen, options);
      say_filling (r, longest, options, mark);
    }
  return TRUE;
}

/* Where the technique asks what fits a cage or a clue, one filling settles the matter. */
static gboolean
say_room (const SudokuReason *r, SudokuTechnique technique, SudokuCandidate mark)
{
  switch (technique)
    {
    case SUDOKU_TECHNIQUE_CAGE_COMBINATION:
      return say_room_in_cage (r, mark);
    case SUDOKU_TECHNIQUE_CLUE_COMBINATION:
    case SUDOKU_TECHNIQUE_CLUE_TRIPLE:
    case SUDOKU_TECHNIQUE_CLUE_LONG:
      return say_room_on_clue (r, mark);
    default:
      return FALSE;
    }
}

/* The cells of the pattern that may hold the digit, and that all its @targets see. */
static SudokuCells
find_holders (const SudokuReason *r, const SudokuStep *step, SudokuCells targets, int digit)
{
  SudokuCells holders
      = sudoku_reason_places (r, sudoku_cells_or (step->cells, step->other_cells), digit);

  SUDOKU_FOR_EACH_CELL (target, targets)
    holders = sudoku_cells_and (holders, sudoku_reason_sight (r, target));
  return holders;
}

static void
say_how_near (const SudokuReason *r, const SudokuDrill *drill, SudokuCandidate mark)
{
  SudokuCells unseen = SUDOKU_NO_CELLS;
  gboolean right_digit = FALSE;
  gboolean in_pattern = FALSE;

  for (guint i = 0; i < drill->answers->len; i++)
    {
      const SudokuStep *step = drill->answers->pdata[i];
      SudokuCells targets = cells_changed (step, mark.digit);

      if (!sudoku_cells_any (targets))
        continue;
      right_digit = TRUE;
      in_pattern |= sudoku_cells_has (&step->cells, mark.cell)
                    || sudoku_cells_has (&step->other_cells, mark.cell);
      unseen = sudoku_cells_minus (find_holders (r, step, targets, mark.digit),
                                   sudoku_reason_sight (r, mark.cell));
    }

  if (in_pattern)
    /* Translators: cell */
    SAY (r, _ ("%s is part of the pattern. Mark what the pattern rules out."),
         a_cell (r, mark.cell));
  else if (is_answer_cell (drill, mark.cell))
    SAY (r, "%s", _ ("The cell is right, but the digit is not."));
  else if (sudoku_cells_any (unseen))
    /* Translators: cell; another cell */
    SAY (r, _ ("The digit is right, but %1$s doesn’t see %2$s, where the pattern may put it."),
         a_cell (r, mark.cell), a_cell (r, sudoku_cells_first (unseen)));
  else if (right_digit)
    SAY (r, "%s", _ ("The digit is right, but the cell is not."));
  else
    /* Translators: digit */
    SAY (r, _ ("The step to find rules out no %s at all."), a_digit (r, mark.digit));
}

static void
say_why_it_stays (const SudokuReason *r, const SudokuDrill *drill, SudokuCandidate mark)
{
  if (say_room (r, drill->technique, mark))
    return;
  if (drill->grade.solutions.first[mark.cell] == mark.digit)
    /* Translators: cell; digit */
    SAY (r, _ ("%1$s is %2$s in the solution, so nothing can rule that out."),
         a_cell (r, mark.cell), a_digit (r, mark.digit));
  else
    /* Translators: digit; cell */
    SAY (r, _ ("The %1$s at %2$s does go later, but by other means."), a_digit (r, mark.digit),
         a_cell (r, mark.cell));
  /* The answers have just one of the forcing chains, so they don't say what is near. */
  if (drill->technique != SUDOKU_TECHNIQUE_FORCING_CHAIN)
    say_how_near (r, drill, mark);
}

SudokuExplanation *
sudoku_drill_explain_miss (const SudokuDrill *drill, SudokuCandidate mark, SudokuNotation notation)
{
  const SudokuPuzzle *puzzle = sudoku_position_get_puzzle (drill->position);
  g_autoptr (SudokuPhrases) phrases = sudoku_phrases_new (puzzle, notation);
  SudokuReason reason = { .phrases = phrases,
                          .step = drill->answers->pdata[0],
                          .puzzle = puzzle,
                          .position = drill->position,
                          .values = sudoku_position_get_values (drill->position),
                          .candidates = sudoku_position_get_candidates (drill->position) };

  (drill->places ? say_why_not_placed : say_why_it_stays) (&reason, drill, mark);
  return sudoku_phrases_take_explanation (phrases);
}
