#include "sudoku-parts.h"

#include "sudoku-rule-class.h"

#include <string.h>

SudokuRelation *
sudoku_parts_new_relation (SudokuParts *parts)
{
  SudokuRelation *relation = g_new0 (SudokuRelation, 1);

  for (int digit = 1; digit <= parts->size; digit++)
    relation->partners[0][digit] = relation->partners[1][digit] = sudoku_digits_up_to (parts->size);
  g_ptr_array_add (parts->relations, relation);
  return relation;
}

void
sudoku_relation_forbid (SudokuRelation *relation, int first, int second)
{
  relation->partners[0][first] &= ~sudoku_digit_bit (second);
  relation->partners[1][second] &= ~sudoku_digit_bit (first);
}

static const SudokuRelation *
relation_of_rule (SudokuParts *parts)
{
  SudokuRelation **relation = &parts->rule_relations[parts->rule];

  if (*relation != NULL)
    return *relation;
  *relation = sudoku_parts_new_relation (parts);
  for (int first = 1; first <= parts->size; first++)
    for (int second = 1; second <= parts->size; second++)
      if (!sudoku_rule_relates (parts->rule, parts->size, first, second))
        sudoku_relation_forbid (*relation, first, second);
  return *relation;
}

SudokuCondition *
sudoku_parts_add (SudokuParts *parts, SudokuPartKind kind)
{
  GArray *list = kind == SUDOKU_PART_TRIPLE ? parts->triples : parts->conditions;
  SudokuCondition condition
      = { { kind, parts->rule, SUDOKU_RULE_BIT (parts->rule), parts->clue, SUDOKU_NO_CLUE } };

  g_array_append_val (list, condition);
  return &g_array_index (list, SudokuCondition, list->len - 1);
}

int
sudoku_condition_add_cell (SudokuCondition *condition, int cell, int weight)
{
  SudokuPart *part = &condition->part;
  int position = 0;

  while (position < part->n_cells && part->cells[position] != cell)
    position++;
  g_assert (position < SUDOKU_MAX_PART_CELLS);
  part->n_cells = MAX (part->n_cells, position + 1);
  part->cells[position] = (guint8)cell;
  part->weights[position] = (gint8)(part->weights[position] + weight);
  sudoku_cells_add (&part->set, cell);
  return position;
}

void
sudoku_condition_init_sum (SudokuCondition *condition, SudokuCells cells, int sum)
{
  *condition = (SudokuCondition){ .part.total = sum, .whole = &sudoku_sum_whole };
  SUDOKU_FOR_EACH_CELL (cell, cells)
    sudoku_condition_add_cell (condition, cell, 1);
}

void
sudoku_condition_tie (SudokuCondition *condition, int first, int second,
                      const SudokuRelation *relation)
{
  SudokuTie *tie = &condition->ties[condition->n_ties++];

  tie->relation = relation;
  tie->ends[0] = (guint8)sudoku_condition_add_cell (condition, first, 0);
  tie->ends[1] = (guint8)sudoku_condition_add_cell (condition, second, 0);
}

void
sudoku_parts_add_pair (SudokuParts *parts, int first, int second)
{
  sudoku_condition_tie (sudoku_parts_add (parts, SUDOKU_PART_PAIR), first, second,
                        relation_of_rule (parts));
}

void
sudoku_parts_add_pairs (SudokuParts *parts, const SudokuClue *clue, int distance)
{
  for (int i = distance; i < clue->n_cells; i++)
    sudoku_parts_add_pair (parts, clue->cells[i - distance], clue->cells[i]);
}

void
sudoku_parts_add_neighbours (SudokuParts *parts, const SudokuClue *clue)
{
  sudoku_parts_add_pairs (parts, clue, 1);
}

void
sudoku_parts_add_triples (SudokuParts *parts, const SudokuClue *clue, int distance)
{
  for (const guint8 *cells = clue->cells; cells + 2 < clue->cells + clue->n_cells; cells++)
    {
      SudokuCondition *triple = sudoku_parts_add (parts, SUDOKU_PART_TRIPLE);

      for (int apart = 1; apart <= distance; apart++)
        for (int i = apart; i < 3; i++)
          sudoku_condition_tie (triple, cells[i - apart], cells[i], relation_of_rule (parts));
    }
}

