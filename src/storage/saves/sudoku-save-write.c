#include "sudoku-record.h"
#include "sudoku-save-format.h"

const char *
sudoku_save_aid_id (int index)
{
  static const char *const ids[] = { "hint", "reveal", "replay", "head-start" };

  return index < (int)G_N_ELEMENTS (ids) ? ids[index] : NULL;
}

const char *
sudoku_save_cause_id (SudokuCause cause)
{
  static const char *const ids[SUDOKU_N_CAUSES] = { "move", "return", "hint", "reveal", "unknown" };

  return ids[cause];
}

/* Leaves the first line open. */
static GString *
begin_save (const char *kind, gint64 saved_at, const SudokuPuzzle *puzzle)
{
  GString *text = g_string_new ("{");

  sudoku_json_add_number (text, "version", SUDOKU_SAVE_VERSION);
  sudoku_json_add_string (text, "kind", kind);
  sudoku_json_add_number (text, "saved-at", MAX (saved_at, 0));
  sudoku_json_add_key (text, "puzzle");
  sudoku_record_append (text, puzzle);
  return text;
}

static void
append_cell (GString *text, SudokuCellState state)
{
  sudoku_json_separate (text);
  g_string_append_printf (text, "[%d,%d,%d,%d,%d,%d]", state.cell, state.value, state.corner,
                          state.centre, state.colour, state.ruled_out);
}

static void
append_cells (GString *text, const SudokuHistory *history, guint move)
{
  guint n_states;
  const SudokuCellState *states = sudoku_history_get_move (history, move, &n_states);

  g_string_append_c (text, '[');
  for (guint i = 0; i < n_states; i++)
    append_cell (text, states[i]);
  g_string_append_c (text, ']');
}

