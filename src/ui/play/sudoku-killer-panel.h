/* The arithmetic for the selection: the combinations of its cage, arrows, sandwiches and little
 * killers, its sum, and the 45 rule. With nothing to say, it is empty and takes no room.
 *
 * Signals:
 *   select-cells (const SudokuCells *cells)    The cells of a 45 rule were clicked.
 *   cross-off (int cage, int digits)           A cage's combination was.
 */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-board.h"
#include "sudoku-names.h"

#define SUDOKU_TYPE_KILLER_PANEL (sudoku_killer_panel_get_type ())
G_DECLARE_FINAL_TYPE (SudokuKillerPanel, sudoku_killer_panel, SUDOKU, KILLER_PANEL, GtkBox)

gboolean sudoku_killer_panel_suits (const SudokuPuzzle *puzzle);

GtkWidget *sudoku_killer_panel_new (void);
/* Takes effect at the next update. */
void sudoku_killer_panel_set_notation (SudokuKillerPanel *self, SudokuNotation notation);
void sudoku_killer_panel_update (SudokuKillerPanel *self, const SudokuPuzzle *puzzle,
                                 const SudokuBoard *board, SudokuCells selection);
