/* A kind of puzzle that the player can be dealt at any level, and the list of those last played. */
#pragma once

#include "sudoku-generator.h"

#include <gio/gio.h>

#define SUDOKU_RECIPE_TYPE "(sisb)"
#define SUDOKU_MAX_RECENT 12

/* Zeroed, it is a Classic. */
typedef struct
{
  SudokuMix mix;
  SudokuSymmetry symmetry;
  gboolean minimal;
} SudokuRecipe;

SudokuRecipe sudoku_recipe_of (const SudokuRequest *request);
gboolean sudoku_recipe_equal (SudokuRecipe a, SudokuRecipe b);
/* Whether it is just a variant, with nothing changed. */
gboolean sudoku_recipe_is_plain (SudokuRecipe recipe);
/* Without a seed. It may not pass sudoku_request_check(). */
SudokuRequest sudoku_recipe_to_request (SudokuRecipe recipe, SudokuLevel level);
/* The level nearest to @wanted that @recipe comes in, or @wanted if there is none. */
SudokuLevel sudoku_recipe_nearest_level (SudokuRecipe recipe, SudokuLevel wanted);

/* A floating value of SUDOKU_RECIPE_TYPE. The second refuses a recipe that can't be dealt. */
GVariant *sudoku_recipe_to_value (SudokuRecipe recipe);
gboolean sudoku_recipe_from_value (GVariant *value, SudokuRecipe *recipe);

/* Fills @recipes from the setting "recent", latest first, and returns their number. */
int sudoku_recent_get (GSettings *settings, SudokuRecipe recipes[SUDOKU_MAX_RECENT]);
void sudoku_recent_add (GSettings *settings, SudokuRecipe recipe);
/* What the player chose last: a mix, or else the setting "variant". */
SudokuRecipe sudoku_recent_get_choice (GSettings *settings);
