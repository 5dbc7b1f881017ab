#include "sudoku-cover.h"

SUDOKU_COUNTS_BITS static void
choose (const SudokuCover *cover, int first, int n_wanted, guint chosen, guint bits)
{
  for (int i = first; i + n_wanted <= cover->n_masks; i++)
    {
      guint more_bits = bits | cover->masks[i];

      if (sudoku_count_bits (more_bits) > cover->max_bits)
        continue;
      if (n_wanted == 1)
        cover->found (cover, chosen | 1U << cover->labels[i], more_bits);
      else
        choose (cover, i + 1, n_wanted - 1, chosen | 1U << cover->labels[i], more_bits);
    }
}

void
sudoku_cover_run (SudokuCover *cover)
{
  choose (cover, 0, cover->n_chosen, 0, 0);
  cover->n_masks = 0;
}
