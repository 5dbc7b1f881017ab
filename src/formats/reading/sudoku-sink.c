#include "sudoku-sink.h"

#include "sudoku-clash.h"

#include <glib/gi18n-lib.h>

#define MAX_STRAY_LINES 1000

void
sudoku_sink_init (SudokuSink *sink)
{
  *sink = (SudokuSink){ .size = 9, .stray_lines = g_array_new (FALSE, FALSE, sizeof (guint64)) };
}

void
sudoku_sink_clear (SudokuSink *sink)
{
  g_queue_clear_full (&sink->entries, (GDestroyNotify)sudoku_entry_free);
  g_array_unref (sink->stray_lines);
  sudoku_puzzle_free (sink->last_coded);
}

static SudokuEntry *
make_entry (guint64 line, SudokuPuzzle *puzzle, GError *error)
{
  SudokuEntry entry = { puzzle, error, line };

  return g_memdup2 (&entry, sizeof entry);
}

static void
push (SudokuSink *sink, SudokuEntry *entry)
{
  g_queue_push_tail (&sink->entries, entry);
  sink->n_entries++;
}

void
sudoku_sink_add_stray (SudokuSink *sink, guint64 line)
{
  if (sink->n_entries == 0)
    sink->has_headings = TRUE;
  else if (sink->in_list && !sink->has_headings && sink->stray_lines->len < MAX_STRAY_LINES)
    g_array_append_val (sink->stray_lines, line);
}

static void
settle_strays (SudokuSink *sink, gboolean in_list)
{
  const guint64 *lines = (const guint64 *)(gconstpointer)sink->stray_lines->data;

  for (guint i = 0; in_list && i < sink->stray_lines->len; i++)
    push (sink, make_entry (lines[i], NULL,
                            g_error_new_literal (
                                SUDOKU_FORMAT_ERROR, SUDOKU_FORMAT_ERROR_INVALID,
                                _ ("This line is not a puzzle. A comment must start with #."))));
  if (sink->stray_lines->len > 0)
    g_array_set_size (sink->stray_lines, 0);
  sink->in_list = in_list;
}

/* Whether @grid is full and keeps the @givens of a board of @size. */
static gboolean
fills_in (const SudokuPuzzle *grid, const guint8 *givens, int size)
{
  if (grid->size != size)
    return FALSE;
  for (int cell = 0; cell < sudoku_puzzle_n_cells (grid); cell++)
    if (grid->givens[cell] == 0 || (givens[cell] != 0 && givens[cell] != grid->givens[cell]))
      return FALSE;
  return TRUE;
}

/* A walkthrough starts with a code and ends with the solved grid. */
static gboolean
ends_walkthrough (const SudokuSink *sink, SudokuSource source, const SudokuPuzzle *grid)
{
  const SudokuPuzzle *coded = sink->last_coded;

  return coded != NULL && (source & SUDOKU_SOURCE_ONE_LINE) == 0
         && fills_in (grid, coded->givens, coded->size) && sudoku_is_solved (coded, grid->givens);
}

static void
remember_givens (SudokuSink *sink, const SudokuPuzzle *puzzle)
{
  int n_givens = sudoku_puzzle_count_givens (puzzle);

  if (n_givens == 0 || n_givens == sudoku_puzzle_n_cells (puzzle))
    return;
  sink->last_size = puzzle->size;
  memcpy (sink->last_givens, puzzle->givens, sizeof sink->last_givens);
}

void
sudoku_sink_add_entry (SudokuSink *sink, SudokuSource source, SudokuEntry *entry)
{
  gboolean bare = (source & SUDOKU_SOURCE_BARE_DIGITS) != 0;
  gboolean is_solution;

  if (entry->error != NULL || !sudoku_check_flaws (entry->puzzle, &entry->error))
    g_clear_pointer (&entry->puzzle, sudoku_puzzle_free);
  else if (entry->claims == NULL || !entry->claims->is_drawn)
    sudoku_check_givens (entry->puzzle, &entry->error);

  bare = bare && entry->puzzle != NULL && entry->error == NULL;
  is_solution = bare
                && (fills_in (entry->puzzle, sink->last_givens, sink->last_size)
                    || ends_walkthrough (sink, source, entry->puzzle));
  sink->last_size = 0;
  g_clear_pointer (&sink->last_coded, sudoku_puzzle_free);
  if (is_solution)
    {
      sudoku_entry_free (entry);
      return;
    }

  if (bare)
    remember_givens (sink, entry->puzzle);
  if (entry->puzzle != NULL)
    sink->size = entry->puzzle->size;
  if (entry->puzzle != NULL && (source & SUDOKU_SOURCE_CODE) != 0)
    sink->last_coded = sudoku_puzzle_copy (entry->puzzle);
  settle_strays (sink, (source & SUDOKU_SOURCE_ONE_LINE) != 0);
  push (sink, entry);
}

void
sudoku_sink_add (SudokuSink *sink, guint64 line, SudokuSource source, SudokuPuzzle *puzzle,
                 GError *error)
{
  sudoku_sink_add_entry (sink, source, make_entry (line, puzzle, error));
}
