/* Tools for people who set puzzles. */
#pragma once

#include "sudoku-position.h"
#include "sudoku-symmetry.h"

/* The sum of a clue that has none yet. */
#define SUDOKU_NO_SUM (-1)

/* Whether @clue still lacks its sum or its digits. That is a flaw. */
gboolean sudoku_clue_is_unfinished (const SudokuClue *clue);

SudokuCells sudoku_design_given_cells (const SudokuPuzzle *puzzle);

/* Looking at a draft, which must have no flaw */

/* The true candidates: for each cell, givens too, the digits that it has in some solution. */
SudokuOutcome sudoku_design_find_candidates (const SudokuPuzzle *puzzle, const SudokuWatch *watch,
                                             SudokuDigits *candidates);
/* Stops at @limit. A search that does not finish sets @count to those found so far. */
SudokuOutcome sudoku_design_count_solutions (const SudokuPuzzle *puzzle, int limit,
                                             const SudokuWatch *watch, int *count);
/* The simplest-first solve up to where the ladder stalls, as an array of SudokuStep; NULL when
 * cancelled. It assumes nothing about uniqueness, but @puzzle must have some solution. */
GPtrArray *sudoku_design_find_path (const SudokuPuzzle *puzzle, const SudokuWatch *watch);

/* Changing it */

typedef enum
{
  /* These three take unfinished clues. */
  SUDOKU_DESIGN_COMPLETE_GRID, /* gives every digit of some solution */
  SUDOKU_DESIGN_TAKE_SUMS,     /* fills in what cages and clues leave blank */
  SUDOKU_DESIGN_TAKE_MARKS,    /* puts each of `marks` on every edge where it holds */

  SUDOKU_DESIGN_MAKE_UNIQUE,  /* adds givens until one solution is left */
  SUDOKU_DESIGN_SPARE_GIVENS, /* removes the givens that uniqueness does not need */
  SUDOKU_DESIGN_SPARE_CLUES,  /* and the cages, parity marks and other clues, likewise */
  SUDOKU_DESIGN_TUNE,         /* adds and removes givens until it has `level` */
  SUDOKU_DESIGN_PATTERN,      /* finds givens for just the cells of `pattern` */
} SudokuDesignKind;

typedef struct
{
  SudokuDesignKind kind;
  SudokuSymmetry symmetry; /* givens and clues come and go together with their images */
  guint64 seed;
  SudokuLevel level;
  SudokuCells pattern;
  SudokuRules marks; /* on edges, with any switches that say that all of them are given */
} SudokuDesign;

typedef enum
{
  SUDOKU_DESIGN_DONE,
  SUDOKU_DESIGN_PARTLY_DONE, /* some of what stays may be spare, but was too hard to check */
  SUDOKU_DESIGN_CANCELLED,
  SUDOKU_DESIGN_OVER_BUDGET,
  SUDOKU_DESIGN_FLAWED,
  SUDOKU_DESIGN_NO_SOLUTION,
  SUDOKU_DESIGN_NOT_UNIQUE, /* nothing is spare while there are several solutions */
  SUDOKU_DESIGN_TOO_EASY,   /* with no givens at all, the clues are below the level */
} SudokuDesignResult;

/* Only a design that is done, or partly so, changes @puzzle. The result is a pure function of the
 * two. */
SudokuDesignResult sudoku_design_apply (const SudokuDesign *design, SudokuPuzzle *puzzle,
                                        const SudokuWatch *watch);
