/* The parts that sentences about a puzzle are made of.
 *
 * So that case, gender and contractions survive translation, a unit or a cage comes in two forms,
 * each translated whole: as the subject of a sentence ("row 4"), and as a place, with its
 * preposition ("in row 4"). No sentence puts a preposition of its own before either.
 *
 * Whatever is named enters the focus of the line being said.
 *
 * Every string returned belongs to the SudokuPhrases, and lasts as long as it does. */
#pragma once

#include "sudoku-explanation.h"
#include "sudoku-notation.h"
#include "sudoku-units.h"

typedef struct _SudokuPhrases SudokuPhrases;

typedef enum
{
  SUDOKU_LIST_AND,
  SUDOKU_LIST_OR,
} SudokuListKind;

/* @puzzle must outlive the result. It may be NULL if no cell, unit or cage is to be named. */
SudokuPhrases *sudoku_phrases_new (const SudokuPuzzle *puzzle, SudokuNotation notation);
void sudoku_phrases_free (SudokuPhrases *self);
SudokuNotation sudoku_phrases_get_notation (SudokuPhrases *self);

const char *sudoku_phrase (SudokuPhrases *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
const char *sudoku_phrase_list (SudokuPhrases *self, const char *const *items, int n_items,
                                SudokuListKind kind);
const char *sudoku_phrase_digit (SudokuPhrases *self, int digit);
const char *sudoku_phrase_digits (SudokuPhrases *self, SudokuDigits digits, SudokuListKind kind);
/* "4–7", from the lowest to the highest */
const char *sudoku_phrase_run (SudokuPhrases *self, SudokuDigits digits);
/* "1+4+7", always in numbers */
const char *sudoku_phrase_addition (SudokuPhrases *self, SudokuDigits digits);
const char *sudoku_phrase_terms (SudokuPhrases *self, const int *terms, int n_terms);
/* "three", for a count of cells or digits */
const char *sudoku_phrase_count (SudokuPhrases *self, int count);
const char *sudoku_phrase_cell (SudokuPhrases *self, int cell);
/* The same, where it only says where something else is, and so stays out of the focus. */
const char *sudoku_phrase_spot (SudokuPhrases *self, int cell);
const char *sudoku_phrase_cells (SudokuPhrases *self, SudokuCells cells, SudokuListKind kind);

/* "row 4" and "in row 4" */
const char *sudoku_phrase_unit (SudokuPhrases *self, SudokuUnit unit);
const char *sudoku_phrase_in_unit (SudokuPhrases *self, SudokuUnit unit);
/* "rows 2 and 5" and "in rows 2 and 5", from an array of SudokuUnit */
const char *sudoku_phrase_units (SudokuPhrases *self, const GArray *units);
const char *sudoku_phrase_in_units (SudokuPhrases *self, const GArray *units);
/* The units of @kind that hold any of @cells, for those two. */
GArray *sudoku_units_through (const SudokuPuzzle *puzzle, SudokuUnitKind kind, SudokuCells cells);
/* "the 15 cage at r1c1" and "in the 15 cage at r1c1" */
const char *sudoku_phrase_cage (SudokuPhrases *self, int cage);
const char *sudoku_phrase_in_cage (SudokuPhrases *self, int cage);

/* Adds a whole sentence to the text, with a capital where it starts with a word. */
void sudoku_phrases_say (SudokuPhrases *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* The same, unless the text has this sentence already. */
void sudoku_phrases_say_once (SudokuPhrases *self, const char *sentence);
/* The next sentence starts a line of its own. An empty line stays as it is. */
void sudoku_phrases_break_line (SudokuPhrases *self);
/* Returns what has been said, for the caller to free, and starts afresh. */
char *sudoku_phrases_take_text (SudokuPhrases *self);
SudokuExplanation *sudoku_phrases_take_explanation (SudokuPhrases *self);
/* That of the line being said. */
SudokuFocus *sudoku_phrases_get_focus (SudokuPhrases *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuPhrases, sudoku_phrases_free)
