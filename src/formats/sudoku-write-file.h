/* Writing a file that the user has named. */
#pragma once

#include <gio/gio.h>

/* A failure leaves no part of a file, and an older file as it was. Links, pipes and devices are
 * written through, and a read-only file is refused. It blocks. */
gboolean sudoku_write_file (GFile *file, GBytes *bytes, GError **error);
