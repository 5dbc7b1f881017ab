/* What every generated puzzle promises, checked apart from the generator's own judge. */
#pragma once

#include "sudoku-generator.h"

/* Fails the test unless a puzzle comes. @grade may be NULL. */
SudokuPuzzle *generate (const SudokuRequest *request, int n_threads, SudokuGrade *grade);
SudokuMix mix_named (const char *id, int size);

void assert_symmetric (const SudokuPuzzle *puzzle, SudokuSymmetry symmetry);
void assert_level (const SudokuPuzzle *puzzle, SudokuLevel level);
void assert_grade_is_reproduced (const SudokuPuzzle *puzzle, const SudokuGrade *grade);
/* Generates a puzzle, and checks all of the above, its rules, and that each of them matters. */
SudokuPuzzle *generate_and_check (const SudokuRequest *request);
