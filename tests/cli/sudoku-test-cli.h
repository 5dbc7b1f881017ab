/* Runs the real sudoku-cli. */
#pragma once

#include "sudoku-json.h"

typedef struct
{
  int status; /* the exit status, or minus the signal that ended it */
  char *output;
  char *messages;
} SudokuTestRun;

/* The path of the program. */
const char *sudoku_test_cli_path (void);
/* @input is standard input; NULL stands for /dev/null. The arguments end with NULL. */
SudokuTestRun *sudoku_test_cli (const char *input, ...) G_GNUC_NULL_TERMINATED;
/* Runs @script in sh, where "$0" is the program. */
SudokuTestRun *sudoku_test_cli_script (const char *script);
void sudoku_test_run_free (SudokuTestRun *run);

/* An array of JsonNode, one for each line of the output. */
GPtrArray *sudoku_test_run_objects (const SudokuTestRun *run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuTestRun, sudoku_test_run_free)
