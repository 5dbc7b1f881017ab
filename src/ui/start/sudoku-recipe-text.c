#include "sudoku-recipe-text.h"

#include <glib/gi18n.h>

#include "sudoku-names.h"

const char *
sudoku_symmetry_label (SudokuSymmetry symmetry)
{
  static const char *const labels[SUDOKU_N_SYMMETRIES] = {
    [SUDOKU_SYMMETRY_ROTATIONAL] = NC_ ("symmetry", "Half Turn"),
    [SUDOKU_SYMMETRY_QUARTER] = NC_ ("symmetry", "Quarter Turn"),
    [SUDOKU_SYMMETRY_MIRROR] = NC_ ("symmetry", "Mirror"),
    [SUDOKU_SYMMETRY_DIAGONAL] = NC_ ("symmetry", "Diagonal"),
    [SUDOKU_SYMMETRY_NONE] = NC_ ("symmetry", "None"),
  };

  return g_dpgettext2 (NULL, "symmetry", labels[symmetry]);
}

char *
sudoku_recipe_summary (SudokuRecipe recipe)
{
  g_autofree char *symmetry = NULL;

  if (sudoku_recipe_is_plain (recipe))
    return sudoku_variant_summary (sudoku_mix_first (recipe.mix), recipe.mix.size);
  if (recipe.symmetry != SUDOKU_SYMMETRY_ROTATIONAL)
    /* Translators: %s is a kind of symmetry, such as "Mirror". */
    symmetry = g_strdup_printf (_ ("Symmetry: %s"), sudoku_symmetry_label (recipe.symmetry));
  return g_strjoin ("\n", recipe.minimal ? _ ("Your own mix, minimal") : _ ("Your own mix"),
                    symmetry, NULL);
}
