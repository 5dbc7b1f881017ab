/* The words for variants and their mixes. */
#include "sudoku-names.h"
#include "sudoku-rule-words.h"

static const struct
{
  SudokuFamily family;
  const char *name;
  const char *summary;     /* NULL where it depends on the size */
  const char *description; /* where the sentences of its rules would not do */
} variants[] = {
  [SUDOKU_VARIANT_CLASSIC] = {
    SUDOKU_FAMILY_BASICS,
    NC_ ("variant", "Classic"),
    NULL,
    N_ ("Fill the board so that each row, column and 3×3 box holds the "
                                 "digits 1 to 9 once. Logic alone always gets you there."),
  },
  [SUDOKU_VARIANT_MINI] = {
    SUDOKU_FAMILY_BASICS,
    NC_ ("variant", "Mini"),
    N_ ("A quick one, with the digits 1 to 6"),
    N_ ("Each row, column and box holds the digits 1 to 6 once. A box is "
                              "three cells wide and two high."),
  },
  [SUDOKU_VARIANT_KILLER] = {
    SUDOKU_FAMILY_SUMS,
    NC_ ("variant", "Killer"),
    N_ ("Cages add up to their sums, with no repeats"),
    N_ ("The Classic rules apply, and dashed lines form cages. A cage’s digits add up to the sum "
        "in its corner, and none repeats. It helps to know that each row, column and box adds up "
        "to 45."),
  },
  [SUDOKU_VARIANT_IRREGULAR] = {
    SUDOKU_FAMILY_REGIONS,
    NC_ ("variant", "Irregular"),
    N_ ("Jigsaw regions take the place of boxes"),
    N_ ("Each row, column and region holds the digits 1 to 9 once. The "
                                   "regions are the jigsaw pieces between the thick lines."),
  },
  [SUDOKU_VARIANT_X] = {
    SUDOKU_FAMILY_REGIONS,
    NC_ ("variant", "X"),
    NULL,
    N_ ("The Classic rules apply, and each of the two long diagonals holds the "
                           "digits 1 to 9 once too."),
  },
  [SUDOKU_VARIANT_WINDOKU] = {
    SUDOKU_FAMILY_REGIONS,
    NC_ ("variant", "Windoku"),
    NULL,
    N_ ("The Classic rules apply, and each of the four shaded windows "
                                 "holds the digits 1 to 9 once too."),
  },
  [SUDOKU_VARIANT_EVEN_ODD] = {
    SUDOKU_FAMILY_MARKS,
    NC_ ("variant", "Even-Odd"),
    N_ ("Squares hold even digits, circles odd ones"),
    N_ ("The Classic rules apply. A cell with a square holds an even digit, and a cell with a "
        "circle an odd one. The other cells can hold either."),
  },
  [SUDOKU_VARIANT_12X12] = {
    SUDOKU_FAMILY_BASICS,
    NC_ ("variant", "12×12"),
    N_ ("A large board, with twelve digits"),
    N_ ("Each row, column and box holds 1 to 12 once. A box is four cells wide and three high. For "
        "10, 11 and 12, type both digits quickly, or type A, B and C."),
  },
  [SUDOKU_VARIANT_CUSTOM] = {
    SUDOKU_FAMILY_BASICS,
    NC_ ("variant", "Custom"),
    N_ ("A mix of rules of its own"),
  },
  [SUDOKU_VARIANT_THERMO] = {
    SUDOKU_FAMILY_LINES,
    NC_ ("variant", "Thermo"),
    N_ ("Digits rise from each bulb"),
  },
  [SUDOKU_VARIANT_ARROW] = {
    SUDOKU_FAMILY_SUMS,
    NC_ ("variant", "Arrow"),
    N_ ("Each arrow adds up to its circle"),
  },
  [SUDOKU_VARIANT_KROPKI] = {
    SUDOKU_FAMILY_MARKS,
    NC_ ("variant", "Kropki"),
    N_ ("White dots differ by 1, black dots double"),
  },
  [SUDOKU_VARIANT_CONSECUTIVE] = {
    SUDOKU_FAMILY_MARKS,
    NC_ ("variant", "Consecutive"),
    N_ ("Dots join all the neighbours that differ by 1"),
    N_ ("The Classic rules apply. Digits joined by a dot differ by 1. All such dots are given, so neighbours with no dot never differ by 1."),
  },
  [SUDOKU_VARIANT_XV] = {
    SUDOKU_FAMILY_MARKS,
    NC_ ("variant", "XV"),
    N_ ("An X makes 10, and a V makes 5"),
  },
  [SUDOKU_VARIANT_GREATER_THAN] = {
    SUDOKU_FAMILY_MARKS,
    NC_ ("variant", "Greater Than"),
    N_ ("Each sign points at the smaller digit"),
  },
  [SUDOKU_VARIANT_SANDWICH] = {
    SUDOKU_FAMILY_SUMS,
    NC_ ("variant", "Sandwich"),
  },
  [SUDOKU_VARIANT_LITTLE_KILLER] = {
    SUDOKU_FAMILY_SUMS,
    NC_ ("variant", "Little Killer"),
    N_ ("Diagonals add up to the sums outside"),
  },
  [SUDOKU_VARIANT_RENBAN] = {
    SUDOKU_FAMILY_LINES,
    NC_ ("variant", "Renban"),
    N_ ("Lines hold consecutive digits, in any order"),
  },
  [SUDOKU_VARIANT_WHISPER] = {
    SUDOKU_FAMILY_LINES,
    NC_ ("variant", "Whisper"),
  },
  [SUDOKU_VARIANT_PALINDROME] = {
    SUDOKU_FAMILY_LINES,
    NC_ ("variant", "Palindrome"),
    N_ ("Lines read the same from both ends"),
  },
  [SUDOKU_VARIANT_REGION_SUM] = {
    SUDOKU_FAMILY_LINES,
    NC_ ("variant", "Region Sum"),
    N_ ("A line has the same sum in each box"),
  },
  [SUDOKU_VARIANT_QUADRUPLE] = {
    SUDOKU_FAMILY_MARKS,
    NC_ ("variant", "Quadruple"),
    N_ ("Circles list digits of the four cells around them"),
  },
  [SUDOKU_VARIANT_ANTI_KNIGHT] = {
    SUDOKU_FAMILY_NEIGHBOURS,
    NC_ ("variant", "Anti-Knight"),
    N_ ("No digit repeats a knight’s move away"),
  },
  [SUDOKU_VARIANT_ANTI_KING] = {
    SUDOKU_FAMILY_NEIGHBOURS,
    NC_ ("variant", "Anti-King"),
    N_ ("Equal digits never touch, even at a corner"),
  },
  [SUDOKU_VARIANT_NON_CONSECUTIVE] = {
    SUDOKU_FAMILY_NEIGHBOURS,
    NC_ ("variant", "Non-Consecutive"),
    N_ ("Neighbours never differ by 1"),
  },
  [SUDOKU_VARIANT_MIXED] = {
    SUDOKU_FAMILY_BASICS,
    NC_ ("variant", "Mixed"),
    N_ ("Several kinds of clue together"),
  },
};

