/* The results of drills, a line for each in a file that only ever grows, so that two processes can
 * both add to it. docs/learning.md describes the lines.
 *
 * Signals:
 *   "changed"
 */
#pragma once

#include "sudoku-mastery.h"
#include "sudoku-store.h"

#define SUDOKU_TYPE_DRILL_LOG (sudoku_drill_log_get_type ())
G_DECLARE_FINAL_TYPE (SudokuDrillLog, sudoku_drill_log, SUDOKU, DRILL_LOG, GObject)

/* It belongs to the store, which tells of its problems. It starts empty, and changes once the
 * store's worker has read the file. */
SudokuDrillLog *sudoku_store_get_drill_log (SudokuStore *store);

const SudokuMastery *sudoku_drill_log_get_mastery (SudokuDrillLog *self);
/* It counts at once, and is written by the store's worker. */
void sudoku_drill_log_add (SudokuDrillLog *self, SudokuTechnique technique, gboolean right);
