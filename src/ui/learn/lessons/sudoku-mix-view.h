/* Practice on several techniques at once, ticked in a list. */
#pragma once

#include "sudoku-practice-box.h"

#define SUDOKU_TYPE_MIX_VIEW (sudoku_mix_view_get_type ())
G_DECLARE_FINAL_TYPE (SudokuMixView, sudoku_mix_view, SUDOKU, MIX_VIEW, GtkWidget)

/* Ticks just @techniques. */
void sudoku_mix_view_tick (SudokuMixView *self, SudokuTechniques techniques);
SudokuPracticeBox *sudoku_mix_view_get_practice (SudokuMixView *self);
