/* Any clue along a line. The hand's place is the line being drawn. */
#include "sudoku-tool.h"

#include <glib/gi18n.h>
#include <math.h>

/* A line enters a cell only this near to its middle, so that it can pass a corner diagonally. */
#define REACH 0.42

static void
begin_line (SudokuHand *hand, int cell)
{
  sudoku_editor_end_step (hand->editor);
  hand->place = (SudokuClue){ hand->rule, .n_cells = 1, .cells = { cell } };
}

static void
draw_to (SudokuHand *hand, int cell)
{
  if (!sudoku_line_step (&hand->place, sudoku_hand_puzzle (hand)->size, cell))
    return;
  hand->n_passed = 0;
  hand->is_steering = TRUE;
  sudoku_editor_draw_line (hand->editor, &hand->place);
  hand->is_steering = FALSE;

  /* Until the line is long enough to be drawn, the selection stands in for it. */
  sudoku_hand_steer (hand, cell,
                     hand->place.n_cells < sudoku_rule_info (hand->rule)->min_cells
                         ? sudoku_clue_cell_set (&hand->place)
                         : sudoku_cells_of (cell));
}

static void
draw_by (SudokuHand *hand, int down, int across)
{
  int size = sudoku_hand_puzzle (hand)->size;
  int cursor = MAX (sudoku_board_view_get_cursor (hand->board), 0);
  int row = cursor / size + down;
  int column = cursor % size + across;

  if (hand->place.n_cells == 0)
    begin_line (hand, cursor);
  if (row >= 0 && row < size && column >= 0 && column < size)
    draw_to (hand, row * size + column);
}

/* Ends the line; or between lines, goes on to the next one through the cursor. */
static void
tap (SudokuHand *hand)
{
  int cursor = sudoku_board_view_get_cursor (hand->board);

  hand->n_passed += hand->place.n_cells <= 1;
  hand->place.n_cells = 0;
  sudoku_hand_steer (hand, cursor, sudoku_cells_of (cursor));
}

/* The digits lie round the 5 as on a keypad. */
static void
type (SudokuHand *hand, int digit, gboolean amends)
{
  if (digit != 0 && digit != 5)
    draw_by (hand, 1 - (digit - 1) / 3, (digit - 1) % 3 - 1);
  else if (sudoku_board_view_get_cursor (hand->board) >= 0)
    tap (hand);
}

static gboolean
key (SudokuHand *hand, guint keyval, gboolean shifted)
{
  static const int digits[SUDOKU_N_SIDES] = { 8, 6, 2, 4 };
  int side = sudoku_side_of_key (keyval);

  if (shifted && side >= 0)
    type (hand, digits[side], FALSE);
  else if (keyval == GDK_KEY_BackSpace && hand->place.n_cells > 1)
    draw_to (hand, hand->place.cells[hand->place.n_cells - 2]);
  else
    return FALSE;
  return TRUE;
}

static void
point (SudokuHand *hand, double column, double row, gboolean is_first)
{
  int size = sudoku_hand_puzzle (hand)->size;
  gboolean is_on_board = MIN (column, row) >= 0 && MAX (column, row) < size;
  int cell = (int)row * size + (int)column;

  if (is_first)
    hand->place.n_cells = 0;
  if (is_on_board && is_first)
    {
      hand->n_passed = cell == sudoku_board_view_get_cursor (hand->board) ? hand->n_passed + 1 : 0;
      begin_line (hand, cell);
      sudoku_hand_steer (hand, cell, sudoku_cells_of (cell));
    }
  else if (is_on_board && hand->place.n_cells > 0
           && hypot (column - floor (column) - 0.5, row - floor (row) - 0.5) <= REACH)
    draw_to (hand, cell);
}

/* Applies @change to the line on the cursor. */
static void
change_line (SudokuHand *hand, void (*change) (SudokuEditor *editor, int index))
{
  int cursor = sudoku_board_view_get_cursor (hand->board);
  int index = sudoku_hand_clue_at_cursor (hand);

  if (index == SUDOKU_NO_CLUE)
    return;
  change (hand->editor, index);
  sudoku_hand_steer (hand, cursor, sudoku_cells_of (cursor));
}

static void
remove_line (SudokuHand *hand)
{
  change_line (hand, sudoku_editor_remove_clue);
}

static void
turn_line (SudokuHand *hand)
{
  change_line (hand, sudoku_editor_turn_clue);
}

static void
decorate (SudokuHand *hand, SudokuScene *scene)
{
  scene->lit_clue = sudoku_hand_clue_at_cursor (hand) + 1;
}

const SudokuTool sudoku_line_tool = {
  N_ ("Drag along the line, or hold Shift and use the arrows. The digits draw in the eight "
      "directions of a keypad."),
  .raw_digits = TRUE,
  .buttons
  = { { N_ ("Turn"), turn_line, .needs_direction = TRUE }, { N_ ("Remove"), remove_line } },
  .clear = remove_line,
  .type = type,
  .tap = tap,
  .key = key,
  .point = point,
  .decorate = decorate,
};
