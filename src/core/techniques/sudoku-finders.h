/* The finders of the techniques. One that serves several tells them apart by @order, which the
 * table of techniques supplies. Private to the engine. */
#pragma once

#include "sudoku-search.h"

typedef void SudokuFinder (SudokuSearch *search, int order);

SudokuFinder sudoku_find_full_house;
SudokuFinder sudoku_find_hidden_single_in_region;
SudokuFinder sudoku_find_hidden_single_elsewhere;
SudokuFinder sudoku_find_naked_single;
SudokuFinder sudoku_find_hidden_window;

SudokuFinder sudoku_find_cage_last_cell;
SudokuFinder sudoku_find_cage_combination;
SudokuFinder sudoku_find_cage_locked;
SudokuFinder sudoku_find_cage_must_use;
SudokuFinder sudoku_find_rule_45; /* the order is the most open cells */

SudokuFinder sudoku_find_clue_last_cell;
SudokuFinder sudoku_find_clue_combination;
SudokuFinder sudoku_find_clue_triple;
SudokuFinder sudoku_find_clue_long;
SudokuFinder sudoku_find_clue_locked;
SudokuFinder sudoku_find_clue_pointing;
SudokuFinder sudoku_find_clue_must_use;
void sudoku_step_set_part (SudokuStep *step, const SudokuLayout *layout, int index);

SudokuFinder sudoku_find_locked_candidates;
SudokuFinder sudoku_find_law_of_leftovers;

/* The order is the number of cells or lines. */
SudokuFinder sudoku_find_naked_subset;
SudokuFinder sudoku_find_hidden_subset;
SudokuFinder sudoku_find_fish;
SudokuFinder sudoku_find_finned_fish;

SudokuFinder sudoku_find_two_links; /* the kind is the search's technique */
SudokuFinder sudoku_find_empty_rectangle;

SudokuFinder sudoku_find_pivot_wing; /* the order is the pivot's number of candidates */
SudokuFinder sudoku_find_w_wing;

SudokuFinder sudoku_find_wxyz_wing;
SudokuFinder sudoku_find_als_xz;

/* The order of a chain says which strong links it may use. */
enum
{
  SUDOKU_LINKS_IN_UNITS = 1 << 0,
  SUDOKU_LINKS_IN_CELLS = 1 << 1,
  SUDOKU_LINKS_MIXED = SUDOKU_LINKS_IN_UNITS | SUDOKU_LINKS_IN_CELLS,
};
SudokuFinder sudoku_find_chain;
SudokuFinder sudoku_find_grouped_chain; /* the order says whether it takes almost locked sets */
SudokuFinder sudoku_find_sue_de_coq;

/* These three know how a swap of digits bears on the following rules, and find nothing under
 * others.
 */
#define SUDOKU_RULES_FOR_UNIQUENESS                                                                \
  (SUDOKU_HAS (REGIONS) | SUDOKU_HAS (CAGES) | SUDOKU_HAS (DIAGONALS) | SUDOKU_HAS (WINDOWS)       \
   | SUDOKU_HAS (PARITY))
SudokuFinder sudoku_find_unique_rectangle;
SudokuFinder sudoku_find_hidden_rectangle;
SudokuFinder sudoku_find_bug;

SudokuFinder sudoku_find_forcing_chain;
SudokuFinder sudoku_find_reveal;

/* Tries just the live candidate @only, or all for NULL. */
void sudoku_find_forcing_chain_against (SudokuSearch *search, const SudokuCandidate *only);
