#include "sudoku-booklet.h"
#include "sudoku-paper.h"

#include <gio/gio.h>

static SudokuSeries
mixed_series (void)
{
  return (SudokuSeries){
    .request.seed = 11,
    .n_mixes = 3,
    .mixes = { sudoku_mix_of (SUDOKU_VARIANT_CLASSIC), sudoku_mix_of (SUDOKU_VARIANT_MINI),
               sudoku_mix_of (SUDOKU_VARIANT_X) },
    .levels = 1U << SUDOKU_LEVEL_BEGINNER | 1U << SUDOKU_LEVEL_MEDIUM,
    .count = 12,
  };
}

static void
test_mix (void)
{
  SudokuSeries mixed = mixed_series ();
  static const SudokuVariant turns[]
      = { SUDOKU_VARIANT_CLASSIC, SUDOKU_VARIANT_MINI, SUDOKU_VARIANT_X };
  g_autoptr (SudokuBooklet) booklet = sudoku_booklet_new_fresh (&mixed, SUDOKU_BOOKLET_PLAIN);

  g_assert_true (sudoku_booklet_prepare (booklet, 0, 12, 2, NULL, NULL));
  for (int i = 0; i < 12; i++)
    {
      const SudokuBookletEntry *entry = sudoku_booklet_get_entry (booklet, i);

      g_assert_cmpint (sudoku_puzzle_variant (entry->puzzle), ==, turns[i % 3]);
      g_assert_cmpint (entry->level, ==, i < 6 ? SUDOKU_LEVEL_BEGINNER : SUDOKU_LEVEL_MEDIUM);
      for (int other = 0; other < i; other++)
        g_assert_false (
            sudoku_puzzle_equal (entry->puzzle, sudoku_booklet_get_entry (booklet, other)->puzzle));
    }
}

/* Neither threads nor the order in which pages were previewed may matter. */
static void
test_depends_on_seed_alone (void)
{
  SudokuSeries mixed = mixed_series ();
  g_autoptr (SudokuBooklet) whole = sudoku_booklet_new_fresh (&mixed, SUDOKU_BOOKLET_PLAIN);
  g_autoptr (SudokuBooklet) piecemeal = sudoku_booklet_new_fresh (&mixed, SUDOKU_BOOKLET_PLAIN);

  g_assert_true (sudoku_booklet_prepare (whole, 0, 12, 1, NULL, NULL));
  g_assert_true (sudoku_booklet_prepare (piecemeal, 8, 1, 4, NULL, NULL));
  g_assert_cmpint (sudoku_booklet_count_prepared (piecemeal), ==, 1);
  g_assert_null (sudoku_booklet_get_entry (piecemeal, 0));
  g_assert_true (sudoku_booklet_prepare (piecemeal, 0, 12, 4, NULL, NULL));
  g_assert_cmpint (sudoku_booklet_count_prepared (piecemeal), ==, 12);

  for (int i = 0; i < 12; i++)
    g_assert_true (sudoku_puzzle_equal (sudoku_booklet_get_entry (whole, i)->puzzle,
                                        sudoku_booklet_get_entry (piecemeal, i)->puzzle));
}

static gboolean
has_three (gpointer booklet)
{
  return sudoku_booklet_count_prepared (booklet) >= 3;
}

static void
test_cancel (void)
{
  SudokuSeries mixed = mixed_series ();
  g_autoptr (SudokuBooklet) booklet = sudoku_booklet_new_fresh (&mixed, SUDOKU_BOOKLET_PLAIN);
  g_autoptr (GError) error = NULL;
  SudokuWatch watch = { has_three, NULL, booklet };

  g_assert_false (sudoku_booklet_prepare (booklet, 0, 12, 1, &watch, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint (sudoku_booklet_count_prepared (booklet), ==, 3);
}

static void
test_drafts_have_no_level (void)
{
  g_autoptr (SudokuPuzzle) open = sudoku_puzzle_new (9);
  g_autoptr (SudokuPuzzle) flawed = sudoku_puzzle_new (9);
  const SudokuPuzzle *drafts[] = { open, flawed };
  g_autoptr (SudokuBooklet) booklet = NULL;

  flawed->regions[0] = 8;
  booklet = sudoku_booklet_new_given (drafts, 2, SUDOKU_BOOKLET_STEPS);
  g_assert_true (sudoku_booklet_prepare (booklet, 0, 2, 1, NULL, NULL));
  for (int i = 0; i < 2; i++)
    {
      g_assert_false (sudoku_booklet_get_entry (booklet, i)->is_graded);
      g_assert_null (sudoku_booklet_get_entry (booklet, i)->steps);
    }
}

static void
test_paper_by_locale (void)
{
  g_unsetenv ("LC_ALL");
  g_unsetenv ("LC_PAPER");
  g_setenv ("LANG", "C", TRUE);
  g_assert_cmpint (sudoku_paper_for_locale (), ==, SUDOKU_PAPER_A4);
  g_setenv ("LANG", "en_US.UTF-8", TRUE);
  g_assert_cmpint (sudoku_paper_for_locale (), ==, SUDOKU_PAPER_LETTER);
  g_setenv ("LC_PAPER", "de_DE.UTF-8", TRUE);
  g_assert_cmpint (sudoku_paper_for_locale (), ==, SUDOKU_PAPER_A4);
  g_setenv ("LC_ALL", "es_MX", TRUE);
  g_assert_cmpint (sudoku_paper_for_locale (), ==, SUDOKU_PAPER_LETTER);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/booklet/mix", test_mix);
  g_test_add_func ("/booklet/depends-on-seed-alone", test_depends_on_seed_alone);
  g_test_add_func ("/booklet/cancel", test_cancel);
  g_test_add_func ("/booklet/drafts-have-no-level", test_drafts_have_no_level);
  g_test_add_func ("/booklet/paper-by-locale", test_paper_by_locale);
  return g_test_run ();
}
