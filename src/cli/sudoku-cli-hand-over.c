/* Loading cairo and Pango takes as long as solving hundreds of puzzles. So sudoku-cli is linked
 * with this file in place of the commands that draw, and leaves those to sudoku-cli-draw: the same
 * program, linked with them. */
#include "sudoku-cli-picture.h"
#include "sudoku-install.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <unistd.h>

#define DRAWING_PROGRAM "sudoku-cli-draw"

static SudokuExit
hand_over (char **argv)
{
  g_autofree char *folder = sudoku_install_find_folder (LIBEXECDIR, "src/cli", DRAWING_PROGRAM);
  g_autofree char *path
      = g_build_filename (folder != NULL ? folder : FULL_LIBEXECDIR, DRAWING_PROGRAM, NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) arguments = NULL;
  const char *cause;

  g_strv_builder_add (builder, path);
  g_strv_builder_addv (builder, (const char **)argv);
  arguments = g_strv_builder_end (builder);
  execv (path, arguments);

  cause = g_strerror (errno);
  return sudoku_cli_fail (_ ("This needs the program %s, which could not be started: %s"), path,
                          cause);
}

SudokuExit
sudoku_cli_print (int argc, char **argv)
{
  return hand_over (argv);
}

SudokuExit
sudoku_cli_write_picture (char **argv, const SudokuCliOptions *options, SudokuPictureFormat format)
{
  return hand_over (argv);
}

SudokuExit
sudoku_cli_prepare_to_draw (char **argv)
{
  return hand_over (argv);
}

/* The other program has taken over by then. */
GBytes *
sudoku_cli_draw_picture (const SudokuPuzzle *puzzle, SudokuPictureFormat format,
                         const guint8 *solution, int pixels, GError **error)
{
  g_return_val_if_reached (NULL);
}
