/* No law need find all that follows from it, but each must fail once its cells are filled wrongly.
 */
#include "sudoku-enforce.h"

#include "sudoku-filling.h"

#include <string.h>

#define MEMO_BITS 14
#define MEMO_CELLS 9
#define WORK_PER_CHOICE 12

/* What a part made of some options. A search meets the same again and again. */
struct SudokuMemo
{
  const SudokuLaw *law;
  SudokuDigits options[MEMO_CELLS];
  SudokuDigits possible[MEMO_CELLS];
};

/* Keeps only @digits in @cell. */
static inline gboolean
keep (SudokuEnforcer *self, int cell, guint digits)
{
  const guint64 *laws = self->laws.of_cell + cell * self->laws.n_words;

  digits &= self->options[cell];
  if (digits == self->options[cell])
    return TRUE;
  self->options[cell] = (SudokuDigits)digits;
  for (int word = 0; word < self->laws.n_words; word++)
    self->due[word] |= laws[word];
  self->singles[self->n_singles] = (guint8)cell;
  self->n_singles += sudoku_is_one_bit (digits);
  return digits != 0;
}

static inline gboolean
clear_sight (SudokuEnforcer *self, int cell)
{
  const guint8 *seen = self->seen + cell * self->layout->n_cells;
  guint digit = self->options[cell];
  guint8 holders[SUDOKU_MAX_CELLS + 1];
  int count = 0;

  self->work += self->n_seen[cell];
  for (int i = 0; i < self->n_seen[cell]; i++)
    {
      holders[count] = seen[i];
      count += (self->options[seen[i]] & digit) != 0;
    }
  while (count > 0)
    if (!keep (self, holders[--count],
               ~digit)) /* NOLINT(*CallAndMessage): all below count are set */
      return FALSE;
  return TRUE;
}

static gboolean
enforce_pair (SudokuEnforcer *self, const SudokuLaw *law)
{
  const SudokuDigits *partners = law->condition->ties[0].relation->partners[0];
  guint differ = sudoku_layout_sees (self->layout, law->cells[0], law->cells[1]);
  guint firsts = 0;
  guint seconds = 0;

  SUDOKU_FOR_EACH_BIT (bit, self->options[law->cells[0]])
    {
      guint found = partners[bit + 1] & self->options[law->cells[1]] & ~(differ << bit);

      firsts |= (guint)(found != 0) << bit;
      seconds |= found;
    }
  return keep (self, law->cells[0], firsts) && keep (self, law->cells[1], seconds);
}

typedef struct
{
  guint once;
  guint twice;
  guint placed;
} Tally;

static inline Tally
tally (const SudokuEnforcer *self, const SudokuLaw *law)
{
  Tally digits = { 0 };

  for (int i = 0; i < law->n_cells; i++)
    {
      guint options = self->options[law->cells[i]];

      digits.twice |= digits.once & options;
      digits.once |= options;
      digits.placed |= (options & (options - 1)) == 0 ? options : 0;
    }
  return digits;
}

static inline gboolean
place_lone (SudokuEnforcer *self, const SudokuLaw *law, guint lone)
{
  for (int i = 0; i < law->n_cells && lone != 0; i++)
    {
      guint here = self->options[law->cells[i]] & lone;

      if (here != 0 && (!sudoku_is_one_bit (here) || !keep (self, law->cells[i], here)))
        return FALSE;
    }
  return TRUE;
}

static inline gboolean
enforce_unit (SudokuEnforcer *self, const SudokuLaw *law)
{
  Tally digits = tally (self, law);

  return digits.once == self->layout->all_digits
         && place_lone (self, law, digits.once & ~digits.twice & ~digits.placed);
}

/* @digit is in one of the law's cells, and so leaves the cells that see all its places. */
static inline gboolean
lock_digit (SudokuEnforcer *self, const SudokuLaw *law, guint digit)
{
  SudokuCells seeing = self->layout->all_cells;

  self->work += law->n_cells;
  for (int i = 0; i < law->n_cells; i++)
    if ((self->options[law->cells[i]] & digit) != 0)
      seeing = sudoku_cells_and (seeing, self->layout->sight[law->cells[i]]);
  for (int word = 0; word < SUDOKU_CELL_WORDS; word++)
    for (guint64 bits = seeing.words[word]; bits != 0; bits &= bits - 1)
      if (!keep (self, 64 * word + __builtin_ctzll (bits), ~digit))
        return FALSE;
  return TRUE;
}

