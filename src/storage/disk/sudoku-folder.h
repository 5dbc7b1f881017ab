/* The data folder: its paths, its writer, its locks, and what to say when something goes wrong.
 * It emits "problem" (const char *message). */
#pragma once

#include "sudoku-writer.h"

#include <glib-object.h>

#define SUDOKU_STORED_ERROR (sudoku_stored_error_quark ())

typedef enum
{
  SUDOKU_STORED_ERROR_DAMAGED,
  SUDOKU_STORED_ERROR_NEWER,
} SudokuStoredError;

GQuark sudoku_stored_error_quark (void);

#define SUDOKU_TYPE_FOLDER (sudoku_folder_get_type ())
G_DECLARE_FINAL_TYPE (SudokuFolder, sudoku_folder, SUDOKU, FOLDER, GObject)

SudokuFolder *sudoku_folder_new (const char *root);
SudokuWriter *sudoku_folder_get_writer (SudokuFolder *self);
/* These two may be called on any thread. The second returns whether the file was moved. */
char *sudoku_folder_build_path (SudokuFolder *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean sudoku_folder_set_aside (SudokuFolder *self, const char *path);

/* Makes the text of a file, on any thread. */
typedef char *(*SudokuRenderFunc) (gconstpointer data);

/* Both are queued. */
void sudoku_folder_put (SudokuFolder *self, const char *path, SudokuRenderFunc render,
                        gpointer data, GDestroyNotify free_data);
/* If @first is not NULL, the file stays on disk until all that is queued for @first is written. */
void sudoku_folder_remove (SudokuFolder *self, const char *path, const char *first);

/* These three, on any thread, see the files as they were last put or removed, even where the disk
 * has refused that or not yet got to it. They never wait for the writer. */
char *sudoku_folder_read (SudokuFolder *self, const char *path, GError **error);
gboolean sudoku_folder_has (SudokuFolder *self, const char *path);
/* Returns a set of the paths that may be in @directory. */
GHashTable *sudoku_folder_list (SudokuFolder *self, const char *directory);

/* Reserves the save @id for this process, until it ends. Returns FALSE if another has it. It may
 * be called on any thread. */
gboolean sudoku_folder_claim (SudokuFolder *self, const char *id);
/* Its two halves. Only the first can wait for the disk. */
void sudoku_folder_prepare_claims (SudokuFolder *self);
gboolean sudoku_folder_try_claim (SudokuFolder *self, const char *id);
/* The same in the writer's turn, for a save that no other process can know yet. */
void sudoku_folder_claim_soon (SudokuFolder *self, const char *id);

void sudoku_folder_report (SudokuFolder *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Where files are set aside, as shown to people. */
const char *sudoku_folder_get_aside_name (SudokuFolder *self);
