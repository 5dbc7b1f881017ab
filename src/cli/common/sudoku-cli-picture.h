/* sudoku-cli convert --to svg or png. */
#pragma once

#include "sudoku-cli.h"
#include "sudoku-picture.h"

/* @argv is the command's, as it was before it was parsed into @options. */
SudokuExit sudoku_cli_write_picture (char **argv, const SudokuCliOptions *options,
                                     SudokuPictureFormat format);

/* @solution may be NULL for the givens alone, and @pixels 0 for the usual width. */
GBytes *sudoku_cli_draw_picture (const SudokuPuzzle *puzzle, SudokuPictureFormat format,
                                 const guint8 *solution, int pixels, GError **error);

/* Call it before any input is read, with the command's arguments as typed. Only the program that
 * can draw returns SUDOKU_EXIT_DONE. */
SudokuExit sudoku_cli_prepare_to_draw (char **argv);
