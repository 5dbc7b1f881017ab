/* The sixteen modern variants: their promises, and their look. */
#include "promises.h"

#define AT_MOST_12_GIVENS                                                                          \
  SUDOKU_VARIANTS (SUDOKU_VARIANT_THERMO, SUDOKU_VARIANT_ARROW, SUDOKU_VARIANT_KROPKI,             \
                   SUDOKU_VARIANT_CONSECUTIVE, SUDOKU_VARIANT_XV, SUDOKU_VARIANT_GREATER_THAN,     \
                   SUDOKU_VARIANT_SANDWICH)
#define AT_MOST_16_GIVENS                                                                          \
  SUDOKU_VARIANTS (SUDOKU_VARIANT_RENBAN, SUDOKU_VARIANT_WHISPER, SUDOKU_VARIANT_REGION_SUM,       \
                   SUDOKU_VARIANT_QUADRUPLE, SUDOKU_VARIANT_LITTLE_KILLER)

/* As docs/generating.md has them: what a variant adds to the longest run, and to the hard steps at
 * Medium. */
static const int allowances[SUDOKU_N_VARIANTS][2] = {
  [SUDOKU_VARIANT_THERMO] = { 30, 0 },     [SUDOKU_VARIANT_ARROW] = { 16, 6 },
  [SUDOKU_VARIANT_KROPKI] = { 40, 0 },     [SUDOKU_VARIANT_CONSECUTIVE] = { 70, 0 },
  [SUDOKU_VARIANT_XV] = { 50, 0 },         [SUDOKU_VARIANT_GREATER_THAN] = { 60, 0 },
  [SUDOKU_VARIANT_SANDWICH] = { 10, 16 },  [SUDOKU_VARIANT_LITTLE_KILLER] = { 10, 6 },
  [SUDOKU_VARIANT_RENBAN] = { 16, 12 },    [SUDOKU_VARIANT_WHISPER] = { 20, 6 },
  [SUDOKU_VARIANT_PALINDROME] = { 16, 0 }, [SUDOKU_VARIANT_REGION_SUM] = { 16, 6 },
  [SUDOKU_VARIANT_QUADRUPLE] = { 16, 16 }, [SUDOKU_VARIANT_NON_CONSECUTIVE] = { 30, 0 },
};

static void
assert_paced (const SudokuPuzzle *puzzle, SudokuVariant variant)
{
  SudokuGrade grade;

  sudoku_grade (puzzle, SUDOKU_GRADE_FULL, NULL, &grade);
  g_assert_cmpint (grade.pacing.longest_run, <=, 8 + 2 * grade.level + allowances[variant][0]);
  g_assert_cmpint (grade.pacing.hard_steps, <=,
                   grade.level == SUDOKU_LEVEL_MEDIUM ? 24 + allowances[variant][1] : 7);
}

/* On a board of twice the resolution, a line has the middle of each step as well as its cells. */
static void
claim (gboolean (*points)[2 * SUDOKU_MAX_SIZE], int size, int cell, int other)
{
  gboolean *point = &points[cell / size + other / size][cell % size + other % size];

  g_assert_false (*point);
  *point = TRUE;
}

static void
assert_line_is_tidy (const SudokuClue *line, int size, gboolean (*points)[2 * SUDOKU_MAX_SIZE])
{
  int last_down = 0;
  int last_across = 0;

  claim (points, size, line->cells[0], line->cells[0]);
  for (int i = 1; i < line->n_cells; i++)
    {
      int down = line->cells[i] / size - line->cells[i - 1] / size;
      int across = line->cells[i] % size - line->cells[i - 1] % size;

      g_assert_cmpint (MAX (ABS (down), ABS (across)), ==, 1);
      g_assert_cmpint (down * last_down + across * last_across, >=, 0);
      claim (points, size, line->cells[i - 1], line->cells[i]);
      claim (points, size, line->cells[i], line->cells[i]);
      last_down = down;
      last_across = across;
    }
}

