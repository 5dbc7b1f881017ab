/* Why a puzzle can't be had. */
#include "sudoku-names.h"

#include <glib/gi18n.h>

char *
sudoku_refusal_text (const SudokuRequest *request)
{
  SudokuTechnique technique = SUDOKU_TECHNIQUE_FULL_HOUSE;

  switch (sudoku_request_check (request, &technique))
    {
    case SUDOKU_REFUSAL_NONE:
      break;
    case SUDOKU_REFUSAL_VARIANT:
      return g_strdup (_ ("Custom puzzles can be imported or designed, but not generated."));
    case SUDOKU_REFUSAL_LEVEL:
      return g_strdup (_ ("Extreme puzzles, which need forcing chains, can be imported but not "
                          "generated. The hardest level on offer is Master."));
    case SUDOKU_REFUSAL_TECHNIQUE:
      /* Translators: %1$s is the name of a technique, and %2$s that of a variant */
      return g_strdup_printf (_ ("“%1$s” is never needed in the variant %2$s."),
                              sudoku_technique_name (technique),
                              sudoku_variant_name (sudoku_mix_first (request->mix)));
    case SUDOKU_REFUSAL_ONLY_WITHOUT_TECHNIQUE:
      return g_strdup (_ ("To get a puzzle with only certain techniques, name at least one."));
    case SUDOKU_REFUSAL_MINIMAL:
      return g_strdup (_ ("A Beginner Killer can’t be minimal: its givens are there to make it "
                          "gentle, not to make it unique."));
    }
  return NULL;
}

char *
sudoku_not_found_text (const SudokuRequest *request)
{
  g_autofree char *techniques = sudoku_techniques_name (request->techniques);
  const char *variant = sudoku_variant_name (sudoku_mix_first (request->mix));

  if (!sudoku_techniques_any (request->techniques))
    /* Translators: %1$s is the name of a variant, and %2$s that of a level */
    return g_strdup_printf (_ ("The search ended without such a puzzle (%1$s, %2$s). Try again, or "
                               "ask for less."),
                            variant, sudoku_level_name (request->level));
  if (request->only)
    /* Translators: %1$s is the name of a variant, and %2$s a list of techniques */
    return g_strdup_printf (_ ("The search ended without a puzzle (%1$s) that needs only %2$s. "
                               "These are rare: try again, or allow other techniques too."),
                            variant, techniques);
  /* Translators: %1$s is the name of a variant, and %2$s a list of techniques */
  return g_strdup_printf (_ ("The search ended without a puzzle (%1$s) that needs %2$s. These are "
                             "rare: try again, or choose another variant."),
                          variant, techniques);
}
