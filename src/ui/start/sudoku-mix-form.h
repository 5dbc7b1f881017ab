/* The choices of Mix Your Own. It emits "changed". */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-generator.h"

#define SUDOKU_TYPE_MIX_FORM (sudoku_mix_form_get_type ())
G_DECLARE_FINAL_TYPE (SudokuMixForm, sudoku_mix_form, SUDOKU, MIX_FORM, GtkBox)

/* Without a seed. It may not pass sudoku_request_check(). */
SudokuRequest sudoku_mix_form_get_request (SudokuMixForm *self);
void sudoku_mix_form_set_request (SudokuMixForm *self, const SudokuRequest *request);
