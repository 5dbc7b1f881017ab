/* A small, square board that takes no input and that screen readers pass over. */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-scene.h"
#include "sudoku-variant.h"

#define SUDOKU_TYPE_THUMBNAIL (sudoku_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (SudokuThumbnail, sudoku_thumbnail, SUDOKU, THUMBNAIL, GtkWidget)

/* @side, also the property "side", is the least width and height. Given more, the board grows. */
GtkWidget *sudoku_thumbnail_new (int side);
/* For a large one: from the next scene on, nothing is simplified. */
void sudoku_thumbnail_draw_in_full (SudokuThumbnail *self);

/* Both copy what they are given. NULL shows nothing. */
void sudoku_thumbnail_set_scene (SudokuThumbnail *self, const SudokuScene *scene);
/* @values holds the digits on the board, or is NULL for the givens alone. */
void sudoku_thumbnail_set_puzzle (SudokuThumbnail *self, const SudokuPuzzle *puzzle,
                                  const guint8 *values);
/* Shows a close-up of the clues of @variant. Does nothing, and returns FALSE, for a variant that is
 * best shown as a whole puzzle. */
gboolean sudoku_thumbnail_set_variant (SudokuThumbnail *self, SudokuVariant variant);
