/* The file behind the records: one line for each event. It only ever grows, so two processes can
 * both add to it. docs/storage.md describes the lines. */
#pragma once

#include "sudoku-day.h"
#include "sudoku-fingerprint.h"
#include "sudoku-folder.h"
#include "sudoku-technique.h"
#include "sudoku-variant.h"

typedef enum
{
  SUDOKU_EVENT_STARTED,
  SUDOKU_EVENT_SOLVED,
  SUDOKU_EVENT_DAILY,
  SUDOKU_EVENT_SEEN,
  SUDOKU_EVENT_RESET,
} SudokuEventKind;

typedef struct
{
  SudokuEventKind kind;
  SudokuVariant variant; /* with the level, for the first three kinds */
  SudokuLevel level;
  guint seconds; /* with the next, of a puzzle solved */
  gboolean aided;
  SudokuDay day;
  SudokuFingerprint fingerprint; /* of a puzzle seen */
} SudokuEvent;

/* Returns an array of SudokuEvent. A bad file is reported and set aside; its sound lines stay. */
GArray *sudoku_journal_read (SudokuFolder *folder);
/* The events reach the disk together, or not at all. */
void sudoku_journal_add (SudokuFolder *folder, const SudokuEvent *events, guint n_events);
char *sudoku_journal_build_path (SudokuFolder *folder);
