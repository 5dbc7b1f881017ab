#pragma once

#include <gtk/gtk.h>

/* Gives @button the menu @id of sudoku-menus.ui, built when it first opens. Whenever it closes,
 * the focus goes to @focus unless that is NULL. */
void sudoku_attach_menu (GtkMenuButton *button, const char *id, GtkWidget *focus);
