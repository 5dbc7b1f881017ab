/* What each command writes. */
#include "sudoku-code.h"
#include "sudoku-test-cli.h"
#include "sudoku-test-puzzles.h"

#define PUZZLE "8.....1.......8..535..4.8.22..3......65...79......6..87.4.5..261..7.......9.....1"
#define SOLUTION "892563147647218935351947862278395614465821793913476258784159326126734589539682471"
#define MANY "1..............."
#define NONE "12.....3..4....."
#define CLASH "11.............."

static const char *
get_text (JsonNode *object, const char *key)
{
  return sudoku_json_get_string (sudoku_json_get_member (object, key));
}

static int
get_number (JsonNode *object, const char *key)
{
  return sudoku_json_get_count (sudoku_json_get_member (object, key));
}

/* Takes @run, which must have gone well and written @count objects. */
static GPtrArray *
take_objects (SudokuTestRun *run, guint count)
{
  GPtrArray *objects = sudoku_test_run_objects (run);

  g_assert_cmpstr (run->messages, ==, "");
  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpuint (objects->len, ==, count);
  sudoku_test_run_free (run);
  return objects;
}

static void
assert_made_by (JsonNode *record, SudokuRequest request)
{
  g_autoptr (SudokuPuzzle) written = sudoku_record_read (record, NULL);
  g_autoptr (SudokuPuzzle) coded = sudoku_code_decode (get_text (record, "code"), NULL);
  g_autoptr (SudokuPuzzle) puzzle = NULL;
  SudokuGrade grade;

  g_assert_cmpint (sudoku_generate (&request, 1, NULL, &puzzle, &grade), ==, SUDOKU_OUTCOME_DONE);
  g_assert_true (sudoku_puzzle_equal (written, puzzle));
  g_assert_true (sudoku_puzzle_equal (coded, puzzle));
  g_assert_cmpstr (get_text (record, "variant"), ==,
                   sudoku_variant_id (sudoku_mix_first (request.mix)));
  g_assert_cmpstr (get_text (record, "level"), ==, sudoku_level_id (grade.level));
  g_assert_cmpint (get_number (record, "score"), ==, grade.score);
  if (grade.level >= SUDOKU_LEVEL_MEDIUM)
    g_assert_cmpint (get_number (sudoku_json_get_member (record, "pacing"), "wall"), ==,
                     grade.pacing.wall);
}

static void
test_generate_defaults (void)
{
  g_autoptr (GPtrArray) records
      = take_objects (sudoku_test_cli (NULL, "generate", "--json", NULL), 1);
  int seed = get_number (records->pdata[0], "seed");

  g_assert_cmpint (seed, <, G_MAXINT);
  assert_made_by (records->pdata[0], (SudokuRequest){ sudoku_mix_of (SUDOKU_VARIANT_CLASSIC),
                                                      SUDOKU_LEVEL_MEDIUM, .seed = seed });
}

static void
test_generate_options (void)
{
  g_autoptr (GPtrArray) series = take_objects (
      sudoku_test_cli (NULL, "generate", "--json", "--variant=X", "--level=easy", "--count=3",
                       "--seed=7", "--symmetry=mirror", "--minimal", NULL),
      3);
  g_autoptr (GPtrArray) lesson
      = take_objects (sudoku_test_cli (NULL, "generate", "--json", "--technique=xy-wing", "--only",
                                       "--seed=7", NULL),
                      1);

  for (guint i = 0; i < series->len; i++)
    {
      g_assert_cmpint (get_number (series->pdata[i], "seed"), ==, 7);
      g_assert_cmpint (get_number (series->pdata[i], "index"), ==, i);
      assert_made_by (series->pdata[i], (SudokuRequest){ sudoku_mix_of (SUDOKU_VARIANT_X),
                                                         SUDOKU_LEVEL_EASY, SUDOKU_SYMMETRY_MIRROR,
                                                         .minimal = TRUE, .seed = 7, .index = i });
    }
  g_assert_cmpstr (get_text (lesson->pdata[0], "level"), ==, "hard");
  g_assert_cmpint (get_number (sudoku_json_get_member (lesson->pdata[0], "techniques"), "xy-wing"),
                   >, 0);
}

static void
test_text_reads_back (void)
{
  g_autoptr (SudokuTestRun) through_text = sudoku_test_cli_script (
      "\"$0\" generate --variant all --level beginner,easy --count 16 --seed 1 | \"$0\" convert");
  g_autoptr (SudokuTestRun) through_json = sudoku_test_cli_script (
      "\"$0\" generate --variant all --level beginner,easy --count 16 --seed 1 --json"
      " | \"$0\" convert");

  g_assert_cmpstr (through_text->output, ==, through_json->output);
  g_ptr_array_unref (take_objects (g_steal_pointer (&through_text), 16));
}

