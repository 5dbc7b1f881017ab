/* A draft's verdict and counts, with the buttons that act on it. They use the sheet's actions. */
#pragma once

#include "sudoku-checker.h"
#include "sudoku-path-bar.h"

#define SUDOKU_TYPE_VERDICT_CARD (sudoku_verdict_card_get_type ())
G_DECLARE_FINAL_TYPE (SudokuVerdictCard, sudoku_verdict_card, SUDOKU, VERDICT_CARD, GtkBox)

/* Speaks it too, where it is news. */
void sudoku_verdict_card_set_verdict (SudokuVerdictCard *self, const SudokuVerdict *verdict);
void sudoku_verdict_card_set_puzzle (SudokuVerdictCard *self, const SudokuPuzzle *puzzle);
/* Puts a button that cancels in the place of Finish It for Me. */
void sudoku_verdict_card_set_busy (SudokuVerdictCard *self, gboolean busy);
/* A line about the insight that is wanted, or NULL. */
void sudoku_verdict_card_set_note (SudokuVerdictCard *self, const char *note);
/* Call it once. @board gets the focus after the menu. */
void sudoku_verdict_card_attach (SudokuVerdictCard *self, GtkWidget *board);
void sudoku_verdict_card_open_menu (SudokuVerdictCard *self);
SudokuPathBar *sudoku_verdict_card_get_path_bar (SudokuVerdictCard *self);
