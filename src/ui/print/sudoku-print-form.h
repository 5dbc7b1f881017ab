/* The choices of the print dialog. Emits "changed" after each. */
#pragma once

#include "sudoku-print-job.h"

#include <adwaita.h>

#define SUDOKU_TYPE_PRINT_FORM (sudoku_print_form_get_type ())
G_DECLARE_FINAL_TYPE (SudokuPrintForm, sudoku_print_form, SUDOKU, PRINT_FORM, AdwBin)

/* Offers the puzzle of @scene, which is copied, and chooses it. */
void sudoku_print_form_set_current (SudokuPrintForm *self, const SudokuScene *scene);
/* Starts from the page choices in @settings, and keeps them there. */
void sudoku_print_form_set_settings (SudokuPrintForm *self, GSettings *settings);
/* NULL while the seed is not a number. Jobs share a booklet until a choice changes its puzzles. */
SudokuPrintJob *sudoku_print_form_create_job (SudokuPrintForm *self);
