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

  /* These are the `rules` of a record: clues, and switches. */
  SUDOKU_RULE_THERMOMETER,
  SUDOKU_RULE_ARROW,
  SUDOKU_RULE_WHITE_DOT,
  SUDOKU_RULE_BLACK_DOT,
  SUDOKU_RULE_X,
  SUDOKU_RULE_V,
  SUDOKU_RULE_GREATER,
  SUDOKU_RULE_RENBAN,
  SUDOKU_RULE_WHISPER,
  SUDOKU_RULE_REGION_SUM,
  SUDOKU_RULE_PALINDROME,
  SUDOKU_RULE_BETWEEN,
  SUDOKU_RULE_ENTROPIC,
  SUDOKU_RULE_QUADRUPLE,
  SUDOKU_RULE_LITTLE_KILLER,
  SUDOKU_RULE_SANDWICH,
  SUDOKU_RULE_EXTRA_REGION,
  SUDOKU_RULE_ANTI_KNIGHT,
  SUDOKU_RULE_ANTI_KING,
  SUDOKU_RULE_DISJOINT_GROUPS,
  SUDOKU_RULE_ALL_WHITE_DOTS,
  SUDOKU_RULE_ALL_BLACK_DOTS,
  SUDOKU_RULE_ALL_XV,

  SUDOKU_N_RULES
} SudokuRule;

/* A plain mask, so that tables can hold one. */
typedef guint64 SudokuRules;
G_STATIC_ASSERT (SUDOKU_N_RULES < 8 * sizeof (SudokuRules));

#define SUDOKU_RULE_BIT(rule) ((SudokuRules)1 << (rule))
/* SUDOKU_HAS (CAGES) | SUDOKU_HAS (PARITY) */
#define SUDOKU_HAS(name) SUDOKU_RULE_BIT (SUDOKU_RULE_##name)
#define SUDOKU_ALL_RULES (SUDOKU_RULE_BIT (SUDOKU_N_RULES) - 1)
#define SUDOKU_LISTED_RULES (SUDOKU_ALL_RULES & ~(SUDOKU_HAS (THERMOMETER) - 1))

#define SUDOKU_FOR_EACH_RULE(rule, rules)                                                          \
  for (SudokuRules rule##_left = (rules), rule = 0;                                                \
       rule##_left != 0 && (rule = __builtin_ctzll (rule##_left), TRUE);                           \
       rule##_left &= rule##_left - 1)

/* How a rule lies on the board. That decides how it is stored, edited and read aloud. */
typedef enum
{
  SUDOKU_SHAPE_SWITCH,  /* it is on or off, for the whole board */
  SUDOKU_SHAPE_CELLS,   /* any cells, in no order */
  SUDOKU_SHAPE_LINE,    /* cells in order; it may visit one twice */
  SUDOKU_SHAPE_EDGE,    /* two cells side by side */
  SUDOKU_SHAPE_CORNER,  /* the four cells round a corner */
  SUDOKU_SHAPE_OUTSIDE, /* a straight run across the board, with the clue before its first cell */
} SudokuShape;

typedef struct
{
  const char *id;
  SudokuShape shape;
  int min_cells; /* for a line; other shapes fix the number */
  int max_cells;
  gboolean directed; /* it means something else when its cells are reversed */
  gboolean slanted;  /* an outside clue that reads a diagonal */
  gboolean has_sum;
  gboolean has_digits;
  gboolean all_differ;    /* the cells of one clue see each other */
  gboolean needs_numbers; /* it adds or orders digits, so letters and shapes won't do */
} SudokuRuleInfo;

const SudokuRuleInfo *sudoku_rule_info (SudokuRule rule);
const char *sudoku_rule_id (SudokuRule rule);
gboolean sudoku_rule_from_id (const char *id, SudokuRule *rule);
SudokuRules sudoku_rules_of_shape (SudokuShape shape);

/* Whether @first and @second may stand on a mark of @rule, or next to each other on its line. TRUE
 * for a rule that does not go by pairs. */
gboolean sudoku_rule_relates (SudokuRule rule, int size, int first, int second);
/* Those that the clue techniques work on. */
SudokuRules sudoku_rules_with_parts (void);
