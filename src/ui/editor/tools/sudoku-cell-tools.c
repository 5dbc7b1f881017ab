/* The tools that work on the selected cells. */
#include "sudoku-tool.h"

#include <glib/gi18n.h>

/* Cages */

static SudokuCells
get_cage (SudokuHand *hand)
{
  return sudoku_editor_cage_for (hand->editor, sudoku_hand_selection (hand));
}

static void
move_past_cage (SudokuHand *hand, SudokuCells cage)
{
  int next = sudoku_editor_next_cell_without_sum (hand->editor, sudoku_cells_first (cage));

  sudoku_editor_end_step (hand->editor);
  if (next >= 0)
    sudoku_board_view_select_cell (hand->board, next);
}

static void
type_sum (SudokuHand *hand, int digit, gboolean amends)
{
  SudokuCells cage = get_cage (hand);

  if (sudoku_editor_type_sum (hand->editor, cage, digit))
    move_past_cage (hand, cage);
}

static void
press_sum (SudokuHand *hand, int sum)
{
  SudokuCells cage = get_cage (hand);

  sudoku_editor_set_cage (hand->editor, cage, sum);
  move_past_cage (hand, cage);
}

static void
drop_sum (SudokuHand *hand)
{
  sudoku_editor_set_cage (hand->editor, get_cage (hand), 0);
}

static void
remove_cages (SudokuHand *hand)
{
  sudoku_editor_remove_cages (hand->editor, sudoku_hand_selection (hand));
}

/* A drag across other cages breaks them up only once it gets a sum. */
static void
drop_cage (SudokuHand *hand)
{
  const SudokuPuzzle *puzzle = sudoku_hand_puzzle (hand);
  SudokuCells cells = sudoku_hand_selection (hand);

  SUDOKU_FOR_EACH_CELL (cell, cells)
    if (puzzle->cage_of[cell] != SUDOKU_NO_CAGE)
      return;
  if (sudoku_cells_count (cells) <= puzzle->size)
    sudoku_editor_set_cage (hand->editor, cells, 0);
}

const SudokuTool sudoku_cages_tool = {
  N_ ("Drag over a cage, or hold Shift and use the arrows. Then enter its sum."),
  SUDOKU_PAD_SUMS,
  .raw_digits = TRUE,
  .buttons = { { N_ ("No Sum"), drop_sum }, { N_ ("Remove Cage"), remove_cages } },
  .clear = remove_cages,
  .type = type_sum,
  .press = press_sum,
  .drop = drop_cage,
};

/* Regions */

static void
reset_regions (SudokuHand *hand)
{
  sudoku_editor_reset_regions (hand->editor, sudoku_hand_selection (hand));
}

static void
type_region (SudokuHand *hand, int digit, gboolean amends)
{
  sudoku_editor_paint_region (hand->editor, sudoku_hand_selection (hand), digit - 1, amends);
}

static void
extend_region (SudokuHand *hand)
{
  SudokuCells cells = sudoku_hand_selection (hand);

  if (sudoku_cells_has (&cells, hand->drag_start))
    type_region (hand, sudoku_hand_puzzle (hand)->regions[hand->drag_start] + 1, FALSE);
}

static void
number_regions (SudokuHand *hand, SudokuScene *scene)
{
  scene->marked = SUDOKU_NO_CELLS;
  for (int cell = 0; cell < sudoku_puzzle_n_cells (scene->puzzle); cell++)
    {
      scene->corner_notes[cell] = sudoku_digit_bit (scene->puzzle->regions[cell] + 1);
      scene->centre_notes[cell] = 0;
    }
}

const SudokuTool sudoku_regions_tool = {
  N_ ("Drag from a region to extend it, or select cells and enter a region’s number."),
  SUDOKU_PAD_DIGITS,
  .clear = reset_regions,
  .type = type_region,
  .drop = extend_region,
  .decorate = number_regions,
};

/* Parity */

static void
type_parity (SudokuHand *hand, int digit, gboolean amends)
{
  sudoku_editor_set_parity (hand->editor, sudoku_hand_selection (hand),
                            digit % 2 == 0 ? SUDOKU_PARITY_EVEN : SUDOKU_PARITY_ODD);
}

static void
mark_even (SudokuHand *hand)
{
  type_parity (hand, 2, FALSE);
}

static void
mark_odd (SudokuHand *hand)
{
  type_parity (hand, 1, FALSE);
}

static void
unmark (SudokuHand *hand)
{
  sudoku_editor_set_parity (hand->editor, sudoku_hand_selection (hand), SUDOKU_PARITY_ANY);
}

static void
cycle_parity (SudokuHand *hand)
{
  SudokuParity parity
      = sudoku_hand_puzzle (hand)->parity[sudoku_board_view_get_cursor (hand->board)];

  sudoku_editor_set_parity (hand->editor, sudoku_hand_selection (hand),
                            (parity + 1) % (SUDOKU_PARITY_ODD + 1));
}

static gboolean
parity_key (SudokuHand *hand, guint keyval, gboolean shifted)
{
  if (keyval != GDK_KEY_e && keyval != GDK_KEY_o)
    return FALSE;
  type_parity (hand, keyval == GDK_KEY_e ? 2 : 1, FALSE);
  return TRUE;
}

const SudokuTool sudoku_parity_tool = {
  /* Translators: the keys are E and O in every language. */
  N_ ("Click a cell to change its mark, or press E or O."),
  .buttons = { { N_ ("Even"), mark_even }, { N_ ("Odd"), mark_odd }, { N_ ("No Mark"), unmark } },
  .clear = unmark,
  .type = type_parity,
  .tap = cycle_parity,
  .key = parity_key,
};

/* Any other clue on a set of cells. Its cells need not touch, so each tap adds one. */

static void
put_cells (SudokuHand *hand)
{
  SudokuCells cells = sudoku_hand_selection (hand);
  SudokuClue clue = { hand->rule };
  int least;
  int most;

  sudoku_rule_cell_range (hand->rule, sudoku_hand_puzzle (hand)->size, &least, &most);
  if (sudoku_cells_count (cells) < least || sudoku_cells_count (cells) > most)
    return;
  SUDOKU_FOR_EACH_CELL (cell, cells)
    clue.cells[clue.n_cells++] = cell;
  sudoku_editor_put_blank_clue (hand->editor, &clue);
  sudoku_hand_steer (hand, sudoku_board_view_get_cursor (hand->board), SUDOKU_NO_CELLS);
}

static void
remove_cells (SudokuHand *hand)
{
  int index = sudoku_hand_clue_at_cursor (hand);

  if (index != SUDOKU_NO_CLUE)
    sudoku_editor_remove_clue (hand->editor, index);
  sudoku_hand_steer (hand, sudoku_board_view_get_cursor (hand->board), SUDOKU_NO_CELLS);
}

static void
light_cells (SudokuHand *hand, SudokuScene *scene)
{
  scene->lit_clue = sudoku_hand_clue_at_cursor (hand) + 1;
}

const SudokuTool sudoku_cells_tool = {
  N_ ("Select as many cells as a row has, and choose Add or press Enter."),
  .adds_cells = TRUE,
  .buttons = { { N_ ("Add"), put_cells }, { N_ ("Remove"), remove_cells } },
  .clear = remove_cells,
  .tap = put_cells,
  .drop = put_cells,
  .decorate = light_cells,
};
