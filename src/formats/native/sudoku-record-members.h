/* The members of a record that hold its givens and rules. */
#pragma once

#include "sudoku-json.h"
#include "sudoku-puzzle.h"

gboolean sudoku_record_read_board (JsonNode *record, SudokuPuzzle *puzzle, GError **error);
void sudoku_record_add_board (GString *json, const SudokuPuzzle *puzzle);

/* The member “rules”, which holds all the listed ones. */
gboolean sudoku_record_read_list (JsonNode *node, SudokuPuzzle *puzzle, GError **error);
void sudoku_record_add_list (GString *json, const SudokuPuzzle *puzzle);

gboolean sudoku_record_fail_type (const char *key, GError **error);
