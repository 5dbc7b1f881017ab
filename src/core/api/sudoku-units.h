/* Units are the groups of cells that hold every digit once. */
#pragma once

#include "sudoku-puzzle.h"

/* Beyond rows, columns and regions. A cell may lie in all of them. */
#define SUDOKU_MAX_FURTHER_UNITS (2 + 2 * SUDOKU_MAX_SIZE + SUDOKU_MAX_EXTRA_REGIONS)
#define SUDOKU_MAX_UNITS (3 * SUDOKU_MAX_SIZE + SUDOKU_MAX_FURTHER_UNITS)

typedef enum
{
  SUDOKU_UNIT_ROW,
  SUDOKU_UNIT_COLUMN,
  SUDOKU_UNIT_REGION,         /* a box or a jigsaw region */
  SUDOKU_UNIT_DIAGONAL,       /* 0 falls from the top left, 1 from the top right */
  SUDOKU_UNIT_WINDOW,         /* in reading order */
  SUDOKU_UNIT_EXTRA_REGION,   /* in the order of the clues */
  SUDOKU_UNIT_DISJOINT_GROUP, /* by the place in a box, in reading order */
  SUDOKU_UNIT_HIDDEN_WINDOW,  /* implied by the windows: a deduction, not a rule */
  SUDOKU_N_UNIT_KINDS
} SudokuUnitKind;

typedef struct
{
  SudokuUnitKind kind;
  int index; /* from 0 within its kind */
} SudokuUnit;

int sudoku_puzzle_count_units (const SudokuPuzzle *puzzle, SudokuUnitKind kind);
/* Returns the index of the unit of @kind that holds @cell, or -1. The centre of an odd board is on
 * both diagonals, and gets the first. */
int sudoku_puzzle_unit_at (const SudokuPuzzle *puzzle, SudokuUnitKind kind, int cell);
SudokuCells sudoku_puzzle_unit_cells (const SudokuPuzzle *puzzle, SudokuUnit unit);

/* The cells that @cell sees by those of @rules that need no unit for it, such as its cage. */
SudokuCells sudoku_puzzle_rule_sight (const SudokuPuzzle *puzzle, SudokuRules rules, int cell);
/* Finds a rule that makes two cells see each other without a unit. @clue, which may be NULL,
 * receives the clue that holds both, or SUDOKU_NO_CLUE. */
gboolean sudoku_puzzle_find_sight_rule (const SudokuPuzzle *puzzle, int cell, int other,
                                        SudokuRule *rule, int *clue);
/* All that @cell sees, hidden windows aside. */
SudokuCells sudoku_puzzle_peers (const SudokuPuzzle *puzzle, int cell);
/* Finds the first unit, in the order of the kinds, that holds all of @cells. */
gboolean sudoku_puzzle_find_shared_unit (const SudokuPuzzle *puzzle, SudokuCells cells,
                                         SudokuUnit *unit);
