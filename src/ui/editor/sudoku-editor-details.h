/* A draft's title and author, and the editor's preferences. */
#pragma once

#include <adwaita.h>

#include "sudoku-editor.h"

#define SUDOKU_TYPE_EDITOR_DETAILS (sudoku_editor_details_get_type ())
G_DECLARE_FINAL_TYPE (SudokuEditorDetails, sudoku_editor_details, SUDOKU, EDITOR_DETAILS, GtkBox)

/* Call it once. */
void sudoku_editor_details_attach (SudokuEditorDetails *self, SudokuEditor *editor,
                                   GSettings *settings);
