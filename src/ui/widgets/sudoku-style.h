#pragma once

#include <gtk/gtk.h>

#define SUDOKU_RESOURCE(name) "/org/example/Sudoku/" name

/* Adds the game's style sheets and icons to the default display. */
void sudoku_style_install (void);
void sudoku_set_css_class (GtkWidget *widget, const char *name, gboolean set);
