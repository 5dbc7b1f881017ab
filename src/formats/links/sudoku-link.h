/* Links to f-puzzles and SudokuPad, which hold their puzzle as packed JSON. */
#pragma once

#include "sudoku-entry.h"
#include "sudoku-json.h"

/* Returns where such a link, or its bare payload, starts in @line, or NULL. */
const char *sudoku_link_find (const char *line);
/* Whether @root is what such a link unpacks to. */
gboolean sudoku_link_is_data (JsonNode *root);

/* These fill in @entry, which comes with a zeroed puzzle, or set its error. */
void sudoku_link_read (const char *link, SudokuEntry *entry);
void sudoku_link_read_data (JsonNode *root, SudokuEntry *entry);
