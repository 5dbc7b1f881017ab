/* The editor's tools: the picker and the pads. It hands the board's pointer and keys to the tool in
 * use.
 *
 * Signals:
 *   changed ()    What the tool adds to the scene may have changed.
 */
#pragma once

#include "sudoku-tool.h"

#define SUDOKU_TYPE_EDITOR_TOOLS (sudoku_editor_tools_get_type ())
G_DECLARE_FINAL_TYPE (SudokuEditorTools, sudoku_editor_tools, SUDOKU, EDITOR_TOOLS, GtkBox)

/* Call it once. */
void sudoku_editor_tools_attach (SudokuEditorTools *self, SudokuEditor *editor,
                                 SudokuBoardView *board, GSettings *settings);
/* Adds what the tool aims at. */
void sudoku_editor_tools_decorate (SudokuEditorTools *self, SudokuScene *scene);
/* For below the board, where height is short. */
/* Goes on to the next of the tools on offer. */
void sudoku_editor_tools_next (SudokuEditorTools *self);
void sudoku_editor_tools_open_menu (SudokuEditorTools *self);
