/* Tools for people who set puzzles. */
#pragma once

#include "sudoku-symmetry.h"
#include "sudoku-variant.h"
#include "sudoku-watch.h"

/* A full grid as givens, with random regions, cages or marks where the variant has them. */
SudokuPuzzle *sudoku_design_random_full (SudokuVariant variant, guint64 seed);

/* Adds givens, in orbits of @symmetry, until one solution is left. A puzzle with none, or a search
 * that does not finish, leaves @puzzle as it was. */
SudokuOutcome sudoku_design_make_unique (SudokuPuzzle *puzzle, SudokuSymmetry symmetry,
                                         guint64 seed, const SudokuWatch *watch);
/* Removes orbits of givens while one solution is left. A puzzle without exactly one, or a search
 * that does not finish, leaves @puzzle as it was. */
SudokuOutcome sudoku_design_minimize (SudokuPuzzle *puzzle, SudokuSymmetry symmetry, guint64 seed,
                                      const SudokuWatch *watch);
