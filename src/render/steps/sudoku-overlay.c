#include "sudoku-overlay.h"

#include "sudoku-blockers.h"
#include "sudoku-step-text.h"

#include <string.h>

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

/* Of several copies of a digit around @cell, the words name the one in the fullest unit. */
static int
choose_witness (const SudokuScene *scene, int cell, SudokuCells copies)
{
  int fewest_open = G_MAXINT;
  int witness = sudoku_cells_first (copies);

  for (SudokuUnitKind kind = 0; kind < SUDOKU_UNIT_HIDDEN_WINDOW; kind++)
    {
      SudokuUnit unit = { kind, sudoku_puzzle_unit_at (scene->puzzle, kind, cell) };
      SudokuCells cells
          = unit.index >= 0 ? sudoku_puzzle_unit_cells (scene->puzzle, unit) : SUDOKU_NO_CELLS;
      int n_open = sudoku_cells_count (sudoku_cells_and (cells, cells_holding (scene, 0)));

      if (sudoku_cells_overlap (cells, copies) && n_open < fewest_open)
        {
          fewest_open = n_open;
          witness = sudoku_cells_first (sudoku_cells_and (cells, copies));
        }
    }
  return witness;
}

static void
explain_naked_single (SudokuOverlay *overlay, const SudokuScene *scene)
{
  SudokuCells peers = sudoku_puzzle_peers (scene->puzzle, overlay->placement.cell);

  overlay->area = peers;
  sudoku_cells_add (&overlay->area, overlay->placement.cell);
  for (int digit = 1; digit <= scene->puzzle->size; digit++)
    {
      int witness = choose_witness (scene, overlay->placement.cell,
                                    sudoku_cells_and (peers, cells_holding (scene, digit)));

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
  for (int i = 0; i < MIN (overlay->n_links, (int)links->len); i++)
    {
      const SudokuLink *link = &g_array_index (links, SudokuLink, i);
      SudokuCells from = sudoku_link_from_cells (link);
      SudokuCells to = sudoku_link_to_cells (link);

      if (link->strong)
        {
          mark (overlay->other_pattern, from, sudoku_digit_bit (link->from.digit));
          mark (overlay->pattern, to, sudoku_digit_bit (link->to.digit));
        }
      overlay->shown = sudoku_cells_or (sudoku_cells_or (overlay->shown, link->set),
                                        sudoku_cells_or (from, to));
      overlay->other_cells = sudoku_cells_or (overlay->other_cells, link->set);
    }
}

static void
explain_elimination (SudokuOverlay *overlay, const SudokuScene *scene)
{
  const SudokuStep *step = scene->step;
  SudokuCells pattern = sudoku_cells_or (step->cells, step->other_cells);
  SudokuDigits digit = sudoku_digit_bit (step->digit);
  SudokuDigits digits = step->digits | digit;

  overlay->shown = sudoku_cells_or (pattern, overlay->losers);
  if (!overlay->is_rule_45 && step->technique != SUDOKU_TECHNIQUE_LAW_OF_LEFTOVERS)
    overlay->shown = sudoku_cells_or (overlay->shown, overlay->area);

  switch (step->technique)
    {
    case SUDOKU_TECHNIQUE_FORCING_CHAIN:
      return;
    case SUDOKU_TECHNIQUE_XY_WING:
    case SUDOKU_TECHNIQUE_XYZ_WING:
      mark (overlay->pattern, pattern, (SudokuDigits)~digit);
      mark (overlay->other_pattern, pattern, digit);
      return;
    case SUDOKU_TECHNIQUE_WXYZ_WING:
    case SUDOKU_TECHNIQUE_ALS_XZ:
      /* The sets matter, and not the rest of the units that they lie in. */
      overlay->shown = sudoku_cells_or (pattern, overlay->losers);
      overlay->area = SUDOKU_NO_CELLS;
      G_GNUC_FALLTHROUGH;
    case SUDOKU_TECHNIQUE_UNIQUE_RECTANGLE:
    case SUDOKU_TECHNIQUE_HIDDEN_RECTANGLE:
      mark (overlay->pattern, pattern, step->digits);
      mark (overlay->other_pattern, pattern, digit);
      return;
    case SUDOKU_TECHNIQUE_SUE_DE_COQ:
      /* Each set's digits have a look of their own, in the cells between them too. */
      for (int i = 0; i < 2; i++)
        SUDOKU_FOR_EACH_CELL (cell, step->sets[i])
          mark (i == 0 ? overlay->pattern : overlay->other_pattern,
                sudoku_cells_or (step->cells, step->sets[i]), scene->candidates[cell]);
      return;
    case SUDOKU_TECHNIQUE_HIDDEN_WINDOW:
      overlay->witnesses = step->cells;
      return;
    default:
      break;
    }

  if (step->links->len > 1)
    {
      overlay->other_cells = SUDOKU_NO_CELLS;
      mark_links (overlay, step->links);
      overlay->cells = overlay->n_links < (int)step->links->len
                           ? SUDOKU_NO_CELLS
                           : sudoku_cells_minus (pattern, overlay->other_cells);
      return;
    }
  mark (overlay->pattern, step->cells, digits);
  mark (overlay->other_pattern, step->other_cells, digits);
}

/* The cells of the pattern that may end up holding @digit. */
static SudokuCells
cells_with_marked (const SudokuOverlay *overlay, const SudokuScene *scene, int digit)
{
  const GArray *links = scene->step->links;
  SudokuCells cells = SUDOKU_NO_CELLS;

  if (links->len > 1)
    return sudoku_cells_or (
        sudoku_link_from_cells (&g_array_index (links, SudokuLink, 0)),
        sudoku_link_to_cells (&g_array_index (links, SudokuLink, links->len - 1)));

  SUDOKU_FOR_EACH_CELL (cell, overlay->shown)
    if (sudoku_digits_has (overlay->pattern[cell] | overlay->other_pattern[cell], digit))
      sudoku_cells_add (&cells, cell);
  return cells;
}

/* Nothing else on the board shows why two cells of a hidden window see each other. */
static void
add_hidden_windows (SudokuOverlay *overlay, const SudokuScene *scene)
{
  const GArray *eliminations = scene->step->eliminations;

  for (guint i = 0; i < eliminations->len; i++)
    {
      SudokuCandidate gone = g_array_index (eliminations, SudokuCandidate, i);
      SudokuUnit window
          = { SUDOKU_UNIT_HIDDEN_WINDOW,
              sudoku_puzzle_unit_at (scene->puzzle, SUDOKU_UNIT_HIDDEN_WINDOW, gone.cell) };
      SudokuCells unseen = sudoku_cells_minus (cells_with_marked (overlay, scene, gone.digit),
                                               sudoku_puzzle_peers (scene->puzzle, gone.cell));

      sudoku_cells_remove (&unseen, gone.cell);
      if (window.index >= 0
          && sudoku_cells_overlap (unseen, sudoku_puzzle_unit_cells (scene->puzzle, window)))
        overlay->unmarked
            = sudoku_cells_or (overlay->unmarked, sudoku_puzzle_unit_cells (scene->puzzle, window));
    }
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

static gboolean
has_part (const SudokuStep *step)
{
  return step->part != SUDOKU_NO_PART && step->links->len == 0;
}

static SudokuCells
light_clues (SudokuOverlay *overlay, const SudokuScene *scene)
{
  const int clues[] = { scene->step->clue, scene->step->other_clue };
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (gsize i = 0; i < G_N_ELEMENTS (clues); i++)
    if (clues[i] >= 0 && clues[i] < sudoku_puzzle_n_clues (scene->puzzle))
      {
        overlay->clues[i] = clues[i] + 1;
        cells = sudoku_cells_or (
            cells, sudoku_clue_cell_set (sudoku_puzzle_clue (scene->puzzle, clues[i])));
      }
  return cells;
}

/* The clue itself stands out. An edge under a rule such as Non-Consecutive has none to show. */
static void
explain_clue (SudokuOverlay *overlay, const SudokuScene *scene)
{
  const SudokuStep *step = scene->step;
  SudokuDigits digits = step->digits | sudoku_digit_bit (step->digit);

  if (!sudoku_cells_any (light_clues (overlay, scene)) && !sudoku_cells_any (overlay->area))
    overlay->area = step->other_cells;
  if (step->technique == SUDOKU_TECHNIQUE_CLUE_COMBINATION && step->clue != SUDOKU_NO_CLUE
      && sudoku_rule_info (step->rule)->shape == SUDOKU_SHAPE_EDGE)
    overlay->run = step->other_cells;
  overlay->cells = sudoku_cells_or (step->cells, step->other_cells);
  overlay->other_cells = SUDOKU_NO_CELLS;
  if (step->placements->len == 0)
    overlay->shown = sudoku_cells_or (overlay->cells, overlay->losers);
  mark (overlay->pattern, step->cells, digits);

  for (guint i = 0; i < step->needs->len; i++)
    {
      SudokuNeed need = g_array_index (step->needs, SudokuNeed, i);
      SudokuCells unit = sudoku_puzzle_unit_cells (scene->puzzle, need.unit);

      overlay->area = sudoku_cells_or (overlay->area, unit);
      mark (overlay->other_pattern, sudoku_cells_and (unit, step->other_cells),
            sudoku_digit_bit (need.digit));
    }
}

static void
explain (SudokuOverlay *overlay, const SudokuScene *scene)
{
  const SudokuStep *step = scene->step;

  overlay->other_area = cells_of_units (scene->puzzle, step->other_units);
  overlay->n_links = scene->has_focus && !scene->focus.concluded
                         ? scene->focus.n_links
                         : (int)MAX (step->links->len, step->turns->len);
  overlay->cells = step->cells;
  overlay->other_cells = step->other_cells;
  overlay->losers = cells_of_candidates (step->eliminations);
  mark_candidates (overlay->struck, step->eliminations);

  if (is_rule_45 (step))
    {
      overlay->is_rule_45 = TRUE;
      overlay->counted = cages_counted (scene, overlay->area);
      overlay->cells = SUDOKU_NO_CELLS;
    }
  else if (step->sum > 0)
    overlay->counted = cage_of_step (scene);

  if (has_part (step))
    explain_clue (overlay, scene);
  else if (overlay->placement.digit != 0)
    explain_placement (overlay, scene);
  else
    explain_elimination (overlay, scene);
  /* A step that names the units that it acts on needs no more. */
  if (step->other_units->len == 0 && step->technique != SUDOKU_TECHNIQUE_FORCING_CHAIN)
    add_hidden_windows (overlay, scene);
}

static void
follow_names (SudokuOverlay *overlay, const SudokuFocus *focus)
{
  overlay->shown = sudoku_cells_or (overlay->shown, focus->notes);
  overlay->unmarked = sudoku_cells_or (overlay->unmarked, focus->unmarked);
  overlay->regions = focus->regions;
  overlay->windows = focus->windows;
}

/* Adds what the words speak of, and holds back what they have not come to yet. */
static void
follow_reason (SudokuOverlay *overlay, const SudokuScene *scene)
{
  const SudokuFocus *focus = &scene->focus;

  follow_names (overlay, focus);
  if (sudoku_cells_any (focus->witnesses) && !sudoku_cells_any (overlay->blocked))
    overlay->witnesses = SUDOKU_NO_CELLS;
  overlay->witnesses = sudoku_cells_minus (sudoku_cells_or (overlay->witnesses, focus->witnesses),
                                           cells_holding (scene, 0));
  overlay->settled = focus->settled;
  memcpy (overlay->earlier, focus->earlier, sizeof overlay->earlier);
  for (int cell = 0; cell < sudoku_puzzle_n_cells (scene->puzzle); cell++)
    if (focus->earlier[cell] != 0)
      sudoku_cells_add (&overlay->shown, cell);
  if (focus->concluded)
    return;

  overlay->placement.digit = 0;
  memcpy (overlay->struck, focus->struck, sizeof overlay->struck);
  SUDOKU_FOR_EACH_CELL (cell, overlay->losers)
    if (focus->struck[cell] == 0)
      sudoku_cells_remove (&overlay->losers, cell);
}

/* Shows just what the first stage of a hint names. */
static void
point_out (SudokuOverlay *overlay, const SudokuScene *scene)
{
  SudokuFocus focus = scene->focus;

  if (!scene->has_focus)
    {
      g_autoptr (SudokuExplanation) words
          = sudoku_step_point_out (scene->step, scene->puzzle, SUDOKU_NOTATION_NUMBERS);

      sudoku_explanation_focus (words, -1, &focus);
    }
  follow_names (overlay, &focus);
  overlay->outlined = overlay->area = sudoku_cells_or (focus.area, focus.cells);
  overlay->digit = focus.digit;
  if (focus.digit != 0)
    overlay->cells = cells_holding (scene, focus.digit);

  if (!has_part (scene->step))
    return;
  if (sudoku_cells_any (overlay->area) && scene->step->technique != SUDOKU_TECHNIQUE_CLUE_POINTING
      && sudoku_cells_within (overlay->area, light_clues (overlay, scene)))
    overlay->outlined = SUDOKU_NO_CELLS;
  else
    overlay->clues[0] = overlay->clues[1] = 0;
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

  if (scene->step_view == SUDOKU_STEP_VIEW_WHERE)
    point_out (overlay, scene);
  else
    {
      overlay->area
          = sudoku_cells_or (cells_of_units (scene->puzzle, step->units), cage_of_step (scene));
      explain (overlay, scene);
      overlay->outlined = overlay->area;
      if (scene->has_focus)
        follow_reason (overlay, scene);
      if (step->turns->len > 0)
        sudoku_overlay_follow_turns (overlay, scene);
    }
  overlay->shown = sudoku_cells_and (overlay->shown, cells_holding (scene, 0));
}
