/* What every generated puzzle promises, in the first eight variants. */
#include "promises.h"
#include "sudoku-attempt.h"
#include "sudoku-test-puzzles.h"

#include <string.h>

#define SEEDS_PER_PAIR 2
#define N_FIRST (SUDOKU_VARIANT_12X12 + 1)

static const int floors[N_FIRST][2] = {
  { 36, 28 }, { 16, 12 }, { 0, 0 }, { 34, 26 }, { 32, 25 }, { 30, 24 }, { 30, 23 }, { 68, 56 },
};

static void
assert_regions_irregular (const SudokuPuzzle *puzzle)
{
  int n_boxes = 0;

  for (int region = 0; region < puzzle->size; region++)
    {
      SudokuCells cells
          = sudoku_puzzle_unit_cells (puzzle, (SudokuUnit){ SUDOKU_UNIT_REGION, region });
      guint rows = 0;
      guint columns = 0;

      g_assert_true (sudoku_cells_connected (cells, puzzle->size));
      SUDOKU_FOR_EACH_CELL (cell, cells)
        {
          rows |= 1U << cell / puzzle->size;
          columns |= 1U << cell % puzzle->size;
        }
      n_boxes += sudoku_count_bits (rows) * sudoku_count_bits (columns) == puzzle->size;
    }
  g_assert_cmpint (n_boxes, <=, 1);
}

static void
assert_rules_well_made (const SudokuPuzzle *puzzle, SudokuVariant variant)
{
  const SudokuVariantInfo *info = sudoku_variant_info (variant);
  g_autoptr (SudokuPuzzle) plain = sudoku_puzzle_new (puzzle->size);
  int n_marks = 0;

  g_assert_cmpint (sudoku_puzzle_find_flaw (puzzle, NULL), ==, SUDOKU_FLAW_NONE);
  g_assert_cmpint (sudoku_puzzle_variant (puzzle), ==, variant);
  if ((info->rules & SUDOKU_HAS (REGIONS)) != 0)
    assert_regions_irregular (puzzle);
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    n_marks += puzzle->parity[cell] != SUDOKU_PARITY_ANY;
  if ((info->rules & SUDOKU_HAS (PARITY)) != 0)
    g_assert_true (n_marks >= 24 && n_marks <= 30);

  memcpy (plain->givens, puzzle->givens, sizeof plain->givens);
  if ((info->rules & ~SUDOKU_HAS (REGIONS)) != 0)
    g_assert_cmpint (sudoku_test_count_naively (plain, 2), ==, 2);
}

static void
test_pair (gconstpointer data)
{
  SudokuVariant variant = GPOINTER_TO_INT (data) / SUDOKU_N_LEVELS;
  SudokuLevel level = GPOINTER_TO_INT (data) % SUDOKU_N_LEVELS;
  const SudokuVariantInfo *info = sudoku_variant_info (variant);

  for (int seed = 0; seed < SEEDS_PER_PAIR; seed++)
    {
      SudokuGrade grade;
      g_autoptr (SudokuPuzzle) puzzle = sudoku_test_generate (variant, level, seed, &grade);

      assert_rules_well_made (puzzle, variant);
      assert_symmetric (puzzle, SUDOKU_SYMMETRY_ROTATIONAL);
      assert_level (puzzle, level);
      g_assert_cmpint (grade.level, ==, level);
      assert_grade_is_reproduced (puzzle, &grade);
      if (seed == 0 || !((info->rules & SUDOKU_HAS (CAGES)) != 0))
        g_assert_cmpint (sudoku_test_count_naively (puzzle, 2), ==, 1);
      if (level <= SUDOKU_LEVEL_EASY)
        g_assert_cmpint (sudoku_puzzle_count_givens (puzzle), >=, floors[variant][level]);
    }
}

static void
test_symmetries (void)
{
  for (SudokuVariant variant = 0; variant < N_FIRST; variant++)
    for (SudokuSymmetry symmetry = 0; symmetry < SUDOKU_N_SYMMETRIES; symmetry++)
      for (SudokuLevel level = 0; level <= SUDOKU_LEVEL_HARD; level += SUDOKU_LEVEL_HARD)
        {
          g_autoptr (SudokuPuzzle) puzzle = generate (
              &(SudokuRequest){ sudoku_mix_of (variant), level, symmetry, .seed = 3 }, 1, NULL);

          assert_symmetric (puzzle, symmetry);
          assert_level (puzzle, level);
        }
}

static void
test_threads_do_not_matter (void)
{
  for (SudokuVariant variant = 0; variant < N_FIRST; variant++)
    for (SudokuLevel level = 0; level < SUDOKU_N_LEVELS; level++)
      {
        SudokuRequest request = { sudoku_mix_of (variant), level, .seed = 77, .index = 2 };
        g_autoptr (SudokuPuzzle) alone = generate (&request, 1, NULL);
        g_autoptr (SudokuPuzzle) together = generate (&request, 4, NULL);

        g_assert_true (sudoku_puzzle_equal (alone, together));
      }
}

/* No digit favours a cell, and no cell is favoured as a given. */
static void
test_variety (void)
{
  enum
  {
    COUNT = 900
  };
  int digits[81][10] = { { 0 } };

  for (int index = 0; index < COUNT; index++)
    {
      g_autoptr (SudokuPuzzle) puzzle = generate (&(SudokuRequest){ .index = index }, 1, NULL);

      for (int cell = 0; cell < 81; cell++)
        digits[cell][puzzle->givens[cell]]++;
    }
  for (int cell = 0; cell < 81; cell++)
    for (int digit = 1; digit <= 9; digit++)
      g_assert_true (digits[cell][digit] > 15 && digits[cell][digit] < 80);
}

static void
test_jigsaw_of_any_size (void)
{
  for (int size = SUDOKU_MIN_SIZE; size <= SUDOKU_MAX_SIZE; size++)
    {
      g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (size);
      SudokuRandom random = { size };

      g_assert_true (sudoku_draw_jigsaw (puzzle, &random));
      g_assert_cmpint (sudoku_puzzle_find_flaw (puzzle, NULL), ==, SUDOKU_FLAW_NONE);
      assert_regions_irregular (puzzle);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (int pair = 0; pair < N_FIRST * SUDOKU_N_LEVELS; pair++)
    {
      g_autofree char *path
          = g_strdup_printf ("/generator/%s/%s", sudoku_variant_id (pair / SUDOKU_N_LEVELS),
                             sudoku_level_id (pair % SUDOKU_N_LEVELS));

      g_test_add_data_func (path, GINT_TO_POINTER (pair), test_pair);
    }
  g_test_add_func ("/generator/symmetries", test_symmetries);
  g_test_add_func ("/generator/threads-do-not-matter", test_threads_do_not_matter);
  g_test_add_func ("/generator/variety", test_variety);
  g_test_add_func ("/generator/jigsaw-of-any-size", test_jigsaw_of_any_size);
  return g_test_run ();
}
