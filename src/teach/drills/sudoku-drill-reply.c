#include "sudoku-drill-reply.h"

#include "sudoku-drill-misses.h"
#include "sudoku-ideas.h"
#include "sudoku-step-text.h"

void
sudoku_drill_reply_clear (SudokuDrillReply *reply)
{
  g_clear_pointer (&reply->step, sudoku_step_unref);
  g_free (reply->text);
  *reply = (SudokuDrillReply){ 0 };
}

static const GArray *
changes_of (const SudokuDrill *drill, const SudokuStep *step)
{
  return drill->places ? step->placements : step->eliminations;
}

static gboolean
makes_mark (const SudokuDrill *drill, const SudokuStep *step, SudokuCandidate mark)
{
  const GArray *changes = changes_of (drill, step);

  for (guint i = 0; i < changes->len; i++)
    if (memcmp (&g_array_index (changes, SudokuCandidate, i), &mark, sizeof mark) == 0)
      return TRUE;
  return FALSE;
}

static int
length_of (const SudokuStep *step)
{
  return (int)step->links->len
         + sudoku_cells_count (sudoku_cells_or (step->cells, step->other_cells));
}

/* The shortest of @steps that makes @mark, or of all for NULL. A whole idea counts, as whoever
 * reads a thermometer from its bulb doesn't stop at the second cell. */
static SudokuStep *
find_shortest (const SudokuDrill *drill, const GPtrArray *steps, const SudokuCandidate *mark)
{
  SudokuStep *shortest = NULL;

  for (guint i = 0; i < steps->len; i++)
    {
      g_autoptr (SudokuStep) idea = sudoku_step_widen (steps->pdata[i], drill->position);

      if ((mark != NULL && !makes_mark (drill, idea, *mark))
          || (shortest != NULL && length_of (shortest) <= length_of (idea)))
        continue;
      g_clear_pointer (&shortest, sudoku_step_unref);
      shortest = g_steal_pointer (&idea);
    }
  return shortest;
}

static SudokuStep *
find_answer (const SudokuDrill *drill, SudokuCandidate mark)
{
  /* Of the many forcing chains in a position, the answers have only the shortest. */
  if (drill->technique == SUDOKU_TECHNIQUE_FORCING_CHAIN)
    return sudoku_position_refute (drill->position, mark);
  return find_shortest (drill, drill->answers, &mark);
}

/* The singles span two levels, but a beginner sees no such line between them. Forcing chains are
 * left out, as one would excuse almost any guess. */
static SudokuStep *
find_aside (const SudokuDrill *drill, SudokuCandidate mark)
{
  SudokuRules rules = sudoku_puzzle_rule_set (sudoku_position_get_puzzle (drill->position));
  SudokuLevel level = MAX (sudoku_technique_level (drill->technique), SUDOKU_LEVEL_EASY);
  SudokuStep *step = NULL;

  for (SudokuTechnique other = drill->technique + 1;
       step == NULL && other < SUDOKU_TECHNIQUE_FORCING_CHAIN
       && sudoku_technique_level (other) <= level;
       other++)
    if (sudoku_technique_fits (other, rules))
      {
        g_autoptr (GPtrArray) steps = sudoku_position_find_all (drill->position, other);

        step = find_shortest (drill, steps, &mark);
      }
  return step;
}

static SudokuMark
weigh (const SudokuDrill *drill, SudokuCandidate mark, SudokuStep **step)
{
  SudokuDigits candidates = sudoku_position_get_candidates (drill->position)[mark.cell];

  if (candidates == 0 || (!drill->places && !sudoku_digits_has (candidates, mark.digit)))
    return SUDOKU_MARK_VOID;
  *step = find_answer (drill, mark);
  if (*step != NULL)
    return SUDOKU_MARK_RIGHT;
  *step = find_aside (drill, mark);
  return *step != NULL ? SUDOKU_MARK_ASIDE : SUDOKU_MARK_WRONG;
}

void
sudoku_drill_judge (const SudokuDrill *drill, SudokuCells cells, int digit, SudokuNotation notation,
                    SudokuDrillReply *reply)
{
  *reply = (SudokuDrillReply){ 0 };
  SUDOKU_FOR_EACH_CELL (cell, cells)
    if (reply->mark != SUDOKU_MARK_WRONG)
      {
        g_autoptr (SudokuStep) step = NULL;
        SudokuMark mark = weigh (drill, (SudokuCandidate){ cell, digit }, &step);

        if (mark <= reply->mark)
          continue;
        sudoku_drill_reply_clear (reply);
        *reply = (SudokuDrillReply){ mark, { cell, digit }, g_steal_pointer (&step) };
      }

  if (reply->step != NULL)
    reply->text = sudoku_step_text (reply->step, drill->position, notation);
  else if (reply->mark == SUDOKU_MARK_WRONG)
    {
      g_autoptr (SudokuExplanation) why
          = sudoku_drill_explain_miss (drill, reply->candidate, notation);
      SudokuFocus focus;

      sudoku_explanation_focus (why, -1, &focus);
      reply->text = sudoku_explanation_text (why, -1);
      reply->named = sudoku_cells_or (focus.cells, focus.witnesses);
    }
}

void
sudoku_drill_reveal (const SudokuDrill *drill, SudokuNotation notation, SudokuDrillReply *reply)
{
  SudokuStep *step = find_shortest (drill, drill->answers, NULL);

  *reply = (SudokuDrillReply){ SUDOKU_MARK_RIGHT,
                               g_array_index (changes_of (drill, step), SudokuCandidate, 0), step,
                               sudoku_step_text (step, drill->position, notation) };
}
