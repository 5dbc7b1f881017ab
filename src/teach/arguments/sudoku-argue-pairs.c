/* Two cells whose digits must go together, and two such pairs that share a cell. */
#include "sudoku-case.h"

static const SudokuPart *
get_part (const SudokuCase *c, int index)
{
  return sudoku_position_get_part (c->r->position, index);
}

static int
other_end (const SudokuPart *pair, int cell)
{
  return pair->cells[pair->cells[0] == cell];
}

SudokuDigits
sudoku_case_partners (const SudokuCase *c, int part_index, int cell, SudokuDigits digits)
{
  int other = other_end (get_part (c, part_index), cell);
  SudokuDigits options[SUDOKU_MAX_CELLS] = { 0 };
  SudokuDigits possible[SUDOKU_MAX_CELLS] = { 0 };

  options[cell] = digits;
  options[other] = sudoku_digits_up_to (c->r->puzzle->size);
  return sudoku_position_fill_part (c->r->position, part_index, options, possible) ? possible[other]
                                                                                   : 0;
}

SudokuDigits
sudoku_case_loners (const SudokuCase *c)
{
  SudokuDigits all = sudoku_digits_up_to (c->r->puzzle->size);

  return c->part->kind == SUDOKU_PART_PAIR
             ? all & ~sudoku_case_partners (c, c->part_index, c->part->cells[0], all)
             : 0;
}

/* The pairs of the case's own clues that lie within its cells, one after another. */
static gboolean
next_pair (const SudokuCase *c, int *index)
{
  while (++*index < sudoku_position_count_parts (c->r->position))
    {
      const SudokuPart *part = get_part (c, *index);

      if (part->kind == SUDOKU_PART_PAIR && part->n_cells == 2
          && sudoku_cells_within (part->set, c->cells)
          && (part->clue == c->part->clue
              || (part->clue == c->part->other_clue && part->clue != SUDOKU_NO_CLUE)))
        return TRUE;
    }
  return FALSE;
}

/* A digit of @from goes from @to because it would force the other: that is not seen at once. */
static void
say_what_it_would_leave (const SudokuCase *c, int from, int to, SudokuDigits barred)
{
  const SudokuReason *r = c->r;

  if (c->clue != NULL || sudoku_is_one_bit (c->options[from]))
    return;
  SUDOKU_FOR_EACH_DIGIT (digit, c->untold[to] & barred & c->options[from])
    /* Translators: digit; cell; another cell; digits joined by "or" */
    SAY (r, _ ("With %1$s at %2$s, %3$s would have to be %4$s, which breaks this rule."),
         a_digit (r, digit), a_cell (r, to), a_cell (r, from),
         any_digit (r, c->options[from] & ~sudoku_digit_bit (digit)));
}

static void
say_what_follows (SudokuCase *c, int from, int to, SudokuDigits allowed)
{
  const SudokuReason *r = c->r;
  SudokuDigits barred = sudoku_digits_up_to (r->puzzle->size) & ~allowed;

  sudoku_case_say_options (c, from);
  if (c->untold[from] == 0)
    sudoku_cells_add (&c->concluded, from);
  say_what_it_would_leave (c, from, to, barred);
  if (sudoku_count_bits (allowed) > sudoku_count_bits (barred))
    SAY (r, ngettext ("So %1$s can’t be %2$s.", "So %1$s can’t be %2$s.", 1), a_cell (r, to),
         any_digit (r, r->step->placements->len > 0 ? barred : c->untold[to] & barred));
  else
    /* Translators: cell; digits joined by "or" */
    SAY (r, _ ("So %1$s must be %2$s."), a_cell (r, to), any_digit (r, allowed));
  if (sudoku_is_one_bit (allowed))
    sudoku_cells_add (&line_focus (r)->settled, to);
  else if (r->step->placements->len > 0)
    sudoku_reason_say_why_none_of (r, to, allowed & ~r->candidates[to]);
}

