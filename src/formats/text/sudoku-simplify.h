/* Typographic characters as the plain ones that they stand for. */
#pragma once

#include <glib.h>

/* Rewrites @text in place, with the ASCII that a typographic character stands for: spaces, dots,
 * dashes, quotes, wide digits and box drawing. */
void sudoku_simplify_text (char *text);
