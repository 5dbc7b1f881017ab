#include "sudoku-overlay.h"

#include "sudoku-blockers.h"
#include "sudoku-glyphs.h"
#include "sudoku-sums.h"

#define MAX_COMBINATIONS_SHOWN 5

static SudokuCells
cells_of_units (const SudokuPuzzle *puzzle, const GArray *units)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (guint i = 0; i < units->len; i++)
    cells = sudoku_cells_or (
        cells, sudoku_puzzle_unit_cells (puzzle, g_array_index (units, SudokuUnit, i)));
  return cells;
}

static SudokuCells
cells_holding (const SudokuScene *scene, int digit)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (int cell = 0; cell < sudoku_puzzle_n_cells (scene->puzzle); cell++)
    if (scene->values[cell] == digit)
      sudoku_cells_add (&cells, cell);
  return cells;
}

static SudokuCells
cells_of_candidates (const GArray *candidates)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (guint i = 0; i < candidates->len; i++)
    sudoku_cells_add (&cells, g_array_index (candidates, SudokuCandidate, i).cell);
  return cells;
}

static SudokuCells
cage_of_step (const SudokuScene *scene)
{
  if (scene->step->cage == SUDOKU_NO_CAGE)
    return SUDOKU_NO_CELLS;
  return sudoku_puzzle_cage_cells (scene->puzzle, scene->step->cage);
}

static gboolean
is_rule_45 (const SudokuStep *step)
{
  return step->technique == SUDOKU_TECHNIQUE_RULE_45
         || step->technique == SUDOKU_TECHNIQUE_RULE_45_PAIR
         || step->technique == SUDOKU_TECHNIQUE_RULE_45_TRIPLE
         || step->technique == SUDOKU_TECHNIQUE_RULE_45_QUAD;
}

static void
mark (SudokuDigits *marks, SudokuCells cells, SudokuDigits digits)
{
  SUDOKU_FOR_EACH_CELL (cell, cells)
    marks[cell] |= digits;
}

static void
mark_candidates (SudokuDigits *marks, const GArray *candidates)
{
  for (guint i = 0; i < candidates->len; i++)
    {
      SudokuCandidate candidate = g_array_index (candidates, SudokuCandidate, i);

      marks[candidate.cell] |= sudoku_digit_bit (candidate.digit);
    }
}

static void
explain_hidden_single (SudokuOverlay *overlay, const SudokuScene *scene)
{
  SudokuCells open = sudoku_cells_and (overlay->area, cells_holding (scene, 0));

  sudoku_cells_remove (&open, overlay->placement.cell);
  /* Those that no digit blocks lost it to a mark or an earlier step, as their candidates show. */
  overlay->shown = open;
  overlay->witnesses = sudoku_take_blocked (scene->puzzle, scene->values, overlay->placement.digit,
                                            &overlay->shown);
  overlay->blocked = sudoku_cells_minus (open, overlay->shown);
}

static void
explain_naked_single (SudokuOverlay *overlay, const SudokuScene *scene)
{
  SudokuCells peers = sudoku_puzzle_peers (scene->puzzle, overlay->placement.cell);

  overlay->area = peers;
  sudoku_cells_add (&overlay->area, overlay->placement.cell);
  for (int digit = 1; digit <= scene->puzzle->size; digit++)
    {
      int witness = sudoku_cells_first (sudoku_cells_and (peers, cells_holding (scene, digit)));

      if (witness >= 0)
        sudoku_cells_add (&overlay->witnesses, witness);
    }
}

static void
explain_placement (SudokuOverlay *overlay, const SudokuScene *scene)
{
  switch (scene->step->technique)
    {
    case SUDOKU_TECHNIQUE_HIDDEN_SINGLE_BOX:
    case SUDOKU_TECHNIQUE_HIDDEN_SINGLE:
    case SUDOKU_TECHNIQUE_HIDDEN_WINDOW:
      explain_hidden_single (overlay, scene);
      break;
    case SUDOKU_TECHNIQUE_NAKED_SINGLE:
      explain_naked_single (overlay, scene);
      break;
    case SUDOKU_TECHNIQUE_BUG:
      overlay->shown = cells_holding (scene, 0);
      mark (overlay->pattern, overlay->area, sudoku_digit_bit (overlay->placement.digit));
      break;
    default:
      break;
    }
}

