/* What the step of a scene points out, cell by cell. This is all that the painter knows of
 * techniques. */
#pragma once

#include "sudoku-scene.h"

typedef struct
{
  SudokuCells area;       /* the units and the cage of the pattern */
  SudokuCells outlined;   /* the area, unless a clue that stands out shows it */
  SudokuCells unmarked;   /* units that only the step shows, such as hidden windows */
  SudokuCells other_area; /* the units that it acts on */
  SudokuCells cells;
  SudokuCells other_cells;
  SudokuCells losers; /* the cells that lose a candidate */
  SudokuCells dead_end;

  SudokuCells shown; /* open cells whose candidates the reason needs */
  SudokuDigits pattern[SUDOKU_MAX_CELLS];
  SudokuDigits other_pattern[SUDOKU_MAX_CELLS];
  SudokuDigits struck[SUDOKU_MAX_CELLS];
  SudokuDigits earlier[SUDOKU_MAX_CELLS]; /* gone before this step, or in a supposition */
  SudokuCells settled;                    /* left with one candidate */
  int n_links;                            /* that are drawn */
  int digit;                              /* to follow across the board, or 0 */
  guint regions;                          /* a bit for each that shows its number */
  guint windows;
  SudokuCandidate placement; /* its digit is 0 for none */

  /* What a forcing chain would put in each cell, or 0, and in which of its lines, from 1. */
  guint8 forced[SUDOKU_MAX_CELLS];
  guint16 forced_line[SUDOKU_MAX_CELLS];

  SudokuCells witnesses; /* filled cells whose digits rule out the other choices of a single */
  SudokuCells blocked;   /* the open cells that they rule out */
  SudokuCells counted;   /* the cages whose sums enter the arithmetic */
  int clues[2];          /* one more than the index of each clue that stands out, or 0 */
  SudokuCells run;       /* the marks of the step's rule within these stand out too */
  gboolean is_rule_45;
} SudokuOverlay;

/* Empty for a scene without a step. */
void sudoku_overlay_init (SudokuOverlay *overlay, const SudokuScene *scene);
/* Adds the turns of a forcing chain that are told so far. */
void sudoku_overlay_follow_turns (SudokuOverlay *overlay, const SudokuScene *scene);
/* Such as "45 − (12 + 9 + 17) = 7", or a cage's combinations; NULL for a step without sums. */
char *sudoku_overlay_arithmetic (const SudokuOverlay *overlay, const SudokuScene *scene);
