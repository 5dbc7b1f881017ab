/* The formats that fit on one line or in one JSON value. Private to this folder. */
#pragma once

#include "sudoku-import.h"
#include "sudoku-json.h"

/* A finder returns where its format starts in @line, or NULL. The reader goes on from there. */

const char *sudoku_exchange_find (const char *line);
gboolean sudoku_exchange_read (const char *text, SudokuPuzzle *puzzle, GError **error);

const char *sudoku_scf_find (const char *line);
gboolean sudoku_scf_read (const char *text, SudokuPuzzle *puzzle, GError **error);

const char *sudoku_sudokuwiki_find (const char *line);
gboolean sudoku_sudokuwiki_read (const char *link, SudokuPuzzle *puzzle, GError **error);

const char *sudoku_sumocue_find (const char *line);
gboolean sudoku_sumocue_read (const char *text, SudokuPuzzle *puzzle, GError **error);

const char *sudoku_arrows_find (const char *line);
gboolean sudoku_arrows_read (const char *text, SudokuPuzzle *puzzle, GError **error);

const char *sudoku_solo_find (const char *line);
gboolean sudoku_solo_read (const char *text, SudokuPuzzle *puzzle, GError **error);

/* Finds a field that is a whole puzzle, or a damaged one. */
const char *sudoku_line_find (const char *line);
/* Finds another after the @field of one. */
const char *sudoku_line_find_next (const char *field);
gboolean sudoku_line_read (const char *text, SudokuPuzzle *puzzle, GError **error);
gboolean sudoku_fail_line_length (GError **error, int n_cells);
/* Whether @line starts with a field of 81 digits and dots, which no other format does. */
gboolean sudoku_line_is_plain (const char *line);
/* The short way for such a line, which long lists are made of. */
SudokuPuzzle *sudoku_line_read_plain (const char *line);

/* 81 cells with something between them or between their rows, such as a list of lists. */
const char *sudoku_flat_list_find (const char *line);
gboolean sudoku_flat_list_read (const char *line, SudokuPuzzle *puzzle, GError **error);

/* Returns NULL where @line is only a comment. */
SudokuPuzzle *sudoku_gnome_read_shared (const char *line);
gboolean sudoku_gnome_read (JsonNode *root, SudokuPuzzle *puzzle, GError **error);

/* Writers take a puzzle without a flaw, and with only the kinds of rule that they can hold. */

gboolean sudoku_line_write (GString *text, const SudokuPuzzle *puzzle, GError **error);
gboolean sudoku_grid_write (GString *text, const SudokuPuzzle *puzzle, GError **error);
gboolean sudoku_line0_write (GString *text, const SudokuPuzzle *puzzle, GError **error);
gboolean sudoku_sdk_write (GString *text, const SudokuPuzzle *puzzle, GError **error);
gboolean sudoku_solo_write (GString *text, const SudokuPuzzle *puzzle, GError **error);

/* Returns the digit of a cell in plain text, 0 for any of the signs for an empty one, or -1. */
int sudoku_plain_digit (char symbol);
/* Starts an empty board, unless @size has no boxes. */
gboolean sudoku_plain_start (SudokuPuzzle *puzzle, int size, GError **error);
