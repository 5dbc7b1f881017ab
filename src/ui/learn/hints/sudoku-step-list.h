/* The steps of a solve as a list to jump in.
 *
 * Signals:
 *   step-activated ()
 *       A step was clicked, or chosen with Enter.
 */
#pragma once

#include <gtk/gtk.h>

#define SUDOKU_TYPE_STEP_LIST (sudoku_step_list_get_type ())
G_DECLARE_FINAL_TYPE (SudokuStepList, sudoku_step_list, SUDOKU, STEP_LIST, GtkWidget)

/* Each item of @steps is a GtkStringObject: a technique's name, a tab, and what the step does. The
 * list keeps the selected one in view. */
void sudoku_step_list_set_model (SudokuStepList *self, GtkSingleSelection *steps);
