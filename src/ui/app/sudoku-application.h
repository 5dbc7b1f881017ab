/* The program: its command line, and the one window that every launch leads to. */
#pragma once

#include <adwaita.h>

#define SUDOKU_TYPE_APPLICATION (sudoku_application_get_type ())
G_DECLARE_FINAL_TYPE (SudokuApplication, sudoku_application, SUDOKU, APPLICATION, AdwApplication)

SudokuApplication *sudoku_application_new (void);

/* Returns the exit status. */
int sudoku_application_run (SudokuApplication *self, int argc, char **argv);
