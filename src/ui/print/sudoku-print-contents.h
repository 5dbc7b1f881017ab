/* Which puzzles to print. Emits "changed" after each choice. */
#pragma once

#include "sudoku-booklet.h"

#include <adwaita.h>

#define SUDOKU_TYPE_PRINT_CONTENTS (sudoku_print_contents_get_type ())
G_DECLARE_FINAL_TYPE (SudokuPrintContents, sudoku_print_contents, SUDOKU, PRINT_CONTENTS, AdwBin)

typedef struct
{
  int count;
  int size; /* 0 for each variant's own */
  SudokuLevel easiest;
  SudokuLevel hardest;
} SudokuPrintOrder;

/* Each of these offers copies of what it is given, and chooses them. Call at most one. */
void sudoku_print_contents_offer_current (SudokuPrintContents *self, const SudokuPuzzle *puzzle,
                                          gboolean has_progress);
void sudoku_print_contents_offer_collection (SudokuPrintContents *self,
                                             const SudokuPuzzle *const *puzzles, int count);
/* For fresh puzzles. The variants stay as they are. */
void sudoku_print_contents_set_order (SudokuPrintContents *self, const SudokuPrintOrder *order);

gboolean sudoku_print_contents_is_current (SudokuPrintContents *self);
gboolean sudoku_print_contents_is_blank (SudokuPrintContents *self);
gboolean sudoku_print_contents_wants_progress (SudokuPrintContents *self);
/* The same booklet until a choice changes its puzzles. NULL, with a message for the user, where the
 * choices make no sense. */
SudokuBooklet *sudoku_print_contents_get_booklet (SudokuPrintContents *self, gboolean with_scores,
                                                  GError **error);
