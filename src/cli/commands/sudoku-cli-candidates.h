/* The candidates of each cell, as the commands write them. */
#pragma once

#include "sudoku-bits.h"

/* The member "candidates" of an open object. */
void sudoku_cli_add_json_candidates (GString *json, const SudokuDigits *candidates, int size);
void sudoku_cli_append_candidates (GString *text, const SudokuDigits *candidates, int size);
