/* Clues on an edge, at a corner or outside the board. The pointer aims at a place directly. The
 * keyboard aims at one beside the cursor, and Shift with an arrow chooses the side. */
#include "sudoku-compat.h"
#include "sudoku-names.h"
#include "sudoku-tool.h"

#include <glib/gi18n.h>

static int
get_clue (SudokuHand *hand)
{
  return sudoku_puzzle_find_place (sudoku_hand_puzzle (hand), &hand->place);
}

static void
follow (SudokuHand *hand)
{
  int cursor = sudoku_board_view_get_cursor (hand->board);

  if (cursor >= 0)
    hand->place
        = sudoku_place_beside (hand->rule, sudoku_hand_puzzle (hand)->size, cursor, hand->side);
}

static void
announce_place (SudokuHand *hand)
{
  const SudokuPuzzle *puzzle = sudoku_hand_puzzle (hand);
  g_autofree char *first = sudoku_cell_name (puzzle, hand->place.cells[0]);
  g_autofree char *last = sudoku_cell_name (puzzle, hand->place.cells[hand->place.n_cells - 1]);
  g_autofree char *speech = g_strdup_printf (
      /* Translators: the first %s is a rule, such as Sandwich, and the others are cells. */
      get_clue (hand) != SUDOKU_NO_CLUE ? _ ("%s from %s to %s") : _ ("%s from %s to %s: none"),
      sudoku_rule_name (hand->rule), first, last);

  sudoku_announce (GTK_WIDGET (hand->board), speech);
}

/* Sets a mark, or a clue whose numbers come later. */
static void
put (SudokuHand *hand)
{
  const SudokuRuleInfo *info = sudoku_rule_info (hand->rule);

  if (hand->place.n_cells == 0)
    return;
  if (info->has_sum || info->has_digits)
    sudoku_editor_put_blank_clue (hand->editor, &hand->place);
  else
    sudoku_editor_toggle_mark (hand->editor, &hand->place);
}

/* Enter after a sum must not take it away again. */
static void
tap (SudokuHand *hand)
{
  sudoku_editor_end_step (hand->editor);
  if (get_clue (hand) == SUDOKU_NO_CLUE
      || sudoku_rule_info (hand->rule)->shape == SUDOKU_SHAPE_EDGE)
    put (hand);
}

/* A mark needs nothing typed, so aiming at an edge sets it. */
static void
take_aim (SudokuHand *hand)
{
  sudoku_editor_end_step (hand->editor);
  if (sudoku_rule_info (hand->rule)->shape == SUDOKU_SHAPE_EDGE)
    put (hand);
}

static gboolean
key (SudokuHand *hand, guint keyval, gboolean shifted)
{
  if (!shifted || sudoku_side_of_key (keyval) < 0)
    return FALSE;
  hand->side = sudoku_side_of_key (keyval);
  follow (hand);
  take_aim (hand);
  if (hand->place.n_cells > 0)
    announce_place (hand);
  return TRUE;
}

static gboolean
is_written_at (const SudokuClue *clue, int size, double column, double row)
{
  double x;
  double y;

  sudoku_place_get_point (clue, size, &x, &y);
  return MAX (ABS (x - column), ABS (y - row)) < 0.5;
}

static void
point (SudokuHand *hand, double column, double row, gboolean is_first)
{
  int size = sudoku_hand_puzzle (hand)->size;
  SudokuClue place = sudoku_place_at_point (hand->rule, size, column, row);

  if (!is_first || place.n_cells == 0)
    return;
  hand->place = place;

  /* Two diagonals start from most points, and one that has a clue comes first. */
  if (sudoku_rule_info (hand->rule)->slanted && get_clue (hand) == SUDOKU_NO_CLUE)
    SUDOKU_FOR_EACH_CLUE (clue, sudoku_hand_puzzle (hand))
      if (clue->rule == hand->rule && clue->n_cells > 0 && is_written_at (clue, size, column, row))
        hand->place = *clue;
  sudoku_hand_steer (hand, hand->place.cells[0], SUDOKU_NO_CELLS);
  take_aim (hand);
}

static void
type (SudokuHand *hand, int digit, gboolean amends)
{
  const SudokuRuleInfo *info = sudoku_rule_info (hand->rule);

  if (hand->place.n_cells > 0 && info->has_sum)
    sudoku_editor_type_clue_sum (hand->editor, &hand->place, digit);
  else if (hand->place.n_cells > 0 && info->has_digits)
    sudoku_editor_type_clue_digit (hand->editor, &hand->place, digit, amends);
}

static void
remove_clue (SudokuHand *hand)
{
  if (get_clue (hand) != SUDOKU_NO_CLUE)
    sudoku_editor_remove_clue (hand->editor, get_clue (hand));
}

static void
turn (SudokuHand *hand)
{
  int index = get_clue (hand);

  if (index != SUDOKU_NO_CLUE)
    {
      sudoku_editor_turn_clue (hand->editor, index);
      hand->place = *sudoku_puzzle_clue (sudoku_hand_puzzle (hand), index);
    }
  else if (hand->place.n_cells > 0)
    hand->place = sudoku_place_turn (&hand->place, sudoku_hand_puzzle (hand)->size);
}

static void
decorate (SudokuHand *hand, SudokuScene *scene)
{
  gboolean is_outside = sudoku_rule_info (hand->rule)->shape == SUDOKU_SHAPE_OUTSIDE;

  scene->room_outside = is_outside;
  scene->marker = hand->place;
  if (is_outside)
    scene->peers = sudoku_clue_cell_set (&hand->place);
}

#define AIMS                                                                                       \
  .clear = remove_clue, .type = type, .tap = tap, .follow = follow, .key = key, .point = point,    \
  .decorate = decorate

const SudokuTool sudoku_edge_tool = {
  N_ ("Click an edge, or hold Shift and press an arrow. Do it again to take the mark back."),
  .buttons = { { N_ ("Turn"), turn, .needs_direction = TRUE }, { N_ ("Remove"), remove_clue } },
  AIMS,
};

const SudokuTool sudoku_corner_tool = {
  N_ ("Click a corner, or hold Shift and press an arrow. Then enter its digits."),
  SUDOKU_PAD_DIGITS,
  .buttons = { { N_ ("Fill In Later"), put } },
  AIMS,
};

const SudokuTool sudoku_outside_tool = {
  N_ ("Click beside the board, or hold Shift and press an arrow. Then enter the sum."),
  SUDOKU_PAD_FIGURES,
  .raw_digits = TRUE,
  .buttons = { { N_ ("Fill In Later"), put },
               { N_ ("Turn"), turn, .needs_direction = TRUE },
               { N_ ("Remove"), remove_clue } },
  AIMS,
};
