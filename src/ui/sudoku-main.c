#include "sudoku-application.h"
#include "sudoku-install.h"

int
main (int argc, char **argv)
{
  g_autoptr (SudokuApplication) application = NULL;

  sudoku_install_init_i18n ();
  application = sudoku_application_new ();
  return sudoku_application_run (application, argc, argv);
}
