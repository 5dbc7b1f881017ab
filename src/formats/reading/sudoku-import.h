/* What the readers of all formats share. Private to this folder.
 *
 * A reader fills in a SudokuPuzzle that its caller allocated and will free, and may leave flaws in
 * it: the caller looks for those. */
#pragma once

#include "sudoku-fail.h"

/* Starts an empty board, unless @size is out of range. */
gboolean sudoku_import_start (SudokuPuzzle *puzzle, gint64 size, GError **error);
/* Returns the size of the board that has @n_cells cells, or 0. */
int sudoku_import_size_for (gsize n_cells);
/* Reads a decimal number and moves @text past it. Returns -1 for none, and G_MAXINT if huge. */
int sudoku_import_number (const char **text);
/* Finds @needle in any letter case. */
const char *sudoku_import_find (const char *text, const char *needle);

/* Refuses a cage that is empty or overlaps another. A @sum of 0 only forbids repeats. */
gboolean sudoku_import_cage (SudokuPuzzle *puzzle, SudokuCells cells, int sum, GError **error);
/* Refuses a clue past the limit on their number. */
gboolean sudoku_import_clue (SudokuPuzzle *puzzle, const SudokuClue *clue, GError **error);
/* Turns @units, an array of SudokuCells, into diagonals, windows or disjoint groups where they make
 * up those, and else into extra regions. */
gboolean sudoku_import_extra_units (SudokuPuzzle *puzzle, const GArray *units, GError **error);
/* Numbers from 0 the patches of cells that are joined to their right or lower neighbours, in the
 * order of their first cells. Returns how many there are. */
int sudoku_import_patches (int size, const SudokuCells *joined_right,
                           const SudokuCells *joined_down, gint16 *patch_of);
/* Makes a cage of each patch, which must hold exactly one of the @sums that are not 0. */
gboolean sudoku_import_patch_cages (SudokuPuzzle *puzzle, const gint16 *patch_of, const int *sums,
                                    GError **error);
