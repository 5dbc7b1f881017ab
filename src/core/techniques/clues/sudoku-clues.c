/* What the fillings of one part of a clue give. */
#include "sudoku-finders.h"

#include <string.h>

#define MAX_SHORT_CELLS 3
/* Leaving out any further ones only finds less. */
#define MAX_MUSTS (3 * SUDOKU_MAX_SIZE)

typedef struct
{
  SudokuSearch *search;
  int index;
  const SudokuCondition *condition;
  SudokuFill fill;
  SudokuDigits options[SUDOKU_MAX_PART_CELLS];
  SudokuMust musts[MAX_MUSTS];
  guint8 must_units[MAX_MUSTS];
} OpenPart;

/* Returns whether it found a step. */
typedef gboolean PartFunc (OpenPart *open);

static SudokuCells
open_cells (const OpenPart *open)
{
  const SudokuGrid *grid = open->search->grid;
  const SudokuWhole *whole = open->condition->whole;
  SudokuCells cells = sudoku_cells_and (open->condition->part.set, grid->open);

  return whole != NULL && whole->open_cells != NULL
             ? whole->open_cells (&open->condition->part, grid->values, cells)
             : cells;
}

static inline int
count_open (const OpenPart *open)
{
  const SudokuPart *part = &open->condition->part;
  int count = 0;

  if (open->condition->whole != NULL && open->condition->whole->open_cells != NULL)
    return sudoku_cells_count (open_cells (open));
  for (int i = 0; i < part->n_cells; i++)
    count += open->search->grid->values[part->cells[i]] == 0;
  return count;
}

static gboolean
has_whole_fillings (const OpenPart *open)
{
  return open->condition->whole == NULL || open->condition->whole->fill != NULL;
}

/* Hidden windows count from Medium on. */
static void
start_filling (OpenPart *open)
{
  const SudokuGrid *grid = open->search->grid;
  gboolean easy = open->search->technique < SUDOKU_TECHNIQUE_HIDDEN_WINDOW;

  sudoku_fill_init (&open->fill, open->condition, grid->layout->size,
                    easy ? grid->layout->peers : grid->layout->sight);
  sudoku_grid_part_options (grid, &open->condition->part, open->options);
}

void
sudoku_step_set_part (SudokuStep *step, const SudokuLayout *layout, int index)
{
  const SudokuPart *part = &sudoku_parts_get (layout->parts, index)->part;

  step->part = index;
  step->rule = part->rule;
  step->clue = part->clue;
  step->other_clue = part->other_clue;
  step->other_cells = part->set;
}

static SudokuCells
cells_at (const SudokuPart *part, guint32 positions)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (int i = 0; i < part->n_cells; i++)
    if ((positions >> i & 1) != 0)
      sudoku_cells_add (&cells, part->cells[i]);
  return cells;
}

static guint32
positions_of (const SudokuPart *part, const SudokuCells *cells)
{
  guint32 positions = 0;

  for (int i = 0; i < part->n_cells; i++)
    positions |= (guint32)sudoku_cells_has (cells, part->cells[i]) << i;
  return positions;
}

static gboolean
can_avoid (OpenPart *open, guint32 positions, int digit)
{
  SudokuDigits options[SUDOKU_MAX_PART_CELLS];

  for (int i = 0; i < open->fill.part->n_cells; i++)
    options[i] = open->options[i] & ~(sudoku_digit_bit (digit) * (positions >> i & 1));
  return sudoku_fill_find (&open->fill, options);
}

static gboolean
still_follows (OpenPart *open, const SudokuStep *step)
{
  const SudokuPart *part = open->fill.part;
  SudokuDigits possible[SUDOKU_MAX_PART_CELLS];

  if (step->digit != 0)
    return !can_avoid (open, positions_of (part, &step->cells), step->digit);

  sudoku_fill_support (&open->fill, open->options, possible);
  for (guint i = 0; i < step->eliminations->len; i++)
    {
      SudokuCandidate gone = g_array_index (step->eliminations, SudokuCandidate, i);
      const guint8 *at = memchr (part->cells, gone.cell, part->n_cells);

      if (sudoku_digits_has (possible[at - part->cells], gone.digit))
        return FALSE;
    }
  return TRUE;
}