SudokuCondition *
sudoku_parts_add_whole (SudokuParts *parts, const SudokuClue *clue, int weight,
                        const SudokuWhole *whole)
{
  SudokuCondition *condition = sudoku_parts_add (parts, SUDOKU_PART_WHOLE);
  const SudokuRuleInfo *info = sudoku_rule_info (clue->rule);

  for (int i = 0; i < clue->n_cells; i++)
    sudoku_condition_add_cell (condition, clue->cells[i], weight);
  condition->whole = whole;
  condition->part.total = info->has_sum ? clue->sum : 0;
  condition->n_digits = info->has_digits ? clue->n_digits : 0;
  memcpy (condition->digits, clue->digits, sizeof clue->digits);
  return condition;
}

static SudokuParts *
parts_new (const SudokuPuzzle *puzzle)
{
  SudokuParts *parts = g_new0 (SudokuParts, 1);

  parts->puzzle = puzzle;
  parts->size = puzzle->size;
  parts->relations = g_ptr_array_new_with_free_func (g_free);
  parts->conditions = g_array_new (FALSE, FALSE, sizeof (SudokuCondition));
  parts->triples = g_array_new (FALSE, FALSE, sizeof (SudokuCondition));
  return parts;
}

static void
add_rule (SudokuParts *parts, SudokuRule rule, const SudokuClue *clue, int index)
{
  parts->rule = rule;
  parts->clue = index;
  if (sudoku_rule_class (rule)->add_parts != NULL)
    sudoku_rule_class (rule)->add_parts (parts, clue);
}

static void
finish_adding (SudokuParts *parts)
{
  parts->first_triple = (int)parts->conditions->len;
  g_array_append_vals (parts->conditions, parts->triples->data, parts->triples->len);
  parts->count = (int)parts->conditions->len;
  g_clear_pointer (&parts->triples, g_array_unref);
  parts->puzzle = NULL;
}

static void
join_marks (SudokuParts *parts, const SudokuCondition *one, const SudokuCondition *other,
            int shared)
{
  SudokuCondition *triple;

  parts->rule = one->part.rule;
  parts->clue = one->part.clue;
  triple = sudoku_parts_add (parts, SUDOKU_PART_TRIPLE);
  triple->part.rules |= other->part.rules;
  triple->part.other_clue = other->part.clue;
  sudoku_condition_add_cell (triple, one->part.cells[one->part.cells[0] == shared], 0);
  sudoku_condition_tie (triple, one->part.cells[0], one->part.cells[1], one->ties[0].relation);
  sudoku_condition_tie (triple, other->part.cells[0], other->part.cells[1],
                        other->ties[0].relation);
}

static void
add_triples_of_marks (SudokuParts *parts)
{
  g_autofree int *earlier = g_new (int, 2 * parts->conditions->len + 1);
  SudokuRules marks = sudoku_rules_of_shape (SUDOKU_SHAPE_EDGE);
  int latest[SUDOKU_MAX_CELLS];

  /* The ends of marks at each cell form a list, through `earlier`. */
  memset (latest, -1, sizeof latest);
  for (int end = 0; end < 2 * (int)parts->conditions->len; end++)
    {
      const SudokuCondition *mark = sudoku_parts_get (parts, end / 2);
      int cell = mark->part.cells[end % 2];

      if ((marks & SUDOKU_RULE_BIT (mark->part.rule)) == 0)
        continue;
      for (int met = latest[cell]; met >= 0; met = earlier[met])
        if (!sudoku_cells_equal (sudoku_parts_get (parts, met / 2)->part.set, mark->part.set))
          join_marks (parts, sudoku_parts_get (parts, met / 2), mark, cell);
      earlier[end] = latest[cell];
      latest[cell] = end;
    }
}

/* As a table, a whole of two cells is as quick as a pair, and gives chains their links. */
static void
tabulate (SudokuParts *parts, SudokuCondition *whole)
{
  SudokuRelation *relation = sudoku_parts_new_relation (parts);
  SudokuFill fill;

  sudoku_fill_init (&fill, whole, parts->size, NULL);
  for (int first = 1; first <= parts->size; first++)
    {
      SudokuDigits options[SUDOKU_MAX_PART_CELLS]
          = { sudoku_digit_bit (first), sudoku_digits_up_to (parts->size) };
      SudokuDigits possible[SUDOKU_MAX_PART_CELLS];

      sudoku_fill_support (&fill, options, possible);
      SUDOKU_FOR_EACH_DIGIT (second, options[1] & ~possible[1])
        sudoku_relation_forbid (relation, first, second);
    }
  sudoku_condition_tie (whole, whole->part.cells[0], whole->part.cells[1], relation);
}

