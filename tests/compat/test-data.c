/* Opens the data folder of each recorded release, and holds what the store makes of it against
 * what the files say. */
#include "sudoku-test-game.h"
#include "sudoku-test-puzzles.h"

typedef void (*CheckFunc) (SudokuTestStore *fixture, const char *id, JsonNode *head,
                           JsonNode *details, char **steps);

static int
count_of (JsonNode *object, const char *key)
{
  return sudoku_json_get_count (sudoku_json_get_member (object, key));
}

static const char *
string_of (JsonNode *object, const char *key)
{
  return sudoku_json_get_string (sudoku_json_get_member (object, key));
}

static void
assert_puzzle (const SudokuPuzzle *puzzle, JsonNode *record)
{
  JsonArray *cages = sudoku_json_get_array (sudoku_json_get_member (record, "cages"));
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (JsonNode) written = NULL;

  g_assert_cmpint (puzzle->n_cages, ==, cages != NULL ? json_array_get_length (cages) : 0);
  sudoku_record_append (text, puzzle);
  written = sudoku_json_parse (text->str, -1, NULL);
  g_assert_true (json_node_equal (written, record));
}

static void
assert_cells (SudokuGame *game, JsonNode *cells)
{
  const SudokuBoard *board = sudoku_game_get_board (game);
  JsonArray *list = sudoku_json_get_array (cells);

  g_assert_cmpuint (json_array_get_length (list), >, 0);
  for (guint i = 0; i < json_array_get_length (list); i++)
    {
      JsonArray *stored = json_array_get_array_element (list, i);
      int cell = (int)json_array_get_int_element (stored, 0);
      const int held[] = { board->values[cell], board->corner[cell], board->centre[cell],
                           board->colours[cell], board->ruled_out[cell] };

      for (guint field = 0; field < G_N_ELEMENTS (held); field++)
        g_assert_cmpint (held[field], ==, json_array_get_int_element (stored, field + 1));
    }
}

static void
assert_step (SudokuGame *game, const char *line)
{
  g_autoptr (JsonNode) cells = sudoku_json_parse (line, -1, NULL);

  assert_cells (game, cells);
}

static void
check_game (SudokuTestStore *fixture, const char *id, JsonNode *head, JsonNode *details,
            char **steps)
{
  g_autoptr (SudokuGame) game = sudoku_store_load_game (fixture->store, id);
  int n_done = count_of (details, "undo");

  g_assert_nonnull (game);
  assert_puzzle (sudoku_game_get_puzzle (game), sudoku_json_get_member (head, "puzzle"));
  g_assert_cmpstr (sudoku_level_id (sudoku_game_get_level (game)), ==, string_of (head, "level"));
  g_assert_cmpint (sudoku_game_get_seconds (game), >=, count_of (head, "milliseconds") / 1000);
  g_assert_cmpint (sudoku_game_get_aids (game), ==, SUDOKU_AID_HINT);
  assert_cells (game, sudoku_json_get_member (details, "board"));

  g_assert_true (sudoku_game_redo (game));
  assert_step (game, steps[n_done]);
  g_assert_true (sudoku_game_undo (game));
  for (int step = n_done - 1; step >= 0; step--)
    {
      g_assert_true (sudoku_game_undo (game));
      assert_step (game, steps[step]);
    }
  g_assert_false (sudoku_game_can_undo (game));
  g_assert_true (sudoku_game_return_to_bookmark (game));
  assert_cells (game, sudoku_json_get_member (details, "bookmark"));
}

static void
check_draft (SudokuTestStore *fixture, const char *id, JsonNode *head, JsonNode *details,
             char **steps)
{
  g_autoptr (SudokuDraft) draft = sudoku_store_load_draft (fixture->store, id);

  g_assert_nonnull (draft);
  g_assert_cmpstr (sudoku_variant_id (draft->variant), ==, string_of (head, "variant"));
  g_assert_cmpint (draft->current, ==, count_of (details, "undo"));
  g_assert_cmpint (draft->states->len, ==, draft->current + 1 + count_of (details, "redo"));
  assert_puzzle (draft->states->pdata[draft->current], sudoku_json_get_member (head, "puzzle"));
  for (guint i = 0; i + 1 < draft->states->len; i++)
    {
      g_autoptr (JsonNode) record = sudoku_json_parse (steps[i], -1, NULL);

      assert_puzzle (draft->states->pdata[i < draft->current ? i : i + 1], record);
    }
}

