/* Where the readers of all formats hand in what they find. */
#pragma once

#include "sudoku-entry.h"
#include "sudoku-import.h"

typedef struct
{
  GQueue entries; /* SudokuEntry */
  guint64 n_entries;

  guint8 last_givens[SUDOKU_MAX_CELLS];
  int last_size;            /* 0 unless a solution to the last puzzle may follow */
  SudokuPuzzle *last_coded; /* the last puzzle, if it came as a share code */
  int size;                 /* of the last puzzle */

  gboolean has_headings; /* there was other text before the first puzzle */
  gboolean in_list;      /* the last entry took one line */
  GArray *stray_lines;   /* guint64: the lines of other text since then */
} SudokuSink;

typedef enum
{
  SUDOKU_SOURCE_ONE_LINE = 1 << 0,
  SUDOKU_SOURCE_BARE_DIGITS = 1 << 1, /* nothing tells such a puzzle from a solution */
  SUDOKU_SOURCE_CODE = 1 << 2,
} SudokuSource;

void sudoku_sink_init (SudokuSink *sink);
void sudoku_sink_clear (SudokuSink *sink);

/* Takes @puzzle and @error, of which one may be NULL. With an error, the puzzle is dropped. */
void sudoku_sink_add (SudokuSink *sink, guint64 line, SudokuSource source, SudokuPuzzle *puzzle,
                      GError *error);
/* Likewise for an @entry with more to it, which it takes. */
void sudoku_sink_add_entry (SudokuSink *sink, SudokuSource source, SudokuEntry *entry);
/* Notes a line of other text. It is a title or a remark, unless it stands between two puzzles of a
 * list that has no headings: then it is reported, as a damaged puzzle. */
void sudoku_sink_add_stray (SudokuSink *sink, guint64 line);
