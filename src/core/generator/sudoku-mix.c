#include "sudoku-mix.h"

static SudokuVariants
parts_of (SudokuMix mix)
{
  return sudoku_variants_any (mix.parts) ? mix.parts : sudoku_variants_of (SUDOKU_VARIANT_CLASSIC);
}

SudokuMix
sudoku_mix_of (SudokuVariant variant)
{
  return (SudokuMix){ sudoku_variants_of (variant) };
}

SudokuVariants
sudoku_mixable_variants (void)
{
  SudokuVariants mixable = SUDOKU_NO_VARIANTS;

  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    if (sudoku_variant_info (variant)->rules != 0)
      sudoku_variants_add (&mixable, variant);
  return mixable;
}

SudokuMix
sudoku_mix_make (SudokuVariants parts, int size)
{
  SudokuMix mix = { parts, size };

  mix.parts = parts_of (mix);
  if (sudoku_variants_count (mix.parts) > 1)
    sudoku_variants_remove (&mix.parts, SUDOKU_VARIANT_CLASSIC);
  if (sudoku_mix_first (mix) == SUDOKU_VARIANT_CLASSIC)
    for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
      if (sudoku_variant_info (variant)->rules == 0 && sudoku_variant_info (variant)->size == size)
        return sudoku_mix_of (variant);
  if (size == sudoku_variant_info (sudoku_mix_first (mix))->size)
    mix.size = 0;
  return mix;
}

gboolean
sudoku_mix_from_id (const char *id, int size, SudokuMix *mix)
{
  g_autofree char *lower = g_ascii_strdown (id, -1);
  g_auto (GStrv) names = g_strsplit (lower, "+", -1);
  SudokuVariants parts = SUDOKU_NO_VARIANTS;

  for (char **name = names; *name != NULL; name++)
    {
      SudokuVariant part;

      if (!sudoku_variant_from_id (g_strstrip (*name), &part) || part >= SUDOKU_N_VARIANTS)
        return FALSE;
      sudoku_variants_add (&parts, part);
    }
  if (names[0] == NULL
      || (names[1] != NULL && !sudoku_variants_within (parts, sudoku_mixable_variants ())))
    return FALSE;
  *mix = sudoku_mix_make (parts, size);
  return TRUE;
}

static SudokuRules
rules_met (const SudokuVariantInfo *info, SudokuRules rules)
{
  return info->rules | ((info->optional & ~rules) == 0 ? info->optional : 0);
}

/* The variant that accounts for most of @rules, or -1. It must find all of its switches there. */
static int
best_part (SudokuRules rules)
{
  SudokuRules switches = sudoku_rules_of_shape (SUDOKU_SHAPE_SWITCH);
  int best = -1;
  int most = 0;

  SUDOKU_FOR_EACH_VARIANT (variant, sudoku_mixable_variants ())
    {
      const SudokuVariantInfo *info = sudoku_variant_info (variant);
      SudokuRules clues = info->rules & ~switches;
      int count = sudoku_count_bits (rules & rules_met (info, rules));

      if ((info->rules & switches & ~rules) == 0 && (clues == 0 || (clues & rules) != 0)
          && count > most)
        {
          best = variant;
          most = count;
        }
    }
  return best;
}

gboolean
sudoku_mix_like (const SudokuPuzzle *puzzle, SudokuMix *mix)
{
  SudokuRules rules = sudoku_puzzle_rule_set (puzzle);
  SudokuVariants parts = SUDOKU_NO_VARIANTS;

  for (int part = best_part (rules); part >= 0; part = best_part (rules))
    {
      const SudokuVariantInfo *info = sudoku_variant_info (part);

      sudoku_variants_add (&parts, part);
      rules &= ~rules_met (info, rules);
    }
  *mix = sudoku_mix_make (parts, puzzle->size);
  return rules == 0 && sudoku_mix_check (*mix) == SUDOKU_REFUSAL_NONE;
}

gboolean
sudoku_mix_is_preset (SudokuMix mix)
{
  return sudoku_variants_count (parts_of (mix)) == 1
         && sudoku_mix_size (mix) == sudoku_variant_info (sudoku_mix_first (mix))->size;
}

SudokuVariant
sudoku_mix_first (SudokuMix mix)
{
  return sudoku_variants_first (parts_of (mix));
}

int
sudoku_mix_size (SudokuMix mix)
{
  return mix.size != 0 ? mix.size : sudoku_variant_info (sudoku_mix_first (mix))->size;
}

SudokuRules
sudoku_mix_rules (SudokuMix mix)
{
  SudokuRules rules = 0;

  SUDOKU_FOR_EACH_VARIANT (variant, mix.parts)
    rules |= sudoku_variant_info (variant)->rules;
  return rules;
}

