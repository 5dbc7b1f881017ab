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

gboolean
sudoku_mix_like (const SudokuPuzzle *puzzle, SudokuMix *mix)
{
  SudokuRules rules = sudoku_puzzle_rule_set (puzzle);
  SudokuVariants parts = SUDOKU_NO_VARIANTS;

  SUDOKU_FOR_EACH_VARIANT (variant, sudoku_mixable_variants ())
    if ((sudoku_variant_info (variant)->rules & ~rules) == 0)
      sudoku_variants_add (&parts, variant);
  *mix = sudoku_mix_make (parts, puzzle->size);
  return sudoku_mix_rules (*mix) == rules && (SUDOKU_MIX_SIZES >> puzzle->size & 1) != 0;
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
