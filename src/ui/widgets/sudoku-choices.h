/* The rows of a plain list: a title, and a dim figure at the end. */
#pragma once

#include <gtk/gtk.h>

void sudoku_choices_append (GtkListBox *list, const char *title, const char *figure);
void sudoku_choices_clear (GtkListBox *list);
