/* The turns taken after a supposition, with the turn at which each candidate went. Private to the
 * engine. */
#pragma once

#include "sudoku-search.h"

#define SUDOKU_TRAIL_NEVER G_MAXINT16

typedef struct
{
  SudokuTurn turn;
  int found_at; /* it rests only on entries before this one */
  gboolean needed;
} SudokuTrailEntry;

typedef struct
{
  const SudokuGrid *start;
  SudokuGrid grid;
  GArray *entries; /* SudokuTrailEntry */
  gint16 taken_by[SUDOKU_MAX_CELLS][SUDOKU_MAX_SIZE + 1];
  gint16 placed_by[SUDOKU_MAX_CELLS];
  SudokuDigits missed[SUDOKU_MAX_CELLS]; /* candidates whose going something rests on */
} SudokuTrail;

static inline SudokuTrailEntry *
sudoku_trail_entry (const SudokuTrail *trail, int index)
{
  return &g_array_index (trail->entries, SudokuTrailEntry, index);
}

/* Marks as needed the entries that the one at @index rests on, and cuts its step down to the
 * eliminations that are missed. All later entries must have had their turn. */
void sudoku_trail_mark_grounds (SudokuTrail *trail, int index);
