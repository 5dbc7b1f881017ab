/* The techniques by level and the rules, each with a lesson, an example, drills and puzzles to
 * practise on, and the player's progress. It has no header bar.
 *
 * Signals:
 *   play (SudokuGame *game)
 *       A practice game is ready to be kept and shown.
 */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-drill-log.h"
#include "sudoku-technique.h"
#include "sudoku-variant.h"

#define SUDOKU_TYPE_LEARN_PAGE (sudoku_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (SudokuLearnPage, sudoku_learn_page, SUDOKU, LEARN_PAGE, GtkWidget)

GtkWidget *sudoku_learn_page_new (GSettings *settings, SudokuDrillLog *log);

void sudoku_learn_page_show_lesson (SudokuLearnPage *self, SudokuTechnique technique);
void sudoku_learn_page_show_rule (SudokuLearnPage *self, SudokuRule rule);
/* Shows the page for @techniques and starts its search, which ends if the page leaves the screen.
 */
void sudoku_learn_page_practise (SudokuLearnPage *self, SudokuTechniques techniques,
                                 SudokuVariant variant);
/* For the Back button, which tries this first. In a narrow window it goes from a lesson to the
 * list, and returns TRUE. */
gboolean sudoku_learn_page_go_back (SudokuLearnPage *self);
