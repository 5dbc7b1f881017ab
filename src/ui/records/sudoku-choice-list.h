/* Two rows that choose a variant and a level. They start at the player's last choice each time they
 * are shown, and emit "changed". */
#pragma once

#include <adwaita.h>

#include "sudoku-settings.h"

#define SUDOKU_TYPE_CHOICE_LIST (sudoku_choice_list_get_type ())
G_DECLARE_FINAL_TYPE (SudokuChoiceList, sudoku_choice_list, SUDOKU, CHOICE_LIST, AdwBin)

void sudoku_choice_list_set_settings (SudokuChoiceList *self, GSettings *settings);
SudokuVariant sudoku_choice_list_get_variant (SudokuChoiceList *self);
SudokuLevel sudoku_choice_list_get_level (SudokuChoiceList *self);
void sudoku_choice_list_choose (SudokuChoiceList *self, SudokuVariant variant, SudokuLevel level);
