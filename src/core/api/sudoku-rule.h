/* The kinds of rule that a puzzle can have beyond its rows, columns and usual boxes.
 *
 * Code that suits only some kinds lists those that it can handle, never those that it can't: so a
 * kind that is added later is turned away until someone has thought about it. */
#pragma once

#include "sudoku-bits.h"

/* Store a rule by its identifier, as the numbers move when one is added. */
typedef enum
{
  SUDOKU_RULE_REGIONS, /* any but the usual boxes */
  SUDOKU_RULE_CAGES,
  SUDOKU_RULE_DIAGONALS,
  SUDOKU_RULE_WINDOWS,
  SUDOKU_RULE_PARITY,

  SUDOKU_N_RULES
} SudokuRule;

/* A plain mask, so that tables can hold one. */
typedef guint64 SudokuRules;
G_STATIC_ASSERT (SUDOKU_N_RULES < 8 * sizeof (SudokuRules));

#define SUDOKU_RULE_BIT(rule) ((SudokuRules)1 << (rule))
/* SUDOKU_HAS (CAGES) | SUDOKU_HAS (PARITY) */
#define SUDOKU_HAS(name) SUDOKU_RULE_BIT (SUDOKU_RULE_##name)
#define SUDOKU_ALL_RULES (SUDOKU_RULE_BIT (SUDOKU_N_RULES) - 1)

#define SUDOKU_FOR_EACH_RULE(rule, rules)                                                          \
  for (SudokuRules rule##_left = (rules), rule = 0;                                                \
       rule##_left != 0 && (rule = __builtin_ctzll (rule##_left), TRUE);                           \
       rule##_left &= rule##_left - 1)

/* How a rule lies on the board. That decides how it is stored, edited and read aloud. */
typedef enum
{
  SUDOKU_SHAPE_SWITCH, /* it is on or off, for the whole board */
  SUDOKU_SHAPE_CELLS,
} SudokuShape;

typedef struct
{
  const char *id;
  SudokuShape shape;
} SudokuRuleInfo;

const SudokuRuleInfo *sudoku_rule_info (SudokuRule rule);
const char *sudoku_rule_id (SudokuRule rule);
gboolean sudoku_rule_from_id (const char *id, SudokuRule *rule);
SudokuRules sudoku_rules_of_shape (SudokuShape shape);
