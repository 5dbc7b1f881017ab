/* Completion for the shells. Their scripts know no names: they ask the program, with
 *
 *   sudoku-cli [COMMAND] --complete -- PREVIOUS-WORD WORD
 *
 * It writes what WORD may become, one a line, with any description after a tab. Status 1 says that
 * WORD is the name of a file. */
#pragma once

#include "sudoku-cli.h"

/* Writes @name after @lead, if the two begin with @word. @description may be NULL. */
void sudoku_cli_offer (const char *word, const char *lead, const char *name,
                       const char *description);
/* @entries is an array of GOptionEntry: all that the command has. */
SudokuExit sudoku_cli_complete (const GArray *entries, gboolean takes_files, const char *previous,
                                const char *word);
