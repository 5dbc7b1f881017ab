/* How the pages are to look. Emits "changed" after each choice. */
#pragma once

#include "sudoku-page-options.h"

#include <adwaita.h>

#define SUDOKU_TYPE_PRINT_LAYOUT (sudoku_print_layout_get_type ())
G_DECLARE_FINAL_TYPE (SudokuPrintLayout, sudoku_print_layout, SUDOKU, PRINT_LAYOUT, AdwBin)

/* Shows @options on @paper, but keeps the title. */
void sudoku_print_layout_set (SudokuPrintLayout *self, const SudokuPageOptions *options,
                              SudokuPaper paper);
void sudoku_print_layout_set_title (SudokuPrintLayout *self, const char *title);
/* Hides the choices that mean nothing for blank grids, or for one puzzle. */
void sudoku_print_layout_suit (SudokuPrintLayout *self, gboolean blank, gboolean single);

/* The title is valid until the next choice. */
SudokuPageOptions sudoku_print_layout_get_options (SudokuPrintLayout *self);
SudokuPaper sudoku_print_layout_get_paper (SudokuPrintLayout *self);
