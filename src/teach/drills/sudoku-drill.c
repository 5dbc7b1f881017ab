/* Most techniques turn up in the solves of a few puzzles that are dug with no aim, which is far
 * quicker than designing a puzzle around one. Where they don't, a pattern that is nearly there is
 * completed, and only then is the generator asked. */
#include "sudoku-drill.h"

#include "sudoku-lessons.h"
#include "sudoku-names.h"
#include "sudoku-near-pattern.h"

#include <glib/gi18n.h>

/* In puzzles like a Classic. One with cages or clues takes as long as ten of those. */
#define DIGS 200
#define COST_OF_CLUES 10
/* Times as many, where designing a puzzle is slower still, or for a forcing chain impossible. */
#define PATIENCE 40
#define LOOKS_NEARBY 600
#define WALKS_NEARBY 12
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

char *
sudoku_drill_task_text (SudokuTechnique technique)
{
  /* These are named for a way of reasoning, not for a thing on the board. */
  gboolean is_method
      = technique == SUDOKU_TECHNIQUE_HIDDEN_SINGLE_BOX || !sudoku_technique_fits (technique, 0);

  if (is_method)
    /* Translators: the name of a technique */
    return g_strdup_printf (_ ("Find a Step: %s"), sudoku_technique_name (technique));
  /* Translators: the name of a technique. Where its article varies, write "Find: %s". */
  return g_strdup_printf (_ ("Find the %s"), sudoku_technique_name (technique));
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

typedef struct
{
  SudokuTechnique technique;
  const SudokuWatch *watch;
  SudokuRandom random;
  int n_threads;
  SudokuGrade grade; /* of the puzzle in hand */
} Search;

/* Solves on from @position, and stops before any step beyond @hardest. The shortcuts by uniqueness
 * are taken too, so that not even they compete with the answer. */
static SudokuDrill *
walk (const Search *search, SudokuPosition *position, SudokuTechnique hardest)
{
  for (;;)
    {
      g_autoptr (SudokuStep) step
          = sudoku_position_next_step (position, SUDOKU_STEPS_ASSUME_UNIQUE, search->watch);
      SudokuDrill *drill = step != NULL && step->technique == search->technique
                               ? drill_at (position, search->technique, &search->grade)
                               : NULL;

      if (drill != NULL || step == NULL || step->technique > hardest)
        return drill;
      sudoku_position_apply (position, step);
    }
}

/* From a forcing chain on, each step costs more than a new puzzle. */
static SudokuDrill *
look_along (Search *search, SudokuPosition *start)
{
  return walk (search, start, SUDOKU_TECHNIQUE_FORCING_CHAIN - 1);
}

/* Tries the patterns that are nearly there, at the point where the simpler techniques run out. */
static SudokuDrill *
look_nearby (Search *search, SudokuPosition *position)
{
  SudokuDrill *drill = walk (search, position, search->technique);

  for (int i = 0, n_walks = 0; drill == NULL && i < LOOKS_NEARBY && n_walks < WALKS_NEARBY
                               && !sudoku_position_is_solved (position);
       i++)
    {
      g_autoptr (SudokuPosition) completed = sudoku_near_pattern_complete (
          position, search->grade.solutions.first, search->technique, &search->random);

      if (completed == NULL)
        continue;
      n_walks++;
      drill = walk (search, completed, search->technique);
    }
  return drill;
}

static SudokuOutcome
try_puzzles (Search *search, SudokuRequest request, int n_puzzles,
             SudokuDrill *(*look) (Search *search, SudokuPosition *start), SudokuDrill **drill)
{
  /* A dig is over before a thread has started. */
  int n_threads = sudoku_techniques_any (request.techniques) ? search->n_threads : 1;

  request.seed = sudoku_random_next (&search->random);
  for (request.index = 0; request.index < (guint64)n_puzzles; request.index++)
    {
      g_autoptr (SudokuPuzzle) puzzle = NULL;
      g_autoptr (SudokuPosition) start = NULL;
      SudokuOutcome outcome
          = sudoku_generate (&request, n_threads, search->watch, &puzzle, &search->grade);

      if (outcome != SUDOKU_OUTCOME_DONE)
        return outcome;
      start = sudoku_position_new (puzzle, search->grade.solutions.first);
      *drill = look (search, start);
      if (*drill != NULL)
        return SUDOKU_OUTCOME_DONE;
    }
  return sudoku_watch_is_cancelled (search->watch) ? SUDOKU_OUTCOME_CANCELLED
                                                   : SUDOKU_OUTCOME_OVER_BUDGET;
}

static gboolean
has_clues (SudokuMix mix)
{
  return (sudoku_mix_rules (mix) & (sudoku_rules_with_parts () | SUDOKU_HAS (CAGES))) != 0;
}

/* With clues, a dig leaves so few givens that the first steps come on a board lost in candidates.
 */
static SudokuRequest
dig_request (const SudokuDrillOrder *order)
{
  SudokuRequest request
      = { .mix = order->mix, .symmetry = SUDOKU_SYMMETRY_NONE, .aim = SUDOKU_AIM_ANYWHERE };
  int n_cells = sudoku_mix_size (order->mix) * sudoku_mix_size (order->mix);

  /* A rule for the whole board thins them out by itself, and leaves little to find. */
  if (has_clues (order->mix)
      && (sudoku_mix_rules (order->mix) & sudoku_rules_of_shape (SUDOKU_SHAPE_SWITCH)) == 0
      && sudoku_technique_level (order->technique) <= SUDOKU_LEVEL_MEDIUM)
    request.givens = (SudokuGivensRange){ TRUE, n_cells / 4, n_cells / 2 };
  return request;
}

static int
count_digs (SudokuMix mix)
{
  int size = sudoku_mix_size (mix);
  int digs = size > 9 ? DIGS / (size - 9) / (size - 9) + 1 : DIGS;

  return has_clues (mix) ? digs / COST_OF_CLUES + 1 : digs;
}

SudokuOutcome
sudoku_drill_make (const SudokuDrillOrder *order, int n_threads, const SudokuWatch *watch,
                   SudokuDrill **drill)
{
  SudokuRequest dig = dig_request (order);
  Search search = { order->technique, watch, .n_threads = n_threads };
  int digs = count_digs (order->mix);
  SudokuOutcome outcome;

  g_return_val_if_fail (sudoku_drill_exists (order->technique, order->mix),
                        SUDOKU_OUTCOME_OVER_BUDGET);

  search.random.state = sudoku_seed_branch (sudoku_seed_branch (order->seed, order->index),
                                            g_str_hash (sudoku_technique_id (order->technique)));
  if (order->technique == SUDOKU_TECHNIQUE_FORCING_CHAIN)
    return try_puzzles (&search, dig, digs * PATIENCE, look_along, drill);
  outcome = try_puzzles (&search, dig, digs, look_along, drill);
  if (outcome == SUDOKU_OUTCOME_OVER_BUDGET && sudoku_near_pattern_exists (order->technique))
    outcome = try_puzzles (&search, dig, digs * PATIENCE, look_nearby, drill);
  if (outcome == SUDOKU_OUTCOME_OVER_BUDGET)
    outcome = try_puzzles (&search, design_request (order->technique, order->mix), DESIGNS,
                           look_along, drill);
  return outcome;
}
