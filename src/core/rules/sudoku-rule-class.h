/* What a kind of rule means. The engine reads only the tables that these functions fill: units,
 * sight, allowed digits, sums and parts. Private to the engine. */
#pragma once

#include "sudoku-clash.h"
#include "sudoku-parts.h"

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
  void (*add_clashes) (const SudokuPuzzle *puzzle, SudokuRule rule, const guint8 *values,
                       GArray *clashes);

  SudokuRelationFunc *relates; /* what a mark, or two cells of a line, must keep */
  /* @clue is NULL for a switch. */
  void (*add_parts) (SudokuParts *parts, const SudokuClue *clue);
  /* The sums that a clue, or any cells of its shape, can have. */
  void (*sum_range) (int size, int n_cells, int *least, int *most);
  /* What such a clue reads on the full grid @values. */
  int (*read_sum) (int size, const SudokuClue *clue, const guint8 *values);
} SudokuRuleClass;

/* A kind of unit, which a rule may bring. */
typedef struct
{
  int (*count) (const SudokuPuzzle *puzzle);
  SudokuCells (*cells) (const SudokuPuzzle *puzzle, int index);
} SudokuUnitClass;

const SudokuRuleClass *sudoku_rule_class (SudokuRule rule);

extern const SudokuRuleClass sudoku_cages_rule, sudoku_regions_rule, sudoku_diagonals_rule,
    sudoku_windows_rule, sudoku_parity_rule, sudoku_thermometer_rule, sudoku_arrow_rule,
    sudoku_white_dot_rule, sudoku_black_dot_rule, sudoku_x_rule, sudoku_v_rule, sudoku_greater_rule,
    sudoku_renban_rule, sudoku_whisper_rule, sudoku_region_sum_rule, sudoku_palindrome_rule,
    sudoku_between_rule, sudoku_entropic_rule, sudoku_quadruple_rule, sudoku_little_killer_rule,
    sudoku_sandwich_rule, sudoku_extra_region_rule, sudoku_anti_knight_rule, sudoku_anti_king_rule,
    sudoku_disjoint_groups_rule, sudoku_all_white_dots_rule, sudoku_all_black_dots_rule,
    sudoku_all_xv_rule;
extern const SudokuUnitClass sudoku_region_units, sudoku_diagonal_units, sudoku_window_units,
    sudoku_hidden_window_units, sudoku_extra_region_units, sudoku_disjoint_group_units;

/* Appends a copy of @clash for each digit that stands twice in @cells. */
void sudoku_add_repeats (GArray *clashes, SudokuClash clash, SudokuCells cells,
                         const guint8 *values);

/* Both number in the order of the first cells. */
void sudoku_renumber_regions (guint8 *regions, int n_cells);
void sudoku_renumber_cages (SudokuPuzzle *puzzle);
