/* The generator's table of rules. A switch needs no row. */
#include "sudoku-laying.h"

static const SudokuLaying rows[SUDOKU_N_RULES] = {
  [SUDOKU_RULE_REGIONS] = { .draw = sudoku_draw_regions, .is_frame = TRUE },
  /* A Killer opens with a run of cage combinations, and its attempts are the longest. */
  [SUDOKU_RULE_CAGES]
  = { .choose = sudoku_attempt_choose_cages, .longer_run = 20, .attempts = 1200 },
  [SUDOKU_RULE_PARITY] = { .lay = sudoku_lay_parity },
};

const SudokuLaying *
sudoku_laying (SudokuRule rule)
{
  return &rows[rule];
}
