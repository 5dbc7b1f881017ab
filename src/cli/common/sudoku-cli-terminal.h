/* Standard output, standard error and signals, from the start of a run to its end. */
#pragma once

#include "sudoku-cli.h"

#include <stdio.h>

void sudoku_cli_begin (void);
/* Reports a failed write, or dies of the signal that interrupted the run. */
SudokuExit sudoku_cli_end (SudokuExit status);

/* Appends a line for standard error, as sudoku_cli_fail() would print it. */
void sudoku_cli_append_message (GString *messages, const char *message);
/* Writes and flushes, clear of the progress line. Returns FALSE if standard output has failed. */
gboolean sudoku_cli_write (FILE *stream, const char *bytes, gsize length);
