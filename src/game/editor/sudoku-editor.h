/* A draft being edited: every change to it, with undo. It has no widgets.
 *
 * Signals:
 *   changed ()
 */
#pragma once

#include <glib-object.h>

#include "sudoku-draft.h"
#include "sudoku-symmetry.h"

/* The oldest steps are forgotten beyond this. */
#define SUDOKU_EDITOR_MAX_STEPS 1000

#define SUDOKU_TYPE_EDITOR (sudoku_editor_get_type ())
G_DECLARE_FINAL_TYPE (SudokuEditor, sudoku_editor, SUDOKU, EDITOR, GObject)

/* Takes @draft. */
SudokuEditor *sudoku_editor_new (SudokuDraft *draft);
const SudokuDraft *sudoku_editor_get_draft (SudokuEditor *self);
/* Valid until the next change. */
const SudokuPuzzle *sudoku_editor_get_puzzle (SudokuEditor *self);
/* Whether some state that undo or redo can reach has every digit. */
gboolean sudoku_editor_has_shown_full_grid (SudokuEditor *self);

gboolean sudoku_editor_can_undo (SudokuEditor *self);
gboolean sudoku_editor_can_redo (SudokuEditor *self);
void sudoku_editor_undo (SudokuEditor *self);
void sudoku_editor_redo (SudokuEditor *self);
/* Until this is called, the keys of a title are one step, and so are a cage and its sum. */
void sudoku_editor_end_step (SudokuEditor *self);

/* With @amends, this takes the place of the digit just entered: "1", then "12". */
void sudoku_editor_set_givens (SudokuEditor *self, SudokuCells cells, int digit, gboolean amends);
void sudoku_editor_erase_givens (SudokuEditor *self, SudokuCells cells, SudokuSymmetry symmetry);

/* The cells that a sum applies to: @selection, but one cell of a cage stands for all of it. */
SudokuCells sudoku_editor_cage_for (SudokuEditor *self, SudokuCells selection);
/* A @sum of 0 only forbids repeats. A cage that loses some of its cells loses its sum. */
void sudoku_editor_set_cage (SudokuEditor *self, SudokuCells cells, int sum);
/* Adds @digit, 0 to 9, to the sum being typed. Returns whether that finished a possible sum. */
gboolean sudoku_editor_type_sum (SudokuEditor *self, SudokuCells cells, int digit);
gboolean sudoku_editor_is_typing_sum (SudokuEditor *self);
/* Removes each cage that has one of @cells. */
void sudoku_editor_remove_cages (SudokuEditor *self, SudokuCells cells);
/* The first cell after @cell, wrapping round, that is under no sum; or -1. */
int sudoku_editor_next_cell_without_sum (SudokuEditor *self, int cell);

/* @region counts from 0. @amends is as for givens. */
void sudoku_editor_paint_region (SudokuEditor *self, SudokuCells cells, int region,
                                 gboolean amends);
/* Gives @cells back to the usual boxes. */
void sudoku_editor_reset_regions (SudokuEditor *self, SudokuCells cells);
void sudoku_editor_set_parity (SudokuEditor *self, SudokuCells cells, SudokuParity parity);
void sudoku_editor_set_switch (SudokuEditor *self, SudokuRule rule, gboolean on);

/* Clues. A place, as in sudoku-place.h, must have cells. */

/* Until the step ends, each @line takes the place of the last. One that is too short is left out.
 */
void sudoku_editor_draw_line (SudokuEditor *self, const SudokuClue *line);
/* Sets the mark, turns one that has a direction, or removes it. */
void sudoku_editor_toggle_mark (SudokuEditor *self, const SudokuClue *place);
/* The clue, without its sum or digits. */
void sudoku_editor_put_blank_clue (SudokuEditor *self, const SudokuClue *place);
/* @digit is 0 to 9, as for a cage. */
void sudoku_editor_type_clue_sum (SudokuEditor *self, const SudokuClue *place, int digit);
/* The digits typed in one step make the clue's list. @amends is as for givens. */
void sudoku_editor_type_clue_digit (SudokuEditor *self, const SudokuClue *place, int digit,
                                    gboolean amends);
void sudoku_editor_turn_clue (SudokuEditor *self, int index);
void sudoku_editor_remove_clue (SudokuEditor *self, int index);

/* The text must be clean, or NULL for none. */
void sudoku_editor_set_title (SudokuEditor *self, const char *title);
void sudoku_editor_set_author (SudokuEditor *self, const char *author);
/* Makes a copy of @puzzle, which has the same size, the next step. */
void sudoku_editor_replace (SudokuEditor *self, const SudokuPuzzle *puzzle);
