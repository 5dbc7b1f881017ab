/* The options of generate and daily that order mixes, sizes, givens and formats. */
#include "sudoku-test-cli.h"

#include <string.h>

static SudokuTestRun *
run_with (const char *arguments)
{
  g_autofree char *script = g_strconcat ("\"$0\" ", arguments, NULL);

  g_test_message ("%s", arguments);
  return sudoku_test_cli_script (script);
}

static void
test_records (void)
{
  /* What each record says of its variant, size and level. */
  static const char *const cases[][2] = {
    { "generate --variant X+Killer,thermo,mini --count 3",
      "mini 6 medium,thermo 9 medium,custom 9 medium," },
    { "generate --variant arrow+anti-king --level easy", "mixed 9 easy," },
    { "generate --size 4", "custom 4 beginner," },
    { "generate --size 6 --variant modern --count 2", "thermo 6 medium,arrow 6 medium," },
    { "generate --size 12 --variant all --level beginner --count 6",
      "custom 12 beginner,custom 12 beginner,custom 12 beginner,custom 12 beginner,12x12 12 "
      "beginner,custom 12 beginner," },
    { "generate --givens 70", "classic 9 beginner," },
    { "generate --size 6 --givens 31", "mini 6 beginner," },
    { "daily --variant whisper --size 6 --date 2027-01-01", "whisper 6 medium," },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *arguments = g_strconcat (cases[i][0], " --json", NULL);
      g_autoptr (SudokuTestRun) run = run_with (arguments);
      g_autoptr (GPtrArray) objects = sudoku_test_run_objects (run);
      g_autoptr (GString) said = g_string_new (NULL);

      for (guint n = 0; n < objects->len; n++)
        {
          JsonObject *record = json_node_get_object (objects->pdata[n]);

          g_string_append_printf (said, "%s %d %s,",
                                  json_object_get_string_member (record, "variant"),
                                  (int)json_object_get_int_member (record, "size"),
                                  json_object_get_string_member (record, "level"));
        }
      g_assert_cmpstr (said->str, ==, cases[i][1]);
      g_assert_cmpint (run->status, ==, 0);
    }
}

static void
test_failures (void)
{
  static const struct
  {
    const char *arguments;
    int status;
    const char *words;
  } cases[] = {
    { "generate --variant thermo+mini", 2, "thermo+mini" },
    { "generate --variant thermos", 2, "non-consecutive" },
    { "generate --variant thermos", 2, "all, modern" },
    { "generate --level extreme", 2, "master, all, any" },
    { "daily --level extreme", 2, "master." },
    { "generate --to pdf", 2, "svg, png" },
    { "generate --level any,easy", 2, "listed with others" },
    { "generate --level all,any", 2, "listed with others" },
    { "generate --technique als-chain", 1, "--level any" },
    { "generate --technique forcing-chain", 1, "can be imported" },
    { "generate --technique x-wing --size 4", 1, "Choose a larger size" },
    { "generate --size 7", 2, "4, 6, 8, 9, 12, 16" },
    { "generate --givens 30-20", 2, "30-20" },
    { "generate --givens 30-", 2, "30-" },
    { "generate --to word", 2, "word" },
    { "generate --to svg --count 2", 2, "one puzzle" },
    { "generate --variant mini --size 9", 1, "own size" },
    { "generate --size 4 --level easy", 1, "never that hard" },
    { "daily --size 4 --level easy", 1, "never that hard" },
    { "generate --variant consecutive+non-consecutive", 1, "mixed" },
    { "generate --givens 16", 1, "17" },
    { "generate --size 6 --givens 13 --symmetry rotational", 1, "symmetry" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SudokuTestRun) run = run_with (cases[i].arguments);

      g_assert_cmpint (run->status, ==, cases[i].status);
      g_assert_nonnull (strstr (run->messages, cases[i].words));
      g_assert_cmpstr (run->output, ==, "");
    }
}

static void
test_to (void)
{
  static const char *const cases[][2] = {
    { "--count 3", "line" },
    { "--count 2", "grid" },
    { "--variant thermo --count 2", "code" },
    { "--variant killer", "svg" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *short_way
          = g_strdup_printf ("generate --seed 1 %s --to %s", cases[i][0], cases[i][1]);
      g_autofree char *long_way = g_strdup_printf (
          "generate --seed 1 %s --json | \"$0\" convert --to %s", cases[i][0], cases[i][1]);
      g_autoptr (SudokuTestRun) direct = run_with (short_way);
      g_autoptr (SudokuTestRun) piped = run_with (long_way);

      g_assert_cmpint (direct->status, ==, 0);
      g_assert_cmpuint (strlen (direct->output), >, 81);
      g_assert_cmpstr (direct->output, ==, piped->output);
    }
}

static void
test_chosen_seed_is_told (void)
{
  static const char *const formats[] = { "line", "code", "record", "svg" };

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autoptr (SudokuTestRun) run = sudoku_test_cli (NULL, "generate", "--to", formats[i], NULL);
      g_autoptr (SudokuTestRun) again = NULL;

      g_assert_true (g_regex_match_simple ("^sudoku-cli: Seed \\d+$", run->messages, 0, 0));
      again = sudoku_test_cli (NULL, "generate", "--to", formats[i], "--seed",
                               strrchr (g_strchomp (run->messages), ' ') + 1, NULL);
      g_assert_cmpstr (again->output, ==, run->output);
      g_assert_cmpstr (again->messages, ==, "");
    }
}

static void
test_only_a_known_score_is_shown (void)
{
  g_autoptr (SudokuTestRun) graded = run_with ("generate --seed 1 --level hard");
  g_autoptr (SudokuTestRun) dug = run_with ("generate --seed 1 --level any");

  g_assert_true (
      g_regex_match_simple ("^Classic · Hard · Score [1-9]\\d+ · Seed 1\\n", graded->output, 0, 0));
  g_assert_true (g_regex_match_simple ("^Classic · \\w+ · Seed 1\\n", dug->output, 0, 0));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/generate/records", test_records);
  g_test_add_func ("/generate/failures", test_failures);
  g_test_add_func ("/generate/to", test_to);
  g_test_add_func ("/generate/chosen-seed-is-told", test_chosen_seed_is_told);
  g_test_add_func ("/generate/only-a-known-score-is-shown", test_only_a_known_score_is_shown);
  return g_test_run ();
}
