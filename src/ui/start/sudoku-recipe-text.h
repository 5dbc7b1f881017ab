/* Words for what the start page and Mix Your Own offer. */
#pragma once

#include "sudoku-recipe.h"

const char *sudoku_symmetry_label (SudokuSymmetry symmetry);
/* A variant's rule in one line, or else how the recipe was set up. */
char *sudoku_recipe_summary (SudokuRecipe recipe);
