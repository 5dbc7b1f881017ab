/* The score against how hard players found the same puzzles. */
#include "sudoku-test-puzzles.h"

#include <math.h>

/* Ranks centred on 0, with ties sharing their mean. */
static double
rank_of (const GArray *values, guint index)
{
  double value = g_array_index (values, double, index);
  double rank = 0;

  for (guint i = 0; i < values->len; i++)
    rank += (g_array_index (values, double, i) < value)
            - (g_array_index (values, double, i) > value);
  return rank;
}

static double
spearman (const GArray *these, const GArray *those)
{
  double product = 0;
  double these_squared = 0;
  double those_squared = 0;

  for (guint i = 0; i < these->len; i++)
    {
      double one = rank_of (these, i);
      double other = rank_of (those, i);

      product += one * other;
      these_squared += one * one;
      those_squared += other * other;
    }
  return product / sqrt (these_squared * those_squared);
}

static double
score_of (const char *givens)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  SudokuGrade grade;

  for (int cell = 0; cell < 81; cell++)
    puzzle->givens[cell] = givens[cell] == '.' ? 0 : givens[cell] - '0';
  sudoku_grade (puzzle, SUDOKU_GRADE_FULL, NULL, &grade);
  return grade.score;
}

static void
test_follows_people (void)
{
  g_auto (GStrv) lines = sudoku_test_read_data ("human-difficulty.csv");
  g_autoptr (GArray) scores = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) d_to = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) d_tr = g_array_new (FALSE, FALSE, sizeof (double));

  if (lines == NULL)
    return;
  for (char **line = lines + 1; *line != NULL; line++)
    {
      g_auto (GStrv) fields = g_strsplit (*line, ",", -1);
      double row[] = { score_of (fields[1]), g_ascii_strtod (fields[2], NULL),
                       g_ascii_strtod (fields[3], NULL) };

      g_array_append_val (scores, row[0]);
      g_array_append_val (d_to, row[1]);
      g_array_append_val (d_tr, row[2]);
    }

  g_test_message ("Spearman: %.3f with D_TO, %.3f with D_TR", spearman (scores, d_to),
                  spearman (scores, d_tr));
  g_assert_cmpuint (scores->len, ==, 344);
  g_assert_cmpfloat (spearman (scores, d_to), >=, 0.78);
  g_assert_cmpfloat (spearman (scores, d_tr), >=, 0.72);
}

static void
assert_rises_with_level (SudokuVariants variants, int n_seeds)
{
  int total_below = 0;

  for (SudokuLevel level = 0; level < SUDOKU_N_LEVELS; level++)
    {
      int total = 0;

      SUDOKU_FOR_EACH_VARIANT (variant, variants)
        for (int seed = 0; seed < n_seeds; seed++)
          {
            SudokuGrade grade;

            sudoku_puzzle_free (sudoku_test_generate (variant, level, seed, &grade));
            total += grade.score;
          }
      g_assert_cmpint (total, >, total_below);
      total_below = total;
    }
}

/* With clues, most of the effort goes into steps below the level, and the means of two levels lie
 * too close for a few puzzles of one variant to tell apart. */
static void
test_rises_with_level (void)
{
  SUDOKU_FOR_EACH_VARIANT (variant, SUDOKU_FIRST_VARIANTS)
    assert_rises_with_level (SUDOKU_VARIANTS (variant), 10);
  assert_rises_with_level (
      sudoku_variants_minus (sudoku_variants_before (SUDOKU_N_VARIANTS), SUDOKU_FIRST_VARIANTS), 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/score/follows-people", test_follows_people);
  g_test_add_func ("/score/rises-with-level", test_rises_with_level);
  return g_test_run ();
}
