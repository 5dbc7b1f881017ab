/* The lz-string compression of f-puzzles links, in its Base64 form. Private to this folder. */
#pragma once

#include "sudoku-format-error.h"

/* Takes a space for "+", and ignores whatever follows the end of the data. Returns UTF-8. */
char *sudoku_lz_string_unpack (const char *base64, GError **error);
/* @text is UTF-8, and not empty. */
void sudoku_lz_string_pack (GString *base64, const char *text);
