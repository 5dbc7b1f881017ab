/* The puzzle record: our own format, one JSON object that holds any puzzle. */
#pragma once

#include "sudoku-format-error.h"
#include "sudoku-grader.h"
#include "sudoku-json.h"

/* Refuses a puzzle with a flaw. Clashing givens are no flaw. */
SudokuPuzzle *sudoku_record_read (JsonNode *node, GError **error);
/* Also takes a puzzle with a flaw, such as regions that are half painted. */
SudokuPuzzle *sudoku_record_read_draft (JsonNode *node, GError **error);
SudokuPuzzle *sudoku_record_from_string (const char *text, GError **error);

/* Rules, givens, title and author, for use inside a larger document. Drafts are welcome. */
void sudoku_record_append (GString *json, const SudokuPuzzle *puzzle);
/* Appends the same members, the share code, and what @grade knows unless it is NULL, to an object
 * that the caller opens, adds to and closes. */
void sudoku_record_add_members (GString *json, const SudokuPuzzle *puzzle,
                                const SudokuGrade *grade);

/* The members “title” and “author”, which f-puzzles spells as we do. */
void sudoku_json_add_labels (GString *json, const SudokuPuzzle *puzzle);
