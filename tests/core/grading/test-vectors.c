/* The ladder against puzzles whose levels were worked out elsewhere. */
#include "sudoku-ladder.h"
#include "sudoku-test-puzzles.h"

static void
assert_stalls (const SudokuPuzzle *puzzle, JsonArray *stalls)
{
  g_autofree SudokuLayout *layout = g_new (SudokuLayout, 1);
  SudokuSearch search;
  SudokuGrid grid;

  sudoku_layout_init (layout, puzzle);
  sudoku_grid_init (&grid, layout, puzzle->givens);
  sudoku_search_init (&search, &grid, NULL);
  for (guint tier = 0; tier < json_array_get_length (stalls); tier++)
    {
      JsonArray *stall = json_array_get_array_element (stalls, tier);

      sudoku_ladder_close (&search, sudoku_ladder_up_to (layout, tier), layout->all_cells);
      g_assert_cmpint (grid.n_open, ==, json_array_get_int_element (stall, 0));
      g_assert_cmpint (sudoku_grid_count_candidates (&grid), ==,
                       json_array_get_int_element (stall, 1));
    }
  sudoku_layout_clear (layout);
}

static void
assert_record (const char *line)
{
  g_autoptr (JsonNode) node = json_from_string (line, NULL);
  JsonObject *record = json_node_get_object (node);
  g_autoptr (SudokuPuzzle) puzzle = sudoku_test_puzzle_from_record (line);
  const char *solution = json_object_get_string_member (record, "solution");
  const char *level = json_object_get_string_member (record, "level");
  SudokuGrade grade;

  if (json_object_has_member (record, "stalls"))
    assert_stalls (puzzle, json_object_get_array_member (record, "stalls"));

  g_assert_cmpint (sudoku_grade (puzzle, SUDOKU_GRADE_LEVEL_ONLY, NULL, &grade), ==,
                   SUDOKU_OUTCOME_DONE);
  g_assert_cmpint (grade.solutions.count, ==, 1);
  g_assert_cmpstr (sudoku_level_id (grade.level), ==, level);
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    g_assert_cmpint (".123456789ABCDEFG"[grade.solutions.first[cell]], ==, solution[cell]);

  if (grade.level == SUDOKU_LEVEL_EXTREME)
    return;
  sudoku_grade (puzzle, SUDOKU_GRADE_FULL, NULL, &grade);
  g_assert_cmpstr (sudoku_level_id (grade.level), ==, level);
}

static void
assert_records (GStrv lines, guint count)
{
  g_assert_cmpuint (g_strv_length (lines), ==, count);
  for (guint i = 0; i < count; i++)
    assert_record (lines[i]);
}

static void
assert_own_file (const char *name, guint count)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "core", "grading", name, NULL), &text, NULL, NULL));
  lines = g_strsplit (g_strstrip (text), "\n", -1);
  assert_records (lines, count);
}

static void
test_each_pair (void)
{
  assert_own_file ("pairs.jsonl", 48);
  assert_own_file ("rule-pairs.jsonl", 131);
}

typedef struct
{
  const char *name;
  guint count;
} DataFile;

static void
test_data_file (gconstpointer data)
{
  const DataFile *file = data;
  g_autofree char *name = g_strconcat (file->name, ".jsonl", NULL);
  g_auto (GStrv) lines = sudoku_test_read_data (name);

  if (lines != NULL)
    assert_records (lines, file->count);
}

int
main (int argc, char **argv)
{
  static const DataFile files[] = {
    { "ladder", 576 }, { "published", 390 }, { "ladder-rules", 462 }, { "published-rules", 219 }
  };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/vectors/each-pair", test_each_pair);
  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *path = g_strconcat ("/vectors/", files[i].name, NULL);

      g_test_add_data_func (path, &files[i], test_data_file);
    }
  return g_test_run ();
}
