/* A puzzle as data: a size, its rules and givens. A copy by assignment borrows what is owned.
 * Cells are numbered from 0, row by row. Digits run from 1, and 0 is an empty cell. */
#pragma once

#include "sudoku-clue.h"

#define SUDOKU_NO_CAGE (-1)

typedef enum
{
  SUDOKU_PARITY_ANY,
  SUDOKU_PARITY_EVEN,
  SUDOKU_PARITY_ODD,
} SudokuParity;

typedef struct
{
  int size;
  gboolean diagonals;
  gboolean windows;
  guint8 givens[SUDOKU_MAX_CELLS];
  guint8 regions[SUDOKU_MAX_CELLS]; /* from 0; the usual boxes are regions too */
  guint8 parity[SUDOKU_MAX_CELLS];  /* SudokuParity */
  int n_cages;
  gint16 cage_of[SUDOKU_MAX_CELLS];   /* SUDOKU_NO_CAGE where uncaged */
  guint8 cage_sums[SUDOKU_MAX_CELLS]; /* by cage; 0 only forbids repeats */
  SudokuRules switches;               /* those among the listed rules */
  GArray *clues; /* SudokuClue; owned, or NULL. Change it only through the functions below. */
  char *title;   /* owned, or NULL */
  char *author;  /* owned, or NULL */
} SudokuPuzzle;

typedef enum
{
  SUDOKU_FLAW_NONE,
  SUDOKU_FLAW_GIVEN_TOO_LARGE, /* the index is a cell */
  SUDOKU_FLAW_REGION_SIZE,     /* the index is a region that does not have `size` cells */
  SUDOKU_FLAW_WINDOWS_SIZE,    /* windows need a size of 4, 9 or 16 */
  SUDOKU_FLAW_CAGE_SIZE,       /* the index is a cage with no cells, or more than `size` */
  SUDOKU_FLAW_CAGE_SUM,        /* the index is a cage whose sum no different digits reach */
  SUDOKU_FLAW_NEEDS_BOXES,     /* the index is a SudokuRule that a jigsaw can't have */
  SUDOKU_FLAW_EXTRA_REGIONS,   /* there are more than SUDOKU_MAX_EXTRA_REGIONS */

  /* From here on the index is a clue. */
  SUDOKU_FLAW_CLUE_OFF_BOARD,
  SUDOKU_FLAW_CLUE_TOO_FEW_CELLS,
  SUDOKU_FLAW_CLUE_TOO_MANY_CELLS,
  SUDOKU_FLAW_CLUE_SHAPE,  /* the cells don't lie as the shape of its rule has them */
  SUDOKU_FLAW_CLUE_SUM,    /* beyond sudoku_clue_sum_range() */
  SUDOKU_FLAW_CLUE_DIGITS, /* none, or one that the board doesn't have */
} SudokuFlaw;

/* An empty board with the usual boxes. A prime size has none, and gets its rows as regions. */
void sudoku_puzzle_init (SudokuPuzzle *puzzle, int size);
SudokuPuzzle *sudoku_puzzle_new (int size);
SudokuPuzzle *sudoku_puzzle_copy (const SudokuPuzzle *puzzle);
/* Frees what @puzzle owns, for one on the stack. */
void sudoku_puzzle_clear (SudokuPuzzle *puzzle);
void sudoku_puzzle_free (SudokuPuzzle *puzzle);

/* The kinds of rule that @puzzle has. */
SudokuRules sudoku_puzzle_rule_set (const SudokuPuzzle *puzzle);
/* Takes away all that @puzzle has of @rules. */
void sudoku_puzzle_remove_rules (SudokuPuzzle *puzzle, SudokuRules rules);
/* @rule must have the shape of a switch. */
void sudoku_puzzle_set_switch (SudokuPuzzle *puzzle, SudokuRule rule, gboolean on);

/* Compares rules and givens, but not titles, nor the order of regions, cages and clues. */
gboolean sudoku_puzzle_equal (const SudokuPuzzle *a, const SudokuPuzzle *b);

