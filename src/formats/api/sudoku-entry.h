/* What a reader finds at one place of its input. */
#pragma once

#include "sudoku-format-error.h"
#include "sudoku-watch.h"

/* What a link says about itself, by which our reading of it can be checked. */
typedef struct
{
  gboolean is_drawn;  /* its rules had to be inferred from drawings */
  SudokuRules spoken; /* switches that only its words speak of */
  gboolean has_solution;
  guint8 solution[SUDOKU_MAX_CELLS]; /* 0 where it is left open */
} SudokuClaims;

/* A puzzle without a flaw, or the reason why there is none at this place. Only with
 * SUDOKU_FORMAT_ERROR_CLASH are both set, so that the puzzle can be mended. */
typedef struct
{
  SudokuPuzzle *puzzle;
  GError *error;
  guint64 line; /* where it starts, from 1; 0 for an error about the whole input */

  /* Only links have these, and each may be NULL. */
  SudokuClaims *claims; /* until the entry is confirmed */
  char *prose;          /* the setter's rules in words */
  char *understood;     /* a sentence that names the rules, where any were inferred */
  char *warning;
} SudokuEntry;

/* Checks the puzzle of a link against its claims, which may take a search. That can turn the entry
 * into an error, or give it a warning. For other entries it does nothing. */
void sudoku_entry_confirm (SudokuEntry *entry, const SudokuWatch *watch);
/* @entry must be confirmed. */
SudokuEntry *sudoku_entry_copy (const SudokuEntry *entry);
void sudoku_entry_free (SudokuEntry *entry);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuEntry, sudoku_entry_free)
