/* A button of the start page: a picture, a title, and a line or two about it. */
#pragma once

#include "sudoku-recipe.h"
#include "sudoku-records.h"
#include "sudoku-thumbnail.h"

typedef enum
{
  SUDOKU_CARD_WIDE, /* the picture is beside the words */
  SUDOKU_CARD_TALL, /* it is larger, and above them */
} SudokuCardShape;

#define SUDOKU_TYPE_CARD (sudoku_card_get_type ())
G_DECLARE_FINAL_TYPE (SudokuCard, sudoku_card, SUDOKU, CARD, GtkButton)

SudokuCard *sudoku_card_new (SudokuCardShape shape);
void sudoku_card_set_text (SudokuCard *self, const char *title, const char *details);
/* @target may be NULL, and is taken if it is floating. */
void sudoku_card_set_action (SudokuCard *self, const char *action, GVariant *target);

/* Each of these three becomes the picture. */
SudokuThumbnail *sudoku_card_show_thumbnail (SudokuCard *self);
void sudoku_card_show_icon (SudokuCard *self, const char *icon_name);
void sudoku_card_show_number (SudokuCard *self, int number);

/* Makes the card deal @recipe, and shows the best time at @level. */
void sudoku_card_show_recipe (SudokuCard *self, SudokuRecipe recipe, SudokuLevel level,
                              SudokuRecords *records);
