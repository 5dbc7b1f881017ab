#include "sudoku-clash.h"
#include "sudoku-example.h"

#include <string.h>

static SudokuBooklet *
prepare (SudokuVariant variant, int size, guint64 seed)
{
  SudokuSeries series = { .request.seed = seed, .levels = 1U << SUDOKU_LEVEL_BEGINNER, .count = 1 };
  SudokuBooklet *booklet;

  sudoku_series_add_mix (&series, sudoku_mix_make (sudoku_variants_of (variant), size));
  booklet = sudoku_booklet_new_fresh (&series, SUDOKU_BOOKLET_PLAIN);
  g_assert_true (sudoku_booklet_prepare (booklet, 0, 1, 1, NULL, NULL));
  return booklet;
}

static void
assert_shows (const SudokuBookletEntry *model, SudokuRule rule)
{
  g_autoptr (SudokuExample) example = sudoku_example_new (model, SUDOKU_RULE_BIT (rule));

  g_test_message ("%s at size %d", sudoku_rule_id (rule), model->puzzle->size);
  g_assert_nonnull (example);
  g_assert_true (sudoku_puzzle_rule_set (example->puzzle) & SUDOKU_RULE_BIT (rule));
  g_assert_cmpint (sudoku_puzzle_find_flaw (example->puzzle, NULL), ==, SUDOKU_FLAW_NONE);
  g_assert_true (sudoku_is_solved (example->puzzle, example->solution));
  g_assert_cmpint (
      memcmp (example->solution, model->solution, (gsize)sudoku_puzzle_n_cells (model->puzzle)), !=,
      0);
  SUDOKU_FOR_EACH_CLUE (clue, example->puzzle)
    if (clue->rule == SUDOKU_RULE_QUADRUPLE)
      g_assert_cmpint (example->puzzle->regions[clue->cells[0]], !=,
                       example->puzzle->regions[clue->cells[3]]);
}

/* Clues are laid by chance, so each is tried on several grids. */
static void
test_every_clue_is_laid (void)
{
  SudokuRules laid = SUDOKU_ALL_RULES & ~sudoku_rules_of_shape (SUDOKU_SHAPE_SWITCH)
                     & ~(SUDOKU_HAS (REGIONS) | SUDOKU_HAS (EXTRA_REGION));

  for (guint64 seed = 0; seed < 6; seed++)
    {
      g_autoptr (SudokuBooklet) booklet = prepare (SUDOKU_VARIANT_CLASSIC, seed < 4 ? 9 : 6, seed);

      SUDOKU_FOR_EACH_RULE (rule, laid)
        assert_shows (sudoku_booklet_get_entry (booklet, 0), rule);
    }
}

static void
test_every_variant (void)
{
  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    {
      g_autoptr (SudokuBooklet) booklet = prepare (variant, 0, 1);
      const SudokuBookletEntry *model = sudoku_booklet_get_entry (booklet, 0);

      SUDOKU_FOR_EACH_RULE (rule, sudoku_puzzle_rule_set (model->puzzle))
        assert_shows (model, rule);
    }
}

static void
test_knight_moves_are_shaded (void)
{
  g_autoptr (SudokuBooklet) booklet = prepare (SUDOKU_VARIANT_ANTI_KNIGHT, 0, 1);
  g_autoptr (SudokuExample) example
      = sudoku_example_new (sudoku_booklet_get_entry (booklet, 0), SUDOKU_HAS (ANTI_KNIGHT));

  /* Two of the eight moves from r4c4 stay in its box. */
  g_assert_cmpint (sudoku_cells_count (example->shaded), ==, 6);
  g_assert_true (sudoku_cells_has (&example->shaded, 1 * 9 + 2));
  g_assert_cmpint (example->puzzle->givens[3 * 9 + 3], !=, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/example/every-clue-is-laid", test_every_clue_is_laid);
  g_test_add_func ("/example/every-variant", test_every_variant);
  g_test_add_func ("/example/knight-moves-are-shaded", test_knight_moves_are_shaded);
  return g_test_run ();
}