gboolean
sudoku_mix_equal (SudokuMix a, SudokuMix b)
{
  return sudoku_variants_equal (parts_of (a), parts_of (b))
         && sudoku_mix_size (a) == sudoku_mix_size (b);
}

char *
sudoku_mix_to_id (SudokuMix mix)
{
  GString *id = g_string_new (NULL);

  SUDOKU_FOR_EACH_VARIANT (variant, parts_of (mix))
    g_string_append_printf (id, "%s%s", id->len > 0 ? "+" : "", sudoku_variant_id (variant));
  return g_string_free (id, FALSE);
}

void
sudoku_puzzle_init_for_mix (SudokuPuzzle *puzzle, SudokuMix mix)
{
  sudoku_puzzle_init (puzzle, sudoku_mix_size (mix));
  SUDOKU_FOR_EACH_RULE (rule, sudoku_mix_rules (mix) & sudoku_rules_of_shape (SUDOKU_SHAPE_SWITCH))
    sudoku_puzzle_set_switch (puzzle, rule, TRUE);
}

#define X SUDOKU_HAS (DIAGONALS)
#define KNIGHT SUDOKU_HAS (ANTI_KNIGHT)
#define KING SUDOKU_HAS (ANTI_KING)
#define APART SUDOKU_HAS (ALL_WHITE_DOTS)

/* Switches that no grid keeps together, as a full search shows. */
static const struct
{
  SudokuRules rules;
  int size;
  gboolean with_boxes; /* other regions might allow one */
} barren[] = {
  { KING, 4 },
  { APART, 4 },
  { X | KNIGHT, 4 },
  { X | KNIGHT, 6 },
  { X | KING, 6 },
  { X | APART, 6 },
  { KNIGHT | KING, 6 },
  { KING | APART, 6 },
  { KNIGHT | APART, 6, TRUE },
  { KING | APART, 8, TRUE },
  { X | KNIGHT | KING, 8, TRUE },
  { X | KNIGHT | APART, 8, TRUE },
  { X | KNIGHT | KING | APART, 9, TRUE },
  { SUDOKU_HAS (WINDOWS) | APART, 9, TRUE },
};

static SudokuRefusal
check_switches (SudokuMix mix)
{
  SudokuRules rules = sudoku_mix_rules (mix);

  /* Dots make exceptions. */
  if ((rules & SUDOKU_HAS (WHITE_DOT)) != 0)
    rules &= ~APART;
  for (guint i = 0; i < G_N_ELEMENTS (barren); i++)
    if (barren[i].size == sudoku_mix_size (mix) && (barren[i].rules & ~rules) == 0
        && (!barren[i].with_boxes || (rules & SUDOKU_HAS (REGIONS)) == 0))
      return sudoku_variants_count (mix.parts) > 1 ? SUDOKU_REFUSAL_MIX : SUDOKU_REFUSAL_SIZE;
  return SUDOKU_REFUSAL_NONE;
}

/* Two variants that speak of the same rule contradict each other, or say the same. */
static gboolean
parts_are_distinct (SudokuMix mix)
{
  SudokuRules seen = 0;

  SUDOKU_FOR_EACH_VARIANT (part, mix.parts)
    {
      SudokuRules rules = sudoku_variant_all_rules (part);

      if (rules == 0 || (rules & seen) != 0)
        return FALSE;
      seen |= rules;
    }
  return TRUE;
}

SudokuRefusal
sudoku_mix_check (SudokuMix mix)
{
  SudokuVariant first = sudoku_mix_first (mix);
  int size = sudoku_mix_size (mix);
  SudokuPuzzle empty;

  if (sudoku_variants_last (mix.parts) >= SUDOKU_N_VARIANTS)
    return SUDOKU_REFUSAL_VARIANT;
  if (sudoku_variants_count (mix.parts) > 1 && !parts_are_distinct (mix))
    return SUDOKU_REFUSAL_OVERLAP;
  if (size < 0 || size > SUDOKU_MAX_SIZE || (SUDOKU_MIX_SIZES >> size & 1) == 0)
    return SUDOKU_REFUSAL_SIZE;
  /* Such a variant is nothing but its size. */
  if (sudoku_mix_rules (mix) == 0 && first != SUDOKU_VARIANT_CLASSIC && !sudoku_mix_is_preset (mix))
    return SUDOKU_REFUSAL_SIZE;

  sudoku_puzzle_init_for_mix (&empty, mix);
  return sudoku_puzzle_find_flaw (&empty, NULL) == SUDOKU_FLAW_NONE ? check_switches (mix)
                                                                    : SUDOKU_REFUSAL_SIZE;
}
