#include "sudoku-generator.h"

/* These hold however the digits are renamed. */
#define RULES_BLIND_TO_DIGITS (SUDOKU_HAS (REGIONS) | SUDOKU_HAS (DIAGONALS) | SUDOKU_HAS (WINDOWS))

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
  return sudoku_technique_occurs_in_mix (technique, sudoku_mix_of (variant));
}

gboolean
sudoku_technique_occurs_in_mix (SudokuTechnique technique, SudokuMix mix)
{
  int size = sudoku_mix_size (mix);

  /* In a small unit, the rest of a large subset or fish is a simpler one that comes first. */
  switch (technique)
    {
    case SUDOKU_TECHNIQUE_HIDDEN_TRIPLE:
      return size > 6;
    case SUDOKU_TECHNIQUE_NAKED_QUAD:
    case SUDOKU_TECHNIQUE_JELLYFISH:
      return size >= 8;
    case SUDOKU_TECHNIQUE_HIDDEN_QUAD:
      return size > 8;
    default:
      return sudoku_technique_fits (technique, sudoku_mix_rules (mix));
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
sudoku_mix_check (SudokuMix mix)
{
  SudokuVariant first = sudoku_mix_first (mix);
  int size = sudoku_mix_size (mix);
  SudokuPuzzle empty;

  if (sudoku_variants_last (mix.parts) >= SUDOKU_N_VARIANTS)
    return SUDOKU_REFUSAL_VARIANT;
  if (sudoku_variants_count (mix.parts) > 1
      && !sudoku_variants_within (mix.parts, sudoku_mixable_variants ()))
    return SUDOKU_REFUSAL_MIX;
  if (size < 0 || size > SUDOKU_MAX_SIZE || (SUDOKU_MIX_SIZES >> size & 1) == 0)
    return SUDOKU_REFUSAL_SIZE;
  /* Such a variant is nothing but its size. */
  if (sudoku_mix_rules (mix) == 0 && first != SUDOKU_VARIANT_CLASSIC && !sudoku_mix_is_preset (mix))
    return SUDOKU_REFUSAL_SIZE;

  sudoku_puzzle_init_for_mix (&empty, mix);
  return sudoku_puzzle_find_flaw (&empty, NULL) == SUDOKU_FLAW_NONE ? SUDOKU_REFUSAL_NONE
                                                                    : SUDOKU_REFUSAL_SIZE;
}

SudokuLevel
sudoku_mix_default_level (SudokuMix mix)
{
  return sudoku_mix_size (mix) == SUDOKU_MIN_SIZE ? SUDOKU_LEVEL_BEGINNER : SUDOKU_LEVEL_MEDIUM;
}

SudokuGivensRange
sudoku_request_possible_givens (const SudokuRequest *request)
{
  /* The least that searches of every grid have found, at sizes 4, 6 and 9. */
  static const int fewest_in_classic[SUDOKU_MAX_SIZE + 1] = { [4] = 4, [6] = 8, [9] = 17 };
  SudokuRules rules = sudoku_mix_rules (request->mix);
  int size = sudoku_mix_size (request->mix);
  SudokuGivensRange range = { TRUE, 0, size * size - 1 };

  /* Two digits that are never given could swap. */
  if ((rules & ~RULES_BLIND_TO_DIGITS) == 0)
    range.fewest = MAX (size - 1, rules == 0 ? fewest_in_classic[MIN (size, SUDOKU_MAX_SIZE)] : 0);
  /* With fewer than four cells open, one is the last of its row or column. */
  if (request->aim == SUDOKU_AIM_AT_LEVEL && sudoku_request_level (request) > SUDOKU_LEVEL_BEGINNER)
    range.most = size * size - 4;
  /* A rule matters only where the others leave a choice, which takes four cells too. */
  if ((rules & ~SUDOKU_HAS (REGIONS)) != 0)
    range.most = size * size - 4;
  return range;
}

static SudokuRefusal
check_givens (const SudokuRequest *request)
{
  SudokuGivensRange possible = sudoku_request_possible_givens (request);
  int fewest = MAX (request->givens.fewest, possible.fewest);
  int most = MIN (request->givens.most, possible.most);

  if (fewest > most)
    return SUDOKU_REFUSAL_GIVENS;
  return sudoku_symmetry_allows (request->symmetry, sudoku_mix_size (request->mix), fewest, most)
             ? SUDOKU_REFUSAL_NONE
             : SUDOKU_REFUSAL_GIVENS_SYMMETRY;
}

SudokuRefusal
sudoku_request_check (const SudokuRequest *request, SudokuTechnique *technique)
{
  SudokuRefusal refusal = sudoku_mix_check (request->mix);

  if (refusal != SUDOKU_REFUSAL_NONE)
    return refusal;
  if (request->only && !sudoku_techniques_any (request->techniques))
    return SUDOKU_REFUSAL_ONLY_WITHOUT_TECHNIQUE;

  for (SudokuTechnique wanted = 0; wanted < SUDOKU_N_TECHNIQUES; wanted++)
    {
      if (!sudoku_techniques_has (request->techniques, wanted))
        continue;
      if (technique != NULL)
        *technique = wanted;
      if (!sudoku_technique_occurs_in_mix (wanted, request->mix))
        return SUDOKU_REFUSAL_TECHNIQUE;
    }

  if (sudoku_request_level (request) >= SUDOKU_N_LEVELS)
    return SUDOKU_REFUSAL_LEVEL;
  if (sudoku_mix_size (request->mix) == SUDOKU_MIN_SIZE && sudoku_mix_rules (request->mix) == 0
      && request->aim == SUDOKU_AIM_AT_LEVEL
      && sudoku_request_level (request) > SUDOKU_LEVEL_BEGINNER)
    return SUDOKU_REFUSAL_LEVEL_AT_SIZE;
  if (request->minimal && (sudoku_mix_rules (request->mix) & SUDOKU_HAS (CAGES)) != 0
      && request->aim == SUDOKU_AIM_AT_LEVEL
      && sudoku_request_level (request) == SUDOKU_LEVEL_BEGINNER)
    return SUDOKU_REFUSAL_MINIMAL;
  return request->givens.counted ? check_givens (request) : SUDOKU_REFUSAL_NONE;
}

SudokuRequest
sudoku_daily_request (int year, int month, int day, SudokuVariant variant, SudokuLevel level)
{
  return (SudokuRequest){ .mix = sudoku_mix_of (variant),
                          .level = level,
                          .seed = ((guint64)year * 100 + month) * 100 + day };
}
