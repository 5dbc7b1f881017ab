#include "sudoku-tool.h"

void
sudoku_hand_steer (SudokuHand *hand, int cursor, SudokuCells selection)
{
  gboolean was_steering = hand->is_steering;

  hand->is_steering = TRUE;
  sudoku_board_view_select_cell (hand->board, cursor);
  sudoku_board_view_set_selection (hand->board, selection);
  hand->is_steering = was_steering;
}

int
sudoku_side_of_key (guint keyval)
{
  static const guint arrows[] = { GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left };

  for (int side = 0; side < SUDOKU_N_SIDES; side++)
    if (keyval == arrows[side])
      return side;
  return -1;
}

int
sudoku_hand_clue_at_cursor (const SudokuHand *hand)
{
  const SudokuPuzzle *puzzle = sudoku_hand_puzzle (hand);
  int cursor = sudoku_board_view_get_cursor (hand->board);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = sudoku_puzzle_n_clues (puzzle) - 1; i >= 0 && cursor >= 0; i--)
    {
      const SudokuClue *clue = sudoku_puzzle_clue (puzzle, i);

      if (clue->rule == hand->rule && memchr (clue->cells, cursor, clue->n_cells) != NULL)
        g_array_append_val (found, i);
    }
  return found->len > 0 ? g_array_index (found, int, hand->n_passed % found->len) : SUDOKU_NO_CLUE;
}

SudokuSymmetry
sudoku_editor_settings_get_symmetry (GSettings *settings)
{
  g_autofree char *id = g_settings_get_string (settings, "editor-symmetry");
  SudokuSymmetry symmetry = 0;

  if (!g_settings_get_boolean (settings, "editor-symmetric-erase"))
    return SUDOKU_SYMMETRY_NONE;
  while (symmetry < SUDOKU_SYMMETRY_NONE && !g_str_equal (id, sudoku_symmetry_id (symmetry)))
    symmetry++;
  return symmetry;
}

void
sudoku_editor_settings_set_symmetry (GSettings *settings, SudokuSymmetry symmetry)
{
  if (symmetry != SUDOKU_SYMMETRY_NONE)
    g_settings_set_string (settings, "editor-symmetry", sudoku_symmetry_id (symmetry));
  g_settings_set_boolean (settings, "editor-symmetric-erase", symmetry != SUDOKU_SYMMETRY_NONE);
}
