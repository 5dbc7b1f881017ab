#pragma once

#include <glib.h>

#define SUDOKU_RESOURCE(name) "/org/example/Sudoku/" name

/* Adds the game's style sheets and icons to the default display. */
void sudoku_style_install (void);
