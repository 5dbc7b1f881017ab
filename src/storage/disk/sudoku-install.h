/* Finding the program's own data from its executable, so that it runs from any prefix. */
#pragma once

#include <glib.h>

/* Looks for @file in the folder @installed of the executable's prefix, then in the folder @built of
 * the build tree around it. Returns the folder, or NULL. */
char *sudoku_install_find_folder (const char *installed, const char *built, const char *file);

/* Sets the locale from the environment and binds the translations. Call it first in main(). */
void sudoku_install_init_i18n (void);
