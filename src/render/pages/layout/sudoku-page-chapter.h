/* The pages that make a book: its contents, and the openings of its chapters. */
#pragma once

#include "sudoku-chapters.h"
#include "sudoku-press.h"

typedef struct
{
  const char *name;
  int leaf; /* from 0 */
} SudokuContentsLine;

/* A rule in words, beside a solved example. */
typedef struct
{
  const SudokuBookletEntry *model; /* the first puzzle that has the rule */
  SudokuRules shown;               /* its bit, or none for rows, columns and boxes */
  const char *name;
  char *text;
  gboolean is_alone; /* in its opening */
  int page;          /* from 0 within this opening */
  double top;
} SudokuRuleNote;

int sudoku_contents_lines_a_page (const SudokuPress *press, const cairo_rectangle_t *body);
void sudoku_draw_contents (const SudokuPress *press, cairo_t *cr, const cairo_rectangle_t *body,
                           const GArray *lines, int page);

/* Returns an array of SudokuRuleNote for the rules of @chapter whose words are not yet among the
 * strings in @explained, and adds them there. */
GArray *sudoku_plan_explanations (const SudokuPress *press, const SudokuChapter *chapter,
                                  const cairo_rectangle_t *body, GHashTable *explained);
void sudoku_draw_opening (const SudokuPress *press, cairo_t *cr, const cairo_rectangle_t *body,
                          const SudokuChapter *chapter, const GArray *explanations, int page);
