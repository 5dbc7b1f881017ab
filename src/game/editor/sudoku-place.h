/* Where a clue can go, by the shape of its rule. A place is a clue with its cells and nothing else.
 * Points are in cells from the board's top left corner. */
#pragma once

#include "sudoku-puzzle.h"

/* Clockwise. */
typedef enum
{
  SUDOKU_SIDE_TOP,
  SUDOKU_SIDE_RIGHT,
  SUDOKU_SIDE_BOTTOM,
  SUDOKU_SIDE_LEFT,
  SUDOKU_N_SIDES
} SudokuSide;

/* These two are for edges, corners and clues outside. Where there is none, the place has no cells.
 * A mark on an edge starts at @cell, or at the cell that holds the point. */
SudokuClue sudoku_place_at_point (SudokuRule rule, int size, double column, double row);
/* A corner, or the end of a diagonal, is the one that comes clockwise after @side. */
SudokuClue sudoku_place_beside (SudokuRule rule, int size, int cell, SudokuSide side);
/* Where the clue is written, or a line ends. */
void sudoku_place_get_point (const SudokuClue *place, int size, double *column, double *row);
/* The other way round; or outside the board, the other diagonal from the same point. A clue that
 * can't be turned stays as it is. */
SudokuClue sudoku_place_turn (const SudokuClue *clue, int size);

/* Takes @line on to @cell, a king's move from its end; or back, if that is where it came from.
 * Returns whether it changed. */
gboolean sudoku_line_step (SudokuClue *line, int size, int cell);

/* The index of the clue of @place's rule that has just its cells, or SUDOKU_NO_CLUE. */
int sudoku_puzzle_find_place (const SudokuPuzzle *puzzle, const SudokuClue *place);
