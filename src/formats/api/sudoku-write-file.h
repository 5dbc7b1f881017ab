/* Writing a file that the user has named. */
#pragma once

#include <gio/gio.h>

/* A failure leaves no part of a file, and an older file as it was. Links, pipes and devices are
 * written through, and a read-only file is refused. It blocks. */
gboolean sudoku_write_file (GFile *file, GBytes *bytes, GError **error);
/* A name to offer for a file, from @title, or from @fallback where that is NULL or leaves nothing.
 */
char *sudoku_file_name_for (const char *title, const char *fallback, const char *extension);
