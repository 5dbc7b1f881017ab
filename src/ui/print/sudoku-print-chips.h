/* Toggle buttons of which at least one is chosen. Emits "changed" once after each choice. */
#pragma once

#include <adwaita.h>

#define SUDOKU_TYPE_PRINT_CHIPS (sudoku_print_chips_get_type ())
G_DECLARE_FINAL_TYPE (SudokuPrintChips, sudoku_print_chips, SUDOKU, PRINT_CHIPS, AdwBin)

/* A chip that stands @alone is never chosen together with another. */
void sudoku_print_chips_add (SudokuPrintChips *self, const char *label, gboolean alone);
gboolean sudoku_print_chips_has (SudokuPrintChips *self, int index);
/* Chooses those from @first to @last, and no others. */
void sudoku_print_chips_choose (SudokuPrintChips *self, int first, int last);
/* The labels of the chosen ones, with @separator between them. */
char *sudoku_print_chips_describe (SudokuPrintChips *self, const char *separator);
