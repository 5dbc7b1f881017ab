/* One draft on screen: its board, tools, verdict and details.
 *
 * Signals:
 *   play, print    As for SudokuEditorPage.
 */
#pragma once

#include <adwaita.h>

#include "sudoku-editor.h"

#define SUDOKU_TYPE_EDITOR_SHEET (sudoku_editor_sheet_get_type ())
G_DECLARE_FINAL_TYPE (SudokuEditorSheet, sudoku_editor_sheet, SUDOKU, EDITOR_SHEET, GtkBox)

GtkWidget *sudoku_editor_sheet_new (SudokuEditor *editor, GSettings *settings);
