#include "sudoku-clash.h"
#include "sudoku-folder.h"
#include "sudoku-record.h"
#include "sudoku-save-format.h"
#include "sudoku-symbols.h"

#include <string.h>

#define CELL_FIELDS 6
#define MOST_MILLISECONDS ((gint64)G_MAXINT * 1000)

static gpointer
fail (GError **error, SudokuStoredError code)
{
  g_set_error_literal (error, SUDOKU_STORED_ERROR, code,
                       code == SUDOKU_STORED_ERROR_NEWER ? "newer save" : "damaged save");
  return NULL;
}

/* A line without its end was cut short, and gives NULL. */
static JsonNode *
next_line (const char **text)
{
  const char *start = *text;
  const char *end = strchr (start, '\n');

  if (end == NULL)
    return NULL;
  *text = end + 1;
  return sudoku_json_parse (start, end - start, NULL);
}

static const char *
get_text (JsonNode *object, const char *key)
{
  const char *text = sudoku_json_get_string (sudoku_json_get_member (object, key));

  return text != NULL ? text : "";
}

/* Negative where there is none. */
static gint64
get_number (JsonNode *object, const char *key)
{
  JsonNode *node = sudoku_json_get_member (object, key);

  return node != NULL && json_node_get_value_type (node) == G_TYPE_INT64 ? json_node_get_int (node)
                                                                         : -1;
}

static gboolean
digit_fits (const SudokuPuzzle *puzzle, int cell, int digit)
{
  return digit >= 0 && digit <= puzzle->size
         && (puzzle->givens[cell] == 0 || puzzle->givens[cell] == digit);
}

static gboolean
read_digits (const char *text, const SudokuPuzzle *puzzle, guint8 *digits)
{
  if (strlen (text) != (gsize)sudoku_puzzle_n_cells (puzzle))
    return FALSE;
  for (int cell = 0; text[cell] != '\0'; cell++)
    {
      int digit = sudoku_digit_of_symbol (text[cell]);

      if (!digit_fits (puzzle, cell, digit))
        return FALSE;
      digits[cell] = (guint8)digit;
    }
  return TRUE;
}

static gboolean
read_game_summary (JsonNode *head, SudokuSummary *summary)
{
  const char *date = get_text (head, "daily");
  gint64 milliseconds = get_number (head, "milliseconds");

  summary->variant = sudoku_puzzle_variant (summary->puzzle);
  summary->day = sudoku_day_parse (date);
  summary->seconds = (guint)(milliseconds / 1000);
  return milliseconds >= 0 && milliseconds <= MOST_MILLISECONDS
         && (*date == '\0' || summary->day != SUDOKU_NO_DAY)
         && sudoku_level_from_id (get_text (head, "level"), &summary->level)
         && read_digits (get_text (head, "digits"), summary->puzzle, summary->values);
}

static gboolean
read_draft_summary (JsonNode *head, SudokuSummary *summary)
{
  memcpy (summary->values, summary->puzzle->givens, sizeof summary->values);
  return sudoku_variant_from_id (get_text (head, "variant"), &summary->variant);
}

static SudokuSummary *
read_head (const char *id, JsonNode *head, GError **error)
{
  g_autoptr (SudokuSummary) summary = g_object_new (SUDOKU_TYPE_SUMMARY, NULL);
  JsonNode *record = sudoku_json_get_member (head, "puzzle");
  gint64 version = get_number (head, "version");

  if (version > SUDOKU_SAVE_VERSION)
    return fail (error, SUDOKU_STORED_ERROR_NEWER);
  if (version < 1 || record == NULL)
    return fail (error, SUDOKU_STORED_ERROR_DAMAGED);

  summary->id = g_strdup (id);
  summary->saved_at = get_number (head, "saved-at");
  summary->is_draft = g_str_equal (get_text (head, "kind"), "draft");
  if (summary->is_draft)
    summary->puzzle = sudoku_record_read_draft (record, NULL);
  else if (g_str_equal (get_text (head, "kind"), "game"))
    summary->puzzle = sudoku_record_read (record, NULL);

  if (summary->puzzle == NULL || summary->saved_at < 0
      || !(summary->is_draft ? read_draft_summary : read_game_summary) (head, summary))
    return fail (error, SUDOKU_STORED_ERROR_DAMAGED);
  return g_steal_pointer (&summary);
}

SudokuSummary *
sudoku_save_read_summary (const char *id, const char *text, GError **error)
{
  g_autoptr (JsonNode) head = next_line (&text);

  return read_head (id, head, error);
}

static gboolean
read_cell (JsonNode *node, const SudokuGameState *game, SudokuCellState *state)
{
  const SudokuPuzzle *puzzle = game->puzzle;
  int all = sudoku_digits_up_to (puzzle->size);
  const int most[CELL_FIELDS]
      = { sudoku_puzzle_n_cells (puzzle) - 1, puzzle->size, all, all, SUDOKU_N_CELL_COLOURS, all };
  JsonArray *array = sudoku_json_get_array (node);
  int fields[CELL_FIELDS];

  if (array == NULL || json_array_get_length (array) != CELL_FIELDS)
    return FALSE;
  for (int i = 0; i < CELL_FIELDS; i++)
    {
      fields[i] = sudoku_json_get_count (json_array_get_element (array, i));
      if (fields[i] < 0 || fields[i] > most[i])
        return FALSE;
    }
  *state = (SudokuCellState){ .cell = fields[0],
                              .value = (guint8)fields[1],
                              .corner = (SudokuDigits)fields[2],
                              .centre = (SudokuDigits)fields[3],
                              .colour = (guint8)fields[4],
                              .ruled_out = (SudokuDigits)fields[5] };
  return digit_fits (puzzle, state->cell, state->value)
         && !sudoku_digits_has (state->ruled_out, game->solution[state->cell]);
}

