/* Which digit a key stands for, whatever the keyboard's layout. */
#pragma once

#include <gtk/gtk.h>

#define SUDOKU_NO_DIGIT_KEY (-1)

/* 0 to 9, from the top row or the keypad. */
int sudoku_key_to_digit (guint keyval, guint keycode);
/* 0 to 25, from A to Z. */
int sudoku_key_to_letter (guint keyval, guint keycode);
/* 10 to 16, from A to G. */
int sudoku_key_to_letter_digit (guint keyval, guint keycode);
