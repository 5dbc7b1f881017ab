/* Text from users, made fit to show: a title, an author or the name of a file. */
#pragma once

#include <glib.h>

/* @text on one line, without controls and non-characters, trimmed and cut to
 * SUDOKU_MAX_LABEL_CHARS, or NULL if nothing is left. @text may be NULL, or any bytes. Every reader
 * does this, so only what is typed still needs it. */
char *sudoku_clean_label (const char *text);
/* Likewise, for text of another length. */
char *sudoku_clean_line (const char *text, int max_chars);
/* The start of @text, short and harmless enough to quote in a message. */
char *sudoku_excerpt (const char *text);
