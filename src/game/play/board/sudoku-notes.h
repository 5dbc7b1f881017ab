/* The upkeep of notes: filling them in, and following the digits that come and go. */
#pragma once

#include "sudoku-board.h"

/* The digits that fit each open cell: its peers, its cage's sum and each clue on it, taken one at
 * a time. Those that hints ruled out are left out, but the player's notes are not read. */
void sudoku_board_fitting_digits (const SudokuBoard *board, const SudokuPuzzle *puzzle,
                                  SudokuDigits *digits);

/* Gives each open cell the digits that fit as centre notes. A cell that has notes gains none, as
 * the missing ones are the player's own eliminations. */
void sudoku_board_fill_notes (SudokuBoard *board, const SudokuPuzzle *puzzle);
/* Notes what is left in those of @cells that have no centre notes, where that is less to read than
 * what hints have ruled out. */
void sudoku_board_note_the_rest (SudokuBoard *board, const SudokuPuzzle *puzzle, SudokuCells cells);
/* Takes the digits of @placed out of their peers' notes, unless they clash: a digit that clashes is
 * most likely a slip. */
void sudoku_board_cover_notes (SudokuBoard *board, const SudokuPuzzle *puzzle, SudokuCells placed);
/* Brings back the notes that were covered by digits that @before has and @board has not. */
void sudoku_board_uncover_notes (SudokuBoard *board, const SudokuPuzzle *puzzle,
                                 const SudokuBoard *before);