/* Along a chain, the candidates that would be true are the pattern, and the false the other. */
static void
mark_links (SudokuOverlay *overlay, const GArray *links)
{
  for (guint i = 0; i < links->len; i++)
    {
      const SudokuLink *link = &g_array_index (links, SudokuLink, i);

      if (link->strong)
        {
          overlay->other_pattern[link->from.cell] |= sudoku_digit_bit (link->from.digit);
          overlay->pattern[link->to.cell] |= sudoku_digit_bit (link->to.digit);
        }
      sudoku_cells_add (&overlay->shown, link->from.cell);
      sudoku_cells_add (&overlay->shown, link->to.cell);
    }
}

static void
explain_forcing_chain (SudokuOverlay *overlay, const SudokuScene *scene)
{
  const SudokuStep *step = scene->step;

  mark_candidates (overlay->pattern, step->consequences);
  overlay->dead_end = step->dead_end == SUDOKU_DEAD_END_CELL ? step->cells : overlay->area;
  overlay->area = SUDOKU_NO_CELLS;
  overlay->cells = cells_of_candidates (step->consequences);
  overlay->shown = sudoku_cells_or (overlay->shown, overlay->cells);
}

static void
explain_elimination (SudokuOverlay *overlay, const SudokuScene *scene)
{
  const SudokuStep *step = scene->step;
  SudokuDigits digit = sudoku_digit_bit (step->digit);
  SudokuDigits digits = step->digits | digit;

  overlay->shown = sudoku_cells_or (sudoku_cells_or (step->cells, step->other_cells),
                                    cells_of_candidates (step->eliminations));
  if (!is_rule_45 (step) && step->technique != SUDOKU_TECHNIQUE_LAW_OF_LEFTOVERS)
    overlay->shown = sudoku_cells_or (overlay->shown, overlay->area);

  switch (step->technique)
    {
    case SUDOKU_TECHNIQUE_FORCING_CHAIN:
      explain_forcing_chain (overlay, scene);
      return;
    case SUDOKU_TECHNIQUE_XY_WING:
    case SUDOKU_TECHNIQUE_XYZ_WING:
      mark (overlay->pattern, sudoku_cells_or (step->cells, step->other_cells),
            (SudokuDigits)~digit);
      mark (overlay->other_pattern, sudoku_cells_or (step->cells, step->other_cells), digit);
      return;
    case SUDOKU_TECHNIQUE_WXYZ_WING:
    case SUDOKU_TECHNIQUE_ALS_XZ:
    case SUDOKU_TECHNIQUE_UNIQUE_RECTANGLE:
      mark (overlay->pattern, sudoku_cells_or (step->cells, step->other_cells), step->digits);
      mark (overlay->other_pattern, sudoku_cells_or (step->cells, step->other_cells), digit);
      return;
    case SUDOKU_TECHNIQUE_HIDDEN_WINDOW:
      overlay->witnesses = step->cells;
      return;
    default:
      break;
    }

  if (step->links->len > 1)
    {
      mark_links (overlay, step->links);
      return;
    }
  mark (overlay->pattern, step->cells, digits);
  mark (overlay->other_pattern, step->other_cells, digits);
}

/* Innies are left over by the cages inside the area, and outies by all the cages that touch it. */
static SudokuCells
cages_counted (const SudokuScene *scene, SudokuCells area)
{
  SudokuCells counted = SUDOKU_NO_CELLS;

  for (int cage = 0; cage < scene->puzzle->n_cages; cage++)
    {
      SudokuCells cells = sudoku_puzzle_cage_cells (scene->puzzle, cage);

      if (scene->puzzle->cage_sums[cage] > 0
          && (scene->step->outies ? sudoku_cells_overlap (cells, area)
                                  : sudoku_cells_within (cells, area)))
        counted = sudoku_cells_or (counted, cells);
    }
  return counted;
}