SudokuFamily
sudoku_variant_family (SudokuVariant variant)
{
  g_return_val_if_fail (variant < G_N_ELEMENTS (variants), SUDOKU_FAMILY_BASICS);

  return variants[variant].family;
}

const char *
sudoku_family_name (SudokuFamily family)
{
  static const char *const names[SUDOKU_N_FAMILIES] = {
    [SUDOKU_FAMILY_BASICS] = NC_ ("family", "Basics"),
    [SUDOKU_FAMILY_REGIONS] = NC_ ("family", "Regions"),
    [SUDOKU_FAMILY_SUMS] = NC_ ("family", "Sums"),
    [SUDOKU_FAMILY_LINES] = NC_ ("family", "Lines"),
    [SUDOKU_FAMILY_MARKS] = NC_ ("family", "Dots and Signs"),
    [SUDOKU_FAMILY_NEIGHBOURS] = NC_ ("family", "Neighbours"),
  };

  g_return_val_if_fail (family < SUDOKU_N_FAMILIES, "");

  return g_dpgettext2 (NULL, "family", names[family]);
}

const char *
sudoku_variant_name (SudokuVariant variant)
{
  g_return_val_if_fail (variant < G_N_ELEMENTS (variants), "");

  return g_dpgettext2 (NULL, "variant", variants[variant].name);
}

