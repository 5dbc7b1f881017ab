/* Careful file handling, for everything that is stored. Errors are in G_FILE_ERROR, and their
 * messages hold only the cause. */
#pragma once

#include <glib.h>

/* Sets @error from errno, and returns FALSE. */
gboolean sudoku_files_fail (GError **error);
/* Whether the cause was a full disk, a quota, or a limit on the size of files. */
gboolean sudoku_files_lacked_room (const GError *error);
gboolean sudoku_files_make_folder_for (const char *path, GError **error);
/* Returns text with a NUL after its @length bytes. */
char *sudoku_files_read (const char *path, gsize *length, GError **error);
/* After a crash or a failure, @path holds either all of @text or what it held before. */
gboolean sudoku_files_replace (const char *path, const char *text, GError **error);
/* Adds all of @lines or none, even if another process adds too. A new file starts with @header. */
gboolean sudoku_files_append (const char *path, const char *header, const char *lines,
                              GError **error);
/* A file that is not there counts as removed. */
gboolean sudoku_files_remove (const char *path, GError **error);
/* Moves @path into @folder under a name that is free. Returns the new path, or NULL. */
char *sudoku_files_set_aside (const char *path, const char *folder);
