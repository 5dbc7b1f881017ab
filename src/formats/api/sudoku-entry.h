/* What a reader finds at one place of its input. */
#pragma once

#include "sudoku-format-error.h"

/* A puzzle without a flaw, or the reason why there is none at this place. Only with
 * SUDOKU_FORMAT_ERROR_CLASH are both set, so that the puzzle can be mended. */
typedef struct
{
  SudokuPuzzle *puzzle;
  GError *error;
  guint64 line; /* where it starts, from 1; 0 for an error about the whole input */
} SudokuEntry;

void sudoku_entry_free (SudokuEntry *entry);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuEntry, sudoku_entry_free)
