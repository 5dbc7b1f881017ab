/* The choices of the print dialog: a starting point, the puzzles and the pages. Emits "changed"
 * after each. */
#pragma once

#include "sudoku-print-job.h"

#include <adwaita.h>

#define SUDOKU_TYPE_PRINT_FORM (sudoku_print_form_get_type ())
G_DECLARE_FINAL_TYPE (SudokuPrintForm, sudoku_print_form, SUDOKU, PRINT_FORM, AdwBin)

/* Each of these offers copies of what it is given, and chooses them. Call at most one. */
void sudoku_print_form_set_current (SudokuPrintForm *self, const SudokuScene *scene);
void sudoku_print_form_set_collection (SudokuPrintForm *self, const char *name,
                                       const SudokuPuzzle *const *puzzles, int count);
/* Starts from the page choices in @settings, and keeps them there. */
void sudoku_print_form_set_settings (SudokuPrintForm *self, GSettings *settings);
/* NULL, with a message for the user, where the choices make no sense. Jobs share a booklet until a
 * choice changes its puzzles. */
SudokuPrintJob *sudoku_print_form_create_job (SudokuPrintForm *self, GError **error);
