/* Writing a file that the user has named. */
#pragma once

#include <gio/gio.h>

typedef enum
{
  SUDOKU_OUTPUT_PUZZLES,
  SUDOKU_OUTPUT_PICTURE, /* or a PDF: nothing that puzzles can be read back from */
} SudokuOutputKind;

/* To call before the work. Refuses a @file that can't be written or whose folder is missing, that
 * is one of @inputs under any name, or that holds puzzles which a picture would replace. @inputs is
 * NULL, or paths up to a NULL, with "-" for standard input. It blocks. */
gboolean sudoku_check_output (GFile *file, SudokuOutputKind kind, const char *const *inputs,
                              GError **error);
/* A failure leaves no part of a file, and an older file as it was. Links, pipes and devices are
 * written through, and a read-only file is refused. It blocks. */
gboolean sudoku_write_file (GFile *file, GBytes *bytes, GError **error);
/* A name to offer for a file, from @title, or from @fallback where that is NULL or leaves nothing.
 */
char *sudoku_file_name_for (const char *title, const char *fallback, const char *extension);
