/* The options of the game's command line. */
#pragma once

#include <gio/gio.h>

#include "sudoku-generator.h"

/* The strings belong to the dictionary that they were read from. */
typedef struct
{
  const char *argument; /* a file or a code, or NULL */
  gboolean has_request;
  SudokuRequest request;
} SudokuOptions;

void sudoku_options_add_to (GApplication *application);
gboolean sudoku_options_read (GVariantDict *dictionary, SudokuOptions *options, GError **error);