/* The cells come in rising order, so they fit in @states. Returns their number, or -1. */
static int
read_cells (JsonNode *node, const SudokuGameState *game, SudokuCellState *states)
{
  JsonArray *array = sudoku_json_get_array (node);
  guint count;

  if (array == NULL)
    return -1;
  for (count = 0; count < json_array_get_length (array); count++)
    {
      SudokuCellState state;

      if (!read_cell (json_array_get_element (array, count), game, &state)
          || (count > 0 && state.cell <= states[count - 1].cell))
        return -1;
      states[count] = state;
    }
  return (int)count;
}

static gboolean
read_board (JsonNode *node, const SudokuGameState *game, SudokuBoard *board)
{
  SudokuCellState states[SUDOKU_MAX_CELLS];
  int count = read_cells (node, game, states);

  sudoku_board_init (board, game->puzzle);
  for (int i = 0; i < count; i++)
    sudoku_board_set_cell (board, states[i]);
  return count >= 0;
}

static gboolean
read_aids (JsonArray *array, SudokuAids *aids)
{
  for (guint i = 0; array != NULL && i < json_array_get_length (array); i++)
    {
      const char *id = sudoku_json_get_string (json_array_get_element (array, i));
      int index = 0;

      while (sudoku_save_aid_id (index) != NULL && g_strcmp0 (id, sudoku_save_aid_id (index)) != 0)
        index++;
      if (sudoku_save_aid_id (index) == NULL)
        return FALSE;
      *aids |= 1U << index;
    }
  return array != NULL;
}

/* Whether the lines after @details are the steps to undo and to redo that it counts. */
static gboolean
counts_match (JsonNode *details, guint n_lines)
{
  gint64 undo = get_number (details, "undo");

  return undo >= 0 && undo <= n_lines && get_number (details, "redo") == n_lines - undo;
}

static gboolean
read_moves (const char *text, JsonNode *details, SudokuGameState *game)
{
  while (*text != '\0')
    {
      g_autoptr (JsonNode) move = next_line (&text);
      SudokuCellState states[SUDOKU_MAX_CELLS];
      int count = read_cells (move, game, states);

      if (count <= 0)
        return FALSE;
      sudoku_history_append (&game->history, states, count);
    }
  game->history.n_done = (guint)get_number (details, "undo");
  return counts_match (details, sudoku_history_n_moves (&game->history));
}

SudokuGameState *
sudoku_save_read_game (const char *id, const char *text, GError **error)
{
  g_autoptr (JsonNode) head = next_line (&text);
  g_autoptr (JsonNode) details = next_line (&text);
  g_autoptr (SudokuSummary) summary = read_head (id, head, error);
  g_autoptr (SudokuGameState) game = NULL;
  JsonNode *bookmark = sudoku_json_get_member (details, "bookmark");
  guint8 solution[SUDOKU_MAX_CELLS];

  if (summary == NULL)
    return NULL;
  if (summary->is_draft || !read_digits (get_text (details, "solution"), summary->puzzle, solution)
      || !sudoku_is_solved (summary->puzzle, solution))
    return fail (error, SUDOKU_STORED_ERROR_DAMAGED);

  game = sudoku_game_state_new (summary->puzzle, solution, summary->level);
  g_free (game->id);
  game->id = g_strdup (id);
  game->day = summary->day;
  game->milliseconds = get_number (head, "milliseconds");
  game->has_bookmark = bookmark != NULL;

  if (!read_aids (sudoku_json_get_array (sudoku_json_get_member (details, "aids")), &game->aids)
      || !read_board (sudoku_json_get_member (details, "board"), game, &game->board)
      || memcmp (game->board.values, summary->values, sizeof summary->values) != 0
      || (game->has_bookmark && !read_board (bookmark, game, &game->bookmark))
      || !read_moves (text, details, game))
    return fail (error, SUDOKU_STORED_ERROR_DAMAGED);
  return g_steal_pointer (&game);
}

SudokuDraft *
sudoku_save_read_draft (const char *id, const char *text, GError **error)
{
  g_autoptr (JsonNode) head = next_line (&text);
  g_autoptr (JsonNode) details = next_line (&text);
  g_autoptr (SudokuSummary) summary = read_head (id, head, error);
  g_autoptr (SudokuDraft) draft = NULL;
  gint64 undo = get_number (details, "undo");

  if (summary == NULL)
    return NULL;
  draft = sudoku_draft_new (summary->variant, summary->puzzle);
  g_free (draft->id);
  draft->id = g_strdup (id);

  while (*text != '\0')
    {
      g_autoptr (JsonNode) record = next_line (&text);
      SudokuPuzzle *state = record != NULL ? sudoku_record_read_draft (record, NULL) : NULL;

      if (state == NULL)
        return fail (error, SUDOKU_STORED_ERROR_DAMAGED);
      g_ptr_array_insert (draft->states, draft->current < undo ? (int)draft->current++ : -1, state);
    }

  if (!summary->is_draft || !counts_match (details, draft->states->len - 1))
    return fail (error, SUDOKU_STORED_ERROR_DAMAGED);
  return g_steal_pointer (&draft);
}
