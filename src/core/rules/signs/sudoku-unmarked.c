/* The rules that all marks of a kind are given: so neighbours without one would not earn it. */
#include "sudoku-rule-class.h"

#define DOTS (SUDOKU_HAS (WHITE_DOT) | SUDOKU_HAS (BLACK_DOT))
#define LETTERS (SUDOKU_HAS (X) | SUDOKU_HAS (V))

static const struct
{
  SudokuRule rule;
  SudokuRules given;     /* the marks that are all there */
  SudokuRules lifted_by; /* on an edge with one of these, the rule says nothing */
} rules[] = {
  { SUDOKU_RULE_ALL_WHITE_DOTS, SUDOKU_HAS (WHITE_DOT), DOTS },
  { SUDOKU_RULE_ALL_BLACK_DOTS, SUDOKU_HAS (BLACK_DOT), DOTS },
  { SUDOKU_RULE_ALL_XV, LETTERS, LETTERS },
};

#define N_ROWS ((int)G_N_ELEMENTS (rules))
#define N_EDGES (2 * SUDOKU_MAX_CELLS)

/* Edges are numbered by their first cell, the one to its right before the one below it. */
static int
cell_across (int size, int edge)
{
  int cell = edge / 2;

  g_assert (size > 0);
  if (edge % 2 == 0)
    return cell % size + 1 < size ? cell + 1 : -1;
  return cell + size < size * size ? cell + size : -1;
}

/* Gives each edge a bit for each row that bears on it. */
static void
find_rows (const SudokuPuzzle *puzzle, guint8 rows[N_EDGES])
{
  guint8 switched_on = 0;

  for (int row = 0; row < N_ROWS; row++)
    switched_on |= ((puzzle->switches & SUDOKU_RULE_BIT (rules[row].rule)) != 0) << row;
  for (int edge = 0; edge < N_EDGES; edge++)
    rows[edge] = edge < 2 * sudoku_puzzle_n_cells (puzzle) && cell_across (puzzle->size, edge) >= 0
                     ? switched_on
                     : 0;

  SUDOKU_FOR_EACH_CLUE (clue, puzzle)
    for (int row = 0; row < N_ROWS; row++)
      if ((rules[row].lifted_by & SUDOKU_RULE_BIT (clue->rule)) != 0
          && sudoku_clue_find_flaw (clue, puzzle->size) == SUDOKU_FLAW_NONE)
        rows[2 * MIN (clue->cells[0], clue->cells[1]) + (ABS (clue->cells[0] - clue->cells[1]) > 1)]
            &= ~(1U << row);
}

static gboolean
earns_a_mark (int row, int size, int first, int second)
{
  SUDOKU_FOR_EACH_RULE (mark, rules[row].given)
    if (sudoku_rule_relates (mark, size, first, second))
      return TRUE;
  return FALSE;
}

static const SudokuRelation *
relation_under (SudokuParts *parts, guint rows)
{
  SudokuRelation *relation = sudoku_parts_new_relation (parts);

  SUDOKU_FOR_EACH_BIT (row, rows)
    for (int first = 1; first <= parts->size; first++)
      for (int second = 1; second <= parts->size; second++)
        if (earns_a_mark (row, parts->size, first, second))
          sudoku_relation_forbid (relation, first, second);
  return relation;
}

/* An edge is one pair under all the rules that bear on it, and the first of them adds it. */
static void
add_parts (SudokuParts *parts, const SudokuClue *clue)
{
  const SudokuRelation *relations[1 << N_ROWS] = { NULL };
  guint8 rows[N_EDGES];

  find_rows (parts->puzzle, rows);
  for (int edge = 0; edge < N_EDGES; edge++)
    {
      SudokuCondition *pair;

      if (rows[edge] == 0 || rules[__builtin_ctz (rows[edge])].rule != parts->rule)
        continue;
      if (relations[rows[edge]] == NULL)
        relations[rows[edge]] = relation_under (parts, rows[edge]);
      pair = sudoku_parts_add (parts, SUDOKU_PART_PAIR);
      sudoku_condition_tie (pair, edge / 2, cell_across (parts->size, edge), relations[rows[edge]]);
      SUDOKU_FOR_EACH_BIT (row, rows[edge])
        pair->part.rules |= SUDOKU_RULE_BIT (rules[row].rule);
    }
}

static void
add_clashes (const SudokuPuzzle *puzzle, SudokuRule rule, const guint8 *values, GArray *clashes)
{
  guint8 rows[N_EDGES];

  find_rows (puzzle, rows);
  for (int edge = 0; edge < N_EDGES; edge++)
    SUDOKU_FOR_EACH_BIT (row, rows[edge])
      {
        int cell = edge / 2;
        int other = cell_across (puzzle->size, edge);
        SudokuClash clash = { SUDOKU_CLASH_UNMARKED,
                              sudoku_cells_or (sudoku_cells_of (cell), sudoku_cells_of (other)),
                              .cage = SUDOKU_NO_CAGE, .rule = rule, .clue = SUDOKU_NO_CLUE };

        if (rules[row].rule == rule && values[cell] != 0 && values[other] != 0
            && earns_a_mark (row, puzzle->size, values[cell], values[other]))
          g_array_append_val (clashes, clash);
      }
}

const SudokuRuleClass sudoku_all_white_dots_rule = {
  { "all-white-dots", SUDOKU_SHAPE_SWITCH, .needs_numbers = TRUE },
  .add_clashes = add_clashes,
  .add_parts = add_parts,
};

const SudokuRuleClass sudoku_all_black_dots_rule = {
  { "all-black-dots", SUDOKU_SHAPE_SWITCH, .needs_numbers = TRUE },
  .add_clashes = add_clashes,
  .add_parts = add_parts,
};

const SudokuRuleClass sudoku_all_xv_rule = {
  { "all-xv", SUDOKU_SHAPE_SWITCH, .needs_numbers = TRUE },
  .add_clashes = add_clashes,
  .add_parts = add_parts,
};
