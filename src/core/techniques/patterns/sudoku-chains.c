/* Alternating chains. A candidate is assumed true, and what follows is explored breadth first, so
 * the first chain that comes back to deny it is the shortest. */
#include "sudoku-finders.h"

#include <string.h>

#define MAX_NODES (SUDOKU_MAX_CELLS * SUDOKU_MAX_SIZE)

/* A candidate that follows as true, and the false one that forced it. */
typedef struct
{
  guint8 cell;
  guint8 digit;
  guint8 false_cell;
  guint8 false_digit;
  guint16 cause; /* the node that made that one false */
  guint16 length;
} Node;

typedef struct
{
  SudokuSearch *search;
  int kinds;
  SudokuCells linked[SUDOKU_MAX_SIZE + 1];    /* by digit: candidates with a strong link to use */
  SudokuCells unreached[SUDOKU_MAX_SIZE + 1]; /* those of them not yet made false */
  SudokuDigits made_true[SUDOKU_MAX_CELLS];
  SudokuDigits safe[SUDOKU_MAX_CELLS];
  int n_nodes;
  Node nodes[MAX_NODES];
} Chains;

static inline void
make_true (Chains *chains, Node node)
{
  SudokuDigits bit = sudoku_digit_bit (node.digit);

  if ((chains->made_true[node.cell] & bit) != 0)
    return;
  chains->made_true[node.cell] |= bit;
  chains->nodes[chains->n_nodes++] = node;
}

static inline void
make_false (Chains *chains, int cause, int cell, int digit)
{
  const SudokuLayout *layout = chains->search->grid->layout;
  const SudokuSurvey *survey = &chains->search->survey;
  Node node = { (guint8)cell,  (guint8)digit,  (guint8)cell,
                (guint8)digit, (guint16)cause, (guint16)(chains->nodes[cause].length + 1) };
  SudokuDigits others = survey->candidates[cell] & ~sudoku_digit_bit (digit);

  if ((chains->kinds & SUDOKU_LINKS_IN_UNITS) != 0)
    for (int i = 0; i < layout->n_homes[cell]; i++)
      {
        SudokuHome home = layout->homes[cell][i];
        guint slots = survey->slots[digit][home.unit] & ~(1U << home.slot);

        if (sudoku_is_one_bit (slots))
          {
            node.cell = layout->unit_cells[home.unit][__builtin_ctz (slots)];
            make_true (chains, node);
          }
      }
  if ((chains->kinds & SUDOKU_LINKS_IN_CELLS) != 0 && sudoku_is_one_bit (others))
    {
      node.cell = (guint8)cell;
      node.digit = (guint8)sudoku_digits_lowest (others);
      make_true (chains, node);
    }
}

static inline void
rule_out (Chains *chains, int cause, int cell, SudokuDigits digits)
{
  SUDOKU_FOR_EACH_DIGIT (digit, chains->search->survey.candidates[cell] & digits)
    if (sudoku_cells_has (&chains->unreached[digit], cell))
      {
        sudoku_cells_remove (&chains->unreached[digit], cell);
        make_false (chains, cause, cell, digit);
      }
}

static inline void
follow_weak_links (Chains *chains, int index)
{
  const SudokuSearch *search = chains->search;
  const SudokuParts *parts = search->grid->layout->parts;
  Node node = chains->nodes[index];
  SudokuCells seen
      = sudoku_cells_and (chains->unreached[node.digit], search->grid->layout->sight[node.cell]);

  chains->unreached[node.digit] = sudoku_cells_minus (chains->unreached[node.digit], seen);
  SUDOKU_FOR_EACH_CELL (cell, seen)
    make_false (chains, index, cell, node.digit);

  if (chains->kinds != SUDOKU_LINKS_MIXED)
    return;
  rule_out (chains, index, node.cell, ~sudoku_digit_bit (node.digit));
  if (parts == NULL)
    return;
  for (int i = parts->bond_starts[node.cell]; i < parts->bond_starts[node.cell + 1]; i++)
    rule_out (chains, index, parts->bonds[i].other, ~parts->bonds[i].partners[node.digit]);
}

static inline gboolean
denies (const Chains *chains, Node node, int cell, int digit)
{
  const SudokuLayout *layout = chains->search->grid->layout;

  if (chains->kinds == SUDOKU_LINKS_MIXED)
    return sudoku_digits_has (sudoku_layout_clashing (layout, node.cell, node.digit, cell), digit);
  return node.digit == digit && sudoku_layout_sees (layout, cell, node.cell);
}

/* Returns the node that ends a chain of at most @max_length strong links, or 0. */
static int
refute (Chains *chains, int cell, int digit, int max_length)
{
  const SudokuLayout *layout = chains->search->grid->layout;

  for (int i = 0; i < chains->n_nodes; i++)
    chains->made_true[chains->nodes[i].cell] = 0;
  memcpy (chains->unreached, chains->linked, (layout->size + 1) * sizeof *chains->linked);
  chains->n_nodes = 0;
  make_true (chains, (Node){ (guint8)cell, (guint8)digit });

  for (int next = 0; next < chains->n_nodes; next++)
    {
      int first_new = chains->n_nodes;

      if (chains->nodes[next].length >= max_length)
        return 0;
      follow_weak_links (chains, next);
      for (int i = first_new; i < chains->n_nodes; i++)
        if (denies (chains, chains->nodes[i], cell, digit))
          return i;
    }

  /* Had a consequence denied itself, the way to it, run backwards, would have gone on to deny the
   * assumption. */
  for (int i = 0; i < chains->n_nodes; i++)
    chains->safe[chains->nodes[i].cell] |= sudoku_digit_bit (chains->nodes[i].digit);
  return 0;
}

