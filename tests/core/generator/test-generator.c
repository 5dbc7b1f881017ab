/* What every generated puzzle promises, over all variants and levels. */
#include "sudoku-attempt.h"
#include "sudoku-clash.h"
#include "sudoku-test-puzzles.h"

#include <string.h>

#define SEEDS_PER_PAIR 4

static void
assert_symmetric (const SudokuPuzzle *puzzle, SudokuSymmetry symmetry)
{
  int last = puzzle->size - 1;

  for (int row = 0; row <= last; row++)
    for (int column = 0; column <= last; column++)
      {
        const int images[SUDOKU_N_SYMMETRIES][2] = {
          { last - row, last - column },
          { column, last - row },
          { row, last - column },
          { column, row },
          { row, column },
        };

        g_assert_cmpint (puzzle->givens[row * puzzle->size + column] != 0, ==,
                         puzzle->givens[images[symmetry][0] * puzzle->size + images[symmetry][1]]
                             != 0);
      }
}

static void
assert_cages_like_a_newspaper (const SudokuPuzzle *puzzle, SudokuLevel level)
{
  int sizes[SUDOKU_MAX_SIZE + 1] = { 0 };

  for (int cell = 0; cell < 81; cell++)
    g_assert_cmpint (puzzle->cage_of[cell], !=, SUDOKU_NO_CAGE);
  for (int cage = 0; cage < puzzle->n_cages; cage++)
    {
      SudokuCells cells = sudoku_puzzle_cage_cells (puzzle, cage);

      g_assert_true (sudoku_cells_connected (cells, 9));
      g_assert_cmpint (sudoku_cells_count (cells), <=, level <= SUDOKU_LEVEL_EASY ? 4 : 5);
      sizes[sudoku_cells_count (cells)]++;
    }
  g_assert_cmpint (sizes[1], <=, level <= SUDOKU_LEVEL_EASY ? 8 : 3);
  g_assert_cmpint (2 * (sizes[2] + sizes[3] + sizes[4]), >, puzzle->n_cages);
  g_assert_cmpint (sudoku_puzzle_count_givens (puzzle) > 0, ==, level == SUDOKU_LEVEL_BEGINNER);
}

static void
assert_regions_irregular (const SudokuPuzzle *puzzle)
{
  int n_boxes = 0;

  for (int region = 0; region < 9; region++)
    {
      SudokuCells cells
          = sudoku_puzzle_unit_cells (puzzle, (SudokuUnit){ SUDOKU_UNIT_REGION, region });
      guint rows = 0;
      guint columns = 0;

      g_assert_true (sudoku_cells_connected (cells, 9));
      SUDOKU_FOR_EACH_CELL (cell, cells)
        {
          rows |= 1U << cell / 9;
          columns |= 1U << cell % 9;
        }
      n_boxes += sudoku_count_bits (rows) * sudoku_count_bits (columns) == 9;
    }
  g_assert_cmpint (n_boxes, <=, 1);
}

