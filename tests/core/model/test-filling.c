/* The fillings of a sum, with all their short cuts, against trying every choice. */
#include "sudoku-filling.h"
#include "sudoku-layout.h"
#include "sudoku-random.h"

static gboolean
must_differ (const SudokuFilling *filling, int earlier, int later)
{
  return filling->all_differ || ((filling->differs_from[earlier] >> (16 * later)) & 1) != 0;
}

static gboolean
try_all (SudokuFilling *filling, int *digits, int count, int sum, SudokuDigits used)
{
  gboolean found = FALSE;

  if (count == filling->n_cells)
    {
      if (sum != filling->sum || (filling->must_use & ~used) != 0)
        return FALSE;
      for (int i = 0; i < count; i++)
        filling->possible[i] |= sudoku_digit_bit (digits[i]);
      filling->always_used &= used;
      return TRUE;
    }

  SUDOKU_FOR_EACH_DIGIT (digit, filling->candidates[count])
    {
      gboolean clash = FALSE;

      for (int i = 0; i < count; i++)
        clash |= digits[i] == digit && must_differ (filling, i, count);
      digits[count] = digit;
      if (!clash)
        found |= try_all (filling, digits, count + 1, sum + digit, used | sudoku_digit_bit (digit));
    }
  return found;
}

static SudokuFilling
random_filling (SudokuRandom *random)
{
  int size = 4 + sudoku_random_below (random, 13);
  SudokuFilling filling = { .all_differ = sudoku_random_below (random, 3) > 0 };

  filling.n_cells = 1 + sudoku_random_below (random, filling.all_differ ? 6 : 4);
  for (int i = 0; i < filling.n_cells; i++)
    {
      int digit = 1 + sudoku_random_below (random, size);
      guint64 bits = sudoku_random_next (random);

      filling.sum += digit;
      filling.candidates[i]
          = (bits & (filling.n_cells > 4 ? bits >> 16 : bits) & sudoku_digits_up_to (size))
            | sudoku_digit_bit (digit);
      if (!filling.all_differ)
        filling.differs_from[i] = sudoku_random_next (random) & (0x0001000100010000U << (16 * i));
      else if (sudoku_random_below (random, 6) == 0)
        filling.must_use |= sudoku_digit_bit (1 + sudoku_random_below (random, size));
    }
  return filling;
}

static void
test_against_every_choice (void)
{
  SudokuRandom random = { 45 };
  int n_filled = 0;

  for (int round = 0; round < 20000; round++)
    {
      SudokuFilling fast = random_filling (&random);
      SudokuFilling plain = fast;
      int digits[SUDOKU_MAX_SIZE];
      gboolean found;

      plain.always_used = G_MAXUINT16;
      found = try_all (&plain, digits, 0, 0, 0);
      g_assert_cmpint (sudoku_filling_solve (&fast), ==, found);
      if (!found)
        continue;
      n_filled++;
      g_assert_cmpmem (fast.possible, sizeof fast.possible, plain.possible, sizeof plain.possible);
      if (fast.all_differ)
        g_assert_cmphex (fast.always_used, ==, plain.always_used);
    }
  g_assert_cmpint (n_filled, >, 10000);
}

static void
test_cache_changes_nothing (void)
{
  g_autofree SudokuFillingCache *cache = g_new0 (SudokuFillingCache, 1);
  SudokuRandom random = { 46 };
  int n_hits = 0;

  for (int round = 0; round < 5000; round++)
    {
      SudokuFilling asked = random_filling (&random);
      int sum = asked.sum;

      /* The same cells come back with other sums, and with less to keep. */
      for (int again = 0; again < 8; again++)
        {
          SudokuFilling cached;
          SudokuFilling plain;
          gboolean found;

          asked.sum = sum + again % 2;
          asked.must_use = again < 4 ? asked.must_use : 0;
          asked.differs_from[round % 3] *= again < 4;
          cached = plain = asked;
          found = sudoku_filling_solve (&plain);
          g_assert_cmpint (sudoku_filling_solve_cached (&cached, cache), ==, found);
          if (!found)
            continue;
          g_assert_cmpmem (cached.possible, sizeof cached.possible, plain.possible,
                           sizeof plain.possible);
          g_assert_cmphex (cached.always_used, ==, plain.always_used);
          n_hits += cached.work < plain.work;
        }
    }
  g_assert_cmpint (n_hits, >, 1000);
}

/* The layout grows its areas line by line. Some cells are uncaged, and some cages have no sum. */
static void
test_area_sums (void)
{
  g_autofree SudokuLayout *layout = g_new (SudokuLayout, 1);
  SudokuRandom random = { 47 };
  int n_outies = 0;

  for (int round = 0; round < 50; round++)
    {
      g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);

      puzzle->n_cages = 27;
      for (int cell = 0; cell < 81; cell++)
        {
          int cage = (cell + round % 3) % 81 / 3;

          puzzle->cage_of[cell * (1 + round % 2 * 9) % 81]
              = (gint16)(sudoku_random_below (&random, 60) > 0 ? cage : SUDOKU_NO_CAGE);
          puzzle->cage_sums[cage] = (guint8)sudoku_random_below (&random, 25);
        }
      sudoku_layout_init (layout, puzzle);
      for (int i = 0; i < layout->n_area_sums; i++)
        {
          const SudokuAreaSum *grown = &layout->area_sums[i];
          SudokuCells area = SUDOKU_NO_CELLS;
          SudokuSum plain;

          for (int unit = 0; unit < grown->n_units; unit++)
            area = sudoku_cells_or (area, layout->unit_sets[grown->first_unit + unit]);
          plain = (grown->outies ? sudoku_area_outies : sudoku_area_innies) (puzzle, area);
          g_assert_true (sudoku_cells_equal (grown->sum.cells, plain.cells));
          g_assert_cmpint (grown->sum.sum, ==, plain.sum);
          n_outies += grown->outies;
        }
      sudoku_layout_clear (layout);
    }
  g_assert_cmpint (n_outies, >, 500);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/filling/against-every-choice", test_against_every_choice);
  g_test_add_func ("/filling/cache-changes-nothing", test_cache_changes_nothing);
  g_test_add_func ("/filling/area-sums", test_area_sums);
  return g_test_run ();
}
