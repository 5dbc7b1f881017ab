/* The parts of a puzzle's clues, and what rules call to make them. Private to the engine. */
#pragma once

#include "sudoku-fill.h"

typedef gboolean SudokuRelationFunc (int size, int first, int second);

/* One cell's end of a part with exactly two cells. */
typedef struct
{
  int other; /* the other cell */
  int part;
  const SudokuDigits *partners; /* by this cell's digit: those that the other may hold */
} SudokuBond;

typedef struct
{
  int size;
  SudokuRule rule; /* these two go into the parts that are added */
  int clue;
  const SudokuPuzzle *puzzle; /* these two last only while parts are added */
  GArray *triples;
  GPtrArray *relations;
  SudokuRelation *rule_relations[SUDOKU_N_RULES];

  GArray *conditions; /* SudokuCondition, with the triples last */
  int count;
  int first_triple;

  /* Each cell's entries run from its start to that of the next cell. */
  int *parts_at;
  int part_starts[SUDOKU_MAX_CELLS + 1];
  SudokuBond *bonds;
  int bond_starts[SUDOKU_MAX_CELLS + 1];
} SudokuParts;

/* Returns NULL for a puzzle without parts. Clues with flaws have none. */
SudokuParts *sudoku_parts_new (const SudokuPuzzle *puzzle);
/* Those of @clue alone, which have no index by cell. */
SudokuParts *sudoku_parts_new_for_clue (const SudokuPuzzle *puzzle, const SudokuClue *clue);
void sudoku_parts_free (SudokuParts *parts);

static inline const SudokuCondition *
sudoku_parts_get (const SudokuParts *parts, int index)
{
  return &g_array_index (parts->conditions, SudokuCondition, index);
}

/* The digits of @other that a part of just the two cells forbids beside @digit in @cell. */
static inline SudokuDigits
sudoku_parts_forbidden (const SudokuParts *parts, int cell, int digit, int other)
{
  SudokuDigits forbidden = 0;

  for (int i = parts->bond_starts[cell]; i < parts->bond_starts[cell + 1]; i++)
    if (parts->bonds[i].other == other)
      forbidden |= ~parts->bonds[i].partners[digit];
  return forbidden;
}

/* A part of just the two cells that these digits would break, or SUDOKU_NO_PART. */
int sudoku_parts_find_broken (const SudokuParts *parts, int cell, int digit, int other,
                              int other_digit);

/* The condition that @cells, at most SUDOKU_MAX_PART_CELLS, add up to @sum. */
void sudoku_condition_init_sum (SudokuCondition *condition, SudokuCells cells, int sum);

/* The rest is for rules. A condition that is returned is good until the next is added. */

/* A relation that lets any digits go together, for the caller to narrow. @parts owns it. */
SudokuRelation *sudoku_parts_new_relation (SudokuParts *parts);
void sudoku_relation_forbid (SudokuRelation *relation, int first, int second);

SudokuCondition *sudoku_parts_add (SudokuParts *parts, SudokuPartKind kind);
/* Returns the position of @cell, which joins the part unless it has already. */
int sudoku_condition_add_cell (SudokuCondition *condition, int cell, int weight);
void sudoku_condition_tie (SudokuCondition *condition, int first, int second,
                           const SudokuRelation *relation);

/* These go by the relation of the rule: a pair of two cells; pairs of the cells of @clue that lie
 * @distance apart; and triples of three in a row, where cells up to @distance apart keep it. */
void sudoku_parts_add_pair (SudokuParts *parts, int first, int second);
void sudoku_parts_add_pairs (SudokuParts *parts, const SudokuClue *clue, int distance);
void sudoku_parts_add_triples (SudokuParts *parts, const SudokuClue *clue, int distance);
/* A pair for each two neighbours in @clue. */
void sudoku_parts_add_neighbours (SudokuParts *parts, const SudokuClue *clue);
/* All of @clue, with its sum and digits, and each visit to a cell counting @weight. */
SudokuCondition *sudoku_parts_add_whole (SudokuParts *parts, const SudokuClue *clue, int weight,
                                         const SudokuWhole *whole);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuParts, sudoku_parts_free)
