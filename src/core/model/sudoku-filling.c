#include "sudoku-filling.h"

#include <string.h>

/* From this many cells on, the same digits come up in many orders, and are worth remembering. */
#define MEMO_MIN_CELLS 5
#define MEMO_WORDS ((1 << SUDOKU_MAX_SIZE) / 64)

#define EVERY_LANE 0x0001000100010001U

typedef struct
{
  SudokuFilling *filling;
  int least_from[SUDOKU_MAX_SIZE + 1];
  int most_from[SUDOKU_MAX_SIZE + 1];

  gboolean has_memo;
  guint64 tried[MEMO_WORDS]; /* one bit for each set of digits used so far */
  guint64 succeeded[MEMO_WORDS];
} Walk;

/* @banned holds 16 bits for each of four cells. Where all differ, every cell reads the same. */
static inline SudokuDigits
options_at (const SudokuFilling *filling, int position, guint64 banned)
{
  return filling->candidates[position] & ~(SudokuDigits)(banned >> (16 * (position % 4)));
}

static inline guint64
differing_from (const SudokuFilling *filling, int position)
{
  return filling->all_differ ? EVERY_LANE : filling->differs_from[position % 4];
}

/* The last two cells need no loop: each digit of one fixes the digit of the other. */
static inline gboolean
fill_last_pair (SudokuFilling *filling, guint64 banned, int sum)
{
  SudokuDigits used = (SudokuDigits)banned;
  int first = filling->n_cells - 2;
  SudokuDigits firsts = options_at (filling, first, banned)
                        & sudoku_digits_mirror (options_at (filling, first + 1, banned), sum);
  SudokuDigits seconds;
  guint twins_differ = (differing_from (filling, first) >> (16 * ((first + 1) % 4))) & 1;

  firsts &= ~((twins_differ & ~sum) << (sum / 2) >> 1);
  SUDOKU_FOR_EACH_BIT (bit, filling->must_use & ~used)
    firsts &= (1U << bit) | sudoku_digits_mirror ((SudokuDigits)(1U << bit), sum);
  if (firsts == 0)
    return FALSE;

  seconds = sudoku_digits_mirror (firsts, sum);
  filling->possible[first] |= firsts;
  filling->possible[first + 1] |= seconds;
  filling->always_used &= used | (sudoku_is_two_bits (firsts | seconds) ? firsts | seconds : 0);
  return TRUE;
}

static inline gboolean
nothing_to_learn_from (const SudokuFilling *filling, int position)
{
  SudokuDigits unproved = filling->always_used & ~filling->must_use;

  for (int i = position; i < filling->n_cells; i++)
    unproved |= filling->candidates[i] & ~filling->possible[i];
  return unproved == 0;
}

static gboolean
fill_from (Walk *walk, int position, guint64 banned, int sum)
{
  SudokuFilling *filling = walk->filling;
  SudokuDigits used = (SudokuDigits)banned;
  int least = MAX (sum - walk->most_from[position + 1], 1);
  int most = MIN (sum - walk->least_from[position + 1], SUDOKU_MAX_SIZE);
  guint64 memo_bit = (guint64)1 << (used % 64);
  gboolean found = FALSE;

  if (least > most)
    return FALSE;
  if (walk->has_memo && (walk->tried[used / 64] & memo_bit) != 0)
    return (walk->succeeded[used / 64] & memo_bit) != 0;

  filling->work++;
  SUDOKU_FOR_EACH_DIGIT (digit, options_at (filling, position, banned) & sudoku_digits_up_to (most)
                                    & ~sudoku_digits_up_to (least - 1))
    {
      SudokuDigits bit = sudoku_digit_bit (digit);
      guint64 more_banned = banned | bit * differing_from (filling, position);

      if (position + 3 == filling->n_cells
              ? !fill_last_pair (filling, more_banned, sum - digit)
              : !fill_from (walk, position + 1, more_banned, sum - digit))
        continue;
      filling->possible[position] |= bit;
      found = TRUE;
      if (nothing_to_learn_from (filling, position))
        break;
    }

  if (walk->has_memo)
    {
      walk->tried[used / 64] |= memo_bit;
      walk->succeeded[used / 64] |= found ? memo_bit : 0;
    }
  return found;
}

