/* Finding the fillings of one part. Private to the engine. */
#pragma once

#include "sudoku-part.h"

typedef struct _SudokuFill SudokuFill;

/* Finds one filling from @options, which go by the part's cells, and leaves it in `found`. */
typedef gboolean SudokuFillFunc (SudokuFill *fill, const SudokuDigits *options);
/* Sets @possible to the options that occur in a filling, and returns whether there is one. */
typedef gboolean SudokuSupportFunc (SudokuFill *fill, const SudokuDigits *options,
                                    SudokuDigits *possible);

/* What a kind of whole supplies: either `fill`, or for a looser meaning of a filling the other two.
 * A whole of the second sort locks no digit, and takes no account of what it must use. */
typedef struct
{
  SudokuFillFunc *fill;
  SudokuSupportFunc *support;
  SudokuCells (*open_cells) (const SudokuPart *part, const guint8 *values, SudokuCells open);
} SudokuWhole;

/* partners[0][d] are the digits that may go with a first digit d, and partners[1][d] with a second.
 */
typedef struct
{
  SudokuDigits partners[2][SUDOKU_MAX_SIZE + 1];
} SudokuRelation;

/* A relation between two cells of a part, by their positions in it. */
typedef struct
{
  const SudokuRelation *relation;
  guint8 ends[2];
} SudokuTie;

/* A part with its condition, which is its ties or else its whole. */
typedef struct
{
  SudokuPart part;
  int n_ties;
  SudokuTie ties[3];
  const SudokuWhole *whole;
  int n_digits;
  guint8 digits[SUDOKU_MAX_CLUE_DIGITS];
} SudokuCondition;

/* Some digit has to stand at one of some positions of the part. */
typedef struct
{
  SudokuDigits digit;
  guint32 positions;
} SudokuMust;

struct _SudokuFill
{
  const SudokuCondition *condition;
  const SudokuPart *part;
  int size;
  guint32 differs[SUDOKU_MAX_PART_CELLS]; /* by position: those that it sees */
  int n_groups;                           /* 0 until a search needs them */
  guint32 groups[SUDOKU_MAX_PART_CELLS];  /* positions of one weight that all see each other */
  const SudokuMust *musts;
  int n_musts;

  const SudokuDigits *known; /* options to try last, or NULL */
  SudokuDigits found[SUDOKU_MAX_PART_CELLS];
  int work;
  int work_limit;
};

/* @sight has what each cell of the board sees, or is NULL where none sees another. */
void sudoku_fill_init (SudokuFill *fill, const SudokuCondition *condition, int size,
                       const SudokuCells *sight);
SudokuFillFunc sudoku_fill_find;
SudokuSupportFunc sudoku_fill_support;
/* At least the digits that every filling uses, found without a search. */
SudokuDigits sudoku_fill_may_need (const SudokuFill *fill, const SudokuDigits *options);

/* For wholes to build on: a filling that makes the part's sum, if it has weights. */
SudokuFillFunc sudoku_fill_search;
/* Likewise, with @musts. */
gboolean sudoku_fill_with_musts (SudokuFill *fill, const SudokuDigits *options,
                                 const SudokuMust *musts, int n_musts, SudokuFillFunc *then);

extern const SudokuWhole sudoku_sum_whole;
