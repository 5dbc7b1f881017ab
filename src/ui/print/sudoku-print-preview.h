/* One page of a print job at a time, with buttons to leaf through them. */
#pragma once

#include "sudoku-print-job.h"

#include <adwaita.h>

#define SUDOKU_TYPE_PRINT_PREVIEW (sudoku_print_preview_get_type ())
G_DECLARE_FINAL_TYPE (SudokuPrintPreview, sudoku_print_preview, SUDOKU, PRINT_PREVIEW, AdwBin)

/* Stays on the same page where there is one. Prepares the puzzles of that page in a worker. @job is
 * NULL while there is nothing to print. */
void sudoku_print_preview_set_job (SudokuPrintPreview *self, SudokuPrintJob *job);