gboolean
sudoku_filling_solve (SudokuFilling *filling)
{
  int n_cells = filling->n_cells;
  SudokuDigits any = 0;
  Walk walk;

  walk.filling = filling;
  walk.least_from[n_cells] = walk.most_from[n_cells] = 0;
  for (int i = n_cells - 1; i >= 0; i--)
    {
      if (filling->candidates[i] == 0)
        return FALSE;
      any |= filling->candidates[i];
      walk.least_from[i] = walk.least_from[i + 1] + sudoku_digits_lowest (filling->candidates[i]);
      walk.most_from[i] = walk.most_from[i + 1] + sudoku_digits_highest (filling->candidates[i]);
    }
  memset (filling->possible, 0, sizeof filling->possible);
  filling->always_used = filling->all_differ ? any : 0;
  filling->work = 1;

  if (filling->sum < walk.least_from[0] || filling->sum > walk.most_from[0])
    return FALSE;
  if (n_cells <= 1)
    {
      filling->possible[0] = filling->always_used = any & sudoku_digit_bit (filling->sum);
      return (n_cells == 0 || filling->possible[0] != 0)
             && (filling->must_use & ~filling->possible[0]) == 0;
    }
  if (n_cells == 2)
    return fill_last_pair (filling, 0, filling->sum);

  walk.has_memo = filling->all_differ && n_cells >= MEMO_MIN_CELLS;
  if (walk.has_memo)
    {
      memset (walk.tried, 0, (any / 64 + 1) * sizeof *walk.tried);
      memset (walk.succeeded, 0, (any / 64 + 1) * sizeof *walk.succeeded);
    }
  return fill_from (&walk, 0, 0, filling->sum);
}

/* Which cells must differ, where not all do: four bits for each of the four. */
static SudokuDigits
pack_differences (const SudokuFilling *filling)
{
  guint64 bits = 0;

  for (int i = 0; i < filling->n_cells; i++)
    bits |= filling->differs_from[i] << i;
  return (SudokuDigits)(bits | bits >> 12 | bits >> 24 | bits >> 36);
}

gboolean
sudoku_filling_solve_cached (SudokuFilling *filling, SudokuFillingCache *cache)
{
  guint64 question[2] = { 0 };
  guint64 hash;

  /* Two cells are solved sooner than they are looked up. */
  if (cache == NULL || filling->n_cells <= 2 || filling->n_cells > SUDOKU_CACHED_CELLS)
    return sudoku_filling_solve (filling);

  for (int i = 0; i < 3; i++)
    {
      question[0] = question[0] << 16 | filling->candidates[i];
      question[1] = question[1] << 16 | (i + 3 < filling->n_cells ? filling->candidates[i + 3] : 0);
    }
  question[0] = question[0] << 16
                | (SudokuDigits)(16 * filling->sum + 2 * filling->n_cells + filling->all_differ);
  question[1]
      = question[1] << 16 | (filling->all_differ ? filling->must_use : pack_differences (filling));
  hash = (question[0] * 0x9e3779b97f4a7c15U + question[1]) * 0xbf58476d1ce4e5b9U
         >> (64 - SUDOKU_CACHE_BITS);

  if (memcmp (cache->entries[hash].question, question, sizeof question) == 0)
    {
      memcpy (filling->possible, cache->entries[hash].possible, sizeof cache->entries->possible);
      filling->always_used = cache->entries[hash].always_used;
      filling->work = 1;
      return TRUE;
    }
  if (!sudoku_filling_solve (filling))
    return FALSE;
  memcpy (cache->entries[hash].question, question, sizeof question);
  memcpy (cache->entries[hash].possible, filling->possible, sizeof cache->entries->possible);
  cache->entries[hash].always_used = filling->always_used;
  return TRUE;
}

static gboolean
can_fill_with (const SudokuFilling *open, SudokuDigits digits)
{
  SudokuFilling filling = *open;
  int sum = 0;

  SUDOKU_FOR_EACH_DIGIT (digit, digits)
    sum += digit;
  if (sum != open->sum)
    return FALSE;
  for (int i = 0; i < filling.n_cells; i++)
    filling.candidates[i] &= digits;
  return sudoku_filling_solve (&filling);
}

GArray *
sudoku_filling_list_sets (const SudokuFilling *open)
{
  GArray *sets = g_array_new (FALSE, FALSE, sizeof (SudokuDigits));
  SudokuDigits offered = 0;

  for (int i = 0; i < open->n_cells; i++)
    offered |= sudoku_digits_mirror (open->candidates[i], SUDOKU_MAX_SIZE + 1);
  /* Counting down in mirrored bits lists the sets as a dictionary would. */
  for (guint mirrored = offered; mirrored > 0; mirrored = (mirrored - 1) & offered)
    {
      SudokuDigits digits = sudoku_digits_mirror ((SudokuDigits)mirrored, SUDOKU_MAX_SIZE + 1);

      if (sudoku_count_bits (digits) == open->n_cells && can_fill_with (open, digits))
        g_array_append_val (sets, digits);
    }
  return sets;
}
