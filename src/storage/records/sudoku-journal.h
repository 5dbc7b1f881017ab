/* The file behind the records: one line for each event. It only ever grows, so two processes can
 * both add to it. docs/storage.md describes the lines. */
#pragma once

#include "sudoku-folder.h"
#include "sudoku-records.h"

#define SUDOKU_FINGERPRINT_LENGTH 16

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
  SudokuSolveTime time;
  SudokuDay day;
  char fingerprint[SUDOKU_FINGERPRINT_LENGTH + 1]; /* of a puzzle seen */
} SudokuEvent;

/* Returns an array of SudokuEvent. A bad file is reported and set aside; its sound lines stay. */
GArray *sudoku_journal_read (SudokuFolder *folder);
void sudoku_journal_add (SudokuFolder *folder, const SudokuEvent *event);
