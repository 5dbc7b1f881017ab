/* Lays its children out in equal tiles. Where they do not fit, it halves the number of columns,
 * so that no row is left ragged.
 *
 * Properties:
 *   columns, tile-width    The most columns, and the least width that a tile should have.
 *   spacing
 */
#pragma once

#include <gtk/gtk.h>

#define SUDOKU_TYPE_TILES (sudoku_tiles_get_type ())
G_DECLARE_FINAL_TYPE (SudokuTiles, sudoku_tiles, SUDOKU, TILES, GtkWidget)

void sudoku_tiles_append (SudokuTiles *self, GtkWidget *child);
