#include "sudoku-application.h"
#include "sudoku-install.h"

int
main (int argc, char **argv)
{
  g_autoptr (SudokuApplication) application = NULL;

  sudoku_install_init_i18n ();
  application = sudoku_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
