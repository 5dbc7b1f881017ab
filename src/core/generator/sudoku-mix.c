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
