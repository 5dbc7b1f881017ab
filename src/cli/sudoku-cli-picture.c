#include "sudoku-cli-picture.h"

#include "sudoku-cli-input.h"
#include "sudoku-cli-terminal.h"

#include <glib/gi18n.h>
#include <unistd.h>

SudokuExit
sudoku_cli_write_picture (char **argv, const SudokuCliOptions *options, SudokuPictureFormat format)
{
  SudokuExit status = SUDOKU_EXIT_DONE;
  g_autoptr (GPtrArray) puzzles = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) picture = NULL;
  SudokuScene scene;

  if (options->json)
    return sudoku_cli_fail_usage (_ ("A picture can’t be written as JSON."));
  if (format == SUDOKU_PICTURE_PNG && isatty (STDOUT_FILENO))
    return sudoku_cli_fail_usage (_ ("Send the picture to a file: add “> puzzle.png”."));
  puzzles = sudoku_cli_read_puzzles (options, 1, NULL, &status);
  if (puzzles == NULL || puzzles->len == 0)
    return SUDOKU_EXIT_FAILED;

  sudoku_scene_init (&scene, puzzles->pdata[0]);
  picture = sudoku_picture_render (&scene, sudoku_palette_get (SUDOKU_PALETTE_PAPER), format,
                                   SUDOKU_PICTURE_DEFAULT_SIDE, &error);
  if (picture == NULL)
    return sudoku_cli_fail ("%s", error->message);
  sudoku_cli_write (stdout, g_bytes_get_data (picture, NULL), g_bytes_get_size (picture));
  return status;
}
