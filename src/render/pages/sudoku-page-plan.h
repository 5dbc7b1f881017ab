/* What goes on which page: a cover, the contents, the puzzles in their chapters, their answers, and
 * walkthroughs. */
#pragma once

#include "sudoku-chapters.h"
#include "sudoku-press.h"

typedef enum
{
  SUDOKU_LEAF_COVER,
  SUDOKU_LEAF_CONTENTS,
  SUDOKU_LEAF_OPENING, /* of a chapter */
  SUDOKU_LEAF_PUZZLES,
  SUDOKU_LEAF_ANSWERS,
  SUDOKU_LEAF_WALKTHROUGH,
} SudokuLeafKind;

/* One page as the reader counts them. */
typedef struct
{
  SudokuLeafKind kind;
  int first; /* the positions of the puzzles that it shows */
  int count;
  int per_page;
  const SudokuChapter *chapter; /* or NULL */
  /* What runs on over several pages: the SudokuPanel of a walkthrough, or the SudokuRuleNote of
   * an opening. */
  GArray *items;
  int part; /* which of those pages this is, or which of the contents, from 0 */
} SudokuLeaf;

typedef struct
{
  GArray *leaves;
  GArray *chapters;
  GArray *contents; /* SudokuContentsLine; empty without chapters */
} SudokuPagePlan;

/* Also sets the order and the answer pages of @press. */
void sudoku_page_plan_init (SudokuPagePlan *plan, SudokuPress *press);
void sudoku_page_plan_clear (SudokuPagePlan *plan);

/* Returns the room left for the body. Without @cr it only measures. */
cairo_rectangle_t sudoku_leaf_draw_header (const SudokuLeaf *leaf, const SudokuPress *press,
                                           cairo_t *cr);
