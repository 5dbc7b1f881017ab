/* What the pacing rules gain: puzzles made without them, beside puzzles made with them.
 * Usage: bench-pacing [COUNT], for each variant and level from Medium up */
#include "sudoku-generator.h"

#define USUAL_COUNT 20

typedef enum
{
  LONGEST_RUN,
  STEPS_AT_MEDIUM,
  STEPS_ABOVE,
  N_MEASURES
} Measure;

typedef struct
{
  int count;
  int n_without_opening;
  int n_late_walls;
} Faults;

static int
compare_values (gconstpointer a, gconstpointer b)
{
  return *(const int *)a - *(const int *)b;
}

static void
print_spread (GArray *values)
{
  g_array_sort (values, compare_values);
  g_print (" %4d /%3d /%3d", g_array_index (values, int, values->len / 2),
           g_array_index (values, int, values->len * 9 / 10),
           g_array_index (values, int, values->len - 1));
}

static void
measure (SudokuRequest request, guint64 count, Faults *faults)
{
  GArray *values[N_MEASURES];

  for (Measure each = 0; each < N_MEASURES; each++)
    values[each] = g_array_new (FALSE, FALSE, sizeof (int));
  for (request.level = SUDOKU_LEVEL_MEDIUM; request.level < SUDOKU_N_LEVELS; request.level++)
    for (request.index = 0; request.index < count; request.index++)
      {
        Measure steps = request.level == SUDOKU_LEVEL_MEDIUM ? STEPS_AT_MEDIUM : STEPS_ABOVE;
        g_autoptr (SudokuPuzzle) puzzle = NULL;
        SudokuGrade grade;

        if (sudoku_generate (&request, 1, NULL, &puzzle, &grade) != SUDOKU_OUTCOME_DONE)
          g_error ("No %s puzzle", sudoku_level_id (request.level));
        g_array_append_val (values[LONGEST_RUN], grade.pacing.longest_run);
        g_array_append_val (values[steps], grade.pacing.hard_steps);
        faults->count++;
        faults->n_without_opening += grade.pacing.opening < 2;
        faults->n_late_walls += grade.pacing.wall < 40;
      }
  for (Measure each = 0; each < N_MEASURES; each++)
    {
      print_spread (values[each]);
      g_array_unref (values[each]);
    }
}

int
main (int argc, char **argv)
{
  guint64 count = argc > 1 ? MAX (g_ascii_strtoull (argv[1], NULL, 10), 1) : USUAL_COUNT;
  Faults faults[2] = { 0 };

  g_print (
      "Median / 90th percentile / most, of the longest run, the hard steps at Medium and those "
      "above it\n%-16s%-42s%s\n",
      "", "   Without pacing", "   With pacing");
  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    {
      g_print ("%-16s", sudoku_variant_id (variant));
      for (int paced = FALSE; paced <= TRUE; paced++)
        measure ((SudokuRequest){ sudoku_mix_of (variant), .unpaced = !paced, .seed = 1 }, count,
                 &faults[paced]);
      g_print ("\n");
    }
  for (int paced = FALSE; paced <= TRUE; paced++)
    g_print ("%s pacing, of %d puzzles: %d without an opening, %d with a late wall\n",
             paced ? "With" : "Without", faults[paced].count, faults[paced].n_without_opening,
             faults[paced].n_late_walls);
  return 0;
}
