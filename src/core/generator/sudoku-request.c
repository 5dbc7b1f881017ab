#include "sudoku-generator.h"

#define RULES_WITH_TRIPLES                                                                         \
  (sudoku_rules_of_shape (SUDOKU_SHAPE_EDGE) | SUDOKU_HAS (WHISPER) | SUDOKU_HAS (ENTROPIC))
#define RULES_WITH_WHOLES                                                                          \
  (SUDOKU_HAS (RENBAN) | SUDOKU_HAS (ARROW) | SUDOKU_HAS (BETWEEN) | SUDOKU_HAS (REGION_SUM)       \
   | SUDOKU_HAS (QUADRUPLE) | sudoku_rules_of_shape (SUDOKU_SHAPE_OUTSIDE))
#define RULES_THAT_ONLY_NARROW (SUDOKU_HAS (SANDWICH) | SUDOKU_HAS (PALINDROME))
/* These hold however the digits are renamed. */
#define RULES_BLIND_TO_DIGITS                                                                      \
  (SUDOKU_HAS (REGIONS) | SUDOKU_HAS (DIAGONALS) | SUDOKU_HAS (WINDOWS) | SUDOKU_HAS (ANTI_KNIGHT) \
   | SUDOKU_HAS (ANTI_KING))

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
  SudokuRules rules = sudoku_mix_rules (mix);
  int size = sudoku_mix_size (mix);

  /* In a small unit, the rest of a large subset or fish is a simpler one that comes first. */
  switch (technique)
    {
    case SUDOKU_TECHNIQUE_HIDDEN_TRIPLE:
      return size > 6;
    case SUDOKU_TECHNIQUE_NAKED_QUAD:
    case SUDOKU_TECHNIQUE_JELLYFISH:
    case SUDOKU_TECHNIQUE_FINNED_JELLYFISH:
      return size >= 8;
    case SUDOKU_TECHNIQUE_HIDDEN_QUAD:
      return size > 8;
    case SUDOKU_TECHNIQUE_CLUE_TRIPLE:
      return (rules & RULES_WITH_TRIPLES) != 0;
    case SUDOKU_TECHNIQUE_CLUE_LONG:
      return (rules & RULES_WITH_WHOLES) != 0;
    /* A sandwich takes no part in these three, and the equal cells of a palindrome leave them only
     * singles. Only a part of two cells gives a clash, and a rising pair needs no one digit. */
    case SUDOKU_TECHNIQUE_CLUE_POINTING:
      return sudoku_technique_fits (technique,
                                    rules & ~(RULES_THAT_ONLY_NARROW | SUDOKU_HAS (QUADRUPLE)));
    case SUDOKU_TECHNIQUE_CLUE_LOCKED:
      return sudoku_technique_fits (technique,
                                    rules & ~(RULES_THAT_ONLY_NARROW | SUDOKU_HAS (THERMOMETER)));
    case SUDOKU_TECHNIQUE_CLUE_MUST_USE:
      return sudoku_technique_fits (technique, rules & ~RULES_THAT_ONLY_NARROW);
    default:
      return sudoku_technique_fits (technique, rules);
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
    case SUDOKU_TECHNIQUE_FINNED_JELLYFISH:
    case SUDOKU_TECHNIQUE_SUE_DE_COQ:
      return TRUE;
    case SUDOKU_TECHNIQUE_HIDDEN_PAIR:
    case SUDOKU_TECHNIQUE_NAKED_TRIPLE:
    case SUDOKU_TECHNIQUE_FINNED_SWORDFISH:
      return info->size < 9;
    case SUDOKU_TECHNIQUE_ALS_XZ:
    case SUDOKU_TECHNIQUE_GROUPED_AIC:
    case SUDOKU_TECHNIQUE_ALS_CHAIN:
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

/* On a 4×4, givens that survive a half turn leave the one window no choice to settle, and corners
 * none that a Beginner could. */
static gboolean
is_too_symmetric (const SudokuRequest *request)
{
  SudokuRules rules = sudoku_mix_rules (request->mix);
  gboolean beginner = request->aim == SUDOKU_AIM_AT_LEVEL
                      && sudoku_request_level (request) == SUDOKU_LEVEL_BEGINNER;

  return sudoku_mix_size (request->mix) == SUDOKU_MIN_SIZE
         && (request->symmetry == SUDOKU_SYMMETRY_ROTATIONAL
             || request->symmetry == SUDOKU_SYMMETRY_QUARTER)
         && (rules == SUDOKU_HAS (WINDOWS) || (rules == SUDOKU_HAS (QUADRUPLE) && beginner));
}

static gboolean
is_for_extreme_pattern (const SudokuRequest *request)
{
  return request->aim == SUDOKU_AIM_ANYWHERE && sudoku_techniques_any (request->techniques)
         && sudoku_techniques_last (request->techniques) < SUDOKU_TECHNIQUE_FORCING_CHAIN;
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

  if (sudoku_request_level (request) >= SUDOKU_N_LEVELS && !is_for_extreme_pattern (request))
    return SUDOKU_REFUSAL_LEVEL;
  if (sudoku_mix_size (request->mix) == SUDOKU_MIN_SIZE && sudoku_mix_rules (request->mix) == 0
      && request->aim == SUDOKU_AIM_AT_LEVEL
      && sudoku_request_level (request) > SUDOKU_LEVEL_BEGINNER)
    return SUDOKU_REFUSAL_LEVEL_AT_SIZE;
  if (request->minimal && (sudoku_mix_rules (request->mix) & SUDOKU_HAS (CAGES)) != 0
      && request->aim == SUDOKU_AIM_AT_LEVEL
      && sudoku_request_level (request) == SUDOKU_LEVEL_BEGINNER)
    return SUDOKU_REFUSAL_MINIMAL;
  if (is_too_symmetric (request))
    return SUDOKU_REFUSAL_SYMMETRY;
  return request->givens.counted ? check_givens (request) : SUDOKU_REFUSAL_NONE;
}

SudokuRequest
sudoku_daily_request (int year, int month, int day, SudokuVariant variant, SudokuLevel level)
{
  return (SudokuRequest){ .mix = sudoku_mix_of (variant),
                          .level = level,
                          .seed = ((guint64)year * 100 + month) * 100 + day };
}
