#include "sudoku-history.h"

SudokuCellState
sudoku_board_get_cell (const SudokuBoard *board, int cell)
{
  return (SudokuCellState){ .cell = cell,
                            .value = board->values[cell],
                            .colour = board->colours[cell],
                            .corner = board->corner[cell],
                            .centre = board->centre[cell],
                            .ruled_out = board->ruled_out[cell],
                            .marks = board->marks[cell] };
}

void
sudoku_board_set_cell (SudokuBoard *board, SudokuCellState state)
{
  board->values[state.cell] = state.value;
  board->colours[state.cell] = state.colour;
  board->corner[state.cell] = state.corner;
  board->centre[state.cell] = state.centre;
  board->ruled_out[state.cell] = state.ruled_out;
  board->marks[state.cell] = state.marks;
}

SudokuCells
sudoku_board_differences (const SudokuBoard *a, const SudokuBoard *b)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (int cell = 0; cell < SUDOKU_MAX_CELLS; cell++)
    if (a->values[cell] != b->values[cell] || a->colours[cell] != b->colours[cell]
        || a->corner[cell] != b->corner[cell] || a->centre[cell] != b->centre[cell]
        || a->ruled_out[cell] != b->ruled_out[cell]
        || !sudoku_marks_equal (&a->marks[cell], &b->marks[cell]))
      sudoku_cells_add (&cells, cell);
  return cells;
}

void
sudoku_history_init (SudokuHistory *history)
{
  history->states = g_array_new (FALSE, FALSE, sizeof (SudokuCellState));
  history->starts = g_array_new (FALSE, FALSE, sizeof (guint));
  history->n_done = 0;
}

SudokuHistory
sudoku_history_copy (const SudokuHistory *history)
{
  return (SudokuHistory){ g_array_copy (history->states), g_array_copy (history->starts),
                          history->n_done };
}

void
sudoku_history_clear (SudokuHistory *history)
{
  g_clear_pointer (&history->states, g_array_unref);
  g_clear_pointer (&history->starts, g_array_unref);
}

static guint
move_start (const SudokuHistory *history, guint move)
{
  return move < history->starts->len ? g_array_index (history->starts, guint, move)
                                     : history->states->len;
}

const SudokuCellState *
sudoku_history_get_move (const SudokuHistory *history, guint move, guint *n_states)
{
  *n_states = move_start (history, move + 1) - move_start (history, move);
  if (*n_states == 0)
    return NULL;
  return &g_array_index (history->states, SudokuCellState, move_start (history, move));
}

void
sudoku_history_append (SudokuHistory *history, const SudokuCellState *states, guint n_states)
{
  g_array_append_val (history->starts, history->states->len);
  g_array_append_vals (history->states, states, n_states);
}

void
sudoku_history_drop_redo (SudokuHistory *history)
{
  g_array_set_size (history->states, move_start (history, history->n_done));
  g_array_set_size (history->starts, history->n_done);
}

void
sudoku_history_record (SudokuHistory *history, const SudokuBoard *before, SudokuCells cells)
{
  SudokuCellState states[SUDOKU_MAX_CELLS];
  guint n_states = 0;

  SUDOKU_FOR_EACH_CELL (cell, cells)
    states[n_states++] = sudoku_board_get_cell (before, cell);
  sudoku_history_drop_redo (history);
  sudoku_history_append (history, states, n_states);
  history->n_done++;
}

static SudokuCells
swap_move (SudokuHistory *history, guint move, SudokuBoard *board)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (guint i = move_start (history, move); i < move_start (history, move + 1); i++)
    {
      SudokuCellState *kept = &g_array_index (history->states, SudokuCellState, i);
      SudokuCellState shown = sudoku_board_get_cell (board, kept->cell);

      sudoku_board_set_cell (board, *kept);
      sudoku_cells_add (&cells, kept->cell);
      *kept = shown;
    }
  return cells;
}

SudokuCells
sudoku_history_undo (SudokuHistory *history, SudokuBoard *board)
{
  return swap_move (history, --history->n_done, board);
}

SudokuCells
sudoku_history_redo (SudokuHistory *history, SudokuBoard *board)
{
  return swap_move (history, history->n_done++, board);
}

SudokuCells
sudoku_history_get_cells (const SudokuHistory *history, guint move)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (guint i = move_start (history, move); i < move_start (history, move + 1); i++)
    sudoku_cells_add (&cells, g_array_index (history->states, SudokuCellState, i).cell);
  return cells;
}

void
sudoku_history_look_back (const SudokuHistory *history, guint move, SudokuBoard *board)
{
  guint n_states;
  const SudokuCellState *states = sudoku_history_get_move (history, move, &n_states);

  for (guint i = 0; i < n_states; i++)
    sudoku_board_set_cell (board, states[i]);
}