static void
test_daily (void)
{
  g_autoptr (GPtrArray) records
      = take_objects (sudoku_test_cli (NULL, "daily", "--json", "--date=2024-02-29",
                                       "--variant=mini", "--level=easy", NULL),
                      1);

  g_assert_cmpstr (get_text (records->pdata[0], "date"), ==, "2024-02-29");
  assert_made_by (records->pdata[0],
                  sudoku_daily_request (2024, 2, 29, SUDOKU_VARIANT_MINI, SUDOKU_LEVEL_EASY));
}

static void
test_solve (void)
{
  static const char input[] = PUZZLE "\n" MANY "\n" NONE "\n" CLASH "\n";
  g_autoptr (GPtrArray) results
      = take_objects (sudoku_test_cli (input, "solve", "--json", NULL), 4);
  g_autoptr (SudokuTestRun) text = sudoku_test_cli (input, "solve", NULL);

  g_assert_cmpint (get_number (results->pdata[0], "solutions"), ==, 1);
  g_assert_cmpstr (get_text (results->pdata[0], "solution"), ==, SOLUTION);
  g_assert_cmpint (get_number (results->pdata[1], "solutions"), ==, 2);
  g_assert_cmpstr (get_text (results->pdata[1], "solution"), !=,
                   get_text (results->pdata[1], "other_solution"));
  g_assert_cmpint (get_number (results->pdata[2], "solutions"), ==, 0);
  g_assert_cmpint (get_number (results->pdata[3], "solutions"), ==, 0);

  g_assert_cmpint (text->status, ==, 0);
  g_assert_cmpstr (text->output, ==,
                   SOLUTION
                   "\nMore than one solution.\nNo solution. The rules leave no digit for r1c3.\n"
                   "No solution. The givens "
                   "conflict: the 1 at row 1, column 1 is repeated at row 1, column 2.\n");
}

static void
test_solve_names_a_plain_contradiction (void)
{
  static const char row_of_46[] = "{\"size\":9,\"cages\":[{\"sum\":20,\"cells\":[72,73,74,75]},"
                                  "{\"sum\":26,\"cells\":[76,77,78,79,80]}]}";
  g_autoptr (SudokuTestRun) text = sudoku_test_cli (row_of_46, "solve", NULL);

  g_assert_cmpint (text->status, ==, 0);
  g_assert_true (g_str_has_prefix (text->output, "No solution. "));
  g_assert_nonnull (strstr (text->output, "row 9"));
  g_assert_nonnull (strstr (text->output, "46"));
}

static void
test_grade (void)
{
  static const char lying[] = "{\"givens\":\"" PUZZLE "\",\"level\":\"master\",\"solution\":\"1\"}";
  g_autoptr (GPtrArray) full = take_objects (sudoku_test_cli (lying, "grade", "--json", NULL), 1);
  g_autoptr (GPtrArray) quick
      = take_objects (sudoku_test_cli (PUZZLE, "grade", "--json", "--level-only", NULL), 1);
  g_autoptr (SudokuTestRun) text
      = sudoku_test_cli (MANY "\n" NONE "\n" PUZZLE, "grade", "--level-only", NULL);

  g_assert_cmpstr (get_text (full->pdata[0], "level"), ==, "beginner");
  g_assert_cmpstr (get_text (full->pdata[0], "solution"), ==, SOLUTION);
  g_assert_cmpint (get_number (full->pdata[0], "score"), >, 0);
  g_assert_cmpstr (get_text (quick->pdata[0], "level"), ==, "beginner");
  g_assert_null (sudoku_json_get_member (quick->pdata[0], "score"));

  g_assert_cmpint (text->status, ==, 1);
  g_assert_cmpstr (text->output, ==, "beginner\n");
  g_assert_cmpstr (text->messages, ==,
                   "sudoku-cli: standard input:1: The puzzle has more than one solution.\n"
                   "sudoku-cli: standard input:2: The puzzle has no solution.\n");
}

/* Returns how many pairs of cell and digit there are, each true or each false. */
static int
check_pairs (JsonNode *step, const char *key, const guint8 *solution, gboolean are_true)
{
  JsonArray *pairs = sudoku_json_get_array (sudoku_json_get_member (step, key));

  for (guint i = 0; i < json_array_get_length (pairs); i++)
    {
      JsonArray *pair = json_array_get_array_element (pairs, i);

      g_assert_cmpint (solution[json_array_get_int_element (pair, 0)]
                           == json_array_get_int_element (pair, 1),
                       ==, are_true);
    }
  return (int)json_array_get_length (pairs);
}