static void
check_save (SudokuTestStore *fixture, const char *id, JsonNode *head, JsonNode *details,
            char **steps)
{
  CheckFunc check = g_str_equal (string_of (head, "kind"), "draft") ? check_draft : check_game;

  check (fixture, id, head, details, steps);
}

/* A daily stays the puzzle that it was, whatever the generator makes of its date now. */
static void
check_daily (SudokuTestStore *fixture, const char *id, JsonNode *head, JsonNode *details,
             char **steps)
{
  JsonNode *record = sudoku_json_get_member (head, "puzzle");
  SudokuDay day = sudoku_day_parse (string_of (head, "daily"));
  g_autoptr (SudokuGame) game = NULL;
  SudokuVariant variant;
  SudokuLevel level;
  gboolean is_open;

  g_assert_true (sudoku_variant_from_id (string_of (record, "variant"), &variant));
  g_assert_true (sudoku_level_from_id (string_of (head, "level"), &level));
  is_open = variant == SUDOKU_VARIANT_KILLER;
  g_assert_cmpint (sudoku_records_is_daily_solved (sudoku_store_get_records (fixture->store), day,
                                                   variant, level),
                   ==, !is_open);

  game = sudoku_store_load_daily (fixture->store, day, variant, level);
  g_assert_nonnull (game);
  assert_puzzle (sudoku_game_get_puzzle (game), record);
  g_assert_cmpint (sudoku_game_can_undo (game), ==, is_open);
  g_assert_cmpint (sudoku_records_has_seen (sudoku_store_get_records (fixture->store),
                                            sudoku_game_get_puzzle (game)),
                   ==, !is_open);
}

/* Returns how many files @check was given. */
static guint
check_files (SudokuTestStore *fixture, const char *original, const char *folder, CheckFunc check)
{
  g_autofree char *path = g_build_filename (original, folder, NULL);
  g_autoptr (GDir) files = g_dir_open (path, 0, NULL);
  guint count = 0;

  for (const char *name; (name = g_dir_read_name (files)) != NULL;)
    if (g_str_has_suffix (name, ".jsonl"))
      {
        g_autofree char *file = g_build_filename (folder, name, NULL);
        g_autofree char *id = g_strndup (name, strlen (name) - strlen (".jsonl"));
        g_autofree char *text = sudoku_test_store_read (fixture, file);
        g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
        g_autoptr (JsonNode) head = sudoku_json_parse (lines[0], -1, NULL);
        g_autoptr (JsonNode) details = sudoku_json_parse (lines[1], -1, NULL);

        check (fixture, id, head, details, lines + 2);
        count++;
      }
  return count;
}

static void
test_release (SudokuTestStore *fixture, gconstpointer release)
{
  const char *original = g_test_get_filename (G_TEST_DIST, "compat", release, "data", NULL);
  g_autoptr (GPtrArray) summaries = NULL;
  SudokuRecords *records;
  SudokuStatistics mini;

  sudoku_test_run_tool ((const char *[]){ "cp", "-R", original, fixture->folder, NULL });
  sudoku_test_store_reopen (fixture);
  records = sudoku_store_get_records (fixture->store);
  mini = sudoku_records_get_statistics (records, SUDOKU_VARIANT_MINI, SUDOKU_LEVEL_EASY);
  g_assert_cmpuint (mini.played, ==, 2);
  g_assert_cmpuint (mini.solved, ==, 2);
  g_assert_cmpuint (mini.best, ==, MIN (mini.recent[0].seconds, mini.recent[1].seconds));
  g_assert_cmpuint (mini.best, >, 0);
  g_assert_cmpint (sudoku_records_get_longest_streak (records), ==, 1);

  summaries = sudoku_test_store_list (fixture);
  g_assert_cmpuint (summaries->len, ==, 5);
  g_assert_cmpuint (check_files (fixture, original, "saves", check_save), ==, summaries->len);
  g_assert_cmpuint (check_files (fixture, original, "dailies", check_daily), ==, 2);
}

int
main (int argc, char **argv)
{
  g_autoptr (GDir) releases = NULL;
  g_autofree char *folder = NULL;

  g_test_init (&argc, &argv, NULL);
  folder = g_test_build_filename (G_TEST_DIST, "compat", NULL);
  releases = g_dir_open (folder, 0, NULL);
  for (const char *name; (name = g_dir_read_name (releases)) != NULL;)
    if (g_ascii_isdigit (name[0]))
      {
        g_autofree char *path = g_strconcat ("/compat/data/", name, NULL);

        g_test_add (path, SudokuTestStore, g_intern_string (name), sudoku_test_store_set_up,
                    test_release, sudoku_test_store_tear_down);
      }
  return g_test_run ();
}
