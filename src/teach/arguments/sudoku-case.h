/* The solver knows only that a candidate is in no filling of a cage or clue. A case finds the
 * reasons that a person would give. Private to this layer.
 *
 * Each argument works out for itself what follows from the cells' options, and speaks only if that
 * rules out something that the step does and that is still untold. So all that it says is true of
 * the position, and a later argument can build on an earlier one. */
#pragma once

#include "sudoku-reason.h"

typedef struct _SudokuCase
{
  const SudokuReason *r;
  int part_index;         /* SUDOKU_NO_PART for a cage or the 45 rule */
  const SudokuPart *part; /* likewise NULL */
  const SudokuClue *clue; /* or NULL */
  SudokuCells cells;      /* filled ones too */

  /* By cell. A filled cell has its digit as its only option. */
  SudokuDigits options[SUDOKU_MAX_CELLS];
  SudokuDigits untold[SUDOKU_MAX_CELLS];
  SudokuCells sight[SUDOKU_MAX_CELLS];
  SudokuCells concluded; /* an argument has said in so many words what they lose */
  int n_arguments;
  gboolean unlisted; /* its fillings leave some cells open, so they make no list */

  /* For a sum: the digits at `plus` make `sum` more than those at `minus`. */
  SudokuCells plus;
  SudokuCells minus;
  int sum;
  /* Where the cells at `plus` hold a set of different digits: those that it may and must have. */
  SudokuDigits pool;
  SudokuDigits required;
  gboolean consecutive; /* the set is a run, and has no sum */
  /* What has been said against some sets: digits that no cell can be, and cells' options. */
  SudokuDigits told_absent;
  SudokuCells told_cells;
} SudokuCase;

typedef void SudokuArgument (SudokuCase *c);

/* The untold are what the step takes from @cells. */
void sudoku_case_init (SudokuCase *c, const SudokuReason *r, SudokuCells cells);
void sudoku_case_init_for_part (SudokuCase *c, const SudokuReason *r, int part_index);
/* Takes @cells into the case. */
void sudoku_case_add_cells (SudokuCase *c, SudokuCells cells);
/* The cells with something untold. */
SudokuCells sudoku_case_targets (const SudokuCase *c);
/* An argument calls this before it speaks, and then sudoku_case_rule_out(). */
void sudoku_case_begin_argument (SudokuCase *c);
void sudoku_case_rule_out (SudokuCase *c, SudokuCells cells, SudokuDigits digits);
/* Tries a NULL-terminated list, plainest first. One that tells all by itself goes before others. */
void sudoku_case_argue (SudokuCase *c, SudokuArgument *const *arguments);
/* Gives a last reason for whatever is untold, and says what follows. */
void sudoku_case_close (SudokuCase *c);

SudokuDigits sudoku_case_options_in (const SudokuCase *c, SudokuCells cells);
SudokuDigits sudoku_case_untold_in (const SudokuCase *c, SudokuCells cells);
SudokuCells sudoku_case_places (const SudokuCase *c, SudokuCells cells, SudokuDigits digits);
gboolean sudoku_case_all_differ (const SudokuCase *c, SudokuCells cells);
/* "r1c1 is 4." or "r1c1 can only be 4 or 5." */
void sudoku_case_say_options (const SudokuCase *c, int cell);
/* Two cells of a triple may be linked only through the third, so its digit must not go unsaid. */
void sudoku_case_say_filled_links (const SudokuCase *c);

/* "Of these cells, only r1c1 and r1c2 can take the 3 and 5." */
void sudoku_case_say_takers (const SudokuCase *c, SudokuCells places, SudokuDigits digits);

/* Pairs. */

/* Says what the part asks, by default in the sentence of its rule. */
void sudoku_case_state (SudokuCase *c);
/* The digits for the other cell of the pair @part_index that go with one of @digits at @cell. */
SudokuDigits sudoku_case_partners (const SudokuCase *c, int part_index, int cell,
                                   SudokuDigits digits);
/* The digits that can stand on neither cell of the case's pair, whatever the other holds. */
SudokuDigits sudoku_case_loners (const SudokuCase *c);
SudokuArgument sudoku_argue_pairs, sudoku_argue_triple;
/* The digits at @cells rise in this order. */
void sudoku_argue_order (SudokuCase *c, const guint8 *cells, int n_cells);
void sudoku_argue_ordered_pair (SudokuCase *c, int smaller, int larger);

/* Sums. */

/* Makes the case the sum of its part. It stays no sum if some cell counts twice. */
SudokuArgument sudoku_case_take_weights;
/* Makes the case that of the open @cells, which add up to @sum. */
void sudoku_case_set_sum (SudokuCase *c, SudokuCells cells, int sum);
/* Where just one side has open cells, says what they make, and leaves only them. */
void sudoku_case_reduce_sum (SudokuCase *c);
SudokuArgument sudoku_argue_sum, sudoku_argue_by_bounds, sudoku_argue_by_slack,
    sudoku_argue_by_supposition;
/* The least or the most that @cells can add up to, as far as is easily seen. */
int sudoku_case_bound (const SudokuCase *c, SudokuCells cells, gboolean least);
/* "r1c1, r1c2 and r1c3 add up to at least 1+2+3 = 6." */
void sudoku_case_say_bound (const SudokuCase *c, SudokuCells cells, gboolean least);

/* Sets of different digits. */

SudokuArgument sudoku_argue_by_arithmetic, sudoku_argue_by_sets, sudoku_argue_by_sole_place,
    sudoku_argue_by_starved_cell, sudoku_argue_by_subset;
/* Returns an array of SudokuDigits: the sets that the arithmetic allows, or with @fitting those
 * that the options allow too. */
GArray *sudoku_case_find_sets (const SudokuCase *c, gboolean fitting);
/* "1+4 or 2+3", or "2–4 or 3–5" */
const char *sudoku_case_phrase_sets (const SudokuCase *c, const GArray *sets);

SudokuArgument sudoku_argue_sandwich;

/* Why some cells must hold a digit. Each returns FALSE, having said nothing, if it can't tell. */

gboolean sudoku_show_held_by_sets (SudokuCase *c, SudokuDigits digits);
gboolean sudoku_show_held_by_bounds (SudokuCase *c, int digit, SudokuCells places);
void sudoku_show_held_by_ways (SudokuCase *c, SudokuDigits digits, SudokuCells places);

/* Where no better reason is known. */

SudokuArgument sudoku_argue_last_cell, sudoku_argue_by_needs, sudoku_argue_by_ways,
    sudoku_argue_by_trial;

static inline SudokuCells
cells_but (SudokuCells cells, int cell)
{
  sudoku_cells_remove (&cells, cell);
  return cells;
}

static inline SudokuDigits
digits_above (int limit)
{
  return (SudokuDigits)~sudoku_digits_up_to (CLAMP (limit, 0, SUDOKU_MAX_SIZE));
}

static inline SudokuDigits
digits_below (int limit)
{
  return sudoku_digits_up_to (CLAMP (limit - 1, 0, SUDOKU_MAX_SIZE));
}
