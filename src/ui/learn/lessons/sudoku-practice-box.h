/* A page that scrolls, with its property "content" above the choices for a practice puzzle, and a
 * bar below for the search, with progress and Cancel. A search ends when it leaves the screen.
 *
 * Signals:
 *   play (SudokuGame *game)
 */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-technique.h"
#include "sudoku-variant.h"

#define SUDOKU_TYPE_PRACTICE_BOX (sudoku_practice_box_get_type ())
G_DECLARE_FINAL_TYPE (SudokuPracticeBox, sudoku_practice_box, SUDOKU, PRACTICE_BOX, GtkWidget)

void sudoku_practice_box_set_settings (SudokuPracticeBox *self, GSettings *settings);
void sudoku_practice_box_set_techniques (SudokuPracticeBox *self, SudokuTechniques techniques);
/* From the next techniques on, only variants with all of @rules are on offer. */
void sudoku_practice_box_set_rules (SudokuPracticeBox *self, SudokuRules rules);
/* Does nothing if @variant is not on offer. */
void sudoku_practice_box_choose_variant (SudokuPracticeBox *self, SudokuVariant variant);
/* As its button does. */
void sudoku_practice_box_start (SudokuPracticeBox *self);
/* Without @offered, only the content shows. */
void sudoku_practice_box_set_offered (SudokuPracticeBox *self, gboolean offered);
void sudoku_practice_box_scroll_to_top (SudokuPracticeBox *self);
