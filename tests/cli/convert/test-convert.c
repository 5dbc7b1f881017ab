/* What convert writes, and where. */
#include "sudoku-test-cli.h"

#define TINY "1..4.4....2.2..3"
#define PUZZLE "8.....1.......8..535..4.8.22..3......65...79......6..87.4.5..261..7.......9.....1"
#define IN_FOLDER                                                                                  \
  "d=$(mktemp -d) && trap 'rm -r \"$d\"' EXIT && cd \"$d\" && echo " TINY " > in && "

static void
assert_writes (const char *commands, const char *output, const char *message)
{
  g_autofree char *script = g_strconcat (IN_FOLDER, commands, NULL);
  g_autoptr (SudokuTestRun) run = sudoku_test_cli_script (script);

  g_test_message ("%s: %s", commands, run->messages);
  g_assert_cmpstr (run->output, ==, output);
  g_assert_nonnull (strstr (run->messages, message));
}

static void
test_for_other_programs (void)
{
  assert_writes ("\"$0\" convert --to line0 in", "1004040000202003\n", "");
  assert_writes ("\"$0\" convert --to sdk in in",
                 "1..4\n.4..\n..2.\n2..3\n\n1..4\n.4..\n..2.\n2..3\n", "");
  assert_writes ("\"$0\" convert --to sdk 2x2x:1o; echo $?", "1\n", "can’t hold diagonals");
}

static void
test_whole_or_not_at_all (void)
{
  assert_writes ("\"$0\" convert --to line -o out in " PUZZLE " in; echo $?; cat out",
                 "0\n" TINY "\n" PUZZLE "\n" TINY "\n", "");
  assert_writes ("\"$0\" convert --to line -o - in; ls", TINY "\nin\n", "");
  assert_writes ("\"$0\" convert -o out in missing; echo $?; ls", "1\nin\n", "was not written");
  assert_writes ("echo old > out; \"$0\" convert --to line -o out in 2x2x:1o; cat out", "old\n",
                 "was not written");
  assert_writes ("echo old > out; (ulimit -f 1; yes " PUZZLE
                 " | head -50 | \"$0\" convert -o out); echo $?; cat out; ls",
                 "1\nold\nin\nout\n", "File too large");
}

static void
test_inputs_stay (void)
{
  static const char *const cases[][2] = {
    { "\"$0\" convert -o in in", "is an input" },
    { "\"$0\" convert -o in < in", "is an input" },
    { "ln in alias; \"$0\" convert -o alias ./in", "is an input" },
    { "\"$0\" convert --to svg -o in " PUZZLE, "holds puzzles" },
    { "\"$0\" convert in >> in", "can’t be an input too" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *commands = g_strconcat (cases[i][0], "; echo $?; cat in", NULL);

      assert_writes (commands, "1\n" TINY "\n", cases[i][1]);
    }
}

static void
test_pictures (void)
{
  /* A PNG's width is the four bytes from the 16th. */
  assert_writes ("\"$0\" convert --to png --pixels 300 -o out in; od -An -tx1 -j16 -N4 out",
                 " 00 00 01 2c\n", "");
  assert_writes ("\"$0\" convert --to svg " PUZZLE
                 " > open; \"$0\" convert --to svg --solution " PUZZLE
                 " > full; echo $(($(grep -c '<use' full) - $(grep -c '<use' open)))",
                 "55\n", "");
  assert_writes ("\"$0\" convert --to svg --solution -o out 2x2:1o; echo $?; ls", "1\nin\n",
                 "several solutions");
  assert_writes ("\"$0\" convert -o q.PNG in; head -c4 q.PNG | tail -c3", "PNG", "");
  assert_writes ("\"$0\" convert -o q.svg in; grep -c '<svg' q.svg", "1\n", "");
  assert_writes ("\"$0\" convert --to line -o q.svg in; cat q.svg", TINY "\n", "");
  assert_writes ("\"$0\" convert --solution in; echo $?", "2\n", "are for pictures");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/convert/for-other-programs", test_for_other_programs);
  g_test_add_func ("/convert/whole-or-not-at-all", test_whole_or_not_at_all);
  g_test_add_func ("/convert/inputs-stay", test_inputs_stay);
  g_test_add_func ("/convert/pictures", test_pictures);
  return g_test_run ();
}
