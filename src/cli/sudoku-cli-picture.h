/* sudoku-cli convert --to svg or png. */
#pragma once

#include "sudoku-cli.h"
#include "sudoku-picture.h"

/* @argv is the command's, as it was before it was parsed into @options. */
SudokuExit sudoku_cli_write_picture (char **argv, const SudokuCliOptions *options,
                                     SudokuPictureFormat format);
