/* The editor's four tools: their buttons, and what the pointer and the keys on the board do.
 *
 * Signals:
 *   tool-changed ()
 */
#pragma once

#include "sudoku-board-view.h"
#include "sudoku-editor.h"

typedef enum
{
  SUDOKU_TOOL_GIVENS,
  SUDOKU_TOOL_CAGES,
  SUDOKU_TOOL_REGIONS,
  SUDOKU_TOOL_PARITY,
  SUDOKU_N_TOOLS
} SudokuTool;

#define SUDOKU_TYPE_EDITOR_TOOLS (sudoku_editor_tools_get_type ())
G_DECLARE_FINAL_TYPE (SudokuEditorTools, sudoku_editor_tools, SUDOKU, EDITOR_TOOLS, GtkBox)

/* Call it once. Starts with the tool that the draft's variant calls for. */
void sudoku_editor_tools_attach (SudokuEditorTools *self, SudokuEditor *editor,
                                 SudokuBoardView *board, GSettings *settings);
SudokuTool sudoku_editor_tools_get_tool (SudokuEditorTools *self);
/* For below the board, where height is short. */
void sudoku_editor_tools_set_compact (SudokuEditorTools *self, gboolean compact);

SudokuSymmetry sudoku_editor_settings_get_symmetry (GSettings *settings);