static void
index_by_cell (SudokuParts *parts)
{
  int next_part[SUDOKU_MAX_CELLS] = { 0 };
  int next_bond[SUDOKU_MAX_CELLS] = { 0 };

  for (int index = 0; index < parts->count; index++)
    {
      const SudokuPart *part = &sudoku_parts_get (parts, index)->part;

      for (int i = 0; i < part->n_cells; i++)
        {
          next_part[part->cells[i]]++;
          next_bond[part->cells[i]] += part->n_cells == 2 && index < parts->first_triple;
        }
    }
  for (int cell = 0; cell < SUDOKU_MAX_CELLS; cell++)
    {
      parts->part_starts[cell + 1] = parts->part_starts[cell] + next_part[cell];
      parts->bond_starts[cell + 1] = parts->bond_starts[cell] + next_bond[cell];
      next_part[cell] = parts->part_starts[cell];
      next_bond[cell] = parts->bond_starts[cell];
    }

  parts->parts_at = g_new (int, parts->part_starts[SUDOKU_MAX_CELLS]);
  parts->bonds = g_new (SudokuBond, parts->bond_starts[SUDOKU_MAX_CELLS]);
  for (int index = 0; index < parts->count; index++)
    {
      const SudokuCondition *condition = sudoku_parts_get (parts, index);
      const guint8 *cells = condition->part.cells;

      for (int i = 0; i < condition->part.n_cells; i++)
        {
          parts->parts_at[next_part[cells[i]]++] = index;
          if (condition->part.n_cells == 2 && index < parts->first_triple)
            parts->bonds[next_bond[cells[i]]++]
                = (SudokuBond){ cells[1 - i], index, condition->ties[0].relation->partners[i] };
        }
    }
}

SudokuParts *
sudoku_parts_new (const SudokuPuzzle *puzzle)
{
  g_autoptr (SudokuParts) parts = NULL;

  if (sudoku_puzzle_n_clues (puzzle) == 0 && puzzle->switches == 0)
    return NULL;

  parts = parts_new (puzzle);
  for (int index = 0; index < sudoku_puzzle_n_clues (puzzle); index++)
    {
      const SudokuClue *clue = sudoku_puzzle_clue (puzzle, index);

      if (sudoku_clue_find_flaw (clue, puzzle->size) == SUDOKU_FLAW_NONE)
        add_rule (parts, clue->rule, clue, index);
    }
  add_triples_of_marks (parts);
  SUDOKU_FOR_EACH_RULE (rule, puzzle->switches)
    add_rule (parts, rule, NULL, SUDOKU_NO_CLUE);
  finish_adding (parts);

  for (int index = 0; index < parts->first_triple; index++)
    if (sudoku_parts_get (parts, index)->part.n_cells == 2
        && sudoku_parts_get (parts, index)->n_ties == 0)
      tabulate (parts, &g_array_index (parts->conditions, SudokuCondition, index));
  index_by_cell (parts);
  return parts->count > 0 ? g_steal_pointer (&parts) : NULL;
}

SudokuParts *
sudoku_parts_new_for_clue (const SudokuPuzzle *puzzle, const SudokuClue *clue)
{
  SudokuParts *parts = parts_new (puzzle);

  add_rule (parts, clue->rule, clue, SUDOKU_NO_CLUE);
  finish_adding (parts);
  return parts;
}

int
sudoku_parts_find_broken (const SudokuParts *parts, int cell, int digit, int other, int other_digit)
{
  for (int i = parts->bond_starts[cell]; i < parts->bond_starts[cell + 1]; i++)
    if (parts->bonds[i].other == other
        && !sudoku_digits_has (parts->bonds[i].partners[digit], other_digit))
      return parts->bonds[i].part;
  return SUDOKU_NO_PART;
}

void
sudoku_parts_free (SudokuParts *parts)
{
  if (parts == NULL)
    return;
  g_ptr_array_unref (parts->relations);
  g_array_unref (parts->conditions);
  g_free (parts->parts_at);
  g_free (parts->bonds);
  g_free (parts);
}