static void
explain (SudokuOverlay *overlay, const SudokuScene *scene)
{
  const SudokuStep *step = scene->step;

  overlay->other_area = cells_of_units (scene->puzzle, step->other_units);
  overlay->cells = step->cells;
  overlay->other_cells = step->other_cells;
  mark_candidates (overlay->struck, step->eliminations);

  if (is_rule_45 (step))
    {
      overlay->counted = cages_counted (scene, overlay->area);
      overlay->cells = SUDOKU_NO_CELLS;
    }
  else if (step->sum > 0)
    overlay->counted = cage_of_step (scene);

  if (overlay->placement.digit != 0)
    explain_placement (overlay, scene);
  else
    explain_elimination (overlay, scene);
}

/* Narrows the area to what sudoku_step_where() asks about, with candidates where it speaks of them.
 */
static void
point_out (SudokuOverlay *overlay, const SudokuScene *scene, SudokuCells changed)
{
  const SudokuStep *step = scene->step;

  switch (step->technique)
    {
    case SUDOKU_TECHNIQUE_NAKED_SINGLE:
    case SUDOKU_TECHNIQUE_REVEAL:
      overlay->area = changed;
      break;
    case SUDOKU_TECHNIQUE_CAGE_MUST_USE:
      overlay->area = cage_of_step (scene);
      break;
    case SUDOKU_TECHNIQUE_LOCKED_CANDIDATES:
      overlay->area = cells_of_units (scene->puzzle, step->units);
      break;
    case SUDOKU_TECHNIQUE_LAW_OF_LEFTOVERS:
      overlay->other_area = cells_of_units (scene->puzzle, step->other_units);
      break;
    case SUDOKU_TECHNIQUE_NAKED_PAIR:
    case SUDOKU_TECHNIQUE_NAKED_TRIPLE:
    case SUDOKU_TECHNIQUE_NAKED_QUAD:
    case SUDOKU_TECHNIQUE_HIDDEN_PAIR:
    case SUDOKU_TECHNIQUE_HIDDEN_TRIPLE:
    case SUDOKU_TECHNIQUE_HIDDEN_QUAD:
      overlay->shown = overlay->area;
      break;
    case SUDOKU_TECHNIQUE_UNIQUE_RECTANGLE:
    case SUDOKU_TECHNIQUE_XY_WING:
    case SUDOKU_TECHNIQUE_XYZ_WING:
    case SUDOKU_TECHNIQUE_W_WING:
    case SUDOKU_TECHNIQUE_WXYZ_WING:
    case SUDOKU_TECHNIQUE_ALS_XZ:
      overlay->shown = overlay->area = sudoku_cells_or (step->cells, step->other_cells);
      break;
    case SUDOKU_TECHNIQUE_X_CHAIN:
    case SUDOKU_TECHNIQUE_XY_CHAIN:
    case SUDOKU_TECHNIQUE_AIC:
      overlay->area = sudoku_cells_of (g_array_index (step->links, SudokuLink, 0).from.cell);
      overlay->shown = cells_holding (scene, 0);
      break;
    case SUDOKU_TECHNIQUE_FORCING_CHAIN:
      overlay->area = changed;
      overlay->shown = cells_holding (scene, 0);
      break;
    case SUDOKU_TECHNIQUE_BUG:
      overlay->shown = overlay->area = cells_holding (scene, 0);
      break;
    default:
      break;
    }
}

void
sudoku_overlay_init (SudokuOverlay *overlay, const SudokuScene *scene)
{
  const SudokuStep *step = scene->step;
  SudokuCells changed;

  *overlay = (SudokuOverlay){ 0 };
  if (step == NULL)
    return;

  changed = sudoku_cells_or (cells_of_candidates (step->placements),
                             cells_of_candidates (step->eliminations));
  if (step->placements->len > 0 && scene->step_view != SUDOKU_STEP_VIEW_WHERE)
    overlay->placement = g_array_index (step->placements, SudokuCandidate, 0);
  if (scene->step_view == SUDOKU_STEP_VIEW_AFTER)
    {
      overlay->cells = changed;
      return;
    }

  overlay->area
      = sudoku_cells_or (cells_of_units (scene->puzzle, step->units), cage_of_step (scene));
  if (scene->step_view == SUDOKU_STEP_VIEW_WHY)
    explain (overlay, scene);
  else
    point_out (overlay, scene, changed);
  overlay->shown = sudoku_cells_and (overlay->shown, cells_holding (scene, 0));
}