/* Returns a bit for each length of line, and counts the lines that have no image. */
static guint
check_lines (const SudokuPuzzle *puzzle, SudokuSymmetry symmetry, int *n_odd)
{
  gboolean points[2 * SUDOKU_MAX_SIZE][2 * SUDOKU_MAX_SIZE] = { { FALSE } };
  guint lengths = 0;

  SUDOKU_FOR_EACH_CLUE (clue, puzzle)
    if (sudoku_rule_info (clue->rule)->shape == SUDOKU_SHAPE_LINE)
      {
        SudokuCells image
            = sudoku_symmetry_image_of_cells (symmetry, puzzle->size, sudoku_clue_cell_set (clue));
        gboolean found = FALSE;

        assert_line_is_tidy (clue, puzzle->size, points);
        lengths |= 1U << clue->n_cells;
        SUDOKU_FOR_EACH_CLUE (other, puzzle)
          found |= sudoku_cells_equal (sudoku_clue_cell_set (other), image);
        *n_odd += !found;
      }
  return lengths;
}

static void
test_variant (gconstpointer data)
{
  SudokuVariant variant = GPOINTER_TO_INT (data);
  guint lengths = 0;
  int n_symmetric = 0;

  for (SudokuLevel level = 0; level < SUDOKU_N_LEVELS; level++)
    {
      g_autoptr (SudokuPuzzle) puzzle
          = generate_and_check (&(SudokuRequest){ sudoku_mix_of (variant), level, .seed = 4 });
      int n_odd = 0;

      g_assert_cmpint (sudoku_puzzle_variant (puzzle), ==, variant);
      assert_paced (puzzle, variant);
      lengths |= check_lines (puzzle, SUDOKU_SYMMETRY_ROTATIONAL, &n_odd);
      n_symmetric += n_odd == 0;
      if (level >= SUDOKU_LEVEL_MEDIUM && sudoku_variants_has (AT_MOST_12_GIVENS, variant))
        g_assert_cmpint (sudoku_puzzle_count_givens (puzzle), <=, 12);
      if (level >= SUDOKU_LEVEL_MEDIUM && sudoku_variants_has (AT_MOST_16_GIVENS, variant))
        g_assert_cmpint (sudoku_puzzle_count_givens (puzzle), <=, 16);
    }
  g_assert_false (sudoku_is_one_bit (lengths));
  g_assert_cmpint (n_symmetric, >=, 5);
}

static void
test_symmetries (void)
{
  for (SudokuSymmetry symmetry = 0; symmetry < SUDOKU_N_SYMMETRIES; symmetry++)
    {
      g_autoptr (SudokuPuzzle) puzzle = generate_and_check (
          &(SudokuRequest){ mix_named ("thermo+whisper", 0), SUDOKU_LEVEL_MEDIUM, symmetry });
      int n_odd = 0;

      g_assert_cmpuint (check_lines (puzzle, symmetry, &n_odd), !=, 0);
      g_assert_cmpint (n_odd, ==, 0);
    }
}

static void
test_threads_do_not_matter (void)
{
  SUDOKU_FOR_EACH_VARIANT (variant, SUDOKU_VARIANTS (SUDOKU_VARIANT_ARROW, SUDOKU_VARIANT_KROPKI,
                                                     SUDOKU_VARIANT_SANDWICH))
    {
      SudokuRequest request = { sudoku_mix_of (variant), SUDOKU_LEVEL_EXPERT, .seed = 9 };
      g_autoptr (SudokuPuzzle) alone = generate (&request, 1, NULL);
      g_autoptr (SudokuPuzzle) together = generate (&request, 4, NULL);

      g_assert_true (sudoku_puzzle_equal (alone, together));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  SUDOKU_FOR_EACH_VARIANT (variant, SUDOKU_MODERN_VARIANTS)
    {
      g_autofree char *path = g_strdup_printf ("/modern/%s", sudoku_variant_id (variant));

      g_test_add_data_func (path, GINT_TO_POINTER (variant), test_variant);
    }
  g_test_add_func ("/modern/symmetries", test_symmetries);
  g_test_add_func ("/modern/threads-do-not-matter", test_threads_do_not_matter);
  return g_test_run ();
}
