#include "sudoku-cli-picture.h"

#include "sudoku-cli-input.h"
#include "sudoku-cli-terminal.h"

#include <glib/gi18n.h>
#include <unistd.h>

GBytes *
sudoku_cli_draw_picture (const SudokuPuzzle *puzzle, SudokuPictureFormat format,
                         const guint8 *solution, int pixels, GError **error)
{
  SudokuScene scene;

  sudoku_scene_init (&scene, puzzle);
  if (solution != NULL)
    sudoku_scene_set_values (&scene, solution);
  return sudoku_picture_render (&scene, sudoku_palette_get (SUDOKU_PALETTE_PAPER), format,
                                pixels != 0 ? pixels : SUDOKU_PICTURE_DEFAULT_SIDE, error);
}

SudokuExit
sudoku_cli_write_picture (char **argv, const SudokuCliOptions *options, SudokuPictureFormat format)
{
  SudokuExit status = SUDOKU_EXIT_DONE;
  g_autoptr (GPtrArray) puzzles = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) picture = NULL;

  if (options->json)
    return sudoku_cli_fail_usage (_ ("A picture can’t be written as JSON."));
  if (format == SUDOKU_PICTURE_PNG && isatty (STDOUT_FILENO))
    return sudoku_cli_fail_usage (_ ("Send the picture to a file: add “> puzzle.png”."));
  puzzles = sudoku_cli_read_puzzles (options, 1, NULL, &status);
  if (puzzles == NULL || puzzles->len == 0)
    return SUDOKU_EXIT_FAILED;

  picture = sudoku_cli_draw_picture (puzzles->pdata[0], format, NULL, 0, &error);
  if (picture == NULL)
    return sudoku_cli_fail ("%s", error->message);
  sudoku_cli_write (stdout, g_bytes_get_data (picture, NULL), g_bytes_get_size (picture));
  return status;
}

SudokuExit
sudoku_cli_prepare_to_draw (char **argv)
{
  return SUDOKU_EXIT_DONE;
}
