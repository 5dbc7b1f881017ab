/* Chooses the editor's tool: buttons for the givens and the rules in use, and a menu of all rules,
 * in which those for the whole board are switched on and off.
 *
 * Signals:
 *   changed ()
 */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-editor.h"

#define SUDOKU_TYPE_TOOL_PICKER (sudoku_tool_picker_get_type ())
G_DECLARE_FINAL_TYPE (SudokuToolPicker, sudoku_tool_picker, SUDOKU, TOOL_PICKER, GtkBox)

/* Call it once. Starts with the tool that the draft's variant calls for. @board gets the focus
 * after the menu. */
void sudoku_tool_picker_attach (SudokuToolPicker *self, SudokuEditor *editor, GtkWidget *board);
/* A rule that is no switch, or SUDOKU_GIVENS_TOOL. */
SudokuRule sudoku_tool_picker_get_rule (SudokuToolPicker *self);
/* Goes on to the next button. */
void sudoku_tool_picker_next (SudokuToolPicker *self);
void sudoku_tool_picker_open_menu (SudokuToolPicker *self);
