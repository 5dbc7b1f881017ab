#include "sudoku-test-cli.h"

static const char *
string_at (JsonNode *object, const char *key)
{
  return sudoku_json_get_string (sudoku_json_get_member (object, key));
}

static void
check_record (JsonNode *record)
{
  JsonNode *candidates = sudoku_json_get_member (record, "candidates");
  JsonNode *answers = sudoku_json_get_member (record, "answers");
  const char *solution = string_at (record, "solution");
  const char *digits = string_at (record, "digits");

  g_assert_cmpuint (sudoku_json_get_length (candidates), ==, 81);
  for (guint cell = 0; cell < 81; cell++)
    {
      const char *left = sudoku_json_get_string (sudoku_json_get_item (candidates, cell));

      g_assert_true (digits[cell] == '.' ? strchr (left, solution[cell]) != NULL
                                         : digits[cell] == solution[cell] && *left == '\0');
      g_assert_true (string_at (record, "givens")[cell] == '.' || digits[cell] != '.');
    }

  g_assert_cmpuint (sudoku_json_get_length (answers), >, 0);
  SUDOKU_FOR_EACH_ITEM (answer, answers)
    {
      JsonNode *gone = sudoku_json_get_item (sudoku_json_get_member (answer, "eliminate"), 0);
      int cell = sudoku_json_get_count (sudoku_json_get_item (gone, 0));
      int digit = '0' + sudoku_json_get_count (sudoku_json_get_item (gone, 1));

      g_assert_cmpstr (string_at (answer, "technique"), ==, "naked-pair");
      g_assert_cmpint (solution[cell], !=, digit);
      g_assert_nonnull (
          strchr (sudoku_json_get_string (sudoku_json_get_item (candidates, cell)), digit));
    }
}

static SudokuTestRun *
drill_pairs (const char *jobs)
{
  return sudoku_test_cli (NULL, "drill", "--technique=naked-pair", "--variant=classic,x",
                          "--count=4", "--seed=5", "--json", jobs, NULL);
}

static void
test_records (void)
{
  g_autoptr (SudokuTestRun) run = drill_pairs ("--jobs=1");
  g_autoptr (SudokuTestRun) again = drill_pairs ("--jobs=3");
  g_autoptr (GPtrArray) records = sudoku_test_run_objects (run);

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpstr (run->output, ==, again->output);
  g_assert_cmpuint (records->len, ==, 4);
  for (guint i = 0; i < records->len; i++)
    {
      check_record (records->pdata[i]);
      g_assert_cmpstr (string_at (records->pdata[i], "variant"), ==, i % 2 ? "x" : "classic");
    }
  g_assert_cmpstr (string_at (records->pdata[0], "givens"), !=,
                   string_at (records->pdata[2], "givens"));
}

static void
test_text (void)
{
  g_autoptr (SudokuTestRun) run
      = sudoku_test_cli (NULL, "drill", "--technique=x-wing", "--seed=1", NULL);

  g_assert_cmpint (run->status, ==, 0);
  g_assert_true (g_regex_match_simple ("Seed 1.*Find the X-Wing.*\nAnswers?:\n  1\\. X-Wing",
                                       run->output, G_REGEX_DOTALL, 0));
  g_assert_null (strstr (run->output, "Score"));
}

static void
test_text_reads_as_its_puzzle (void)
{
  static const char *const orders[] = { "x-wing",
                                        "clue-triple --variant kropki --size 6",
                                        "hidden-single-box",
                                        "hidden-single-box --variant thermo --size 6",
                                        "full-house --variant irregular --size 6",
                                        "naked-pair --variant killer --size 6" };

  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++)
    {
      g_autofree char *drill
          = g_strconcat ("\"$0\" drill --seed 1 --count 2 --technique ", orders[i], NULL);
      g_autofree char *as_text = g_strconcat (drill, " | \"$0\" convert --to code", NULL);
      g_autofree char *as_json = g_strconcat (drill, " --json | \"$0\" convert --to code", NULL);
      g_autoptr (SudokuTestRun) text = sudoku_test_cli_script (as_text);
      g_autoptr (SudokuTestRun) json = sudoku_test_cli_script (as_json);

      g_assert_cmpstr (text->messages, ==, "");
      g_assert_cmpint (text->status, ==, 0);
      g_assert_cmpstr (text->output, ==, json->output);
    }
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *options[2];
    int status;
    const char *words;
  } cases[] = {
    { { "--technique=rule-45", "--variant=killer,classic" }, 1, "never needed" },
    { { "--technique=bug", "--variant=arrow" }, 1, "never needed" },
    { { "--technique=x-wing", "--size=4" }, 1, "never needs “X-Wing”. Choose a larger size." },
    { { "--technique=reveal" }, 1, "no technique" },
    { { "--technique=exocet" }, 2, "Choose from" },
    { { "--technique=x-wing", "--level=hard" }, 2, "--level" },
    { { "--seed=1" }, 2, "--technique" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SudokuTestRun) run
          = sudoku_test_cli (NULL, "drill", cases[i].options[0], cases[i].options[1], NULL);

      g_assert_cmpint (run->status, ==, cases[i].status);
      g_assert_cmpstr (run->output, ==, "");
      g_assert_nonnull (strstr (run->messages, cases[i].words));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/drill/records", test_records);
  g_test_add_func ("/drill/text", test_text);
  g_test_add_func ("/drill/refusals", test_refusals);
  g_test_add_func ("/drill/text-reads-as-its-puzzle", test_text_reads_as_its_puzzle);
  return g_test_run ();
}
