/* What the fuzzers share. docs/formats.md says how to run them. */
#pragma once

#include "sudoku-entry.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* Aborts unless every export that holds @puzzle reads back as the same puzzle. */
void sudoku_fuzz_check_exports (const SudokuPuzzle *puzzle);
/* An entry has a puzzle, or an error that is valid text. */
void sudoku_fuzz_check_entry (const SudokuEntry *entry, gboolean with_exports);