static inline guint
in_any_lane (SudokuSets sets)
{
  guint64 halves[2];

  memcpy (halves, &sets, sizeof halves);
  halves[0] |= halves[1];
  halves[0] |= halves[0] >> 32;
  return (guint16)(halves[0] | halves[0] >> 16);
}

static inline gboolean
enforce_sets (SudokuEnforcer *self, const SudokuLaw *law)
{
  Tally digits = tally (self, law);
  SudokuSets used = { 0 };
  SudokuSets spared = { 0 };
  guint possible;
  guint needed;

  /* A set counts if the cells have all its digits between them, and each has one of them. */
  for (const SudokuSets *sets = law->sets; sets < law->sets + law->n_vectors; sets++)
    {
      SudokuSets dead = (SudokuSets)((*sets & (guint16)~digits.once) != 0);

      for (int i = 0; i < law->n_cells; i++)
        dead |= (SudokuSets)((*sets & self->options[law->cells[i]]) == 0);
      used |= *sets & ~dead;
      spared |= ~*sets & ~dead;
    }
  self->work += law->n_vectors * law->n_cells / 2;
  possible = in_any_lane (used);
  needed = possible & ~in_any_lane (spared) & ~digits.placed;

  for (int i = 0; i < law->n_cells && possible != digits.once; i++)
    if (!keep (self, law->cells[i], possible))
      return FALSE;
  if (!place_lone (self, law, needed & ~digits.twice))
    return FALSE;
  SUDOKU_FOR_EACH_BIT (bit, needed & digits.twice)
    if (!lock_digit (self, law, 1U << bit))
      return FALSE;
  return TRUE;
}

static inline guint
as_term (const SudokuEnforcer *self, const SudokuLaw *law, int i, guint digits)
{
  return (law->mirrored >> i & 1) != 0 ? self->mirrors[digits] : digits;
}

/* Two or three open terms, exactly but for which of them differ. */
static gboolean
fit_last_terms (SudokuEnforcer *self, const SudokuLaw *law, const guint *terms, guint32 open,
                int lacking)
{
  int first = __builtin_ctz (open);
  int last = 31 - __builtin_clz (open);
  guint32 middle = open & ~(1U << first | 1U << last);
  gboolean differ = (law->mirrored >> first & 1) == (law->mirrored >> last & 1)
                    && sudoku_layout_sees (self->layout, law->cells[first], law->cells[last]);
  guint firsts = 0;
  guint middles = 0;
  guint lasts = 0;

  SUDOKU_FOR_EACH_BIT (term, middle != 0 ? terms[__builtin_ctz (middle)] << 1 : 1)
    {
      int sum = lacking - term;
      guint found;

      if (sum < 2 || sum > 2 * SUDOKU_MAX_SIZE)
        continue;
      found = terms[first] & sudoku_digits_mirror ((SudokuDigits)terms[last], sum);
      found &= ~((guint)(differ && sum % 2 == 0) << (sum / 2) >> 1);
      firsts |= found;
      middles |= (guint)(found != 0) << term >> 1;
      lasts |= sudoku_digits_mirror ((SudokuDigits)found, sum);
    }
  return keep (self, law->cells[first], as_term (self, law, first, firsts))
         && keep (self, law->cells[last], as_term (self, law, last, lasts))
         && (middle == 0
             || keep (self, law->cells[__builtin_ctz (middle)],
                      as_term (self, law, __builtin_ctz (middle), middles)));
}

/* The least and the most that a group makes come from giving each cell in turn the lowest, or the
 * highest, digit from its own on that no other has taken. As with cars that park in the first free
 * space, the spaces that fill do not depend on the order. */
