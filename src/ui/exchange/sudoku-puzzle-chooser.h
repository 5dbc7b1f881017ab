/* The list to choose from in a file with many puzzles. It grades them as they come into view.
 *
 * Signals:
 *   chosen (const SudokuEntry *entry)    The entry has a puzzle.
 */
#pragma once

#include <adwaita.h>

#define SUDOKU_TYPE_PUZZLE_CHOOSER (sudoku_puzzle_chooser_get_type ())
G_DECLARE_FINAL_TYPE (SudokuPuzzleChooser, sudoku_puzzle_chooser, SUDOKU, PUZZLE_CHOOSER, AdwWindow)

/* @entries is an array of SudokuEntry that is not empty. @name, of their file, and @settings may be
 * NULL. */
GtkWindow *sudoku_puzzle_chooser_new (GtkWindow *parent, const char *name, GPtrArray *entries,
                                      GSettings *settings);