static SudokuCells
at_odds_with (const Chains *chains, SudokuCandidate end, int digit)
{
  const SudokuLayout *layout = chains->search->grid->layout;
  const SudokuParts *parts = layout->parts;
  SudokuCells cells = end.digit == digit ? layout->sight[end.cell] : sudoku_cells_of (end.cell);

  if (parts == NULL || chains->kinds != SUDOKU_LINKS_MIXED)
    return cells;
  for (int i = parts->bond_starts[end.cell]; i < parts->bond_starts[end.cell + 1]; i++)
    if (!sudoku_digits_has (parts->bonds[i].partners[end.digit], digit))
      sudoku_cells_add (&cells, parts->bonds[i].other);
  return cells;
}

static void
describe (const Chains *chains, SudokuStep *step, int last)
{
  int length = 2 * chains->nodes[last].length;
  g_autofree SudokuCandidate *chain = g_new (SudokuCandidate, length);

  for (int i = length - 2, index = last; i >= 0; i -= 2, index = chains->nodes[index].cause)
    {
      Node node = chains->nodes[index];

      chain[i] = (SudokuCandidate){ node.false_cell, node.false_digit };
      chain[i + 1] = (SudokuCandidate){ node.cell, node.digit };
      sudoku_cells_add (&step->cells, node.false_cell);
      sudoku_cells_add (&step->cells, node.cell);
    }
  step->digit = chains->nodes[0].digit;
  sudoku_search_link_chain (chains->search, step, chain, length);
}

static void
report (const Chains *chains, int last)
{
  SudokuSearch *search = chains->search;
  const SudokuLayout *layout = search->grid->layout;
  SudokuCandidate end = { chains->nodes[last].cell, chains->nodes[last].digit };
  SudokuCandidate start;
  gboolean any = FALSE;
  SudokuStep *step;
  int first = last;

  while (chains->nodes[first].cause != 0)
    first = chains->nodes[first].cause;
  start = (SudokuCandidate){ chains->nodes[first].false_cell, chains->nodes[first].false_digit };

  SUDOKU_FOR_EACH_DIGIT (digit, chains->kinds == SUDOKU_LINKS_MIXED ? layout->all_digits
                                                                    : sudoku_digit_bit (end.digit))
    {
      SudokuCells targets = sudoku_cells_and (at_odds_with (chains, start, digit),
                                              at_odds_with (chains, end, digit));

      any |= sudoku_search_strike_cells (search, &targets, sudoku_digit_bit (digit));
    }
  step = any ? sudoku_search_conclude (search) : NULL;
  if (step != NULL)
    describe (chains, step, last);
}

static void
chains_init (Chains *chains, SudokuSearch *search, int kinds)
{
  const SudokuSurvey *survey = sudoku_search_survey_with_links (search);

  chains->search = search;
  chains->kinds = kinds;
  chains->n_nodes = 0;
  memset (chains->made_true, 0, sizeof chains->made_true);
  memset (chains->safe, 0, sizeof chains->safe);
  memset (chains->linked, 0, sizeof chains->linked);
  for (int digit = 1; digit <= search->grid->layout->size; digit++)
    {
      if ((kinds & SUDOKU_LINKS_IN_CELLS) != 0)
        chains->linked[digit] = sudoku_cells_and (survey->places[digit], survey->two_candidates);
      for (int i = 0; i < survey->n_links[digit] && (kinds & SUDOKU_LINKS_IN_UNITS) != 0; i++)
        {
          sudoku_cells_add (&chains->linked[digit], survey->links[digit][i].ends[0]);
          sudoku_cells_add (&chains->linked[digit], survey->links[digit][i].ends[1]);
        }
    }
}

void
sudoku_find_chain (SudokuSearch *search, int order)
{
  const SudokuGrid *grid = search->grid;
  SudokuCandidate best = { 0 };
  int max_length = MAX_NODES;
  Chains chains;

  chains_init (&chains, search, order);
  SUDOKU_FOR_EACH_CELL (cell, grid->open)
    SUDOKU_FOR_EACH_DIGIT (digit, grid->candidates[cell])
      {
        int last;

        if (sudoku_digits_has (chains.safe[cell], digit)
            || sudoku_search_knows_true (search, cell, digit)
            || (order == SUDOKU_LINKS_IN_UNITS && !sudoku_search_digit_is_due (search, digit)))
          continue;
        last = refute (&chains, cell, digit, max_length);
        if (last != 0 && !search->first_only)
          report (&chains, last);
        else if (last != 0)
          {
            best = (SudokuCandidate){ cell, digit };
            max_length = chains.nodes[last].length - 1;
          }
      }
  if (best.digit != 0)
    report (&chains, refute (&chains, best.cell, best.digit, MAX_NODES));
}
