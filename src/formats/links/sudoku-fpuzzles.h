/* The JSON of f-puzzles. */
#pragma once

#include "sudoku-fpuzzles-keys.h"
#include "sudoku-link-reading.h"

void sudoku_fpuzzles_read (SudokuLinkReading *link, JsonNode *root);
/* One @item under the key of @row, which is the first row with that key. */
void sudoku_fpuzzles_refuse_key (SudokuLinkReading *link, const char *key);
void sudoku_fpuzzles_read_item (SudokuLinkReading *link, const SudokuFpuzzlesKey *row,
                                JsonNode *item);
/* Reads a list of names such as "R2C3", or one name. Returns FALSE unless all are on the board. */
gboolean sudoku_fpuzzles_read_cells (JsonNode *names, int size, SudokuClue *clue);

/* @words, the rules, and @solution may be NULL. */
void sudoku_fpuzzles_write (GString *text, const SudokuPuzzle *puzzle, const char *words,
                            const guint8 *solution);
/* The kinds of rule that it holds. */
SudokuRules sudoku_fpuzzles_rules (void);
