/* The arithmetic of a step, in signs that need no translation. */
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

char *
sudoku_overlay_arithmetic (const SudokuOverlay *overlay, const SudokuScene *scene)
{
  if (scene->step == NULL || scene->step_view != SUDOKU_STEP_VIEW_WHY)
    return NULL;
  if (overlay->is_rule_45)
    return rule_45_arithmetic (overlay, scene);
  return sudoku_cells_count (overlay->counted) > 1 ? cage_arithmetic (overlay, scene) : NULL;
}
