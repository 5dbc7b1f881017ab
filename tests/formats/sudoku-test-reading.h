/* Sample puzzles, and checks on what the reader makes of a text. */
#pragma once

#include "sudoku-reader.h"

#define ROW_1 "8.....1.."
#define ROW_2 ".....8..5"
#define ROW_3 "35..4.8.2"
#define ROW_4 "2..3....."
#define ROW_5 ".65...79."
#define ROW_6 ".....6..8"
#define ROW_7 "7.4.5..26"
#define ROW_8 "1..7....."
#define ROW_9 "..9.....1"
#define PUZZLE ROW_1 ROW_2 ROW_3 ROW_4 ROW_5 ROW_6 ROW_7 ROW_8 ROW_9
#define SOLUTION "892563147647218935351947862278395614465821793913476258784159326126734589539682471"
#define OTHER ".96.35..2..8.9..6....1..58...93...74.........84...96...25..7....6..5.8..3..91.25."
#define TINY "1..4.4....2.2..3"
#define MINI "1...5..5...32..5....4..13...4..4...2"

typedef struct
{
  const char *text;
  const char *expected;
} SudokuTestCase;

/* @expected has a line for each entry: the givens of a puzzle, or "LINE: part of its error". The
 * text is read whole and byte by byte. @length may be -1. */
void sudoku_test_assert_reads (const char *text, gssize length, const char *expected);
void sudoku_test_assert_cases (const SudokuTestCase *cases, gsize n_cases);
/* The only entry of @text, which must be a good one. */
SudokuPuzzle *sudoku_test_read_one (const char *text);
/* Lays out @givens as rows: @blank for each dot, @between cells, and @after each row. Digits above
 * 9 become numbers where something stands between the cells. */
char *sudoku_test_lay_out (const char *givens, const char *blank, const char *between,
                           const char *after);
char *sudoku_test_replace (const char *text, const char *old, const char *replacement);
/* @text must read as the same puzzle as @record does. */
void sudoku_test_assert_same (const char *text, const char *record);
/* @text with double quotes for its single ones, which are easier to read in C. */
char *sudoku_test_json (const char *text);
