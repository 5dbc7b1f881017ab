/* Fillings are never listed. Each one found vouches for a digit in every cell, so a few searches
 * settle a part, and each later search tries the digits that nothing vouches for yet first. */
#include "sudoku-fill.h"

#include <string.h>

/* A search that runs past this many choices answers that there is a filling, which rules out
 * nothing. Only a contrived clue gets there, and a full one never does. */
#define WORK_PER_SEARCH 20000

const SudokuWhole sudoku_sum_whole = { sudoku_fill_search };

void
sudoku_fill_init (SudokuFill *fill, const SudokuCondition *condition, int size,
                  const SudokuCells *sight)
{
  const SudokuPart *part = &condition->part;

  fill->condition = condition;
  fill->part = part;
  fill->size = size;
  fill->n_groups = fill->n_musts = fill->work = 0;
  fill->work_limit = WORK_PER_SEARCH;
  fill->known = NULL;
  for (int i = 0; i < part->n_cells; i++)
    {
      guint32 differs = 0;

      for (int j = 0; j < i && sight != NULL; j++)
        {
          guint32 sees = (guint32)sudoku_cells_has (&sight[part->cells[i]], part->cells[j]);

          differs |= sees << j;
          fill->differs[j] |= sees << i;
        }
      fill->differs[i] = differs;
    }
}

static inline guint32
all_positions (const SudokuFill *fill)
{
  return G_MAXUINT32 >> (32 - fill->part->n_cells);
}

