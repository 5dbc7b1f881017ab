/* The keys under which f-puzzles keeps each listed rule. */
#pragma once

#include "sudoku-rule.h"

typedef struct
{
  SudokuRule rule;
  const char *key;
  const char *value;  /* tells apart the rules that share a key, or else is implied */
  const char *colour; /* for a line of an add-on, which has to be drawn as well */
} SudokuFpuzzlesKey;

/* Up to a row without a key. */
extern const SudokuFpuzzlesKey sudoku_fpuzzles_keys[];
