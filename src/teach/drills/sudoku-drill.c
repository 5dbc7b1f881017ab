/* Most techniques turn up in the solves of a few puzzles that are dug with no aim, which is far
 * quicker than designing a puzzle around one. The generator is asked only where they don't. */
#include "sudoku-drill.h"

#include "sudoku-lessons.h"
#include "sudoku-names.h"
#include "sudoku-random.h"

#include <glib/gi18n.h>

/* In puzzles like a Classic. One with cages or clues takes as long as ten of those. */
#define DIGS 200
#define COST_OF_CLUES 10
/* The generator designs no puzzle for a forcing chain, so the digs go on for longer. */
#define PATIENCE_FOR_FORCING 50
/* A shortcut by uniqueness may bypass the step that a puzzle was designed around. */
#define DESIGNS 12

static SudokuRequest
design_request (SudokuTechnique technique, SudokuMix mix)
{
  SudokuRequest request = sudoku_practice_request (mix, sudoku_techniques_of (technique));

  /* One position shows nothing of a puzzle's symmetry or pacing. */
  request.symmetry = SUDOKU_SYMMETRY_NONE;
  request.unpaced = TRUE;
  return request;
}

/* What decides whether a drill can exist. Where any chain can occur, a forcing one can. */
static SudokuRequest
deciding_request (SudokuTechnique technique, SudokuMix mix)
{
  return design_request (
      technique == SUDOKU_TECHNIQUE_FORCING_CHAIN ? SUDOKU_TECHNIQUE_AIC : technique, mix);
}

gboolean
sudoku_drill_exists (SudokuTechnique technique, SudokuMix mix)
{
  SudokuRequest request = deciding_request (technique, mix);

  return sudoku_lesson_exists (technique)
         && sudoku_request_check (&request, NULL) == SUDOKU_REFUSAL_NONE;
}

char *
sudoku_drill_refusal_text (const SudokuDrillOrder *order)
{
  SudokuRequest request = deciding_request (order->technique, order->mix);

  if (!sudoku_lesson_exists (order->technique))
    return g_strdup (_ ("Revealing a digit is no technique, so it has no drills."));
  return sudoku_refusal_text (&request);
}

char *
sudoku_drill_not_found_text (const SudokuDrillOrder *order)
{
  SudokuRequest request = design_request (order->technique, order->mix);

  return sudoku_not_found_text (&request);
}

void
sudoku_drill_free (SudokuDrill *drill)
{
  sudoku_position_free (drill->position);
  g_ptr_array_unref (drill->answers);
  g_free (drill);
}

static guint
count_placing (const GPtrArray *steps)
{
  guint count = 0;

  for (guint i = 0; i < steps->len; i++)
    count += ((const SudokuStep *)steps->pdata[i])->placements->len > 0;
  return count;
}

/* Whether every candidate that is gone is gone because of a digit on the board. */
static gboolean
follows_from_digits (const SudokuPosition *position)
{
  const SudokuPuzzle *puzzle = sudoku_position_get_puzzle (position);
  const guint8 *values = sudoku_position_get_values (position);
  g_autoptr (SudokuPosition) plain = sudoku_position_new (puzzle, NULL);

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    if (values[cell] != 0)
      sudoku_position_place (plain, cell, values[cell]);
  return memcmp (sudoku_position_get_candidates (plain), sudoku_position_get_candidates (position),
                 sizeof (SudokuDigits) * sudoku_puzzle_n_cells (puzzle))
         == 0;
}

/* Returns NULL where some answers place and others don't, as a mark could then mean either. */
static SudokuDrill *
drill_at (const SudokuPosition *position, SudokuTechnique technique, const SudokuGrade *grade)
{
  g_autoptr (GPtrArray) answers = sudoku_position_find_all (position, technique);
  guint n_placing = count_placing (answers);
  SudokuDrill *drill;

  if (n_placing > 0 && n_placing < answers->len)
    return NULL;
  drill = g_new0 (SudokuDrill, 1);
  drill->technique = technique;
  drill->position = sudoku_position_copy (position);
  drill->grade = *grade;
  drill->answers = g_steal_pointer (&answers);
  drill->places = n_placing > 0;
  /* Such a last cell is plain from its sum or its clue, whatever went before. */
  drill->bare
      = drill->places && technique != SUDOKU_TECHNIQUE_BUG
        && (technique == SUDOKU_TECHNIQUE_FULL_HOUSE || technique == SUDOKU_TECHNIQUE_CAGE_LAST_CELL
            || follows_from_digits (position));
  return drill;
}