static char *
rule_45_arithmetic (const SudokuOverlay *overlay, const SudokuScene *scene)
{
  const SudokuPuzzle *puzzle = scene->puzzle;
  const SudokuStep *step = scene->step;
  int area_total
      = sudoku_cells_count (overlay->area) / puzzle->size * sudoku_unit_total (puzzle->size);
  g_autoptr (GString) sums = g_string_new (NULL);
  GString *text = g_string_new (NULL);
  int n_cages = 0;

  for (SudokuCells left = overlay->counted; sudoku_cells_any (left); n_cages++)
    {
      int cage = puzzle->cage_of[sudoku_cells_first (left)];

      g_string_append_printf (sums, n_cages > 0 ? " + %d" : "%d", puzzle->cage_sums[cage]);
      left = sudoku_cells_minus (left, sudoku_puzzle_cage_cells (puzzle, cage));
    }
  if (n_cages == 0 || n_cages > 7)
    g_string_printf (sums, "%d", area_total + (step->outies ? step->total : -step->total));
  else if (n_cages > 1)
    g_string_append_c (g_string_prepend_c (sums, '('), ')');

  if (step->outies)
    g_string_printf (text, "%s − %d = %d", sums->str, area_total, step->total);
  else
    g_string_printf (text, "%d − %s = %d", area_total, sums->str, step->total);
  if (step->sum != step->total)
    g_string_append_printf (text, "  →  %d − %d = %d", step->total, step->total - step->sum,
                            step->sum);
  return g_string_free (text, FALSE);
}

static void
append_combinations (GString *text, const SudokuScene *scene)
{
  const SudokuStep *step = scene->step;
  g_autoptr (GArray) combinations
      = sudoku_cage_combinations (scene->puzzle, step->cage, scene->values, scene->candidates);
  SudokuDigits needed = step->technique == SUDOKU_TECHNIQUE_CAGE_MUST_USE ? step->digits : 0;
  int n_shown = 0;

  for (guint i = 0; i < combinations->len; i++)
    {
      SudokuDigits digits = g_array_index (combinations, SudokuDigits, i);
      const char *separator = " = ";

      if ((digits & needed) != needed)
        continue;
      if (n_shown++ == MAX_COMBINATIONS_SHOWN)
        {
          g_string_append (text, " = …");
          return;
        }
      SUDOKU_FOR_EACH_DIGIT (digit, digits)
        {
          g_string_append_printf (text, "%s%s", separator,
                                  sudoku_digit_label (digit, scene->letters));
          separator = "+";
        }
    }
}

static char *
cage_arithmetic (const SudokuScene *scene)
{
  const SudokuStep *step = scene->step;
  int sum = scene->puzzle->cage_sums[step->cage];
  GString *text = g_string_new (NULL);

  if (sum != step->sum)
    g_string_printf (text, "%d − %d = ", sum, sum - step->sum);
  g_string_append_printf (text, "%d", step->sum);
  if (sudoku_cells_count (sudoku_cells_and (cage_of_step (scene), cells_holding (scene, 0))) > 1)
    append_combinations (text, scene);
  return g_string_free (text, FALSE);
}

char *
sudoku_overlay_arithmetic (const SudokuOverlay *overlay, const SudokuScene *scene)
{
  if (scene->step == NULL || scene->step_view != SUDOKU_STEP_VIEW_WHY)
    return NULL;
  if (is_rule_45 (scene->step))
    return rule_45_arithmetic (overlay, scene);
  return sudoku_cells_any (overlay->counted) ? cage_arithmetic (scene) : NULL;
}
