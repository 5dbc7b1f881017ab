/* How a store feeds its records. */
#pragma once

#include "sudoku-folder.h"
#include "sudoku-records.h"

#include <gio/gio.h>

/* Reads the journal in @folder. */
SudokuRecords *sudoku_records_new (SudokuFolder *folder, GSettings *settings);
void sudoku_records_add_start (SudokuRecords *self, SudokuGame *game);
void sudoku_records_add_win (SudokuRecords *self, SudokuGame *game);
