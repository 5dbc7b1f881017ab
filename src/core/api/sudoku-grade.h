/* A puzzle's level, and what its simplest-first solve is like. */
#pragma once

#include "sudoku-solutions.h"
#include "sudoku-technique.h"

/* A hard step is one of the puzzle's own level. */
typedef struct
{
  int opening;     /* digits that the tier below places before it stalls */
  int wall;        /* the percentage of the empty cells that are open at that stall */
  int hard_steps;  /* how many there are */
  int spacing;     /* the mean number of placements between one and the next, rounded */
  int longest_run; /* the most steps in a row that place nothing */
  int payoff;      /* digits placed from the hardest step until a hard step is needed again */
  int spread;      /* the percentage of regions in which steps beyond singles remove a candidate */
} SudokuPacing;

typedef struct
{
  SudokuSolutions solutions; /* the rest is set only where there is exactly one */
  SudokuLevel level;
  gboolean has_trace; /* whether the rest is set */
  int technique_counts[SUDOKU_N_TECHNIQUES];
  int score;
  SudokuPacing pacing; /* all 0 below Medium */
} SudokuGrade;
