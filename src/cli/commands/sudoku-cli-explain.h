/* A step, as the commands write it. @before is the position that it applies to. */
#pragma once

#include "sudoku-position.h"

/* An element of an open array. */
void sudoku_cli_add_json_step (GString *json, const SudokuStep *step, const SudokuPosition *before);
void sudoku_cli_append_text_step (GString *output, guint number, const SudokuStep *step,
                                  const SudokuPosition *before);