char *
sudoku_variant_summary (SudokuVariant variant, int size)
{
  g_return_val_if_fail (variant < G_N_ELEMENTS (variants), NULL);

  if (size == 0)
    size = sudoku_variant_info (variant)->size;
  switch (variant)
    {
    case SUDOKU_VARIANT_CLASSIC:
      return g_strdup_printf (_ ("1 to %d once in each row, column and box"), size);
    case SUDOKU_VARIANT_X:
      return g_strdup_printf (_ ("Both diagonals also hold 1 to %d"), size);
    case SUDOKU_VARIANT_WINDOKU:
      return g_strdup_printf (_ ("Each shaded window also holds 1 to %d"), size);
    case SUDOKU_VARIANT_SANDWICH:
      return g_strdup_printf (_ ("Sums of the digits between the 1 and the %d"), size);
    case SUDOKU_VARIANT_WHISPER:
      return g_strdup_printf (_ ("Neighbours on a line differ by at least %d"),
                              sudoku_whisper_gap (size));
    default:
      return g_strdup (_ (variants[variant].summary));
    }
}

char *
sudoku_variant_description (SudokuVariant variant)
{
  g_autoptr (SudokuPhrases) phrases = NULL;
  g_auto (SudokuPuzzle) puzzle = { 0 };

  g_return_val_if_fail (variant < SUDOKU_N_VARIANTS, NULL);

  if (variants[variant].description != NULL)
    return g_strdup (_ (variants[variant].description));

  sudoku_puzzle_init (&puzzle, sudoku_variant_info (variant)->size);
  phrases = sudoku_phrases_new (&puzzle, SUDOKU_NOTATION_NUMBERS);
  sudoku_phrases_say (phrases, _ ("The Classic rules apply."));
  SUDOKU_FOR_EACH_RULE (rule, sudoku_variant_info (variant)->rules)
    sudoku_phrases_say_rule (phrases, &puzzle, rule);
  if (sudoku_variant_info (variant)->optional != 0)
    sudoku_phrases_say (phrases, _ ("Some puzzles say that all such marks are given."));
  return sudoku_phrases_take_text (phrases);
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
  if (sudoku_variants_has (SUDOKU_MODERN_VARIANTS, sudoku_puzzle_variant (puzzle)))
    {
      g_ptr_array_add (parts, (gpointer)sudoku_variant_name (sudoku_puzzle_variant (puzzle)));
      return name_parts (parts, puzzle->size);
    }
  if (rules == sudoku_puzzle_rule_set (puzzle) && sudoku_mix_like (puzzle, &mix))
    return sudoku_mix_name (mix);

  SUDOKU_FOR_EACH_VARIANT (variant, sudoku_mixable_variants ())
    if ((sudoku_variant_info (variant)->rules & ~rules) == 0)
      {
        g_ptr_array_add (parts, (gpointer)sudoku_variant_name (variant));
        rules &= ~(sudoku_variant_info (variant)->rules | sudoku_variant_info (variant)->optional);
      }
  SUDOKU_FOR_EACH_RULE (rule, rules)
    g_ptr_array_add (parts, (gpointer)sudoku_rule_name (rule));
  return name_parts (parts, puzzle->size);
}
