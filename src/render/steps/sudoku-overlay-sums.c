/* The arithmetic of a step, in signs that need no translation. */
#include "sudoku-names.h"
#include "sudoku-overlay.h"
#include "sudoku-sums.h"

#define MAX_SUMS_SHOWN 7
#define MAX_COMBINATIONS_SHOWN 5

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
  if (n_cages == 0 || n_cages > MAX_SUMS_SHOWN)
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
          g_string_append_printf (text, "%s%s", separator, sudoku_scene_digit_name (scene, digit));
          separator = "+";
        }
    }
}

static char *
cage_arithmetic (const SudokuOverlay *overlay, const SudokuScene *scene)
{
  const SudokuStep *step = scene->step;
  int n_open = 0;
  int sum = scene->puzzle->cage_sums[step->cage];
  GString *text = g_string_new (NULL);

  if (sum != step->sum)
    g_string_printf (text, "%d − %d = ", sum, sum - step->sum);
  g_string_append_printf (text, "%d", step->sum);
  SUDOKU_FOR_EACH_CELL (cell, overlay->counted)
    n_open += scene->values[cell] == 0;
  if (n_open > 1)
    append_combinations (text, scene);
  return g_string_free (text, FALSE);
}

/* "4 + r2c3": the digit of each cell, or else its name. */
static void
append_terms (GString *text, const SudokuOverlay *overlay, const SudokuScene *scene,
              const guint8 *cells, int n_cells)
{
  for (int i = 0; i < n_cells; i++)
    {
      int digit = scene->values[cells[i]];
      g_autofree char *name = sudoku_cell_name (scene->puzzle, cells[i]);

      if (digit == 0 && overlay->placement.cell == cells[i])
        digit = overlay->placement.digit;
      g_string_append_printf (text, "%s%s", i > 0 ? " + " : "",
                              digit != 0 ? sudoku_scene_digit_name (scene, digit) : name);
    }
}

/* Only the stretches that the step compares. */
static void
append_stretches (GString *text, const SudokuOverlay *overlay, const SudokuScene *scene,
                  const SudokuClue *clue)
{
  const guint8 *regions = scene->puzzle->regions;
  gboolean compared = TRUE;
  int start = 0;

  for (int i = 0; i < clue->n_cells; i++)
    {
      compared = compared && sudoku_cells_has (&scene->step->other_cells, clue->cells[i]);
      if (i + 1 < clue->n_cells && regions[clue->cells[i + 1]] == regions[clue->cells[i]])
        continue;
      if (compared)
        append_terms (g_string_append (text, text->len > 0 ? " = " : ""), overlay, scene,
                      clue->cells + start, i + 1 - start);
      compared = TRUE;
      start = i + 1;
    }
}

/* There is no sum to write out until both ends are placed, with two cells or more between. */
static void
append_sandwich (GString *text, const SudokuOverlay *overlay, const SudokuScene *scene,
                 const SudokuClue *clue)
{
  int ends[2];
  int n_ends = 0;

  for (int i = 0; i < clue->n_cells && n_ends < 2; i++)
    if (scene->values[clue->cells[i]] == 1 || scene->values[clue->cells[i]] == scene->puzzle->size)
      ends[n_ends++] = i;
  if (n_ends < 2 || ends[1] - ends[0] <= 2)
    return;
  g_string_append_printf (text, "%d = ", clue->sum);
  append_terms (text, overlay, scene, clue->cells + ends[0] + 1, ends[1] - ends[0] - 1);
}

static char *
clue_arithmetic (const SudokuOverlay *overlay, const SudokuScene *scene)
{
  const SudokuClue *clue = sudoku_puzzle_clue (scene->puzzle, overlay->clues[0] - 1);
  GString *text = g_string_new (NULL);

  switch (clue->rule)
    {
    case SUDOKU_RULE_ARROW:
      append_terms (text, overlay, scene, clue->cells, 1);
      append_terms (g_string_append (text, " = "), overlay, scene, clue->cells + 1,
                    clue->n_cells - 1);
      break;
    case SUDOKU_RULE_LITTLE_KILLER:
      g_string_append_printf (text, "%d = ", clue->sum);
      append_terms (text, overlay, scene, clue->cells, clue->n_cells);
      break;
    case SUDOKU_RULE_REGION_SUM:
      append_stretches (text, overlay, scene, clue);
      break;
    case SUDOKU_RULE_SANDWICH:
      append_sandwich (text, overlay, scene, clue);
      break;
    default:
      break;
    }
  return g_string_free (text, text->len == 0);
}

char *
sudoku_overlay_arithmetic (const SudokuOverlay *overlay, const SudokuScene *scene)
{
  if (scene->step == NULL || scene->step_view != SUDOKU_STEP_VIEW_WHY)
    return NULL;
  if (overlay->clues[0] != 0)
    return clue_arithmetic (overlay, scene);
  if (overlay->is_rule_45)
    return rule_45_arithmetic (overlay, scene);
  return sudoku_cells_count (overlay->counted) > 1 ? cage_arithmetic (overlay, scene) : NULL;
}
