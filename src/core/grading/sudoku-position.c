#include "sudoku-position-private.h"

#include "sudoku-dead-end.h"
#include "sudoku-finders.h"
#include "sudoku-ladder.h"

#include <string.h>

/* What copies of a position share. */
typedef struct
{
  SudokuPuzzle *puzzle;
  gboolean has_solution;
  guint8 solution[SUDOKU_MAX_CELLS];
  SudokuLayout layout;
} Setting;

struct _SudokuPosition
{
  Setting *setting;
  SudokuGrid grid;
};

SudokuPosition *
sudoku_position_new (const SudokuPuzzle *puzzle, const guint8 *solution)
{
  SudokuPosition *position = g_new0 (SudokuPosition, 1);
  Setting *setting = g_atomic_rc_box_new0 (Setting);

  setting->puzzle = sudoku_puzzle_copy (puzzle);
  setting->has_solution = solution != NULL;
  if (solution != NULL)
    memcpy (setting->solution, solution, sudoku_puzzle_n_cells (puzzle));
  sudoku_layout_init (&setting->layout, puzzle);

  position->setting = setting;
  sudoku_grid_init (&position->grid, &setting->layout, puzzle->givens);
  return position;
}

SudokuPosition *
sudoku_position_copy (const SudokuPosition *position)
{
  g_atomic_rc_box_acquire (position->setting);
  return g_memdup2 (position, sizeof *position);
}

static void
clear_setting (gpointer setting)
{
  sudoku_puzzle_free (((Setting *)setting)->puzzle);
  sudoku_layout_clear (&((Setting *)setting)->layout);
}

void
sudoku_position_free (SudokuPosition *position)
{
  if (position == NULL)
    return;
  g_atomic_rc_box_release_full (position->setting, clear_setting);
  g_free (position);
}

const SudokuPuzzle *
sudoku_position_get_puzzle (const SudokuPosition *position)
{
  return position->setting->puzzle;
}

const guint8 *
sudoku_position_get_values (const SudokuPosition *position)
{
  return position->grid.values;
}

const SudokuDigits *
sudoku_position_get_candidates (const SudokuPosition *position)
{
  return position->grid.candidates;
}

gboolean
sudoku_position_is_solved (const SudokuPosition *position)
{
  return sudoku_grid_is_solved (&position->grid);
}

gboolean
sudoku_position_is_broken (const SudokuPosition *position)
{
  SudokuContradiction found;

  return position->grid.broken || sudoku_find_dead_end (&position->grid, &found)
         || sudoku_find_unfillable (&position->grid, &found);
}

int
sudoku_position_count_parts (const SudokuPosition *position)
{
  return position->grid.layout->parts != NULL ? position->grid.layout->parts->count : 0;
}

const SudokuPart *
sudoku_position_get_part (const SudokuPosition *position, int part)
{
  g_assert (part >= 0 && part < sudoku_position_count_parts (position));

  return &sudoku_parts_get (position->grid.layout->parts, part)->part;
}

gboolean
sudoku_position_fill_part (const SudokuPosition *position, int part, const SudokuDigits *options,
                           SudokuDigits *possible)
{
  const SudokuLayout *layout = position->grid.layout;
  const SudokuPart *shape = sudoku_position_get_part (position, part);
  SudokuDigits offered[SUDOKU_MAX_PART_CELLS];
  SudokuDigits kept[SUDOKU_MAX_PART_CELLS];
  SudokuFill fill;
  gboolean any;

  for (int i = 0; i < shape->n_cells; i++)
    offered[i] = options[shape->cells[i]];
  sudoku_fill_init (&fill, sudoku_parts_get (layout->parts, part), layout->size, layout->sight);
  if (possible == NULL)
    return sudoku_fill_find (&fill, offered);
  any = sudoku_fill_support (&fill, offered, kept);
  for (int i = 0; i < shape->n_cells; i++)
    possible[shape->cells[i]] = kept[i];
  return any;
}

int
sudoku_position_find_broken_part (const SudokuPosition *position, SudokuCandidate one,
                                  SudokuCandidate other)
{
  const SudokuParts *parts = position->grid.layout->parts;

  return parts != NULL
             ? sudoku_parts_find_broken (parts, one.cell, one.digit, other.cell, other.digit)
             : SUDOKU_NO_PART;
}

void
sudoku_position_place (SudokuPosition *position, int cell, int digit)
{
  if (position->grid.values[cell] == 0)
    sudoku_grid_place (&position->grid, cell, digit);
}

void
sudoku_position_eliminate (SudokuPosition *position, int cell, SudokuDigits digits)
{
  position->grid.candidates[cell] &= ~digits;
}

void
sudoku_position_apply (SudokuPosition *position, const SudokuStep *step)
{
  for (guint i = 0; i < step->eliminations->len; i++)
    {
      SudokuCandidate gone = g_array_index (step->eliminations, SudokuCandidate, i);

      sudoku_position_eliminate (position, gone.cell, sudoku_digit_bit (gone.digit));
    }
  for (guint i = 0; i < step->placements->len; i++)
    {
      SudokuCandidate placed = g_array_index (step->placements, SudokuCandidate, i);

      sudoku_position_place (position, placed.cell, placed.digit);
    }
}

