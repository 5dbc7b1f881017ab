/* The small words beside a technique's name in a list. */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-technique.h"

/* Names the variant that it belongs to, if any, and says if few puzzles need it. */
GtkWidget *sudoku_technique_tags_new (SudokuTechnique technique);