static void append_item (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
append_item (GString *text, const char *format, ...)
{
  va_list arguments;

  sudoku_json_separate (text);
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

/* @place is a cell of a board, or counts the cells of all the moves. */
static void
append_marks (GString *text, guint place, const SudokuMarks *marks)
{
  if (marks->covered_corner != 0 || marks->covered_centre != 0)
    append_item (text, "[%u,\"covered\",%d,%d]", place, marks->covered_corner,
                 marks->covered_centre);
  for (int i = 0; i < SUDOKU_MAX_SIZE; i++)
    if (marks->note_colours[i] != 0)
      append_item (text, "[%u,\"colour\",%d,%d]", place, i + 1, marks->note_colours[i]);
  for (int i = 0; i < SUDOKU_LINKS_PER_CELL; i++)
    if (marks->links[i].digit != 0)
      append_item (text, "[%u,\"link\",%d,%d,%d,%d,%d]", place, i, marks->links[i].digit,
                   marks->links[i].to_cell, marks->links[i].to_digit, marks->links[i].strong);
  for (int i = 0; i < SUDOKU_CROSSED_PER_CELL; i++)
    if (marks->crossed[i] != 0)
      append_item (text, "[%u,\"crossed\",%d,%d]", place, i, marks->crossed[i]);
}

static void
add_move_marks (GString *text, const GArray *states)
{
  sudoku_json_add_key (text, "move-marks");
  g_string_append_c (text, '[');
  for (guint i = 0; i < states->len; i++)
    append_marks (text, i, &g_array_index (states, SudokuCellState, i).marks);
  g_string_append_c (text, ']');
}

static void
add_log (GString *text, const SudokuLog *log)
{
  sudoku_json_add_key (text, "log");
  g_string_append_c (text, '[');
  for (guint i = 0; i < log->entries->len; i++)
    {
      SudokuLogEntry entry = g_array_index (log->entries, SudokuLogEntry, i);

      sudoku_json_separate (text);
      g_string_append_printf (text, "[%" G_GINT64_FORMAT ",\"%s\",", entry.milliseconds,
                              sudoku_save_cause_id (entry.cause));
      append_cells (text, &log->changes, i);
      g_string_append_c (text, ']');
    }
  g_string_append_c (text, ']');
}

static void
add_practice (GString *text, SudokuTechniques practice)
{
  sudoku_json_add_key (text, "practice");
  g_string_append_c (text, '[');
  SUDOKU_FOR_EACH_TECHNIQUE (technique, practice)
    append_item (text, "\"%s\"", sudoku_technique_id (technique));
  g_string_append_c (text, ']');
}

/* Only the cells that the player has touched. */
static void
add_board (GString *text, const char *key, const SudokuBoard *board, const SudokuPuzzle *puzzle)
{
  g_autofree char *marks_key = g_strconcat (key, "-marks", NULL);
  SudokuBoard untouched;

  sudoku_board_init (&untouched, puzzle);
  sudoku_json_add_key (text, key);
  g_string_append_c (text, '[');
  SUDOKU_FOR_EACH_CELL (cell, sudoku_board_differences (board, &untouched))
    append_cell (text, sudoku_board_get_cell (board, cell));
  g_string_append_c (text, ']');

  sudoku_json_add_key (text, marks_key);
  g_string_append_c (text, '[');
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    append_marks (text, cell, &board->marks[cell]);
  g_string_append_c (text, ']');
}

static void
add_aids (GString *text, SudokuAids aids)
{
  sudoku_json_add_key (text, "aids");
  g_string_append_c (text, '[');
  SUDOKU_FOR_EACH_BIT (index, aids)
    append_item (text, "\"%s\"", sudoku_save_aid_id (index));
  g_string_append_c (text, ']');
}

static void
append_moves (GString *text, const SudokuHistory *history)
{
  for (guint move = 0; move < sudoku_history_n_moves (history); move++)
    {
      append_cells (text, history, move);
      g_string_append_c (text, '\n');
    }
}

char *
sudoku_save_write_game (const SudokuGameState *state, gint64 saved_at)
{
  GString *text = begin_save ("game", saved_at, state->puzzle);
  int n_cells = sudoku_puzzle_n_cells (state->puzzle);

  sudoku_json_add_string (text, "level", sudoku_level_id (state->level));
  if (state->day != SUDOKU_NO_DAY)
    {
      g_autofree char *date = sudoku_day_to_string (state->day);

      sudoku_json_add_string (text, "daily", date);
    }
  if (sudoku_techniques_any (state->practice))
    add_practice (text, state->practice);
  sudoku_json_add_number (text, "milliseconds", state->milliseconds);
  sudoku_json_add_digits (text, "digits", state->board.values, n_cells);
  g_string_append (text, "}\n{");

  sudoku_json_add_digits (text, "solution", state->solution, n_cells);
  add_aids (text, state->aids);
  add_board (text, "board", &state->board, state->puzzle);
  if (state->has_bookmark)
    add_board (text, "bookmark", &state->bookmark, state->puzzle);
  sudoku_json_add_number (text, "undo", state->history.n_done);
  sudoku_json_add_number (text, "redo",
                          sudoku_history_n_moves (&state->history) - state->history.n_done);
  add_move_marks (text, state->history.states);
  add_log (text, &state->log);
  g_string_append (text, "}\n");

  append_moves (text, &state->history);
  return g_string_free (text, FALSE);
}

char *
sudoku_save_write_draft (const SudokuDraft *draft, gint64 saved_at)
{
  GString *text = begin_save ("draft", saved_at, g_ptr_array_index (draft->states, draft->current));

  sudoku_json_add_string (text, "variant", sudoku_variant_id (draft->variant));
  g_string_append (text, "}\n{");

  sudoku_json_add_number (text, "undo", draft->current);
  sudoku_json_add_number (text, "redo", draft->states->len - 1 - draft->current);
  g_string_append (text, "}\n");

  for (guint i = 0; i < draft->states->len; i++)
    if (i != draft->current)
      {
        sudoku_record_append (text, g_ptr_array_index (draft->states, i));
        g_string_append_c (text, '\n');
      }
  return g_string_free (text, FALSE);
}
