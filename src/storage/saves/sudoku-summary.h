/* What a list needs to know about a saved game or draft. */
#pragma once

#include "sudoku-day.h"
#include "sudoku-technique.h"
#include "sudoku-variant.h"

#define SUDOKU_TYPE_SUMMARY (sudoku_summary_get_type ())
G_DECLARE_FINAL_TYPE (SudokuSummary, sudoku_summary, SUDOKU, SUMMARY, GObject)

/* The fields are read-only. */
struct _SudokuSummary
{
  GObject parent_instance;

  char *id;
  gboolean is_draft;
  gint64 saved_at; /* microseconds since 1970 */
  SudokuPuzzle *puzzle;
  SudokuVariant variant;
  guint8 values[SUDOKU_MAX_CELLS];

  /* Only for games. */
  SudokuLevel level;
  SudokuDay day;
  guint seconds;
  SudokuTechniques practice; /* what an exercise is for; empty for any other game */
};

/* The percentage of the puzzle's empty cells that are filled. */
int sudoku_summary_get_progress (SudokuSummary *self);
