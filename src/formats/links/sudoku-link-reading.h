/* A link while it is read. Reading goes on past a rule that we lack, so as to name them all. */
#pragma once

#include "sudoku-entry.h"
#include "sudoku-import.h"
#include "sudoku-json.h"

typedef struct
{
  SudokuPuzzle *puzzle;
  SudokuClaims *claims;
  GString *prose;
  GArray *units;      /* SudokuCells: diagonals, windows and other extra regions */
  GPtrArray *causes;  /* of a refusal */
  GPtrArray *located; /* the kinds of cause that have been given with a place */
  GError *error;      /* the first damage */
} SudokuLinkReading;

/* Runs @read, which starts the board, and fills in the puzzle of @entry and its claims. */
gboolean sudoku_link_read_with (void (*read) (SudokuLinkReading *link, JsonNode *root),
                                JsonNode *root, SudokuEntry *entry, GError **error);

void sudoku_link_refuse (SudokuLinkReading *link, const char *cause);
/* Only the first place of each @cause is named. */
void sudoku_link_refuse_at (SudokuLinkReading *link, const char *cause, int cell);
void sudoku_link_fail (SudokuLinkReading *link, const char *key);
/* Where the next error goes, as only the first is kept. */
GError **sudoku_link_error (SudokuLinkReading *link);

/* Starts a board of @rows, and calls @read_cell for each. Returns FALSE if there is no board. */
gboolean sudoku_link_read_grid (SudokuLinkReading *link, JsonNode *rows, const char *key,
                                void (*read_cell) (SudokuLinkReading *link, JsonNode *node,
                                                   int cell));
void sudoku_link_add_clue (SudokuLinkReading *link, const SudokuClue *clue);
void sudoku_link_add_cage (SudokuLinkReading *link, SudokuCells cells, JsonNode *value);
void sudoku_link_add_parity (SudokuLinkReading *link, int cell, SudokuParity parity);
/* 0 falls from the top left, and 1 from the top right. */
void sudoku_link_add_diagonal (SudokuLinkReading *link, int index);
/* Adds the cells from the one at @row and @column, from 0, to the far edge. */
void sudoku_link_cross_board (SudokuClue *clue, int size, int row, int column, int down,
                              int across);
/* Whether @text, turned by @angle degrees between the cells of @clue, is a greater-than sign. If
 * so, puts the larger cell first. */
gboolean sudoku_link_read_sign (const char *text, double angle, SudokuClue *clue);

/* Takes title, author, rules, solution and switches from the members of @object. */
void sudoku_link_read_metadata (SudokuLinkReading *link, JsonNode *object);
/* Likewise from a cage's @value of the form "name: text", and refuses fog. Returns FALSE for any
 * other value. */
gboolean sudoku_link_read_note (SudokuLinkReading *link, JsonNode *value);
