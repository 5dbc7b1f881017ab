/* The puzzles in the files of a command line, or on standard input. An argument that names no file
 * may be a puzzle itself, such as a share code or a link. */
#pragma once

#include "sudoku-cli-pipeline.h"
#include "sudoku-write-file.h"

/* As sudoku_check_output(), against the inputs of @options, and reports a refusal. A @path of NULL
 * or "-" is standard output. */
SudokuExit sudoku_cli_check_output (const char *path, SudokuOutputKind kind,
                                    const SudokuCliOptions *options);

/* Runs @work on every puzzle, and reports the entries that are none. Clashing givens count as a
 * puzzle only with @takes_clashes. */
SudokuExit sudoku_cli_for_each_puzzle (const SudokuCliOptions *options, gboolean takes_clashes,
                                       SudokuCliWork work, gconstpointer data);

/* Reads all of them into an array of SudokuPuzzle. Each bad one is reported with its file and line,
 * and sets @status to SUDOKU_EXIT_FAILED. So does one that @check, unless NULL, refuses. Past
 * @limit puzzles, says so and returns NULL. */
GPtrArray *sudoku_cli_read_puzzles (const SudokuCliOptions *options, guint limit,
                                    gboolean (*check) (const SudokuPuzzle *puzzle, GError **error),
                                    SudokuExit *status);
