/* One technique or rule: its lesson, a drawn example, and practice. */
#pragma once

#include "sudoku-practice-box.h"

#define SUDOKU_TYPE_LESSON_VIEW (sudoku_lesson_view_get_type ())
G_DECLARE_FINAL_TYPE (SudokuLessonView, sudoku_lesson_view, SUDOKU, LESSON_VIEW, GtkWidget)

void sudoku_lesson_view_set_settings (SudokuLessonView *self, GSettings *settings);
/* @technique must have a lesson. Its example is found once the view is on screen. */
void sudoku_lesson_view_set_technique (SudokuLessonView *self, SudokuTechnique technique);
void sudoku_lesson_view_set_rule (SudokuLessonView *self, SudokuRule rule);
SudokuPracticeBox *sudoku_lesson_view_get_practice (SudokuLessonView *self);
