#include "sudoku-trace.h"

#include "sudoku-ladder.h"
#include "sudoku-score.h"

#include <string.h>

/* What the pacing needs to remember of the steps so far. The hard steps are those of the highest
 * level yet, so their count starts over when it rises. */
typedef struct
{
  int n_empty;
  int run;
  int open_at_first_hard;
  int open_at_last_hard;
  SudokuTechnique hardest;
  int open_at_hardest;
  gboolean paying_off;
} Pacer;

static void
pace_step (Pacer *pacer, SudokuGrade *grade, SudokuTechnique technique, int n_open, gboolean placed)
{
  SudokuLevel level = sudoku_technique_level (technique);
  SudokuPacing *pacing = &grade->pacing;

  if (level > grade->level)
    {
      grade->level = level;
      pacing->hard_steps = 0;
      pacer->open_at_first_hard = n_open;
    }
  if (level == grade->level)
    {
      pacing->hard_steps++;
      pacer->open_at_last_hard = n_open;
      pacer->paying_off &= n_open == pacer->open_at_hardest;
    }
  if (technique > pacer->hardest)
    {
      pacer->hardest = technique;
      pacer->open_at_hardest = n_open;
      pacer->paying_off = TRUE;
      pacing->payoff = 0;
    }

  pacing->payoff += placed && pacer->paying_off;
  pacer->run = placed ? 0 : pacer->run + 1;
  pacing->longest_run = MAX (pacing->longest_run, pacer->run);
}

static void
finish_pacing (const Pacer *pacer, const SudokuLayout *layout, SudokuCells struck,
               SudokuPacing *pacing)
{
  int gaps = pacing->hard_steps - 1;
  int regions = 0;

  pacing->opening = pacer->n_empty - pacer->open_at_first_hard;
  pacing->wall = 100 * pacer->open_at_first_hard / pacer->n_empty;
  if (gaps > 0)
    pacing->spacing = (pacer->open_at_first_hard - pacer->open_at_last_hard + gaps / 2) / gaps;
  for (int region = 0; region < layout->size; region++)
    regions += sudoku_cells_overlap (struck, layout->unit_sets[2 * layout->size + region]);
  pacing->spread = 100 * regions / layout->size;
}

static gboolean
is_last_cell (SudokuTechnique technique)
{
  return technique == SUDOKU_TECHNIQUE_CAGE_LAST_CELL
         || technique == SUDOKU_TECHNIQUE_CLUE_LAST_CELL;
}

static gboolean
is_plain_single (SudokuTechnique technique)
{
  return technique <= SUDOKU_TECHNIQUE_NAKED_SINGLE && !is_last_cell (technique);
}

SudokuOutcome
sudoku_trace (const SudokuGrid *start, const SudokuWatch *watch, SudokuGrade *grade)
{
  SudokuTechniques techniques = sudoku_ladder_up_to (start->layout, SUDOKU_LEVEL_EXTREME);
  SudokuCells struck = SUDOKU_NO_CELLS;
  SudokuEffort effort = { 0 };
  Pacer pacer = { start->n_open };
  SudokuSearch search;
  SudokuGrid grid;

  grade->level = SUDOKU_LEVEL_BEGINNER;
  grade->has_trace = TRUE;
  grade->pacing = (SudokuPacing){ 0 };
  memset (grade->technique_counts, 0, sizeof grade->technique_counts);
  sudoku_grid_copy (&grid, start);
  sudoku_search_init (&search, &grid, grade->solutions.first);
  search.first_only = TRUE;

  sudoku_effort_add_singles (&effort, &grid);
  for (int n_open = grid.n_open; n_open > 0 && sudoku_ladder_run_simplest (&search, techniques);
       n_open = grid.n_open)
    {
      grade->technique_counts[search.technique]++;
      pace_step (&pacer, grade, search.technique, n_open, grid.n_open < n_open);
      if (is_plain_single (search.technique))
        continue;

      if (sudoku_watch_is_cancelled (watch))
        return SUDOKU_OUTCOME_CANCELLED;
      if (sudoku_technique_level (search.technique) >= SUDOKU_LEVEL_MEDIUM)
        struck = sudoku_cells_or (struck, search.struck);
      search.struck = SUDOKU_NO_CELLS;
      sudoku_effort_add_step (&effort, search.technique, n_open);
      if (!is_last_cell (search.technique))
        sudoku_effort_add_singles (&effort, &grid);
    }

  grade->score = sudoku_effort_score (&effort, grade->level);
  if (grade->level >= SUDOKU_LEVEL_MEDIUM)
    finish_pacing (&pacer, grid.layout, struck, &grade->pacing);
  else
    grade->pacing = (SudokuPacing){ 0 };
  return SUDOKU_OUTCOME_DONE;
}

void
sudoku_trace_assuming_unique (const SudokuGrid *start, const guint8 *solution, int *counts)
{
  SudokuTechniques techniques = sudoku_techniques_or (
      sudoku_ladder_up_to (start->layout, SUDOKU_LEVEL_MASTER), SUDOKU_UNIQUENESS_TECHNIQUES);
  SudokuSearch search;
  SudokuGrid grid;

  sudoku_grid_copy (&grid, start);
  sudoku_search_init (&search, &grid, solution);
  search.first_only = TRUE;
  memset (counts, 0, SUDOKU_N_TECHNIQUES * sizeof *counts);
  while (grid.n_open > 0 && sudoku_ladder_run_simplest (&search, techniques))
    counts[search.technique]++;
}
