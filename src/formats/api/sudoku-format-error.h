/* Why a puzzle can't be read or written. Every message is a translated sentence for people. */
#pragma once

#include "sudoku-puzzle.h"

#define SUDOKU_FORMAT_ERROR (sudoku_format_error_quark ())

typedef enum
{
  SUDOKU_FORMAT_ERROR_INVALID,     /* damaged or ambiguous */
  SUDOKU_FORMAT_ERROR_UNSUPPORTED, /* a rule, size or format that we lack */
  SUDOKU_FORMAT_ERROR_CLASH,       /* the givens break a rule */
  SUDOKU_FORMAT_ERROR_LIMIT,       /* past one of the limits below */
  SUDOKU_FORMAT_ERROR_NO_PUZZLE,
  SUDOKU_FORMAT_ERROR_CANNOT_HOLD, /* on export: the format has no place for one of the rules */
} SudokuFormatError;

/* Lists of puzzles stream, so these limit only what is held in memory at once. */
#define SUDOKU_MAX_LINE_BYTES ((gsize)4 << 20)
#define SUDOKU_MAX_DOCUMENT_BYTES ((gsize)4 << 20) /* one JSON value, XML tag or unpacked link */
#define SUDOKU_MAX_FILE_BYTES ((gsize)64 << 20)    /* for sudoku_read_all() and its kin */
#define SUDOKU_MAX_FILE_PUZZLES 100000             /* likewise */
#define SUDOKU_MAX_NESTING 32
#define SUDOKU_MAX_LABEL_CHARS 200 /* a longer title or author is cut */

GQuark sudoku_format_error_quark (void);

/* A sentence about the first flaw of @puzzle, or NULL if it has none. */
char *sudoku_describe_flaw (const SudokuPuzzle *puzzle);