static gboolean
enforce_sum (SudokuEnforcer *self, const SudokuLaw *law)
{
  guint terms[SUDOKU_MAX_PART_CELLS];
  guint lows[SUDOKU_MAX_PART_CELLS]; /* by the group's last cell */
  guint highs[SUDOKU_MAX_PART_CELLS];
  int spare = law->total;
  int excess = -law->total;
  int lacking = law->total;
  guint32 open = 0;
  guint low = 0;
  guint high = 0;

  self->work += 3 * law->n_cells;
  for (int i = 0; i < law->n_cells; i++)
    {
      guint term = terms[i] = as_term (self, law, i, self->options[law->cells[i]]);
      int least = __builtin_ctz (~low & -(term & -term));
      guint below = ~high & (G_MAXUINT32 >> __builtin_clz (term));
      int most;

      if (below == 0)
        return FALSE;
      most = 31 - __builtin_clz (below);
      lows[i] = low |= 1U << least;
      highs[i] = high |= 1U << most;
      spare -= least + 1;
      excess += most + 1;
      open |= (guint32)((term & (term - 1)) != 0) << i;
      lacking -= (term & (term - 1)) == 0 ? __builtin_ctz (term) + 1 : 0;
      if ((law->group_ends >> i & 1) != 0)
        low = high = 0;
    }
  if (spare < 0 || excess < 0 || open == 0)
    return lacking == 0 && open == 0;
  if (sudoku_is_one_bit (open))
    return lacking >= 1 && lacking <= self->layout->size
           && keep (self, law->cells[__builtin_ctz (open)],
                    as_term (self, law, __builtin_ctz (open), sudoku_digit_bit (lacking)));
  if (sudoku_count_bits (open) <= 3)
    return fit_last_terms (self, law, terms, open, lacking);
  if (spare >= self->layout->size && excess >= self->layout->size)
    return TRUE;

  /* No term passes the highest of its group's least digits by more than there is to spare. */
  for (; open != 0; open &= open - 1)
    {
      int i = __builtin_ctz (open);
      int end = i + __builtin_ctz (law->group_ends >> i);
      int most = MIN (32 - __builtin_clz (lows[end]) + spare, SUDOKU_MAX_SIZE);
      int least = MAX (__builtin_ctz (highs[end]) + 1 - excess, 1);

      if (!keep (
              self, law->cells[i],
              as_term (self, law, i,
                       terms[i] & sudoku_digits_up_to (most) & ~sudoku_digits_up_to (least - 1))))
        return FALSE;
    }
  return TRUE;
}

static gboolean
enforce_part (SudokuEnforcer *self, const SudokuLaw *law)
{
  SudokuFill *fill = &self->fills[law - self->laws.laws];
  SudokuDigits options[SUDOKU_MAX_PART_CELLS] = { 0 };
  SudokuDigits possible[SUDOKU_MAX_PART_CELLS] = { 0 };
  guint64 hash = (guint64)(law - self->laws.laws);
  struct SudokuMemo *memo;

  for (int i = 0; i < law->n_cells; i++)
    hash = (hash + (options[i] = self->options[law->cells[i]])) * 0x9e3779b97f4a7c15U;
  memo = &self->memos[hash >> (64 - MEMO_BITS)];
  if (memo->law == law && memcmp (memo->options, options, sizeof memo->options) == 0)
    memcpy (possible, memo->possible, sizeof memo->possible);
  else
    {
      fill->work = 0;
      if (!sudoku_fill_support (fill, options, possible))
        possible[0] = 0;
      self->work += (gint64)WORK_PER_CHOICE * fill->work;
      memo->law = law->n_cells <= MEMO_CELLS ? law : NULL;
      memcpy (memo->options, options, sizeof memo->options);
      memcpy (memo->possible, possible, sizeof memo->possible);
    }

  for (int i = 0; i < law->n_cells; i++)
    if (!keep (self, law->cells[i], possible[i]))
      return FALSE;
  return TRUE;
}

static inline gboolean
enforce (SudokuEnforcer *self, const SudokuLaw *law)
{
  self->work += law->n_cells + 4;
  switch (law->kind)
    {
    case SUDOKU_LAW_PAIR:
      return enforce_pair (self, law);
    case SUDOKU_LAW_UNIT:
      return enforce_unit (self, law);
    case SUDOKU_LAW_SETS:
      return enforce_sets (self, law);
    case SUDOKU_LAW_SUM:
      return enforce_sum (self, law);
    default:
      return enforce_part (self, law);
    }
}

