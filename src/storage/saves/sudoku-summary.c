#include "sudoku-summary.h"

G_DEFINE_FINAL_TYPE (SudokuSummary, sudoku_summary, G_TYPE_OBJECT)

static void
sudoku_summary_finalize (GObject *object)
{
  SudokuSummary *self = SUDOKU_SUMMARY (object);

  g_free (self->id);
  sudoku_puzzle_free (self->puzzle);
  G_OBJECT_CLASS (sudoku_summary_parent_class)->finalize (object);
}

static void
sudoku_summary_class_init (SudokuSummaryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sudoku_summary_finalize;
}

static void
sudoku_summary_init (SudokuSummary *self)
{
}

int
sudoku_summary_get_progress (SudokuSummary *self)
{
  int to_fill = 0;
  int filled = 0;

  g_return_val_if_fail (SUDOKU_IS_SUMMARY (self), 0);

  for (int cell = 0; cell < sudoku_puzzle_n_cells (self->puzzle); cell++)
    if (self->puzzle->givens[cell] == 0)
      {
        to_fill++;
        filled += self->values[cell] != 0;
      }
  return to_fill == 0 ? 100 : 100 * filled / to_fill;
}
