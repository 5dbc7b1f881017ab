/* Saves as text, one JSON value a line. docs/storage.md describes the format.
 * Readers fail with a SUDOKU_STORED_ERROR, and trust nothing that they read. */
#pragma once

#include "sudoku-draft.h"
#include "sudoku-game-state.h"
#include "sudoku-summary.h"

#define SUDOKU_SAVE_VERSION 1

/* @saved_at is in microseconds since 1970. */
char *sudoku_save_write_game (const SudokuGameState *state, gint64 saved_at);
char *sudoku_save_write_draft (const SudokuDraft *draft, gint64 saved_at);

/* Needs only the first line. */
SudokuSummary *sudoku_save_read_summary (const char *id, const char *text, GError **error);
SudokuGameState *sudoku_save_read_game (const char *id, const char *text, GError **error);
SudokuDraft *sudoku_save_read_draft (const char *id, const char *text, GError **error);

/* The stored name of the aid whose bit is @index, or NULL past the last. */
const char *sudoku_save_aid_id (int index);
const char *sudoku_save_cause_id (SudokuCause cause);
