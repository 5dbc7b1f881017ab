/* How each kind of rule is painted: one module for each, and one row in sudoku-rule-art.c. */
#pragma once

#include "sudoku-painting.h"

/* From the back. Within a layer, rules come in the order of SudokuRule. */
typedef enum
{
  SUDOKU_LAYER_SHADING, /* whole cells, below every highlight */
  SUDOKU_LAYER_EDGES,   /* fine lines above the highlights */
  SUDOKU_LAYER_DIAGONALS,
  SUDOKU_LAYER_BACKDROPS, /* shapes that a digit stands on */
  SUDOKU_LAYER_CAGES,     /* above the grid and the selection */
  SUDOKU_N_LAYERS
} SudokuLayer;

typedef struct
{
  void (*paint[SUDOKU_N_LAYERS]) (const SudokuPainting *painting);
} SudokuRuleArt;

/* Paints what the rules of the puzzle have on @layer. */
void sudoku_paint_rules (const SudokuPainting *painting, SudokuLayer layer);
