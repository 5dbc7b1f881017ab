/* Givens. With the setting "editor-advance" they are typed like text. */
#include "sudoku-tool.h"

#include <glib/gi18n.h>

static gboolean
types_like_text (SudokuHand *hand)
{
  return g_settings_get_boolean (hand->settings, "editor-advance")
         && sudoku_cells_is_one (sudoku_hand_selection (hand));
}

static gboolean
is_on_a_given (SudokuHand *hand)
{
  SUDOKU_FOR_EACH_CELL (cell, sudoku_hand_selection (hand))
    if (sudoku_hand_puzzle (hand)->givens[cell] != 0)
      return TRUE;
  return FALSE;
}

static void
advance (SudokuHand *hand, int stride)
{
  int next = sudoku_cells_first (sudoku_hand_selection (hand)) + stride;

  hand->after_one = FALSE;
  if (types_like_text (hand) && next >= 0
      && next < sudoku_puzzle_n_cells (sudoku_hand_puzzle (hand)))
    sudoku_board_view_select_cell (hand->board, next);
}

static void
erase (SudokuHand *hand)
{
  hand->after_one = FALSE;
  sudoku_editor_erase_givens (hand->editor, sudoku_hand_selection (hand),
                              sudoku_editor_settings_get_symmetry (hand->settings));
}

/* A typed blank keeps no symmetry, or it would erase what was typed before. */
static void
type_blank (SudokuHand *hand)
{
  if (!types_like_text (hand))
    {
      erase (hand);
      return;
    }
  if (hand->after_one)
    advance (hand, 1);
  sudoku_editor_erase_givens (hand->editor, sudoku_hand_selection (hand), SUDOKU_SYMMETRY_NONE);
  advance (hand, 1);
}

static void
type (SudokuHand *hand, int digit, gboolean amends)
{
  if (hand->after_one && !amends)
    advance (hand, 1);
  sudoku_editor_set_givens (hand->editor, sudoku_hand_selection (hand), digit, amends);
  if (digit == 1 && sudoku_hand_puzzle (hand)->size > 9)
    hand->after_one = TRUE;
  else
    advance (hand, 1);
}

static void
press (SudokuHand *hand, int number)
{
  if (number == 0 && is_on_a_given (hand))
    {
      erase (hand);
      return;
    }
  if (number != 0)
    sudoku_editor_set_givens (hand->editor, sudoku_hand_selection (hand), number, FALSE);
  advance (hand, 1);
}

static gboolean
key (SudokuHand *hand, guint keyval, gboolean shifted)
{
  if (keyval == GDK_KEY_BackSpace && !is_on_a_given (hand))
    advance (hand, -1);

  if (keyval == GDK_KEY_space && hand->after_one)
    advance (hand, 1);
  else if (keyval == GDK_KEY_space || keyval == GDK_KEY_period)
    type_blank (hand);
  else if (keyval == GDK_KEY_BackSpace || keyval == GDK_KEY_Delete)
    erase (hand);
  else
    return FALSE;
  return TRUE;
}

const SudokuTool sudoku_givens_tool = {
  N_ ("Type row by row, with Space, 0 or a dot for a blank."),
  SUDOKU_PAD_DIGITS,
  .clear = type_blank,
  .type = type,
  .press = press,
  .key = key,
};
