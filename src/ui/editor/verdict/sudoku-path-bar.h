/* Walks along the logical solve of a draft. It starts at the end, where the solve stalls.
 *
 * Signals:
 *   changed ()    The user went to another step.
 */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-names.h"
#include "sudoku-scene.h"

#define SUDOKU_TYPE_PATH_BAR (sudoku_path_bar_get_type ())
G_DECLARE_FINAL_TYPE (SudokuPathBar, sudoku_path_bar, SUDOKU, PATH_BAR, GtkBox)

/* @steps is an array of SudokuStep from the givens of @puzzle, or NULL to hide the bar. */
void sudoku_path_bar_set_path (SudokuPathBar *self, const SudokuPuzzle *puzzle, GPtrArray *steps,
                               SudokuNotation notation);
/* Adds the position and its step to @scene, if that shows the path's puzzle. */
void sudoku_path_bar_decorate (SudokuPathBar *self, SudokuScene *scene);