/* Names only the confined digits that the step rests on. */
static void
describe_needs (const OpenPart *open, SudokuStep *step)
{
  OpenPart fewer = *open;
  int count = open->fill.n_musts;

  fewer.fill.musts = fewer.musts;
  for (int i = count - 1; i >= 0 && count > 1; i--)
    {
      fewer.musts[i] = fewer.musts[count - 1];
      fewer.must_units[i] = fewer.must_units[count - 1];
      fewer.fill.n_musts = count - 1;
      if (still_follows (&fewer, step))
        {
          count--;
          continue;
        }
      fewer.musts[i] = open->musts[i];
      fewer.must_units[i] = open->must_units[i];
    }

  for (int i = 0; i < count; i++)
    {
      SudokuNeed need = { sudoku_digits_lowest (fewer.musts[i].digit),
                          open->search->grid->layout->units[fewer.must_units[i]],
                          cells_at (open->fill.part, fewer.musts[i].positions) };

      g_array_append_val (step->needs, need);
      g_array_append_val (step->units, need.unit);
      step->digits |= fewer.musts[i].digit;
    }
}

static void
describe (const OpenPart *open, SudokuStep *step, SudokuCells cells)
{
  sudoku_step_set_part (step, open->search->grid->layout, open->index);
  step->cells = cells;
  if (open->fill.n_musts > 0)
    describe_needs (open, step);
}

static gboolean
find_support (OpenPart *open, SudokuDigits *possible)
{
  gboolean any = sudoku_fill_support (&open->fill, open->options, possible);

  open->search->work += open->fill.work;
  if (!any)
    sudoku_search_break (open->search);
  return any;
}

static gboolean
eliminate_impossible (OpenPart *open)
{
  const SudokuPart *part = &open->condition->part;
  SudokuDigits possible[SUDOKU_MAX_PART_CELLS];
  gboolean any = FALSE;
  SudokuStep *step;

  if (!find_support (open, possible))
    return FALSE;
  for (int i = 0; i < part->n_cells; i++)
    if (possible[i] != open->options[i])
      any |= sudoku_search_strike_cell (open->search, part->cells[i], ~possible[i]);
  step = any ? sudoku_search_conclude (open->search) : NULL;
  if (step != NULL)
    describe (open, step, open_cells (open));
  return any;
}

/* The targets of one step all see the same places. */
static gboolean
eliminate_seeing (OpenPart *open, int digit, guint32 places)
{
  SudokuSearch *search = open->search;
  const SudokuLayout *layout = search->grid->layout;
  const SudokuPart *part = &open->condition->part;
  SudokuCells left = SUDOKU_NO_CELLS;
  gboolean any = FALSE;

  SUDOKU_FOR_EACH_CELL (cell, cells_at (part, places))
    left = sudoku_cells_or (left, layout->sight[cell]);
  left = sudoku_cells_minus (sudoku_cells_and (left, search->survey.places[digit]), part->set);

  /* Those that see the most places go first, as the plainest to follow. */
  for (int n_seen = sudoku_count_bits (places); n_seen > 0 && sudoku_cells_any (left); n_seen--)
    SUDOKU_FOR_EACH_CELL (target, left)
      {
        guint32 seen = places & positions_of (part, &layout->sight[target]);
        int n_before = search->n_steps;
        SudokuCells alike;
        SudokuStep *step;

        if (sudoku_count_bits (seen) != n_seen || !sudoku_cells_has (&left, target))
          continue;
        alike = sudoku_cells_and (left, sudoku_layout_seeing_all (layout, cells_at (part, seen)));
        left = sudoku_cells_minus (left, alike);
        if (seen != places && can_avoid (open, seen, digit))
          continue;
        step = sudoku_search_eliminate (search, alike, sudoku_digit_bit (digit));
        any |= search->n_steps > n_before;
        if (step == NULL)
          continue;
        step->digit = digit;
        describe (open, step, cells_at (part, seen));
      }
  return any;
}

