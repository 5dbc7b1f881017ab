/* The searches behind an editor, in workers: the live verdict, and adding or removing givens.
 * An edit cancels those under way, so a late result never lands on a newer draft.
 *
 * Signals:
 *   changed ()                        There is a new verdict.
 *   message (const char *message)     What came of adding or removing givens.
 */
#pragma once

#include "sudoku-editor.h"
#include "sudoku-verdict.h"

#define SUDOKU_TYPE_CHECKER (sudoku_checker_get_type ())
G_DECLARE_FINAL_TYPE (SudokuChecker, sudoku_checker, SUDOKU, CHECKER, GObject)

SudokuChecker *sudoku_checker_new (SudokuEditor *editor);
/* Checks the draft again, with the digits in its words written this way. */
void sudoku_checker_start (SudokuChecker *self, SudokuNotation notation);
/* Ends its searches, until the next edit or start. */
void sudoku_checker_stop (SudokuChecker *self);

/* Never NULL. For a moment after an edit it is the old one, so that the display does not flicker.
 */
const SudokuVerdict *sudoku_checker_get_verdict (SudokuChecker *self);
/* Whether the verdict is about the draft as it is now. */
gboolean sudoku_checker_is_settled (SudokuChecker *self);

/* Each makes one undoable step, and needs a draft without a flaw. */
void sudoku_checker_make_unique (SudokuChecker *self, SudokuSymmetry symmetry);
void sudoku_checker_minimize (SudokuChecker *self, SudokuSymmetry symmetry);
