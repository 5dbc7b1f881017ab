/* The words for variants and their mixes. */
#include "sudoku-names.h"
#include "sudoku-phrases.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name;
  const char *summary;
  const char *description;
} variants[] = {
  [SUDOKU_VARIANT_CLASSIC] = {
    NC_ ("variant", "Classic"),
    N_ ("1 to 9 once in each row, column and box"),
    N_ ("Fill the board so that each row, column and 3×3 box holds the "
                                 "digits 1 to 9 once. Logic alone always gets you there."),
  },
  [SUDOKU_VARIANT_MINI] = {
    NC_ ("variant", "Mini"),
    N_ ("A quick one, with the digits 1 to 6"),
    N_ ("Each row, column and box holds the digits 1 to 6 once. A box is "
                              "three cells wide and two high."),
  },
  [SUDOKU_VARIANT_KILLER] = {
    NC_ ("variant", "Killer"),
    N_ ("Cages add up to their sums, with no repeats"),
    N_ ("The Classic rules apply, and dashed lines form cages. A cage’s digits add up to the sum "
        "in its corner, and none repeats. It helps to know that each row, column and box adds up "
        "to 45."),
  },
  [SUDOKU_VARIANT_IRREGULAR] = {
    NC_ ("variant", "Irregular"),
    N_ ("Jigsaw regions take the place of boxes"),
    N_ ("Each row, column and region holds the digits 1 to 9 once. The "
                                   "regions are the jigsaw pieces between the thick lines."),
  },
  [SUDOKU_VARIANT_X] = {
    NC_ ("variant", "X"),
    N_ ("Both diagonals also hold 1 to 9"),
    N_ ("The Classic rules apply, and each of the two long diagonals holds the "
                           "digits 1 to 9 once too."),
  },
  [SUDOKU_VARIANT_WINDOKU] = {
    NC_ ("variant", "Windoku"),
    N_ ("Four shaded windows also hold 1 to 9"),
    N_ ("The Classic rules apply, and each of the four shaded windows "
                                 "holds the digits 1 to 9 once too."),
  },
  [SUDOKU_VARIANT_EVEN_ODD] = {
    NC_ ("variant", "Even-Odd"),
    N_ ("Squares hold even digits, circles odd ones"),
    N_ ("The Classic rules apply. A cell with a square holds an even digit, and a cell with a "
        "circle an odd one. The other cells can hold either."),
  },
  [SUDOKU_VARIANT_12X12] = {
    NC_ ("variant", "12×12"),
    N_ ("A large board, with twelve digits"),
    N_ ("Each row, column and box holds 1 to 12 once. A box is four cells wide and three high. For "
        "10, 11 and 12, type both digits quickly, or type A, B and C."),
  },
  [SUDOKU_VARIANT_CUSTOM] = {
    NC_ ("variant", "Custom"),
    N_ ("A mix of rules of its own"),
  },
};

const char *
sudoku_variant_name (SudokuVariant variant)
{
  g_return_val_if_fail (variant < G_N_ELEMENTS (variants), "");

  return g_dpgettext2 (NULL, "variant", variants[variant].name);
}

const char *
sudoku_variant_summary (SudokuVariant variant)
{
  g_return_val_if_fail (variant < G_N_ELEMENTS (variants), "");

  return _ (variants[variant].summary);
}

const char *
sudoku_variant_description (SudokuVariant variant)
{
  g_return_val_if_fail (variant < SUDOKU_N_VARIANTS, "");

  return _ (variants[variant].description);
}

static char *
name_parts (GPtrArray *parts, int size)
{
  g_autofree char *joined = NULL;

  if (parts->len == 0)
    return g_strdup_printf ("%d×%d", size, size);
  g_ptr_array_add (parts, NULL);
  joined = g_strjoinv (" + ", (char **)parts->pdata);
  if (size == sudoku_variant_info (SUDOKU_VARIANT_CLASSIC)->size)
    return g_steal_pointer (&joined);
  /* Translators: the name of a variant or a mix, and the size of the board */
  return g_strdup_printf (C_ ("variant", "%1$s, %2$d×%2$d"), joined, size);
}

char *
sudoku_mix_name (SudokuMix mix)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new ();

  if (sudoku_mix_is_preset (mix))
    return g_strdup (sudoku_variant_name (sudoku_mix_first (mix)));
  SUDOKU_FOR_EACH_VARIANT (variant, sudoku_variants_and (mix.parts, sudoku_mixable_variants ()))
    g_ptr_array_add (parts, (gpointer)sudoku_variant_name (variant));
  return name_parts (parts, sudoku_mix_size (mix));
}

char *
sudoku_puzzle_kind_name (const SudokuPuzzle *puzzle)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new ();
  SudokuRules rules = sudoku_puzzle_rule_set (puzzle);
  SudokuMix mix;

  /* Boxes of an unusual shape are no jigsaw. */
  if (sudoku_puzzle_get_box_shape (puzzle, NULL, NULL))
    rules &= ~SUDOKU_HAS (REGIONS);
  if (rules == sudoku_puzzle_rule_set (puzzle) && sudoku_mix_like (puzzle, &mix))
    return sudoku_mix_name (mix);

  SUDOKU_FOR_EACH_VARIANT (variant, sudoku_mixable_variants ())
    if ((sudoku_variant_info (variant)->rules & ~rules) == 0)
      {
        g_ptr_array_add (parts, (gpointer)sudoku_variant_name (variant));
        rules &= ~sudoku_variant_info (variant)->rules;
      }
  SUDOKU_FOR_EACH_RULE (rule, rules)
    g_ptr_array_add (parts, (gpointer)sudoku_rule_name (rule));
  return name_parts (parts, puzzle->size);
}