/* The engine takes only puzzles without a flaw. Clashing givens are no flaw: they have no
 * solution. @index may be NULL. */
SudokuFlaw sudoku_puzzle_find_flaw (const SudokuPuzzle *puzzle, int *index);

/* The squarest boxes that fit, no taller than wide. Returns FALSE for a prime size. */
gboolean sudoku_usual_box_shape (int size, int *width, int *height);
void sudoku_puzzle_set_boxes (SudokuPuzzle *puzzle, int width, int height);
/* Returns FALSE for jigsaw regions. @width and @height may be NULL. */
gboolean sudoku_puzzle_get_box_shape (const SudokuPuzzle *puzzle, int *width, int *height);
gboolean sudoku_puzzle_has_usual_boxes (const SudokuPuzzle *puzzle);

/* Takes @cells from the cages that held them, drops cages left empty, and returns the new cage. */
int sudoku_puzzle_add_cage (SudokuPuzzle *puzzle, SudokuCells cells, int sum);
/* Later cages move down by one. */
void sudoku_puzzle_remove_cage (SudokuPuzzle *puzzle, int cage);
SudokuCells sudoku_puzzle_cage_cells (const SudokuPuzzle *puzzle, int cage);
/* Numbers regions and cages in the order of their first cells. */
void sudoku_puzzle_renumber (SudokuPuzzle *puzzle);

/* Returns the index of the copy, or SUDOKU_NO_CLUE where @puzzle has SUDOKU_MAX_CLUES. */
int sudoku_puzzle_add_clue (SudokuPuzzle *puzzle, const SudokuClue *clue);
void sudoku_puzzle_replace_clue (SudokuPuzzle *puzzle, int index, const SudokuClue *clue);
/* Later clues move down by one. */
void sudoku_puzzle_remove_clue (SudokuPuzzle *puzzle, int index);
/* Returns an array of SudokuClue, normalized and in order: equal puzzles give the same. */
GArray *sudoku_puzzle_sorted_clues (const SudokuPuzzle *puzzle);
SudokuFlaw sudoku_clue_find_flaw (const SudokuClue *clue, int size);
/* How many cells a clue of @rule takes. */
void sudoku_rule_cell_range (SudokuRule rule, int size, int *least, int *most);

static inline int
sudoku_puzzle_n_clues (const SudokuPuzzle *puzzle)
{
  return puzzle->clues != NULL ? (int)puzzle->clues->len : 0;
}

/* Good until the clues change. */
static inline const SudokuClue *
sudoku_puzzle_clue (const SudokuPuzzle *puzzle, int index)
{
  return &g_array_index (puzzle->clues, SudokuClue, index);
}

#define SUDOKU_FOR_EACH_CLUE(clue, puzzle)                                                         \
  for (const SudokuClue *clue                                                                      \
       = sudoku_puzzle_n_clues (puzzle) > 0 ? sudoku_puzzle_clue (puzzle, 0) : NULL;               \
       clue != NULL && clue < sudoku_puzzle_clue (puzzle, sudoku_puzzle_n_clues (puzzle)); clue++)

gboolean sudoku_puzzle_has_parity (const SudokuPuzzle *puzzle);
int sudoku_puzzle_count_givens (const SudokuPuzzle *puzzle);
/* The digits that @cell may hold, whatever the other cells hold. */
SudokuDigits sudoku_puzzle_allowed_digits (const SudokuPuzzle *puzzle, int cell);

static inline int
sudoku_puzzle_n_cells (const SudokuPuzzle *puzzle)
{
  return puzzle->size * puzzle->size;
}

/* The sums that @n_cells different digits can make. */
static inline void
sudoku_sum_range (int size, int n_cells, int *least, int *most)
{
  *least = n_cells * (n_cells + 1) / 2;
  *most = *least + n_cells * (size - n_cells);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuPuzzle, sudoku_puzzle_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SudokuPuzzle, sudoku_puzzle_clear)
