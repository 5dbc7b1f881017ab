/* Writes a puzzle as text that other programs, and we, can read. */
#pragma once

#include "sudoku-format-error.h"

typedef enum
{
  SUDOKU_EXPORT_RECORD,
  SUDOKU_EXPORT_CODE,
  SUDOKU_EXPORT_LINE,
  SUDOKU_EXPORT_LINE0,
  SUDOKU_EXPORT_GRID,
  SUDOKU_EXPORT_SDK,
  SUDOKU_EXPORT_SOLO,
  SUDOKU_EXPORT_FPUZZLES,
  SUDOKU_N_EXPORTS
} SudokuExport;

const char *sudoku_export_id (SudokuExport format);
gboolean sudoku_export_from_id (const char *id, SudokuExport *format);
/* Translated. */
const char *sudoku_export_name (SudokuExport format);
/* For a file name, without the dot. */
const char *sudoku_export_extension (SudokuExport format);

/* The text has no line end after its last line. Where @format can't hold a rule of @puzzle, or
 * @puzzle has a flaw, the error says so. Cheap enough for the main thread. */
char *sudoku_export (const SudokuPuzzle *puzzle, SudokuExport format, GError **error);
gboolean sudoku_export_append (GString *text, const SudokuPuzzle *puzzle, SudokuExport format,
                               GError **error);

/* For a puzzle that leaves the program. Where @format has room, it adds @rules, which are those of
 * @puzzle in words, and the solution if a short search proves it unique. */
char *sudoku_export_annotated (const SudokuPuzzle *puzzle, SudokuExport format, const char *rules,
                               GError **error);
gboolean sudoku_export_has_annotations (SudokuExport format);
/* Whether one puzzle takes several lines, so that a blank one should follow. */
gboolean sudoku_export_is_block (SudokuExport format);

/* A sentence for a puzzle that @format holds but its own program won't open, or else NULL. */
const char *sudoku_export_caveat (const SudokuPuzzle *puzzle, SudokuExport format);
