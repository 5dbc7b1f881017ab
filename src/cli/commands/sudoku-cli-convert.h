/* Writing a puzzle in one of the text formats, for every command that has --to. */
#pragma once

#include "sudoku-cli-pipeline.h"
#include "sudoku-export.h"
#include "sudoku-picture.h"

/* A target is a SudokuExport, or one of these. */
enum
{
  SUDOKU_CLI_TARGET_SVG = SUDOKU_N_EXPORTS,
  SUDOKU_CLI_TARGET_PNG,
  SUDOKU_CLI_N_TARGETS
};

/* Reads the value of --to, and reports a wrong one. A NULL @id keeps the default. */
SudokuExit sudoku_cli_parse_target (const char *id, int *target);
/* For a @target that is no SudokuExport. */
SudokuPictureFormat sudoku_cli_picture_format (int target);
/* Returns the text, or fails @task where @format can't hold @puzzle. */
char *sudoku_cli_export (SudokuCliTask *task, const SudokuPuzzle *puzzle, SudokuExport format);
/* Appends that @text to the output of @task, as it stands there without --json. */
void sudoku_cli_append_export (SudokuCliTask *task, SudokuExport format, const char *text);