static gboolean
eliminate_locked (OpenPart *open)
{
  const SudokuGrid *grid = open->search->grid;
  const SudokuPart *part = &open->condition->part;
  SudokuDigits doubtful = 0;
  gboolean any = FALSE;

  for (int i = 0; i < part->n_cells; i++)
    doubtful |= grid->values[part->cells[i]] == 0 ? open->options[i] : 0;
  doubtful &= sudoku_fill_may_need (&open->fill, open->options);
  while (doubtful != 0 && !open->search->stopped)
    {
      int digit = sudoku_digits_lowest (doubtful);
      SudokuDigits used = 0;
      guint32 places = 0;

      doubtful &= ~sudoku_digit_bit (digit);
      for (int i = 0; i < part->n_cells; i++)
        places |= (guint32)sudoku_digits_has (grid->candidates[part->cells[i]], digit) << i;
      if (!can_avoid (open, places, digit))
        {
          any |= eliminate_seeing (open, digit, places);
          continue;
        }
      /* This filling also clears the other digits that it does without. */
      for (int i = 0; i < part->n_cells; i++)
        used |= open->fill.found[i];
      doubtful &= used;
    }
  return any;
}

static void
visit_due (SudokuSearch *search, SudokuDue due, gboolean pairs_and_wholes, gboolean triples,
           PartFunc *visit)
{
  SudokuGrid *grid = search->grid;
  const SudokuParts *parts = grid->layout->parts;
  OpenPart open;
  int first;
  int end;

  if (parts == NULL)
    return;
  sudoku_grid_update_due (grid);
  open.search = search;
  first = pairs_and_wholes ? 0 : parts->first_triple;
  end = triples ? parts->count : parts->first_triple;
  for (int start = first - first % 64; start < end; start += 64)
    {
      guint64 always = G_MAXUINT64;
      guint64 *word = start < 64 * SUDOKU_DUE_WORDS ? &grid->due[start / 64][due] : &always;

      for (guint64 left = *word & G_MAXUINT64 << MAX (first - start, 0); left != 0;
           left &= left - 1)
        {
          open.index = start + __builtin_ctzll (left);
          if (open.index >= end || search->stopped)
            return;
          open.condition = sudoku_parts_get (parts, open.index);
          /* A step that is only recorded is still there next time. */
          if (!visit (&open))
            *word &= ~(left & -left);
        }
    }
}

static gboolean
place_last_cell (OpenPart *open)
{
  const SudokuPart *part = &open->condition->part;
  SudokuDigits possible[SUDOKU_MAX_PART_CELLS];
  SudokuCells cells;
  SudokuStep *step;
  int last;

  if (count_open (open) != 1)
    return FALSE;
  start_filling (open);
  cells = open_cells (open);
  last = __builtin_ctz (positions_of (part, &cells));
  if (!find_support (open, possible) || !sudoku_is_one_bit (possible[last]))
    return FALSE;
  step = sudoku_search_place (open->search, part->cells[last],
                              sudoku_digits_lowest (possible[last]));
  if (step != NULL)
    describe (open, step, cells);
  return TRUE;
}

void
sudoku_find_clue_last_cell (SudokuSearch *search, int order)
{
  visit_due (search, SUDOKU_DUE_LAST_CELL, TRUE, FALSE, place_last_cell);
}

static gboolean
narrow_any (OpenPart *open)
{
  start_filling (open);
  return eliminate_impossible (open);
}

static inline gboolean
is_short (const OpenPart *open)
{
  return open->condition->part.n_cells <= MAX_SHORT_CELLS || count_open (open) <= MAX_SHORT_CELLS;
}

/* Most visits are to a pair in which each option has a partner, and this sees it soonest. */
static inline gboolean
is_settled_pair (const OpenPart *open)
{
  const SudokuGrid *grid = open->search->grid;
  const guint8 *cells = open->condition->part.cells;
  SudokuDigits firsts;
  SudokuDigits seconds;
  SudokuDigits partnered = 0;
  gboolean lonely = FALSE;
  guint differ;

  if (open->condition->part.n_cells != 2 || open->condition->n_ties != 1)
    return FALSE;
  firsts = grid->candidates[cells[0]] | sudoku_digit_bit (grid->values[cells[0]]);
  seconds = grid->candidates[cells[1]] | sudoku_digit_bit (grid->values[cells[1]]);
  differ = sudoku_cells_has (&grid->layout->peers[cells[0]], cells[1]);
  SUDOKU_FOR_EACH_BIT (bit, firsts)
    {
      SudokuDigits partners
          = seconds & open->condition->ties->relation->partners[0][bit + 1] & ~(differ << bit);

      lonely |= partners == 0;
      partnered |= partners;
    }
  return !lonely && partnered == seconds && seconds != 0;
}

