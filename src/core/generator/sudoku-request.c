#include "sudoku-attempt.h"

SudokuLevel
sudoku_request_level (const SudokuRequest *request)
{
  if (!sudoku_techniques_any (request->techniques))
    return request->level;
  return sudoku_technique_level (sudoku_techniques_last (request->techniques));
}

gboolean
sudoku_technique_occurs_in (SudokuTechnique technique, SudokuVariant variant)
{
  const SudokuVariantInfo *info = sudoku_variant_info (variant);

  /* In a small unit, the rest of a large subset or fish is a simpler one that comes first. */
  switch (technique)
    {
    case SUDOKU_TECHNIQUE_HIDDEN_TRIPLE:
      return info->size > 6;
    case SUDOKU_TECHNIQUE_NAKED_QUAD:
    case SUDOKU_TECHNIQUE_JELLYFISH:
      return info->size >= 8;
    case SUDOKU_TECHNIQUE_HIDDEN_QUAD:
      return info->size > 8;
    default:
      return sudoku_technique_fits (technique, info->rules);
    }
}

gboolean
sudoku_technique_is_rare_in (SudokuTechnique technique, SudokuVariant variant)
{
  const SudokuVariantInfo *info = sudoku_variant_info (variant);

  switch (technique)
    {
    case SUDOKU_TECHNIQUE_NAKED_QUAD:
    case SUDOKU_TECHNIQUE_HIDDEN_QUAD:
    case SUDOKU_TECHNIQUE_JELLYFISH:
      return TRUE;
    case SUDOKU_TECHNIQUE_HIDDEN_PAIR:
    case SUDOKU_TECHNIQUE_NAKED_TRIPLE:
    case SUDOKU_TECHNIQUE_FINNED_SWORDFISH:
      return info->size < 9;
    case SUDOKU_TECHNIQUE_ALS_XZ:
      return info->size < 9 || (info->rules & SUDOKU_HAS (CAGES)) != 0;
    /* In a Killer, the sums mostly get there first. */
    case SUDOKU_TECHNIQUE_BUG:
    case SUDOKU_TECHNIQUE_X_WING:
    case SUDOKU_TECHNIQUE_SWORDFISH:
    case SUDOKU_TECHNIQUE_XY_WING:
    case SUDOKU_TECHNIQUE_XYZ_WING:
    case SUDOKU_TECHNIQUE_X_CHAIN:
      return (info->rules & SUDOKU_HAS (CAGES)) != 0;
    default:
      return FALSE;
    }
}

SudokuRefusal
sudoku_request_check (const SudokuRequest *request, SudokuTechnique *technique)
{
  if (sudoku_mix_first (request->mix) >= SUDOKU_N_VARIANTS)
    return SUDOKU_REFUSAL_VARIANT;
  if (request->only && !sudoku_techniques_any (request->techniques))
    return SUDOKU_REFUSAL_ONLY_WITHOUT_TECHNIQUE;

  for (SudokuTechnique wanted = 0; wanted < SUDOKU_N_TECHNIQUES; wanted++)
    {
      if (!sudoku_techniques_has (request->techniques, wanted))
        continue;
      if (technique != NULL)
        *technique = wanted;
      if (!sudoku_technique_occurs_in (wanted, sudoku_mix_first (request->mix)))
        return SUDOKU_REFUSAL_TECHNIQUE;
    }

  if (sudoku_request_level (request) >= SUDOKU_N_LEVELS)
    return SUDOKU_REFUSAL_LEVEL;
  if (request->minimal && sudoku_variant_has (sudoku_mix_first (request->mix), SUDOKU_RULE_CAGES)
      && sudoku_request_level (request) == SUDOKU_LEVEL_BEGINNER)
    return SUDOKU_REFUSAL_MINIMAL;
  return SUDOKU_REFUSAL_NONE;
}

SudokuRequest
sudoku_daily_request (int year, int month, int day, SudokuVariant variant, SudokuLevel level)
{
  return (SudokuRequest){ .mix = sudoku_mix_of (variant),
                          .level = level,
                          .seed = ((guint64)year * 100 + month) * 100 + day };
}
