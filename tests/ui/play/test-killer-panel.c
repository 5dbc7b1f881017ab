#include "sudoku-killer-panel.h"
#include "sudoku-test-game.h"
#include "sudoku-test-ui.h"

static void
select_cells (GtkWidget *panel, const SudokuPuzzle *puzzle, SudokuCells cells)
{
  SudokuBoard board;

  sudoku_board_init (&board, puzzle);
  sudoku_killer_panel_update (SUDOKU_KILLER_PANEL (panel), puzzle, &board, cells);
}

static void
note_cells (SudokuCells *noted, const SudokuCells *cells)
{
  *noted = *cells;
}

static void
test_lines (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_test_puzzle_from_record (SUDOKU_TEST_TINY_KILLER);
  GtkWidget *panel = sudoku_killer_panel_new ();
  GtkWindow *window = sudoku_test_show (panel, 300, 200);
  SudokuCells asked = SUDOKU_NO_CELLS;
  gboolean handled = FALSE;
  GtkLabel *line;

  select_cells (panel, puzzle, SUDOKU_CELLS (4));
  line = sudoku_test_find_text (panel, "5 in 2 cells:  23  14");
  g_assert_nonnull (line);
  g_assert_true (g_pattern_match_simple ("*23*strikethrough*14*", gtk_label_get_label (line)));

  g_signal_connect_swapped (panel, "select-cells", G_CALLBACK (note_cells), &asked);
  line = sudoku_test_find_text (panel, "Row 2, sticking out: r1c3 + r1c4 + r3c1\u00a0=\u00a09");
  g_signal_emit_by_name (line, "activate-link", "cells", &handled);
  SUDOKU_TEST_WAIT_UNTIL (sudoku_cells_any (asked));
  g_assert_true (handled && sudoku_cells_equal (asked, SUDOKU_CELLS (2, 3, 8)));

  select_cells (panel, puzzle, SUDOKU_CELLS (4, 8, 14, 15));
  g_assert_nonnull (sudoku_test_find_text (panel, "The 4 selected cells add up to 8."));
  g_assert_null (sudoku_test_find_text (panel, "in 2 cells"));

  select_cells (panel, puzzle, SUDOKU_NO_CELLS);
  g_assert_null (sudoku_test_find_type (panel, GTK_TYPE_LABEL));
  gtk_window_destroy (window);
}

static void
test_large_digits (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (12);
  GtkWidget *panel = sudoku_killer_panel_new ();
  GtkWindow *window = sudoku_test_show (panel, 300, 200);

  sudoku_puzzle_add_cage (puzzle, SUDOKU_CELLS (0, 1), 23);
  select_cells (panel, puzzle, SUDOKU_CELLS (0));
  g_assert_nonnull (sudoku_test_find_text (panel, "11+12"));
  sudoku_killer_panel_set_notation (SUDOKU_KILLER_PANEL (panel), SUDOKU_NOTATION_LETTERS);
  select_cells (panel, puzzle, SUDOKU_CELLS (0));
  g_assert_nonnull (sudoku_test_find_text (panel, "BC"));
  gtk_window_destroy (window);
}

static void
test_clues (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_test_puzzle_from_record (
      "{\"size\":6,\"rules\":[{\"rule\":\"arrow\",\"cells\":[0,1,2,3]},"
      "{\"rule\":\"sandwich\",\"cells\":[1,7,13,19,25,31],\"sum\":7},"
      "{\"rule\":\"little-killer\",\"cells\":[1,6],\"sum\":5}]}");
  GtkWidget *panel = sudoku_killer_panel_new ();
  GtkWindow *window = sudoku_test_show (panel, 300, 200);

  select_cells (panel, puzzle, SUDOKU_CELLS (1));
  g_assert_nonnull (sudoku_test_find_text (panel, "Arrow, 3 open cells  123"));
  g_assert_nonnull (sudoku_test_find_text (panel, "Column 2, sandwich of 7:  25  34"));
  g_assert_nonnull (sudoku_test_find_text (panel, "Little Killer, 5 in 2 cells  14  23"));
  select_cells (panel, puzzle, SUDOKU_CELLS (35));
  g_assert_null (sudoku_test_find_type (panel, GTK_TYPE_LABEL));
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  sudoku_test_ui_init (&argc, &argv);
  g_test_add_func ("/killer-panel/lines", test_lines);
  g_test_add_func ("/killer-panel/large-digits", test_large_digits);
  g_test_add_func ("/killer-panel/clues", test_clues);
  return g_test_run ();
}
