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

/* A later version may know more techniques, and the game is whole without them. */
static SudokuTechniques
read_practice (JsonArray *array)
{
  SudokuTechniques practice = SUDOKU_NO_TECHNIQUES;

  for (guint i = 0; array != NULL && i < json_array_get_length (array); i++)
    {
      const char *id = sudoku_json_get_string (json_array_get_element (array, i));
      SudokuTechnique technique;

      if (id != NULL && sudoku_technique_from_id (id, &technique))
        sudoku_techniques_add (&practice, technique);
    }
  return practice;
}

static gboolean
read_game_summary (JsonNode *head, SudokuSummary *summary)
{
  const char *date = get_text (head, "daily");
  gint64 milliseconds = get_number (head, "milliseconds");

  summary->variant = sudoku_puzzle_variant (summary->puzzle);
  summary->day = sudoku_day_parse (date);
  summary->practice
      = read_practice (sudoku_json_get_array (sudoku_json_get_member (head, "practice")));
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

/* NULL unless @node is an array that has such an element. */
static JsonNode *
get_element (JsonNode *node, guint index)
{
  JsonArray *array = sudoku_json_get_array (node);

  return array != NULL && index < json_array_get_length (array)
             ? json_array_get_element (array, index)
             : NULL;
}

/* Clears @fits unless the element is a number from @least to @most, and then returns @least. */
static int
get_field (JsonNode *node, guint index, int least, int most, gboolean *fits)
{
  int value = sudoku_json_get_count (get_element (node, index));

  if (value >= least && value <= most)
    return value;
  *fits = FALSE;
  return least;
}

static gboolean
read_mark (JsonNode *node, const SudokuPuzzle *puzzle, SudokuMarks *marks)
{
  const char *kind = sudoku_json_get_string (get_element (node, 1));
  int all = sudoku_digits_up_to (puzzle->size);
  gboolean fits = TRUE;

  if (g_strcmp0 (kind, "covered") == 0)
    {
      marks->covered_corner = (SudokuDigits)get_field (node, 2, 0, all, &fits);
      marks->covered_centre = (SudokuDigits)get_field (node, 3, 0, all, &fits);
    }
  else if (g_strcmp0 (kind, "colour") == 0)
    {
      int digit = get_field (node, 2, 1, puzzle->size, &fits);

      marks->note_colours[digit - 1] = (guint8)get_field (node, 3, 1, SUDOKU_N_CELL_COLOURS, &fits);
    }
  else if (g_strcmp0 (kind, "link") == 0)
    {
      SudokuNoteLink *link
          = &marks->links[get_field (node, 2, 0, SUDOKU_LINKS_PER_CELL - 1, &fits)];

      link->digit = (guint8)get_field (node, 3, 1, puzzle->size, &fits);
      link->to_cell = (guint8)get_field (node, 4, 0, sudoku_puzzle_n_cells (puzzle) - 1, &fits);
      link->to_digit = (guint8)get_field (node, 5, 1, puzzle->size, &fits);
      link->strong = (guint8)get_field (node, 6, 0, 1, &fits);
    }
  else if (g_strcmp0 (kind, "crossed") == 0)
    {
      int slot = get_field (node, 2, 0, SUDOKU_CROSSED_PER_CELL - 1, &fits);

      marks->crossed[slot] = (SudokuDigits)get_field (node, 3, 1, all, &fits);
    }
  return fits && kind != NULL;
}

/* Each mark starts with its place among @count of them, which lie @stride bytes apart. */
static gboolean
read_marks (JsonNode *list, const SudokuPuzzle *puzzle, SudokuMarks *first, gsize stride, int count)
{
  gboolean fits = list == NULL || sudoku_json_get_array (list) != NULL;

  for (guint i = 0; fits && get_element (list, i) != NULL; i++)
    {
      int place = get_field (get_element (list, i), 0, 0, count - 1, &fits);

      fits
          = fits
            && read_mark (get_element (list, i), puzzle, G_STRUCT_MEMBER_P (first, place * stride));
    }
  return fits;
}

static gboolean
read_board (JsonNode *details, const char *key, const SudokuGameState *game, SudokuBoard *board)
{
  g_autofree char *marks_key = g_strconcat (key, "-marks", NULL);
  SudokuCellState states[SUDOKU_MAX_CELLS];
  int count = read_cells (sudoku_json_get_member (details, key), game, states);

  sudoku_board_init (board, game->puzzle);
  for (int i = 0; i < count; i++)
    sudoku_board_set_cell (board, states[i]);
  return count >= 0
         && read_marks (sudoku_json_get_member (details, marks_key), game->puzzle, board->marks,
                        sizeof *board->marks, sudoku_puzzle_n_cells (game->puzzle));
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
  const GArray *all = game->history.states;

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
  return counts_match (details, sudoku_history_n_moves (&game->history))
         && (all->len == 0
             || read_marks (sudoku_json_get_member (details, "move-marks"), game->puzzle,
                            &g_array_index (all, SudokuCellState, 0).marks,
                            sizeof (SudokuCellState), (int)all->len));
}

static gboolean
read_log_entry (JsonNode *node, SudokuGameState *game)
{
  const char *id = sudoku_json_get_string (get_element (node, 1));
  SudokuLogEntry entry = { sudoku_json_get_count (get_element (node, 0)) };
  SudokuCellState states[SUDOKU_MAX_CELLS];
  int count = read_cells (get_element (node, 2), game, states);

  while (entry.cause < SUDOKU_N_CAUSES && g_strcmp0 (id, sudoku_save_cause_id (entry.cause)) != 0)
    entry.cause++;
  if (entry.milliseconds < 0 || entry.cause == SUDOKU_N_CAUSES || count < 0)
    return FALSE;
  sudoku_log_append (&game->log, entry, states, count);
  return TRUE;
}

static gboolean
read_log (JsonNode *log, SudokuGameState *game)
{
  if (log == NULL)
    {
      sudoku_log_recall (&game->log, &game->history, game->milliseconds);
      return TRUE;
    }
  for (guint i = 0; get_element (log, i) != NULL; i++)
    if (!read_log_entry (get_element (log, i), game))
      return FALSE;
  return sudoku_json_get_array (log) != NULL;
}

SudokuGameState *
sudoku_save_read_game (const char *id, const char *text, GError **error)
{
  g_autoptr (JsonNode) head = next_line (&text);
  g_autoptr (JsonNode) details = next_line (&text);
  g_autoptr (SudokuSummary) summary = read_head (id, head, error);
  g_autoptr (SudokuGameState) game = NULL;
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
  game->has_bookmark = sudoku_json_get_member (details, "bookmark") != NULL;
  game->practice = summary->practice;

  if (!read_aids (sudoku_json_get_array (sudoku_json_get_member (details, "aids")), &game->aids)
      || !read_board (details, "board", game, &game->board)
      || memcmp (game->board.values, summary->values, sizeof summary->values) != 0
      || (game->has_bookmark && !read_board (details, "bookmark", game, &game->bookmark))
      || !read_moves (text, details, game)
      || !read_log (sudoku_json_get_member (details, "log"), game))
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