static gboolean
narrow_short (OpenPart *open)
{
  return !is_settled_pair (open) && is_short (open) && narrow_any (open);
}

/* A short part may have more to give once hidden windows count. */
static gboolean
narrow_long (OpenPart *open)
{
  const SudokuLayout *layout = open->search->grid->layout;

  return (!is_short (open)
          || (layout->n_units > layout->n_rule_units && !open->search->out_of_turn))
         && narrow_any (open);
}

void
sudoku_find_clue_combination (SudokuSearch *search, int order)
{
  visit_due (search, SUDOKU_DUE_COMBINATION, TRUE, FALSE, narrow_short);
}

void
sudoku_find_clue_triple (SudokuSearch *search, int order)
{
  visit_due (search, SUDOKU_DUE_LONG, FALSE, TRUE, narrow_any);
}

void
sudoku_find_clue_long (SudokuSearch *search, int order)
{
  visit_due (search, SUDOKU_DUE_LONG, TRUE, FALSE, narrow_long);
}

static gboolean
lock_digits (OpenPart *open)
{
  if (!has_whole_fillings (open) || count_open (open) == 0)
    return FALSE;
  start_filling (open);
  return eliminate_locked (open);
}

void
sudoku_find_clue_locked (SudokuSearch *search, int order)
{
  sudoku_search_survey (search);
  visit_due (search, SUDOKU_DUE_LOCKED, TRUE, TRUE, lock_digits);
}

/* All the places of a digit in a unit, which lie in one part. */
typedef struct
{
  int part;
  int unit;
  SudokuMust must;
} Confined;

static int
compare_confined (gconstpointer a, gconstpointer b)
{
  return ((const Confined *)a)->part - ((const Confined *)b)->part;
}

static void
list_confined (const SudokuSearch *search, int unit, int digit, GArray *list)
{
  const SudokuLayout *layout = search->grid->layout;
  const SudokuParts *parts = layout->parts;
  SudokuCells places = sudoku_cells_and (search->survey.places[digit], layout->unit_sets[unit]);
  int first = sudoku_cells_first (places);

  if (first < 0)
    return;
  for (int entry = parts->part_starts[first]; entry < parts->part_starts[first + 1]; entry++)
    {
      const SudokuPart *part = &sudoku_parts_get (parts, parts->parts_at[entry])->part;
      Confined confined = { parts->parts_at[entry], unit, { sudoku_digit_bit (digit) } };

      if (!sudoku_cells_within (places, part->set))
        continue;
      confined.must.positions = positions_of (part, &places);
      g_array_append_val (list, confined);
    }
}

static void
add_must (OpenPart *open, const Confined *confined)
{
  for (int i = 0; i < open->fill.n_musts; i++)
    if (open->musts[i].digit == confined->must.digit
        && open->musts[i].positions == confined->must.positions)
      return;
  if (open->fill.n_musts == MAX_MUSTS)
    return;
  open->must_units[open->fill.n_musts] = (guint8)confined->unit;
  open->musts[open->fill.n_musts++] = confined->must;
}

void
sudoku_find_clue_must_use (SudokuSearch *search, int order)
{
  const SudokuLayout *layout = search->grid->layout;
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (Confined));
  OpenPart open;

  if (layout->parts == NULL)
    return;
  sudoku_search_survey (search);
  for (int unit = 0; unit < layout->n_units; unit++)
    SUDOKU_FOR_EACH_DIGIT (digit, search->grid->missing[unit])
      list_confined (search, unit, digit, list);
  g_array_sort (list, compare_confined);

  open.search = search;
  for (guint next = 0; next < list->len && !search->stopped;)
    {
      open.index = g_array_index (list, Confined, next).part;
      open.condition = sudoku_parts_get (layout->parts, open.index);
      start_filling (&open);
      open.fill.musts = open.musts;
      for (; next < list->len && g_array_index (list, Confined, next).part == open.index; next++)
        add_must (&open, &g_array_index (list, Confined, next));
      if (!has_whole_fillings (&open))
        continue;
      eliminate_impossible (&open);
      eliminate_locked (&open);
    }
}
