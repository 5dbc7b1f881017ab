/* Dots, letters and signs on the edge between two cells. */
#include "sudoku-rule-class.h"

static gboolean
are_consecutive (int size, int first, int second)
{
  return ABS (first - second) == 1;
}

static gboolean
are_double (int size, int first, int second)
{
  return first == 2 * second || second == 2 * first;
}

static gboolean
make_ten (int size, int first, int second)
{
  return first + second == 10;
}

static gboolean
make_five (int size, int first, int second)
{
  return first + second == 5;
}

static gboolean
falls (int size, int first, int second)
{
  return first > second;
}

const SudokuRuleClass sudoku_white_dot_rule = {
  { "white-dot", SUDOKU_SHAPE_EDGE, .needs_numbers = TRUE },
  .relates = are_consecutive,
  .add_parts = sudoku_parts_add_neighbours,
};

const SudokuRuleClass sudoku_black_dot_rule = {
  { "black-dot", SUDOKU_SHAPE_EDGE, .needs_numbers = TRUE },
  .relates = are_double,
  .add_parts = sudoku_parts_add_neighbours,
};

const SudokuRuleClass sudoku_x_rule = {
  { "x", SUDOKU_SHAPE_EDGE, .needs_numbers = TRUE },
  .relates = make_ten,
  .add_parts = sudoku_parts_add_neighbours,
};

const SudokuRuleClass sudoku_v_rule = {
  { "v", SUDOKU_SHAPE_EDGE, .needs_numbers = TRUE },
  .relates = make_five,
  .add_parts = sudoku_parts_add_neighbours,
};

const SudokuRuleClass sudoku_greater_rule = {
  { "greater", SUDOKU_SHAPE_EDGE, .directed = TRUE, .needs_numbers = TRUE },
  .relates = falls,
  .add_parts = sudoku_parts_add_neighbours,
};
