/* How long one puzzle takes on one core.
 *
 * bench-pairs [COUNT [SIZE [MIX…]]]   each variant, or each MIX, at each level
 * bench-pairs mixes [COUNT [SIZE]]    each mix of two variants, at Medium */
#include "sudoku-bench.h"
#include "sudoku-generator.h"

#define USUAL_COUNT 100
#define SLOW_MILLISECONDS 1000

typedef struct
{
  const char *failure; /* or NULL */
  double mean;
  double nearly_worst;
  int median_givens;
} Figures;

static Figures
measure (SudokuRequest request, int count)
{
  g_autofree double *times = g_new (double, count);
  g_autofree double *givens = g_new (double, count);
  double total = 0;

  if (sudoku_request_check (&request, NULL) != SUDOKU_REFUSAL_NONE)
    return (Figures){ "refused" };
  for (int index = 0; index < count; index++)
    {
      g_autoptr (SudokuPuzzle) puzzle = NULL;
      double start = sudoku_bench_milliseconds ();
      SudokuGrade grade;

      request.index = index;
      if (sudoku_generate (&request, 1, NULL, &puzzle, &grade) != SUDOKU_OUTCOME_DONE)
        return (Figures){ "not found", sudoku_bench_milliseconds () - start };
      times[index] = sudoku_bench_milliseconds () - start;
      givens[index] = sudoku_puzzle_count_givens (puzzle);
      total += times[index];
    }
  return (Figures){ NULL, total / count, sudoku_bench_percentile (times, count, 95),
                    (int)sudoku_bench_percentile (givens, count, 50) };
}

static void
print_figures (Figures figures)
{
  if (figures.failure != NULL)
    g_print (" %11s %7.0f", figures.failure, figures.mean);
  else
    g_print (" %6.2f /%6.1f /%3d", figures.mean, figures.nearly_worst, figures.median_givens);
}

static void
measure_row (const char *id, int size, int count)
{
  SudokuRequest request = { .seed = 1 };

  if (!sudoku_mix_from_id (id, size, &request.mix))
    g_error ("No variant or mix is called %s", id);
  g_print ("%-15s", id);
  for (request.level = 0; request.level < SUDOKU_N_LEVELS; request.level++)
    print_figures (measure (request, count));
  g_print ("\n");
}

static void
measure_mixes (int size, int count)
{
  SudokuVariants later = sudoku_mixable_variants ();
  double times[SUDOKU_N_VARIANTS * SUDOKU_N_VARIANTS];
  int n_mixes = 0;
  int n_made = 0;

  for (int one; (one = sudoku_variants_take (&later)) >= 0;)
    SUDOKU_FOR_EACH_VARIANT (other, later)
      {
        SudokuMix mix = sudoku_mix_make (SUDOKU_VARIANTS (one, other), size);
        Figures figures = measure ((SudokuRequest){ mix, SUDOKU_LEVEL_MEDIUM, .seed = 1 }, count);
        g_autofree char *id = sudoku_mix_to_id (mix);

        n_mixes++;
        if (figures.failure == NULL)
          times[n_made++] = figures.mean;
        if (figures.failure == NULL && figures.mean < SLOW_MILLISECONDS)
          continue;
        g_print ("%-32s", id);
        print_figures (figures);
        g_print ("\n");
      }
  g_print ("%d of %d mixes were made, and those not listed in under %d ms\n", n_made, n_mixes,
           SLOW_MILLISECONDS);
  if (n_made > 0)
    g_print ("The median mix took %.1f ms, and the 95th percentile %.0f\n",
             sudoku_bench_percentile (times, n_made, 50),
             sudoku_bench_percentile (times, n_made, 95));
}

static int
number_or (const char *text, int usual)
{
  return text != NULL ? (int)CLAMP (g_ascii_strtoll (text, NULL, 10), MIN (usual, 1), 100000)
                      : usual;
}

int
main (int argc, char **argv)
{
  gboolean mixes = g_strcmp0 (argv[1], "mixes") == 0;
  int count = number_or (argv[1 + mixes], mixes ? 1 : USUAL_COUNT);
  int size = number_or (argc > 2 + mixes ? argv[2 + mixes] : NULL, 0);

  g_print ("Of %d puzzles: mean milliseconds / their 95th percentile / median givens\n", count);
  if (mixes)
    {
      measure_mixes (size, count);
      return 0;
    }
  g_print ("%15s", "");
  for (SudokuLevel level = 0; level < SUDOKU_N_LEVELS; level++)
    g_print (" %19s", sudoku_level_id (level));
  g_print ("\n");
  for (int i = 3; i < argc; i++)
    measure_row (argv[i], size, count);
  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS && argc <= 3; variant++)
    measure_row (sudoku_variant_id (variant), size, count);
  return 0;
}
