/* Whether a page has room for boards that can be used. */
#pragma once

#include "sudoku-press.h"

/* Goes by the sizes and rules of the puzzles, so none need be prepared. */
gboolean sudoku_check_room (const SudokuPress *press, GError **error);
