/* Why a puzzle can't be had. */
#include "sudoku-names.h"

#include <glib/gi18n.h>

static gboolean
has_windows (int size)
{
  return sudoku_mix_check (sudoku_mix_make (sudoku_variants_of (SUDOKU_VARIANT_WINDOKU), size))
         == SUDOKU_REFUSAL_NONE;
}

static char *
size_refusal (SudokuMix mix)
{
  g_autofree char *name = sudoku_mix_name ((SudokuMix){ mix.parts });

  if (sudoku_mix_rules (mix) == 0 && sudoku_mix_first (mix) != SUDOKU_VARIANT_CLASSIC)
    /* Translators: the name of a variant */
    return g_strdup_printf (_ ("%s comes only in its own size. For other sizes, choose Classic."),
                            name);
  if ((sudoku_mix_rules (mix) & SUDOKU_HAS (WINDOWS)) != 0 && !has_windows (sudoku_mix_size (mix)))
    return g_strdup (_ ("Windoku’s windows fit only a 4×4, a 9×9 or a 16×16."));
  /* Translators: the name of a variant or a mix; the number of rows */
  return g_strdup_printf (
      _ ("%1$s does not come in the size %2$d×%2$d: no such grid keeps its rules."), name,
      sudoku_mix_size (mix));
}

char *
sudoku_refusal_text (const SudokuRequest *request)
{
  g_autofree char *name = sudoku_mix_name (request->mix);
  SudokuTechnique technique = SUDOKU_TECHNIQUE_FULL_HOUSE;

  switch (sudoku_request_check (request, &technique))
    {
    case SUDOKU_REFUSAL_NONE:
      break;
    case SUDOKU_REFUSAL_VARIANT:
      return g_strdup (_ ("Custom puzzles can be imported or designed, but not generated."));
    case SUDOKU_REFUSAL_LEVEL:
      return g_strdup (_ ("Extreme puzzles can be imported, but not ordered as a level. The "
                          "hardest level on offer is Master."));
    case SUDOKU_REFUSAL_TECHNIQUE:
      /* Translators: %1$s is the name of a technique, and %2$s that of a variant */
      return g_strdup_printf (_ ("“%1$s” is never needed in the variant %2$s."),
                              sudoku_technique_name (technique), name);
    case SUDOKU_REFUSAL_ONLY_WITHOUT_TECHNIQUE:
      return g_strdup (_ ("To get a puzzle with only certain techniques, name at least one."));
    case SUDOKU_REFUSAL_MINIMAL:
      return g_strdup (_ ("A Beginner Killer can’t be minimal: its givens are there to make it "
                          "gentle, not to make it unique."));
    case SUDOKU_REFUSAL_SIZE:
      return size_refusal (request->mix);
    case SUDOKU_REFUSAL_MIX:
      /* Translators: the name of a mix, such as "Killer + X" */
      return g_strdup_printf (_ ("These rules can’t be mixed (%s): no grid keeps them all."), name);
    case SUDOKU_REFUSAL_OVERLAP:
      /* Translators: the name of a mix, such as "Kropki + Consecutive" */
      return g_strdup_printf (
          _ ("These rules can’t be mixed (%s): two of them each say which neighbours differ by 1."),
          name);
    case SUDOKU_REFUSAL_SYMMETRY:
      /* Translators: the name of a variant, with its size */
      return g_strdup_printf (_ ("With this symmetry, so small a puzzle (%s) would never need its "
                                 "rule. Choose mirror, diagonal or no symmetry."),
                              name);
    case SUDOKU_REFUSAL_LEVEL_AT_SIZE:
      if (sudoku_techniques_any (request->techniques))
        /* Translators: the name of a variant; that of a technique */
        return g_strdup_printf (
            _ ("A board this small (%1$s) never needs “%2$s”. Choose a larger size."), name,
            sudoku_technique_name (technique));
      /* Translators: the name of a variant; that of a level */
      return g_strdup_printf (_ ("A board this small is never that hard (%1$s, %2$s). Choose a "
                                 "lower level or a larger size."),
                              name, sudoku_level_name (sudoku_request_level (request)));
    case SUDOKU_REFUSAL_GIVENS_SYMMETRY:
      return g_strdup (_ ("No pattern with this symmetry has that many givens on this board. "
                          "Choose another number, or another symmetry."));
    case SUDOKU_REFUSAL_GIVENS:
      /* Translators: the name of a variant; two numbers */
      return g_strdup_printf (_ ("Such a puzzle (%1$s) has from %2$d to %3$d givens."), name,
                              sudoku_request_possible_givens (request).fewest,
                              sudoku_request_possible_givens (request).most);
    }
  return NULL;
}

char *
sudoku_not_found_text (const SudokuRequest *request)
{
  g_autofree char *techniques = sudoku_techniques_name (request->techniques);
  g_autofree char *variant = sudoku_mix_name (request->mix);

  if (request->givens.counted)
    /* Translators: the name of a variant */
    return g_strdup_printf (_ ("The search ended without such a puzzle (%s) with that many givens. "
                               "Allow a wider range of givens, or another symmetry."),
                            variant);
  if (!sudoku_techniques_any (request->techniques) && request->aim != SUDOKU_AIM_AT_LEVEL)
    /* Translators: the name of a variant */
    return g_strdup_printf (
        _ ("The search ended without such a puzzle (%s). Try again, or ask for less."), variant);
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
