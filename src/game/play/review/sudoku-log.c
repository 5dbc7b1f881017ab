#include "sudoku-log.h"

void
sudoku_log_init (SudokuLog *log)
{
  log->entries = g_array_new (FALSE, FALSE, sizeof (SudokuLogEntry));
  sudoku_history_init (&log->changes);
}

SudokuLog
sudoku_log_copy (const SudokuLog *log)
{
  return (SudokuLog){ g_array_copy (log->entries), sudoku_history_copy (&log->changes) };
}

void
sudoku_log_clear (SudokuLog *log)
{
  g_clear_pointer (&log->entries, g_array_unref);
  sudoku_history_clear (&log->changes);
}

void
sudoku_log_append (SudokuLog *log, SudokuLogEntry entry, const SudokuCellState *states,
                   guint n_states)
{
  g_array_append_val (log->entries, entry);
  sudoku_history_append (&log->changes, states, n_states);
  log->changes.n_done++;
}

void
sudoku_log_record (SudokuLog *log, SudokuLogEntry entry, const SudokuBoard *before,
                   SudokuCells cells)
{
  g_array_append_val (log->entries, entry);
  sudoku_history_record (&log->changes, before, cells);
}

void
sudoku_log_drop_last (SudokuLog *log)
{
  g_array_set_size (log->entries, --log->changes.n_done);
  sudoku_history_drop_redo (&log->changes);
}

void
sudoku_log_recall (SudokuLog *log, const SudokuHistory *history, gint64 milliseconds)
{
  for (guint move = 0; move < history->n_done; move++)
    {
      guint n_states;
      const SudokuCellState *states = sudoku_history_get_move (history, move, &n_states);

      sudoku_log_append (log, (SudokuLogEntry){ milliseconds, SUDOKU_CAUSE_UNKNOWN }, states,
                         n_states);
    }
}