/* The laws take turns, so that each sees many changes at once. */
SUDOKU_COUNTS_BITS static gboolean
settle (SudokuEnforcer *self)
{
  guint64 ahead = G_MAXUINT64;

  for (int word = 0, idle = 0; idle <= self->laws.n_words;)
    {
      guint64 due;

      self->failed = NULL;
      while (self->n_singles > 0)
        if (!clear_sight (self, self->singles[--self->n_singles]))
          return FALSE;

      due = self->due[word] & ahead;
      if (due == 0)
        {
          word = word + 1 < self->laws.n_words ? word + 1 : 0;
          ahead = G_MAXUINT64;
          idle++;
          continue;
        }
      idle = 0;
      ahead = -(due & -due) << 1;
      self->due[word] &= ~(due & -due);
      self->failed = &self->laws.laws[64 * word + __builtin_ctzll (due)];
      if (!enforce (self, self->failed))
        return FALSE;
    }
  return TRUE;
}

static void
start (SudokuEnforcer *self, SudokuDigits *options)
{
  self->options = options;
  self->n_singles = 0;
  self->failed = NULL;
  memset (self->due, 0, self->laws.n_words * sizeof *self->due);
}

gboolean
sudoku_enforce_all (SudokuEnforcer *enforcer, SudokuDigits *options)
{
  start (enforcer, options);
  for (int index = 0; index < enforcer->laws.count; index++)
    enforcer->due[index / 64] |= (guint64)1 << (index % 64);
  for (int cell = 0; cell < enforcer->layout->n_cells; cell++)
    {
      if (options[cell] == 0)
        return FALSE;
      if (sudoku_is_one_bit (options[cell]))
        enforcer->singles[enforcer->n_singles++] = (guint8)cell;
    }
  return settle (enforcer);
}

gboolean
sudoku_enforce_choice (SudokuEnforcer *enforcer, SudokuDigits *options, int cell,
                       SudokuDigits digits)
{
  start (enforcer, options);
  return keep (enforcer, cell, digits) && settle (enforcer);
}

void
sudoku_enforcer_init (SudokuEnforcer *enforcer, const SudokuLayout *layout)
{
  const SudokuLaws *laws = &enforcer->laws;

  *enforcer = (SudokuEnforcer){ layout };
  sudoku_laws_init (&enforcer->laws, layout);
  enforcer->due = g_new (guint64, laws->n_words);
  enforcer->seen = g_new (guint8, (gsize)layout->n_cells * layout->n_cells);
  for (int cell = 0; cell < layout->n_cells; cell++)
    SUDOKU_FOR_EACH_CELL (other, layout->sight[cell])
      enforcer->seen[cell * layout->n_cells + enforcer->n_seen[cell]++] = (guint8)other;

  if (laws->laws[laws->count - 1].kind < SUDOKU_LAW_SUM)
    return;
  enforcer->mirrors = g_new (SudokuDigits, layout->all_digits + 1);
  for (guint digits = 0; digits <= layout->all_digits; digits++)
    enforcer->mirrors[digits] = sudoku_digits_mirror ((SudokuDigits)digits, layout->size + 1);

  if (laws->laws[laws->count - 1].kind != SUDOKU_LAW_PART)
    return;
  enforcer->memos = g_new0 (struct SudokuMemo, 1 << MEMO_BITS);
  enforcer->fills = g_new (SudokuFill, laws->count);
  for (int index = 0; index < laws->count; index++)
    if (laws->laws[index].kind == SUDOKU_LAW_PART)
      sudoku_fill_init (&enforcer->fills[index], laws->laws[index].condition, layout->size,
                        layout->sight);
}

void
sudoku_enforcer_clear (SudokuEnforcer *enforcer)
{
  sudoku_laws_clear (&enforcer->laws);
  g_free (enforcer->due);
  g_free (enforcer->seen);
  g_free (enforcer->mirrors);
  g_free (enforcer->fills);
  g_free (enforcer->memos);
}
