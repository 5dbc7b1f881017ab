/* The move that a guide asks for next. Private to this layer.
 *
 * Each can be seen at a glance: every other digit breaks a rule as soon as it is entered. */
#pragma once

#include "sudoku-clash.h"
#include "sudoku-guide-topics.h"

typedef enum
{
  /* The first guide teaches these in turn. */
  SUDOKU_TASK_ROW, /* the last digit of a row */
  SUDOKU_TASK_COLUMN,
  SUDOKU_TASK_BOX,
  SUDOKU_TASK_CROSSING, /* a row and a column together leave one digit */
  SUDOKU_TASK_PLACE,    /* a digit has one place in a box, which the player is to find */
  SUDOKU_TASK_FREE,     /* any move will do */

  SUDOKU_TASK_RULE,  /* the new rule picks one of the digits that the usual ones leave */
  SUDOKU_TASK_PLAIN, /* the usual ones leave a single digit */
  SUDOKU_TASK_NONE,
} SudokuTaskKind;

typedef struct
{
  SudokuTaskKind kind;
  int cell;
  SudokuDigits options; /* what the usual rules leave there */
  SudokuCells area;     /* where to look */
  SudokuCells blockers; /* the digits that settle it, where they are few */
  int n_unknown;        /* the other open cells that the reasoning has to allow for */
  gboolean needs_rule;  /* nothing but the heart of the new rule settles it */
} SudokuTask;

typedef struct
{
  SudokuRule rule;
  SudokuPuzzle *puzzle;
  guint8 solution[SUDOKU_MAX_CELLS];
  guint8 values[SUDOKU_MAX_CELLS];
  SudokuTaskKind lesson; /* how far the first guide has come */
} SudokuGuideBoard;

SudokuTask sudoku_guide_find_task (const SudokuGuideBoard *board);
/* Fills @cell rightly, while @task is being asked for. */
void sudoku_guide_fill (SudokuGuideBoard *board, const SudokuTask *task, int cell);
/* The array of SudokuClash that @digit would cause in @cell. The most familiar come first. */
GArray *sudoku_guide_try_digit (const SudokuGuideBoard *board, int cell, int digit);
/* The row, column and box of @cell. A jigsaw's region is not among the usual rules. */
SudokuCells sudoku_guide_usual_peers (const SudokuGuideBoard *board, int cell);
SudokuCells sudoku_guide_open_cells (const SudokuGuideBoard *board);
SudokuCells sudoku_guide_cells_with (const SudokuGuideBoard *board, int digit);
SudokuDigits sudoku_guide_digits_in (const SudokuGuideBoard *board, SudokuCells cells);
/* All the cells of the unit, cage or clue that @clash is about. */
SudokuCells sudoku_guide_clash_area (const SudokuGuideBoard *board, const SudokuClash *clash);
