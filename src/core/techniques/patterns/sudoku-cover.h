/* The search behind subsets, fish and almost locked sets: some masks that, together, have few
 * bits. Private to the engine. */
#pragma once

#include "sudoku-bits.h"

typedef struct _SudokuCover SudokuCover;

struct _SudokuCover
{
  int n_chosen;
  int max_bits;
  /* @chosen has a bit for each mask, by its label. */
  void (*found) (const SudokuCover *cover, guint chosen, guint bits);
  gpointer data;

  int n_masks;
  guint16 masks[SUDOKU_MAX_SIZE + 1];
  guint8 labels[SUDOKU_MAX_SIZE + 1];
};

/* Ignores a mask that is empty, or too wide by itself. */
static inline void
sudoku_cover_offer (SudokuCover *cover, int label, guint mask)
{
  cover->masks[cover->n_masks] = (guint16)mask;
  cover->labels[cover->n_masks] = (guint8)label;
  cover->n_masks += (guint)(sudoku_count_bits (mask) - 1) < (guint)cover->max_bits;
}

/* Reports every choice among the masks offered, and then forgets them. */
void sudoku_cover_run (SudokuCover *cover);
