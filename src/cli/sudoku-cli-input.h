/* The puzzles in the files of a command line, or on standard input. */
#pragma once

#include "sudoku-cli.h"
#include "sudoku-puzzle.h"

/* Reads all of them into an array of SudokuPuzzle. Each bad one is reported with its file and line,
 * and sets @status to SUDOKU_EXIT_FAILED. So does one that @check, unless NULL, refuses. Past
 * @limit puzzles, says so and returns NULL. */
GPtrArray *sudoku_cli_read_puzzles (const SudokuCliOptions *options, guint limit,
                                    gboolean (*check) (const SudokuPuzzle *puzzle, GError **error),
                                    SudokuExit *status);
