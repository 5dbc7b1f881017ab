/* SudokuPad's own schema, which holds drawings and not rules. */
#pragma once

#include "sudoku-link-reading.h"

/* Returns the JSON that SudokuPad's shortened form of it stands for. JSON stays as it is. */
char *sudoku_pad_lengthen (const char *text);
void sudoku_pad_read (SudokuLinkReading *link, JsonNode *root);
