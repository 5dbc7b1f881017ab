/* The steps that a board offers: a list of their techniques, and then a way through one's steps.
 *
 * Signal: chosen (SudokuStep *step), with NULL for the way back to the list. */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-step.h"

#define SUDOKU_TYPE_STEP_CHOOSER (sudoku_step_chooser_get_type ())
G_DECLARE_FINAL_TYPE (SudokuStepChooser, sudoku_step_chooser, SUDOKU, STEP_CHOOSER, GtkBox)

/* @groups has an array of SudokuStep for each technique. NULL hides the chooser. */
void sudoku_step_chooser_set_steps (SudokuStepChooser *self, GPtrArray *groups);
void sudoku_step_chooser_choose_simplest (SudokuStepChooser *self);