#define SUDOKU_FOR_EACH_POSITION(position, positions)                                              \
  for (guint32 position##_left = (positions), position = 0;                                        \
       position##_left != 0 && (position = __builtin_ctz (position##_left), TRUE);                 \
       position##_left &= position##_left - 1)

static void
find_groups (SudokuFill *fill)
{
  for (guint32 left = all_positions (fill); left != 0;)
    {
      gint8 weight = fill->part->weights[__builtin_ctz (left)];
      guint32 group = 0;

      SUDOKU_FOR_EACH_POSITION (i, left)
        if (fill->part->weights[i] == weight && (group & ~fill->differs[i]) == 0)
          group |= 1U << i;
      fill->groups[fill->n_groups++] = group;
      left &= ~group;
    }
}

typedef struct
{
  int least;
  int most;
} Range;

/* Adds what the cells of @group can add up to. Returns FALSE if they have too few digits. */
static inline gboolean
add_range (const SudokuFill *fill, const SudokuDigits *options, guint32 group, Range *total)
{
  gint8 weight = fill->part->weights[__builtin_ctz (group)];
  Range each = { 0, 0 };
  Range apart = { 0, 0 };
  guint low = 0;
  guint high;

  SUDOKU_FOR_EACH_POSITION (i, group)
    {
      low |= options[i];
      each.least += sudoku_digits_lowest (options[i]);
      each.most += sudoku_digits_highest (options[i]);
    }
  for (high = low; group != 0; group &= group - 1, low &= low - 1)
    {
      if (low == 0)
        return FALSE;
      apart.least += sudoku_digits_lowest (low);
      apart.most += sudoku_digits_highest (high);
      high &= ~sudoku_digit_bit (sudoku_digits_highest (high));
    }
  each = (Range){ MAX (each.least, apart.least), MIN (each.most, apart.most) };
  total->least += weight * (weight > 0 ? each.least : each.most);
  total->most += weight * (weight > 0 ? each.most : each.least);
  return TRUE;
}

/* The digits that @weight turns into something from @least to @most. */
static inline SudokuDigits
digits_making (int weight, int least, int most)
{
  int low = weight > 0 ? least : -most;
  int high = weight > 0 ? most : -least;

  if (weight == 0)
    return least <= 0 && most >= 0 ? G_MAXUINT16 : 0;
  if (ABS (weight) > 1)
    {
      low = (low + ABS (weight) - 1) / ABS (weight);
      high /= ABS (weight);
    }
  return sudoku_digits_up_to (CLAMP (high, 0, SUDOKU_MAX_SIZE))
         & ~sudoku_digits_up_to (CLAMP (low - 1, 0, SUDOKU_MAX_SIZE));
}

/* Returns FALSE if that leaves one of @open without an option. */
static inline gboolean
choose (const SudokuFill *fill, const SudokuDigits *options, guint32 open, int position, int digit,
        SudokuDigits *left)
{
  SUDOKU_FOR_EACH_POSITION (i, open)
    {
      left[i] = options[i] & ~(sudoku_digit_bit (digit) * (fill->differs[position] >> i & 1));
      for (int tie = 0; tie < fill->condition->n_ties; tie++)
        for (int end = 0; end < 2; end++)
          {
            const SudokuTie *each = &fill->condition->ties[tie];

            if (each->ends[end] == position && each->ends[1 - end] == i)
              left[i] &= each->relation->partners[end][digit];
          }
      if (left[i] == 0)
        return FALSE;
    }
  return TRUE;
}

static inline int
narrowest (const SudokuDigits *options, guint32 open)
{
  int best = __builtin_ctz (open);
  int fewest = sudoku_count_bits (options[best]);

  SUDOKU_FOR_EACH_POSITION (i, fewest > 1 ? open & (open - 1) : 0)
    if (sudoku_count_bits (options[i]) < fewest)
      {
        best = (int)i;
        fewest = sudoku_count_bits (options[i]);
      }
  return best;
}

/* No cell of @open is without options. */
SUDOKU_COUNTS_BITS static gboolean
descend (SudokuFill *fill, const SudokuDigits *options, guint32 open, int lacking)
{
  int position = narrowest (options, open);
  int weight = fill->n_groups > 0 ? fill->part->weights[position] : 0;
  SudokuDigits left[SUDOKU_MAX_PART_CELLS];
  SudokuDigits choices;
  Range rest = { 0, 0 };

  if (++fill->work > fill->work_limit)
    {
      SUDOKU_FOR_EACH_POSITION (i, open)
        fill->found[i] = options[i];
      return TRUE;
    }
  open &= ~(1U << position);
  for (int group = 0; group < fill->n_groups; group++)
    if ((fill->groups[group] & open) != 0
        && !add_range (fill, options, fill->groups[group] & open, &rest))
      return FALSE;

  for (choices
       = options[position] & digits_making (weight, lacking - rest.most, lacking - rest.least);
       choices != 0;)
    {
      SudokuDigits fresh = fill->known != NULL ? choices & ~fill->known[position] : 0;
      int digit = sudoku_digits_lowest (fresh != 0 ? fresh : choices);

      choices &= ~sudoku_digit_bit (digit);
      fill->found[position] = sudoku_digit_bit (digit);
      if (open == 0
          || (choose (fill, options, open, position, digit, left)
              && descend (fill, left, open, lacking - weight * digit)))
        return TRUE;
    }
  return FALSE;
}

gboolean
sudoku_fill_search (SudokuFill *fill, const SudokuDigits *options)
{
  const SudokuCondition *condition = fill->condition;
  SudokuDigits start[SUDOKU_MAX_PART_CELLS];

  memcpy (start, options, fill->part->n_cells * sizeof *start);
  /* A line that comes back to a cell may tie it to itself. */
  for (const SudokuTie *tie = condition->ties; tie < condition->ties + condition->n_ties; tie++)
    SUDOKU_FOR_EACH_DIGIT (digit, tie->ends[0] == tie->ends[1] ? start[tie->ends[0]] : 0)
      start[tie->ends[0]] &= tie->relation->partners[0][digit] | ~sudoku_digit_bit (digit);
  for (int i = 0; i < fill->part->n_cells; i++)
    if (start[i] == 0)
      return FALSE;
  if (fill->n_groups == 0 && condition->n_ties == 0)
    find_groups (fill);
  return descend (fill, start, all_positions (fill),
                  condition->n_ties == 0 ? fill->part->total : 0);
}

static gboolean
is_kept (const SudokuFill *fill, SudokuMust must)
{
  SUDOKU_FOR_EACH_POSITION (i, must.positions)
    if ((fill->found[i] & must.digit) != 0)
      return TRUE;
  return FALSE;
}

gboolean
sudoku_fill_with_musts (SudokuFill *fill, const SudokuDigits *options, const SudokuMust *musts,
                        int n_musts, SudokuFillFunc *then)
{
  SudokuDigits narrowed[SUDOKU_MAX_PART_CELLS];
  int broken = 0;

  if (!then (fill, options))
    return FALSE;
  while (broken < n_musts && is_kept (fill, musts[broken]))
    broken++;
  if (broken == n_musts)
    return TRUE;

  memcpy (narrowed, options, fill->part->n_cells * sizeof *narrowed);
  SUDOKU_FOR_EACH_POSITION (i, musts[broken].positions)
    if ((options[i] & musts[broken].digit) != 0)
      {
        narrowed[i] = musts[broken].digit;
        if (sudoku_fill_with_musts (fill, narrowed, musts, n_musts, then))
          return TRUE;
        narrowed[i] = options[i] & ~musts[broken].digit;
      }
  return FALSE;
}

gboolean
sudoku_fill_find (SudokuFill *fill, const SudokuDigits *options)
{
  const SudokuWhole *whole = fill->condition->n_ties == 0 ? fill->condition->whole : NULL;

  fill->work_limit = fill->work + WORK_PER_SEARCH;
  if (whole != NULL && whole->support != NULL)
    return whole->support (fill, options, fill->found);
  return sudoku_fill_with_musts (fill, options, fill->musts, fill->n_musts,
                                 whole != NULL ? whole->fill : sudoku_fill_search);
}

static inline SudokuDigits
partners_across (const SudokuFill *fill, const SudokuTie *tie, int end, int digit)
{
  guint differ = fill->differs[tie->ends[0]] >> tie->ends[1] & 1;

  return tie->relation->partners[end][digit] & ~(sudoku_digit_bit (digit) * differ);
}

static gboolean
support_pair (const SudokuFill *fill, const SudokuDigits *options, SudokuDigits *possible)
{
  possible[0] = possible[1] = 0;
  SUDOKU_FOR_EACH_DIGIT (digit, options[0])
    {
      SudokuDigits seconds = options[1] & partners_across (fill, fill->condition->ties, 0, digit);

      possible[0] |= sudoku_digit_bit (digit) * (seconds != 0);
      possible[1] |= seconds;
    }
  return possible[0] != 0;
}

static inline SudokuDigits
if_alone (SudokuDigits digits)
{
  return digits * sudoku_is_one_bit (digits);
}

/* Of two ties that meet in the middle cell: the options of the ends, with @digit between them.
 * Returns whether both have any. */
static inline gboolean
find_ends (const SudokuFill *fill, const SudokuDigits *options, int digit, SudokuDigits *firsts,
           SudokuDigits *lasts)
{
  const SudokuTie *ties = fill->condition->ties;

  *firsts = options[0] & partners_across (fill, &ties[0], ties[0].ends[1] == 1, digit);
  *lasts = options[2] & partners_across (fill, &ties[1], ties[1].ends[1] == 1, digit);
  if ((fill->differs[0] & 4) != 0)
    {
      *lasts &= ~if_alone (*firsts);
      *firsts &= ~if_alone (*lasts);
    }
  return (*firsts != 0) & (*lasts != 0);
}

static gboolean
support_triple (const SudokuFill *fill, const SudokuDigits *options, SudokuDigits *possible)
{
  possible[0] = possible[1] = possible[2] = 0;
  SUDOKU_FOR_EACH_DIGIT (digit, options[1])
    {
      SudokuDigits firsts;
      SudokuDigits lasts;
      gboolean fits = find_ends (fill, options, digit, &firsts, &lasts);

      possible[0] |= firsts * fits;
      possible[1] |= sudoku_digit_bit (digit) * fits;
      possible[2] |= lasts * fits;
    }
  return possible[1] != 0;
}

/* A pair, or a triple of two ties, and nothing else to keep. */
static inline gboolean
is_chain (const SudokuFill *fill)
{
  return fill->n_musts == 0 && fill->condition->n_ties > 0
         && fill->condition->n_ties == fill->part->n_cells - 1;
}

SudokuDigits
sudoku_fill_may_need (const SudokuFill *fill, const SudokuDigits *options)
{
  SudokuDigits needed = G_MAXUINT16;

  if (!is_chain (fill))
    return needed;
  SUDOKU_FOR_EACH_DIGIT (digit, options[1])
    {
      SudokuDigits firsts;
      SudokuDigits lasts = 0;

      if (fill->part->n_cells == 2)
        firsts = options[0] & partners_across (fill, fill->condition->ties, 1, digit);
      else if (!find_ends (fill, options, digit, &firsts, &lasts))
        continue;
      if (firsts != 0 && (firsts != lasts || !sudoku_is_two_bits (firsts)))
        needed &= sudoku_digit_bit (digit) | if_alone (firsts) | if_alone (lasts);
      else if (firsts != 0)
        needed &= sudoku_digit_bit (digit) | firsts;
      if (needed == 0)
        break;
    }
  return needed;
}

static gboolean
support_by_searches (SudokuFill *fill, const SudokuDigits *options, SudokuDigits *possible)
{
  SudokuDigits narrowed[SUDOKU_MAX_PART_CELLS];
  int n_cells = fill->part->n_cells;

  memcpy (narrowed, options, n_cells * sizeof *narrowed);
  memset (possible, 0, n_cells * sizeof *possible);
  fill->known = possible;
  for (int position = 0; position < n_cells && (position == 0 || possible[0] != 0); position++)
    {
      while ((narrowed[position] &= ~possible[position]) != 0 && sudoku_fill_find (fill, narrowed))
        for (int i = 0; i < n_cells; i++)
          possible[i] |= fill->found[i];
      narrowed[position] = possible[position];
    }
  fill->known = NULL;
  return possible[0] != 0;
}

gboolean
sudoku_fill_support (SudokuFill *fill, const SudokuDigits *options, SudokuDigits *possible)
{
  const SudokuCondition *condition = fill->condition;

  if (condition->whole != NULL && condition->whole->support != NULL)
    return condition->whole->support (fill, options, possible);
  if (!is_chain (fill))
    return support_by_searches (fill, options, possible);
  return condition->n_ties == 1 ? support_pair (fill, options, possible)
                                : support_triple (fill, options, possible);
}
