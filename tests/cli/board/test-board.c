/* A puzzle as text for people. */
#include "../sudoku-test-cli.h"

#include <string.h>

static const char record[]
    = "{\"size\":4,\"givens\":\"123434122143432.\",\"rules\":["
      "{\"rule\":\"thermometer\",\"cells\":[0,1,2]},{\"rule\":\"thermometer\",\"cells\":[6,7]},"
      "{\"rule\":\"greater\",\"cells\":[4,0]},{\"rule\":\"v\",\"cells\":[2,1]},"
      "{\"rule\":\"quadruple\",\"cells\":[0,1,4,5],\"digits\":[4,1]},"
      "{\"rule\":\"little-killer\",\"cells\":[1,4],\"sum\":5},"
      "{\"rule\":\"sandwich\",\"cells\":[0,1,2,3],\"sum\":5}]}";

static void
test_lists_every_clue (void)
{
  g_autoptr (SudokuTestRun) run = sudoku_test_cli (record, "explain", NULL);

  g_assert_cmpint (run->status, ==, 0);
  g_assert_nonnull (strstr (run->output, "Thermometer: r1c1-r1c2-r1c3, r2c3-r2c4\n"));
  g_assert_nonnull (strstr (run->output, ": r2c1>r1c1\n"));
  g_assert_nonnull (strstr (run->output, ": r1c2-r1c3\n"));
  g_assert_nonnull (strstr (run->output, "Quadruple: r1c1..r2c2 (1 4)\n"));
  g_assert_nonnull (strstr (run->output, "Little Killer: r1c2..r2c1 (5)\n"));
  g_assert_nonnull (strstr (run->output, "Sandwich: r1c1..r1c4 (5)\n"));
  g_assert_nonnull (strstr (run->output, "#  1    2 V  3    4 #\n#  ^      |"));
}

static void
test_reads_back (void)
{
  static const char variants[] = "thermo,kropki,xv,greater-than,sandwich,quadruple,little-killer";
  g_autoptr (SudokuTestRun) text
      = sudoku_test_cli (NULL, "generate", "--variant", variants, "--level", "easy", "--count", "7",
                         "--seed", "1", NULL);
  g_autoptr (SudokuTestRun) json
      = sudoku_test_cli (NULL, "generate", "--variant", variants, "--level", "easy", "--count", "7",
                         "--seed", "1", "--json", NULL);
  g_autoptr (SudokuTestRun) from_text
      = sudoku_test_cli (text->output, "convert", "--to", "code", NULL);
  g_autoptr (SudokuTestRun) from_json
      = sudoku_test_cli (json->output, "convert", "--to", "code", NULL);

  g_assert_cmpstr (from_text->messages, ==, "");
  g_assert_cmpint (from_text->status, ==, 0);
  g_assert_true (g_str_has_prefix (from_json->output, "SDK2"));
  g_assert_cmpstr (from_text->output, ==, from_json->output);
}

static void
test_drawing_alone (void)
{
  g_autoptr (SudokuTestRun) run
      = sudoku_test_cli_script ("\"$0\" generate --variant thermo,kropki,killer+anti-knight "
                                "--level easy --count 3 --seed 1 | grep '^[#+|]' | \"$0\" convert");

  g_assert_cmpstr (run->output, ==, "");
  g_assert_nonnull (strstr (run->messages, "No puzzle was found"));
}

/* Each pipe must give the code that the puzzle was drawn with, and nothing else. */
static void
test_drawings_are_not_other_puzzles (void)
{
  static const char *const cases[][2] = {
    { "irregular", "tail -n +4" },         { "irregular --size 6", "tail -n +4" },
    { "irregular", "tail -n +4 | sed G" }, { "x", "\"$0\" explain" },
    { "killer", "\"$0\" explain" },        { "irregular", "\"$0\" explain" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *generate
          = g_strconcat ("\"$0\" generate --seed 19 --variant ", cases[i][0], NULL);
      g_autofree char *direct = g_strconcat (generate, " --to code", NULL);
      g_autofree char *piped
          = g_strdup_printf ("%s | %s | \"$0\" convert --to code", generate, cases[i][1]);
      g_autoptr (SudokuTestRun) expected = sudoku_test_cli_script (direct);
      g_autoptr (SudokuTestRun) run = sudoku_test_cli_script (piped);

      g_assert_cmpstr (run->messages, ==, "");
      g_assert_true (g_str_has_prefix (run->output, "SDK1"));
      g_assert_cmpstr (run->output, ==, expected->output);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli-board/lists-every-clue", test_lists_every_clue);
  g_test_add_func ("/cli-board/reads-back", test_reads_back);
  g_test_add_func ("/cli-board/drawing-alone", test_drawing_alone);
  g_test_add_func ("/cli-board/drawings-are-not-other-puzzles",
                   test_drawings_are_not_other_puzzles);
  return g_test_run ();
}
