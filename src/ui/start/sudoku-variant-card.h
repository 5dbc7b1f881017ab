/* The start page's button for one variant. */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-technique.h"
#include "sudoku-variant.h"

#define SUDOKU_TYPE_VARIANT_CARD (sudoku_variant_card_get_type ())
G_DECLARE_FINAL_TYPE (SudokuVariantCard, sudoku_variant_card, SUDOKU, VARIANT_CARD, GtkButton)

SudokuVariantCard *sudoku_variant_card_new (SudokuVariant variant);
/* @best_time is in seconds, or 0 for none. */
void sudoku_variant_card_show_level (SudokuVariantCard *self, SudokuLevel level, guint best_time);
