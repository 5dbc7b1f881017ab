/* What a kind of rule means. The engine reads only the tables that these functions fill: units,
 * sight, allowed digits and sums. Private to the engine. */
#pragma once

#include "sudoku-clash.h"

/* Any function may be NULL. */
typedef struct
{
  SudokuRuleInfo info;

  /* For a kind with a field of its own in the puzzle. */
  gboolean (*is_in) (const SudokuPuzzle *puzzle);
  void (*set) (SudokuPuzzle *puzzle, gboolean on); /* only a switch is ever turned on */
  /* Both puzzles have the kind, and are renumbered. */
  gboolean (*equal) (const SudokuPuzzle *a, const SudokuPuzzle *b);
  SudokuFlaw (*find_flaw) (const SudokuPuzzle *puzzle, int *index);

  SudokuDigits (*allowed) (const SudokuPuzzle *puzzle, int cell);
  /* The cells that differ from @cell although they need share no unit with it. */
  SudokuCells (*sight) (const SudokuPuzzle *puzzle, int cell);
  /* Appends each SudokuClash that its units do not show. */
  void (*add_clashes) (const SudokuPuzzle *puzzle, const guint8 *values, GArray *clashes);
} SudokuRuleClass;

/* A kind of unit, which a rule may bring. */
typedef struct
{
  int (*count) (const SudokuPuzzle *puzzle);
  SudokuCells (*cells) (const SudokuPuzzle *puzzle, int index);
} SudokuUnitClass;

const SudokuRuleClass *sudoku_rule_class (SudokuRule rule);

extern const SudokuRuleClass sudoku_cages_rule, sudoku_regions_rule, sudoku_diagonals_rule,
    sudoku_windows_rule, sudoku_parity_rule;
extern const SudokuUnitClass sudoku_region_units, sudoku_diagonal_units, sudoku_window_units,
    sudoku_hidden_window_units;

/* Appends a copy of @clash for each digit that stands twice in @cells. */
void sudoku_add_repeats (GArray *clashes, SudokuClash clash, SudokuCells cells,
                         const guint8 *values);

/* Both number in the order of the first cells. */
void sudoku_renumber_regions (guint8 *regions, int n_cells);
void sudoku_renumber_cages (SudokuPuzzle *puzzle);
