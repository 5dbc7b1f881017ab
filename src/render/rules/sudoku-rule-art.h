/* How each kind of rule is painted: one module for each, and one row in sudoku-rule-art.c. */
#pragma once

#include "sudoku-clue-painting.h"

/* From the back. Within a layer, rules come in the order of SudokuRule. */
typedef enum
{
  SUDOKU_LAYER_SHADING,    /* whole cells */
  SUDOKU_LAYER_WIDE_LINES, /* the wider a line, the further back, so that none hides another */
  SUDOKU_LAYER_LINES,
  SUDOKU_LAYER_THIN_LINES,
  /* The player's colours and the highlights come here. */
  SUDOKU_LAYER_EDGES,
  SUDOKU_LAYER_DIAGONALS,
  SUDOKU_LAYER_BACKDROPS, /* shapes that a digit stands on */
  /* The grid and the selection come here. */
  SUDOKU_LAYER_CAGES,
  SUDOKU_LAYER_MARKS,
  SUDOKU_N_LAYERS
} SudokuLayer;

typedef struct
{
  /* What the rule paints on each layer for the whole board. */
  void (*paint[SUDOKU_N_LAYERS]) (const SudokuPainting *painting);

  /* Each of its clues, on @clue_layer: as @band if that has a width, and then by @paint_clue. */
  SudokuLayer clue_layer;
  SudokuBand band;
  void (*paint_clue) (const SudokuPainting *painting, const SudokuClue *clue);
  /* For a clue outside the board: where its sum is written. */
  cairo_rectangle_t (*sum_box) (const SudokuPainting *painting, const SudokuClue *clue);

  /* For a switch that nothing on the board shows. It paints with the source that is set, in the
   * square from (-1, -1) to (1, 1). */
  void (*paint_icon) (const SudokuPainting *painting);
} SudokuRuleArt;

const SudokuRuleArt *sudoku_rule_art (SudokuRule rule);
/* Paints what the rules of the puzzle have on @layer. */
void sudoku_paint_rules (const SudokuPainting *painting, SudokuLayer layer);

/* An extra region looks like a diagonal or a window. Diagonal 0 falls from the top left. */
SudokuCells sudoku_diagonal_cells (int size, int index);
void sudoku_paint_diagonal (const SudokuPainting *painting, int index);
void sudoku_paint_shade_edge (const SudokuPainting *painting, SudokuCells cells);