static void
assert_rules_well_made (const SudokuPuzzle *puzzle, SudokuVariant variant, SudokuLevel level)
{
  const SudokuVariantInfo *info = sudoku_variant_info (variant);
  g_autoptr (SudokuPuzzle) plain = sudoku_puzzle_new (puzzle->size);
  int n_marks = 0;

  g_assert_cmpint (sudoku_puzzle_find_flaw (puzzle, NULL), ==, SUDOKU_FLAW_NONE);
  g_assert_cmpint (sudoku_puzzle_variant (puzzle), ==, variant);
  if ((info->rules & SUDOKU_HAS (CAGES)) != 0)
    assert_cages_like_a_newspaper (puzzle, level);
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

/* The level and the pacing, from the tiers' own stalls and not from the grade. */
static void
assert_level (const SudokuPuzzle *puzzle, SudokuLevel level)
{
  g_autofree SudokuLayout *layout = g_new (SudokuLayout, 1);
  SudokuSearch search;
  SudokuGrid grid;
  int n_empty;

  sudoku_layout_init (layout, puzzle);
  sudoku_grid_init (&grid, layout, puzzle->givens);
  sudoku_search_init (&search, &grid, NULL);
  n_empty = grid.n_open;
  if (level > SUDOKU_LEVEL_BEGINNER)
    g_assert_false (
        sudoku_ladder_close (&search, sudoku_ladder_up_to (layout, level - 1), layout->all_cells));
  if (level >= SUDOKU_LEVEL_MEDIUM)
    {
      g_assert_cmpint (n_empty - grid.n_open, >=, 2);
      g_assert_cmpint (100 * grid.n_open, >=, 40 * n_empty);
    }
  sudoku_ladder_close (&search, sudoku_ladder_up_to (layout, level), layout->all_cells);
  g_assert_true (sudoku_is_solved (puzzle, grid.values));
}

static void
assert_grade_is_reproduced (const SudokuPuzzle *puzzle, const SudokuGrade *grade)
{
  SudokuGrade again;

  sudoku_grade (puzzle, SUDOKU_GRADE_FULL, NULL, &again);
  g_assert_cmpint (grade->solutions.count, ==, 1);
  g_assert_true (sudoku_is_solved (puzzle, grade->solutions.first));
  g_assert_cmpint (again.level, ==, grade->level);
  g_assert_cmpint (again.score, ==, grade->score);
  g_assert_cmpmem (&again.pacing, sizeof again.pacing, &grade->pacing, sizeof grade->pacing);
  g_assert_cmpmem (again.technique_counts, sizeof again.technique_counts, grade->technique_counts,
                   sizeof grade->technique_counts);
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

      assert_rules_well_made (puzzle, variant, level);
      assert_symmetric (puzzle, SUDOKU_SYMMETRY_ROTATIONAL);
      assert_level (puzzle, level);
      g_assert_cmpint (grade.level, ==, level);
      assert_grade_is_reproduced (puzzle, &grade);
      if (seed == 0 || !((info->rules & SUDOKU_HAS (CAGES)) != 0))
        g_assert_cmpint (sudoku_test_count_naively (puzzle, 2), ==, 1);
      if (level <= SUDOKU_LEVEL_EASY)
        g_assert_cmpint (sudoku_puzzle_count_givens (puzzle), >=,
                         level == SUDOKU_LEVEL_EASY ? info->easy_givens : info->beginner_givens);
    }
}

static SudokuPuzzle *
generate (const SudokuRequest *request, int n_threads)
{
  SudokuPuzzle *puzzle = NULL;
  SudokuGrade grade;

  g_assert_cmpint (sudoku_generate (request, n_threads, NULL, &puzzle, &grade), ==,
                   SUDOKU_OUTCOME_DONE);
  return puzzle;
}

static void
test_symmetries (void)
{
  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    for (SudokuSymmetry symmetry = 0; symmetry < SUDOKU_N_SYMMETRIES; symmetry++)
      for (SudokuLevel level = 0; level <= SUDOKU_LEVEL_HARD; level += SUDOKU_LEVEL_HARD)
        {
          g_autoptr (SudokuPuzzle) puzzle = generate (
              &(SudokuRequest){ sudoku_mix_of (variant), level, symmetry, .seed = 3 }, 1);

          assert_symmetric (puzzle, symmetry);
          assert_level (puzzle, level);
        }
}

static void
test_threads_do_not_matter (void)
{
  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    for (SudokuLevel level = 0; level < SUDOKU_N_LEVELS; level++)
      {
        SudokuRequest request = { sudoku_mix_of (variant), level, .seed = 77, .index = 2 };
        g_autoptr (SudokuPuzzle) alone = generate (&request, 1);
        g_autoptr (SudokuPuzzle) together = generate (&request, 4);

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
      g_autoptr (SudokuPuzzle) puzzle = generate (&(SudokuRequest){ .index = index }, 1);

      for (int cell = 0; cell < 81; cell++)
        digits[cell][puzzle->givens[cell]]++;
    }
  for (int cell = 0; cell < 81; cell++)
    for (int digit = 1; digit <= 9; digit++)
      g_assert_true (digits[cell][digit] > 15 && digits[cell][digit] < 80);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (int pair = 0; pair < SUDOKU_N_VARIANTS * SUDOKU_N_LEVELS; pair++)
    {
      g_autofree char *path
          = g_strdup_printf ("/generator/%s/%s", sudoku_variant_id (pair / SUDOKU_N_LEVELS),
                             sudoku_level_id (pair % SUDOKU_N_LEVELS));

      g_test_add_data_func (path, GINT_TO_POINTER (pair), test_pair);
    }
  g_test_add_func ("/generator/symmetries", test_symmetries);
  g_test_add_func ("/generator/threads-do-not-matter", test_threads_do_not_matter);
  g_test_add_func ("/generator/variety", test_variety);
  return g_test_run ();
}