SudokuPosition *
sudoku_position_before_turn (const SudokuPosition *position, const SudokuStep *step, guint turn)
{
  SudokuPosition *trial = sudoku_position_copy (position);
  const SudokuTurn *turns = &g_array_index (step->turns, SudokuTurn, 0);
  guint own_case = turn;
  gboolean in_other_case = FALSE;

  while (own_case > 0 && turns[own_case].kind != SUDOKU_TURN_CASE)
    own_case--;
  for (guint i = 0; i < turn; i++)
    {
      if (turns[i].kind == SUDOKU_TURN_CASE)
        in_other_case = i != own_case;
      if (in_other_case)
        continue;
      if (turns[i].step != NULL)
        sudoku_position_apply (trial, turns[i].step);
      else if (turns[i].kind == SUDOKU_TURN_SUPPOSE || turns[i].kind == SUDOKU_TURN_CASE)
        sudoku_grid_suppose (&trial->grid, turns[i].cells, turns[i].digits);
    }
  return trial;
}

/* Finders keep notes in the grid, so they get a position of their own. */
static GPtrArray *
start_recording (SudokuSearch *search, SudokuPosition *scratch)
{
  const Setting *setting = scratch->setting;

  sudoku_search_init (search, &scratch->grid, setting->has_solution ? setting->solution : NULL);
  search->steps = g_ptr_array_new_with_free_func ((GDestroyNotify)sudoku_step_unref);
  return search->steps;
}

typedef enum
{
  UNTIL_STEP,
  UNTIL_PLACEMENT,
  UNTIL_SOLVED,
} Until;

static GPtrArray *
record_steps (const SudokuPosition *position, SudokuStepFlags flags, const SudokuWatch *watch,
              Until until)
{
  SudokuTechniques techniques = sudoku_ladder_up_to (position->grid.layout, SUDOKU_LEVEL_EXTREME);
  SudokuPosition scratch = *position;
  SudokuSearch search;
  g_autoptr (GPtrArray) steps = start_recording (&search, &scratch);

  if ((flags & SUDOKU_STEPS_ASSUME_UNIQUE) != 0)
    techniques = sudoku_techniques_or (techniques, SUDOKU_UNIQUENESS_TECHNIQUES);
  search.first_only = TRUE;

  while (scratch.grid.n_open > 0)
    {
      const SudokuStep *step;

      if (sudoku_watch_is_cancelled (watch))
        return NULL;
      if (!sudoku_ladder_run_simplest (&search, techniques))
        break;
      step = steps->pdata[steps->len - 1];
      if (until == UNTIL_STEP
          || (until == UNTIL_PLACEMENT
              && (step->placements->len > 0
                  || sudoku_technique_level (step->technique) == SUDOKU_LEVEL_EXTREME)))
        break;
      sudoku_position_apply (&scratch, step);
      search.surveyed = FALSE;
    }
  return g_steal_pointer (&steps);
}

SudokuStep *
sudoku_position_next_step (const SudokuPosition *position, SudokuStepFlags flags,
                           const SudokuWatch *watch)
{
  g_autoptr (GPtrArray) steps = record_steps (position, flags, watch, UNTIL_STEP);

  return steps != NULL && steps->len > 0 ? sudoku_step_ref (steps->pdata[0]) : NULL;
}

GPtrArray *
sudoku_position_all_steps_to_placement (const SudokuPosition *position, SudokuStepFlags flags,
                                        const SudokuWatch *watch)
{
  return record_steps (position, flags, watch, UNTIL_PLACEMENT);
}

GPtrArray *
sudoku_position_solve (const SudokuPosition *position, SudokuStepFlags flags,
                       const SudokuWatch *watch)
{
  return record_steps (position, flags, watch, UNTIL_SOLVED);
}

GPtrArray *
sudoku_position_find_all (const SudokuPosition *position, SudokuTechnique technique)
{
  SudokuPosition scratch = *position;
  SudokuSearch search;
  GPtrArray *steps = start_recording (&search, &scratch);

  search.out_of_turn = TRUE;
  sudoku_ladder_run (&search, technique);
  return steps;
}

SudokuStep *
sudoku_position_refute (const SudokuPosition *position, SudokuCandidate candidate)
{
  SudokuPosition scratch = *position;
  SudokuSearch search;
  g_autoptr (GPtrArray) steps = start_recording (&search, &scratch);

  search.technique = SUDOKU_TECHNIQUE_FORCING_CHAIN;
  if (sudoku_digits_has (scratch.grid.candidates[candidate.cell], candidate.digit))
    sudoku_find_forcing_chain_against (&search, &candidate);
  return steps->len > 0 ? sudoku_step_ref (steps->pdata[0]) : NULL;
}
