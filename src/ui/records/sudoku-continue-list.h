/* The unfinished games and the drafts, latest first. It scrolls by itself.
 *
 * Signals:  game-activated (const char *id), draft-activated (const char *id)
 * Property: n-items, which follows the store, also while the list is hidden. */
#pragma once

#include <adwaita.h>

#include "sudoku-store.h"

#define SUDOKU_TYPE_CONTINUE_LIST (sudoku_continue_list_get_type ())
G_DECLARE_FINAL_TYPE (SudokuContinueList, sudoku_continue_list, SUDOKU, CONTINUE_LIST, AdwBin)

GtkWidget *sudoku_continue_list_new (SudokuStore *store);
void sudoku_continue_list_set_drafts_only (SudokuContinueList *self, gboolean drafts_only);
guint sudoku_continue_list_get_n_items (SudokuContinueList *self);
