/* Scratch folders for tests. */
#pragma once

/* Removes @path and all that it holds, without following links. */
void sudoku_test_remove_tree (const char *path);
