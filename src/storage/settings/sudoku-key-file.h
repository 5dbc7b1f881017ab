/* Changes to GLib's key file of settings. Its own backend reads the file for us, but can't be left
 * to write it: it waits for the disk on the main thread, empties the file when the disk is full,
 * and overwrites the best times of a second Sudoku. */
#pragma once

#include "sudoku-writer.h"

/* Queues a change. @value is NULL to reset @key. */
void sudoku_key_file_set (SudokuWriter *writer, const char *path, const char *key, GVariant *value);
