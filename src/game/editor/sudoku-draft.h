/* A design in the editor, as it is stored. Its puzzles may have flaws. */
#pragma once

#include "sudoku-mix.h"

/* The most states that a save keeps on each side of the current one. */
#define SUDOKU_DRAFT_SAVED_STEPS 100

typedef struct
{
  char *id;
  SudokuVariant variant; /* what it is meant to become: a blank Killer has no cages to tell by */
  GPtrArray *states;     /* SudokuPuzzle, owned, oldest first: the undo history; never empty */
  guint current;         /* the state on show */
} SudokuDraft;

/* With a new identifier, and a copy of @puzzle as its only state. */
SudokuDraft *sudoku_draft_new (SudokuVariant variant, const SudokuPuzzle *puzzle);
/* Leaves out the states that a save does not keep. */
SudokuDraft *sudoku_draft_copy_for_saving (const SudokuDraft *draft);
void sudoku_draft_free (SudokuDraft *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuDraft, sudoku_draft_free)
