/* A Killer's arithmetic for the selection: the cage's combinations, the sum, and the 45 rule.
 * With nothing to say, it is empty and takes no room.
 *
 * Signal: select-cells (const SudokuCells *cells), when the cells of a 45 rule are clicked. */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-board.h"
#include "sudoku-names.h"

#define SUDOKU_TYPE_KILLER_PANEL (sudoku_killer_panel_get_type ())
G_DECLARE_FINAL_TYPE (SudokuKillerPanel, sudoku_killer_panel, SUDOKU, KILLER_PANEL, GtkBox)

GtkWidget *sudoku_killer_panel_new (void);
/* Takes effect at the next update. */
void sudoku_killer_panel_set_notation (SudokuKillerPanel *self, SudokuNotation notation);
void sudoku_killer_panel_update (SudokuKillerPanel *self, const SudokuPuzzle *puzzle,
                                 const SudokuBoard *board, SudokuCells selection);