static void
test_explain (void)
{
  SudokuGrade grade;
  g_autoptr (SudokuPuzzle) puzzle
      = sudoku_test_generate (SUDOKU_VARIANT_12X12, SUDOKU_LEVEL_HARD, 1, &grade);
  g_autofree char *code = sudoku_code_encode (puzzle);
  g_autoptr (GPtrArray) records
      = take_objects (sudoku_test_cli (NULL, "explain", "--json", code, NULL), 1);
  g_autoptr (SudokuTestRun) text = sudoku_test_cli (PUZZLE, "explain", NULL);
  JsonArray *steps = sudoku_json_get_array (sudoku_json_get_member (records->pdata[0], "steps"));
  int counts[SUDOKU_N_TECHNIQUES] = { 0 };
  int n_filled = sudoku_puzzle_count_givens (puzzle);

  for (guint i = 0; i < json_array_get_length (steps); i++)
    {
      JsonNode *step = json_array_get_element (steps, i);
      SudokuTechnique technique;

      g_assert_true (sudoku_technique_from_id (get_text (step, "technique"), &technique));
      g_assert_cmpstr (get_text (step, "level"), ==,
                       sudoku_level_id (sudoku_technique_level (technique)));
      g_assert_nonnull (strpbrk (get_text (step, "text"), "123456789"));
      counts[technique]++;
      n_filled += check_pairs (step, "place", grade.solutions.first, TRUE);
      check_pairs (step, "eliminate", grade.solutions.first, FALSE);
    }
  g_assert_cmpint (n_filled, ==, 144);
  g_assert_cmpmem (counts, sizeof counts, grade.technique_counts, sizeof counts);

  g_assert_nonnull (strstr (text->output, "\n 55. "));
  g_assert_nonnull (strstr (text->output, "| 8 9 2 | 5 6 3 | 1 4 7 |\n"));
}

static void
test_convert (void)
{
  g_autoptr (SudokuTestRun) chain = sudoku_test_cli_script (
      "\"$0\" convert --to grid " PUZZLE " | \"$0\" convert --to solo | \"$0\" convert --to code"
      " | \"$0\" convert --to f-puzzles | \"$0\" convert --to record | \"$0\" convert --to line");
  g_autoptr (SudokuTestRun) refused
      = sudoku_test_cli ("2x2x:1o\n2x2:1o", "convert", "--to=line", NULL);
  g_autoptr (SudokuTestRun) warned
      = sudoku_test_cli ("2x2k:p,_________________________,1_2_3_4_3_4_1_2_2_1_4_3_4_3_2_1",
                         "convert", "--to=solo", NULL);
  g_autoptr (GPtrArray) both
      = take_objects (sudoku_test_cli (MANY, "convert", "--json", "--to=solo", NULL), 1);

  g_assert_cmpstr (chain->output, ==, PUZZLE "\n");
  g_assert_cmpint (refused->status, ==, 1);
  g_assert_cmpstr (refused->output, ==, MANY "\n");
  g_assert_nonnull (strstr (refused->messages, ":1: Plain digits can’t hold diagonals."));
  g_assert_cmpint (warned->status, ==, 0);
  g_assert_nonnull (strstr (warned->messages, "cage of one cell"));
  g_assert_cmpstr (get_text (both->pdata[0], "export"), ==, "2x2:1o");
}

static void
test_pictures (void)
{
  g_autoptr (SudokuTestRun) svg = sudoku_test_cli (PUZZLE, "convert", "--to=svg", NULL);
  g_autoptr (SudokuTestRun) png = sudoku_test_cli (PUZZLE, "convert", "--to=png", NULL);
  g_autoptr (SudokuTestRun) two = sudoku_test_cli (PUZZLE "\n" PUZZLE, "convert", "--to=svg", NULL);

  g_assert_true (g_str_has_suffix (svg->output, "</svg>\n"));
  g_assert_true (g_str_has_prefix (png->output, "\x89PNG"));
  g_assert_cmpint (two->status, ==, 1);
  g_assert_cmpstr (two->output, ==, "");
}

static void
test_candidates (void)
{
  g_autoptr (GPtrArray) objects = take_objects (
      sudoku_test_cli ("1234341.........\n" NONE "\n" CLASH, "candidates", "--json", NULL), 3);
  g_autoptr (SudokuTestRun) text = sudoku_test_cli ("1234341.........\n" NONE, "candidates", NULL);
  static const char *const row_3_column_2[] = { "13", "", "" };

  for (guint i = 0; i < objects->len; i++)
    {
      JsonArray *cells
          = sudoku_json_get_array (sudoku_json_get_member (objects->pdata[i], "candidates"));

      g_assert_cmpuint (json_array_get_length (cells), ==, 16);
      g_assert_cmpstr (json_array_get_string_element (cells, 9), ==, row_3_column_2[i]);
    }
  g_assert_cmpstr (
      text->output, ==,
      "1   2   3   4\n3   4   1   2\n24  13  24  13\n24  13  24  13\n\nNo solution.\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/commands/generate-defaults", test_generate_defaults);
  g_test_add_func ("/commands/generate-options", test_generate_options);
  g_test_add_func ("/commands/text-reads-back", test_text_reads_back);
  g_test_add_func ("/commands/daily", test_daily);
  g_test_add_func ("/commands/solve", test_solve);
  g_test_add_func ("/commands/solve-names-a-plain-contradiction",
                   test_solve_names_a_plain_contradiction);
  g_test_add_func ("/commands/candidates", test_candidates);
  g_test_add_func ("/commands/grade", test_grade);
  g_test_add_func ("/commands/explain", test_explain);
  g_test_add_func ("/commands/convert", test_convert);
  g_test_add_func ("/commands/pictures", test_pictures);
  return g_test_run ();
}
