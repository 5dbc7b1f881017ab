/* A row of dots that fills up as a technique is mastered. */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-mastery.h"

GtkWidget *sudoku_streak_dots_new (void);
void sudoku_streak_dots_show (GtkWidget *dots, const SudokuSkill *skill);
/* "Mastered", or "3 of 5 right in a row" */
char *sudoku_skill_text (const SudokuSkill *skill);
