/* Steps as the pages that teach show them. */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-names.h"
#include "sudoku-position.h"
#include "sudoku-scene.h"

/* Sets the text so that no line ends inside an equation. */
void sudoku_label_set_step_text (GtkLabel *label, const char *text);

/* Draws @step over @scene. For the view "after", @position is the one that the step led to, and
 * otherwise the one that it applies to. */
void sudoku_scene_add_step (SudokuScene *scene, const SudokuPosition *position,
                            const SudokuStep *step, SudokuStepView view);
/* The same on a board with nothing but the digits of @position. */
void sudoku_scene_init_for_step (SudokuScene *scene, const SudokuPosition *position,
                                 const SudokuStep *step, SudokuStepView view,
                                 SudokuNotation notation);