/* The shortcuts by uniqueness are taken too, so that not even they compete with the answer. */
static SudokuDrill *
walk (const SudokuPuzzle *puzzle, const SudokuGrade *grade, SudokuTechnique technique,
      const SudokuWatch *watch)
{
  g_autoptr (SudokuPosition) position = sudoku_position_new (puzzle, grade->solutions.first);

  for (;;)
    {
      g_autoptr (SudokuStep) step
          = sudoku_position_next_step (position, SUDOKU_STEPS_ASSUME_UNIQUE, watch);
      SudokuDrill *drill = step != NULL && step->technique == technique
                               ? drill_at (position, technique, grade)
                               : NULL;

      /* From a forcing chain on, each step costs more than a new puzzle. */
      if (drill != NULL || step == NULL || step->technique >= SUDOKU_TECHNIQUE_FORCING_CHAIN)
        return drill;
      sudoku_position_apply (position, step);
    }
}

static SudokuOutcome
search (const SudokuDrillOrder *order, SudokuRequest request, int n_puzzles, int n_threads,
        const SudokuWatch *watch, SudokuDrill **drill)
{
  request.seed = sudoku_seed_branch (sudoku_seed_branch (order->seed, order->index),
                                     g_str_hash (sudoku_technique_id (order->technique)));
  for (request.index = 0; request.index < (guint64)n_puzzles; request.index++)
    {
      g_autoptr (SudokuPuzzle) puzzle = NULL;
      SudokuGrade grade;
      SudokuOutcome outcome = sudoku_generate (&request, n_threads, watch, &puzzle, &grade);

      if (outcome != SUDOKU_OUTCOME_DONE)
        return outcome;
      *drill = walk (puzzle, &grade, order->technique, watch);
      if (*drill != NULL)
        return SUDOKU_OUTCOME_DONE;
    }
  return sudoku_watch_is_cancelled (watch) ? SUDOKU_OUTCOME_CANCELLED : SUDOKU_OUTCOME_OVER_BUDGET;
}

static int
count_digs (SudokuMix mix)
{
  int size = sudoku_mix_size (mix);
  int digs = size > 9 ? DIGS / (size - 9) / (size - 9) + 1 : DIGS;
  gboolean has_clues
      = (sudoku_mix_rules (mix) & (sudoku_rules_with_parts () | SUDOKU_HAS (CAGES))) != 0;

  return has_clues ? digs / COST_OF_CLUES + 1 : digs;
}

SudokuOutcome
sudoku_drill_make (const SudokuDrillOrder *order, int n_threads, const SudokuWatch *watch,
                   SudokuDrill **drill)
{
  SudokuRequest dig
      = { .mix = order->mix, .symmetry = SUDOKU_SYMMETRY_NONE, .aim = SUDOKU_AIM_ANYWHERE };
  int digs = count_digs (order->mix);
  SudokuOutcome outcome;

  g_return_val_if_fail (sudoku_drill_exists (order->technique, order->mix),
                        SUDOKU_OUTCOME_OVER_BUDGET);

  if (order->technique == SUDOKU_TECHNIQUE_FORCING_CHAIN)
    return search (order, dig, digs * PATIENCE_FOR_FORCING, 1, watch, drill);
  outcome = search (order, dig, digs, 1, watch, drill);
  if (outcome != SUDOKU_OUTCOME_OVER_BUDGET)
    return outcome;
  return search (order, design_request (order->technique, order->mix), DESIGNS, n_threads, watch,
                 drill);
}
