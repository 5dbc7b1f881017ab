/* Runs the searches that change a draft, one at a time, in a worker. Each result is one step of
 * undo. An edit cancels the search, so a late result never lands on a newer draft.
 *
 * Signals:
 *   changed ()                        A search began or ended.
 *   message (const char *message)     What came of it.
 */
#pragma once

#include "sudoku-design.h"
#include "sudoku-editor.h"

#define SUDOKU_TYPE_FINISHER (sudoku_finisher_get_type ())
G_DECLARE_FINAL_TYPE (SudokuFinisher, sudoku_finisher, SUDOKU, FINISHER, GObject)

SudokuFinisher *sudoku_finisher_new (SudokuEditor *editor);
/* Gives @design a fresh seed, so that asking again gives another result. */
void sudoku_finisher_start (SudokuFinisher *self, SudokuDesign design);
void sudoku_finisher_cancel (SudokuFinisher *self);
gboolean sudoku_finisher_is_busy (SudokuFinisher *self);
