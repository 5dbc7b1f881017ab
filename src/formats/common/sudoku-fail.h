/* The errors that readers and writers share. */
#pragma once

#include "sudoku-format-error.h"
#include "sudoku-label.h"

/* These set @error and return FALSE. */
gboolean sudoku_fail_invalid (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean sudoku_fail_unsupported (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean sudoku_fail_cannot_hold (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean sudoku_fail_rule (GError **error, const char *rule);
gboolean sudoku_fail_nesting (GError **error);
gboolean sudoku_fail_document_size (GError **error);
gboolean sudoku_fail_cell (GError **error, const char *text);
/* Likewise, for just the first character of @symbol. */
gboolean sudoku_fail_symbol (GError **error, const char *symbol);

gboolean sudoku_check_flaws (const SudokuPuzzle *puzzle, GError **error);
gboolean sudoku_check_givens (const SudokuPuzzle *puzzle, GError **error);