/* Says it the shorter way round: from what one cell has, or from what the other would need. */
static void
argue_across (SudokuCase *c, int pair, int from)
{
  const SudokuReason *r = c->r;
  int to = other_end (get_part (c, pair), from);
  SudokuDigits allowed = sudoku_case_partners (c, pair, from, c->options[from]);
  SudokuDigits gone = c->untold[to] & ~allowed;
  SudokuDigits needed = gone != 0 ? sudoku_case_partners (c, pair, to, gone) : 0;
  gboolean by_need = needed != 0
                     && sudoku_count_bits (needed) < sudoku_count_bits (c->options[from])
                     && (gone & ~sudoku_case_partners (c, pair, from, needed)) == 0;

  /* The last cell may have had one candidate already. */
  if (gone == 0 && (r->step->placements->len == 0 || r->values[from] == 0 || c->n_arguments > 0))
    return;
  sudoku_case_begin_argument (c);
  if (by_need)
    sudoku_reason_say_would_need (r, to, gone, from, needed);
  else
    say_what_follows (c, from, to, allowed);
  sudoku_case_rule_out (c, sudoku_cells_of (to), gone);
  if (!by_need && (r->step->placements->len == 0 || sudoku_is_one_bit (allowed)))
    sudoku_cells_add (&c->concluded, to);
}

void
sudoku_argue_pairs (SudokuCase *c)
{
  for (int before = -1; before != c->n_arguments;)
    {
      before = c->n_arguments;
      for (int pair = -1; next_pair (c, &pair);)
        {
          const guint8 *cells = get_part (c, pair)->cells;
          /* The cell with fewer options has more to say. */
          int first
              = sudoku_count_bits (c->options[cells[1]]) < sudoku_count_bits (c->options[cells[0]]);

          argue_across (c, pair, cells[first]);
          argue_across (c, pair, cells[1 - first]);
        }
    }
}

static SudokuDigits
partners_at (const SudokuCase *c, int from, SudokuDigits digits, int to)
{
  for (int pair = -1; next_pair (c, &pair);)
    if (sudoku_cells_equal (get_part (c, pair)->set, two_cells (from, to)))
      return sudoku_case_partners (c, pair, from, digits) & c->options[to];
  return c->options[to];
}

static void
conclude_from_twins (SudokuCase *c, int cell, int digit)
{
  const guint8 *cells = c->part->cells;

  sudoku_reason_say_they_differ (c->r, cells[0], cells[2]);
  sudoku_case_rule_out (c, sudoku_cells_of (cell), sudoku_digit_bit (digit));
}

static void
argue_from_middle (SudokuCase *c, int digit)
{
  const SudokuReason *r = c->r;
  const guint8 *cells = c->part->cells;
  SudokuDigits ends = partners_at (c, cells[1], sudoku_digit_bit (digit), cells[0])
                      | partners_at (c, cells[1], sudoku_digit_bit (digit), cells[2]);

  if (!sudoku_is_one_bit (ends))
    return;
  sudoku_case_begin_argument (c);
  /* Translators: digit; cell; two cells; digit */
  SAY (r, _ ("With %1$s at %2$s, %3$s would both have to be %4$s."), a_digit (r, digit),
       a_cell (r, cells[1]), all_cells (r, two_cells (cells[0], cells[2])), any_digit (r, ends));
  conclude_from_twins (c, cells[1], digit);
}

static void
argue_from_end (SudokuCase *c, int end, int digit)
{
  const SudokuReason *r = c->r;
  const guint8 *cells = c->part->cells;
  SudokuDigits middle = partners_at (c, cells[end], sudoku_digit_bit (digit), cells[1]);

  if (middle == 0 || partners_at (c, cells[1], middle, cells[2 - end]) != sudoku_digit_bit (digit))
    return;
  sudoku_case_begin_argument (c);
  /* Translators: digit; cell; cell; digits joined by "or"; cell */
  SAY (r, _ ("With %1$s at %2$s, %3$s would be %4$s, and %5$s would have to be %1$s as well."),
       a_digit (r, digit), a_cell (r, cells[end]), a_cell (r, cells[1]), any_digit (r, middle),
       a_cell (r, cells[2 - end]));
  conclude_from_twins (c, cells[end], digit);
}

/* Once each pair has had its say, all that a triple adds is that its two ends differ. */
void
sudoku_argue_triple (SudokuCase *c)
{
  const guint8 *cells = c->part->cells;

  sudoku_argue_pairs (c);
  if (c->part->n_cells != 3 || !sudoku_cells_has (&c->sight[cells[0]], cells[2]))
    return;
  SUDOKU_FOR_EACH_DIGIT (digit, c->untold[cells[1]])
    argue_from_middle (c, digit);
  sudoku_argue_pairs (c);
  for (int end = 0; end <= 2; end += 2)
    SUDOKU_FOR_EACH_DIGIT (digit, c->untold[cells[end]])
      argue_from_end (c, end, digit);
}
