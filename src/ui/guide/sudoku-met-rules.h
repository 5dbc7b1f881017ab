/* Which guides a player has no use for. The sets may hold SUDOKU_GUIDE_BASICS. */
#pragma once

#include "sudoku-guide-topics.h"
#include "sudoku-records.h"

#include <gio/gio.h>

/* What the settings and the records show. The saves may show more. */
SudokuRules sudoku_find_met_rules (GSettings *settings, SudokuRecords *records);
void sudoku_add_met_rules (GSettings *settings, SudokuRules rules);
/* For a game that is about to start. Returns those of its @rules that had not been met. */
SudokuRules sudoku_meet_rules (GSettings *settings, SudokuRecords *records, SudokuRules rules);
/* Those of the saved games among @summaries, apart from @except, which may be NULL. */
SudokuRules sudoku_rules_of_saves (const GPtrArray *summaries, const SudokuPuzzle *except);
