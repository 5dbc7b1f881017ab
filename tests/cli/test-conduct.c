/* What all commands share: usage, input, order, exit statuses, pipes, signals and memory. */
#include "sudoku-test-cli.h"

#include <gio/gio.h>
#include <pty.h>
#include <signal.h>
#include <unistd.h>

#define PUZZLE "8.....1.......8..535..4.8.22..3......65...79......6..87.4.5..261..7.......9.....1"
#define SOLUTION "892563147647218935351947862278395614465821793913476258784159326126734589539682471"
#define IN_FOLDER "d=$(mktemp -d) && trap 'rm -r \"$d\"' EXIT && cd \"$d\" && "

static void
assert_fails (const char *arguments, int status, const char *message)
{
  g_autofree char *script = g_strconcat ("\"$0\" ", arguments, NULL);
  g_autoptr (SudokuTestRun) run = sudoku_test_cli_script (script);

  g_test_message ("%s: %s", arguments, run->messages);
  g_assert_cmpint (run->status, ==, status);
  g_assert_cmpstr (run->output, ==, "");
  g_assert_nonnull (strstr (run->messages, message));
}

static void
test_wrong_usage (void)
{
  static const char *const cases[][2] = {
    { "", "Commands:" },
    { "frobnicate", "no command “frobnicate”" },
    { "solve --level easy", "--level" },
    { "solve --jobs 0", "--jobs takes" },
    { "generate --variant tango", "classic, mini, killer" },
    { "generate --variant custom", "“custom”" },
    { "generate --variant ''", "--variant" },
    { "generate --level extreme", "“extreme”" },
    { "generate --count 0", "--count takes" },
    { "generate --count 2x", "“2x”" },
    { "generate --seed -1", "--seed takes" },
    { "generate --seed 18446744073709551616", "--seed takes" },
    { "generate --symmetry round", "rotational" },
    { "generate --technique x-wing,guess", "“guess”" },
    { "generate --only", "--technique" },
    { "generate killer", "reads no files" },
    { "daily --date 2023-02-29", "YYYY-MM-DD" },
    { "convert --to pdf", "record, code, line" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_fails (cases[i][0], 2, cases[i][1]);
}

static void
test_cannot_be_met (void)
{
  assert_fails ("generate --technique law-of-leftovers", 1, "Classic");
  assert_fails ("generate --technique x-wing --level easy", 1, "hard, not easy");
  assert_fails ("solve", 1, "standard input: No puzzle was found.");
  assert_fails ("solve no-such-file.sdk", 1, "no-such-file.sdk: No such file");
  assert_fails ("solve .", 1, ".: Is a directory");
  assert_fails ("solve SDK1-A1Z08-07HJP-2VS69", 1, "argument:1: The share code fails its checksum");
}

static void
test_help (void)
{
  g_autoptr (SudokuTestRun) all = sudoku_test_cli (NULL, "--help", NULL);
  g_autoptr (SudokuTestRun) one = sudoku_test_cli (NULL, "help", "grade", NULL);
  g_autoptr (SudokuTestRun) version = sudoku_test_cli (NULL, "--version", NULL);

  g_assert_cmpint (all->status | one->status | version->status, ==, 0);
  g_assert_nonnull (strstr (all->output, "\n  explain "));
  g_assert_nonnull (strstr (one->output, "--level-only"));
  g_assert_cmpstr (version->output, ==, "sudoku-cli " PACKAGE_VERSION "\n");
}

static void
test_bad_among_good (void)
{
  g_autoptr (SudokuTestRun) run = sudoku_test_cli_script (
      IN_FOLDER "printf '%s\\n' " PUZZLE " " PUZZLE "1 " PUZZLE " > 'größe 9' && echo " PUZZLE
                " | LC_ALL=C \"$0\" solve --json 'größe 9' missing -");

  g_assert_cmpint (run->status, ==, 1);
  g_assert_cmpstr (run->output, ==,
                   "{\"solutions\":1,\"solution\":\"" SOLUTION "\"}\n"
                   "{\"error\":\"The line has 82 cells, but a 9×9 puzzle has 81.\","
                   "\"file\":\"größe 9\",\"line\":2}\n"
                   "{\"solutions\":1,\"solution\":\"" SOLUTION "\"}\n"
                   "{\"error\":\"No such file or directory\",\"file\":\"missing\"}\n"
                   "{\"solutions\":1,\"solution\":\"" SOLUTION "\"}\n");
  g_assert_cmpstr (run->messages, ==,
                   "sudoku-cli: größe 9:2: The line has 82 cells, but a 9×9 puzzle has 81.\n"
                   "sudoku-cli: missing: No such file or directory\n");
}

static void
test_jobs_keep_order (void)
{
  g_autoptr (SudokuTestRun) run = sudoku_test_cli_script (
      IN_FOLDER "for jobs in 1 2 7; do"
                "  \"$0\" generate --json --variant mini,classic --level beginner,medium --seed 3"
                "    --count 600 --jobs $jobs > made-$jobs &&"
                "  \"$0\" generate --json --level hard --seed 3 --jobs $jobs >> made-$jobs &&"
                "  \"$0\" grade --json --jobs $jobs made-1 > graded-$jobs &&"
                "  cmp made-1 made-$jobs && cmp graded-1 graded-$jobs || exit 1;"
                "done; sed 's/,\"seed\".*/}/' made-1 | cmp - graded-1 && wc -l < made-1");

  g_assert_cmpstr (run->messages, ==, "");
  g_assert_cmpstr (run->output, ==, "601\n");
}

static void
test_failed_write (void)
{
  assert_fails ("generate --count 1000000000 --level beginner > /dev/full", 1, "No space left");
  assert_fails ("solve " PUZZLE " >&-", 1, "could not be written");
  assert_fails ("convert --to png " PUZZLE " > /dev/full", 1, "No space left");
  assert_fails ("--help > /dev/full", 1, "No space left");
}

static void
test_closed_pipe (void)
{
  g_autoptr (SudokuTestRun) run = sudoku_test_cli_script (
      "\"$0\" generate --json --count 1000000000 --level beginner | head -n 1 | wc -l");

  g_assert_cmpstr (run->output, ==, "1\n");
}

static GSubprocess *
start_solving (void)
{
  return g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                           sudoku_test_cli_path (), "solve", "--jobs=2", NULL);
}

/* Sends @count puzzles, and waits for their solutions without ending the input. */
static void
converse (GSubprocess *process, int count)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gsize length = 0;

  for (int i = 0; i < count; i++)
    g_string_append (text, PUZZLE "\n");
  g_assert_true (g_output_stream_write_all (g_subprocess_get_stdin_pipe (process), text->str,
                                            text->len, NULL, NULL, NULL));
  g_input_stream_read_all (g_subprocess_get_stdout_pipe (process), text->str, text->len, &length,
                           NULL, NULL);
  g_assert_cmpuint (length, ==, text->len);
  g_assert_true (g_str_has_suffix (text->str, SOLUTION "\n"));
}

static void
assert_ends_by (GSubprocess *process, int number)
{
  g_subprocess_send_signal (process, number);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  g_assert_true (g_subprocess_get_if_signaled (process));
  g_assert_cmpint (g_subprocess_get_term_sig (process), ==, number);
}

static void
test_answers_while_waiting (void)
{
  g_autoptr (GSubprocess) process = start_solving ();

  converse (process, 1);
  converse (process, 3);
  assert_ends_by (process, SIGTERM);
}

static guint64
peak_kilobytes (GSubprocess *process)
{
  g_autofree char *path
      = g_strdup_printf ("/proc/%s/status", g_subprocess_get_identifier (process));
  g_autofree char *status = NULL;

  g_assert_true (g_file_get_contents (path, &status, NULL, NULL));
  return g_ascii_strtoull (strstr (status, "VmHWM:") + strlen ("VmHWM:"), NULL, 10);
}

static void
test_flat_memory (void)
{
  g_autoptr (GSubprocess) process = NULL;
  guint64 early = 0;

#ifdef SUDOKU_SANITIZED
  g_test_skip ("A sanitizer holds on to freed memory");
  return;
#endif
  process = start_solving ();
  for (int round = 0; round < 400; round++)
    {
      converse (process, 500);
      if (round == 20)
        early = peak_kilobytes (process);
    }
  /* Keeping just the text of those puzzles would take 15 MB. */
  g_assert_cmpuint (peak_kilobytes (process), <, early + 3000);
  assert_ends_by (process, SIGTERM);
}

static void
restore_interrupt (gpointer data)
{
  signal (SIGINT, SIG_DFL);
}

static void
test_progress_and_interrupt (void)
{
  g_autoptr (GSubprocessLauncher) launcher
      = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
  g_autoptr (GString) shown = g_string_new (NULL);
  g_autoptr (GSubprocess) process = NULL;
  gboolean interrupted = FALSE;
  char piece[256];
  int screen;
  int terminal;

  g_assert_no_errno (openpty (&screen, &terminal, NULL, NULL, NULL));
  g_subprocess_launcher_take_stderr_fd (launcher, terminal);
  g_subprocess_launcher_setenv (launcher, "TERM", "xterm", TRUE);
  g_subprocess_launcher_set_child_setup (launcher, restore_interrupt, NULL, NULL);
  process = g_subprocess_launcher_spawn (launcher, NULL, sudoku_test_cli_path (), "generate",
                                         "--count=1000000000", NULL);
  g_subprocess_launcher_close (launcher);

  for (gssize length; (length = read (screen, piece, sizeof piece)) > 0;)
    {
      g_string_append_len (shown, piece, length);
      if (!interrupted && strstr (shown->str, " of 1000000000") != NULL)
        {
          assert_ends_by (process, SIGINT);
          interrupted = TRUE;
        }
    }
  close (screen);
  g_assert_true (interrupted);
  g_assert_true (g_str_has_suffix (shown->str, "\r\033[K"));
}

/* An escape code, a newline, the one-character escape of eight-bit terminals, and a stray byte. */
#define ODD_TEXT "no\033[31m\nforged\xc2\x9b"
#define STRAY_BYTE "\x9b"

static void
assert_plain (const char *text)
{
  g_assert_true (g_utf8_validate (text, -1, NULL));
  g_assert_false (g_regex_match_simple ("(?!\n)\\p{Cc}|^forged", text, G_REGEX_MULTILINE, 0));
}

static void
assert_stays_plain (const char *command, const char *argument)
{
  g_autofree char *script = g_strdup_printf (IN_FOLDER "echo 12 >'" ODD_TEXT ".sdk' && echo " PUZZLE
                                                       " | \"$0\" %s '%s'",
                                             command, argument);
  g_autoptr (SudokuTestRun) run = sudoku_test_cli_script (script);

  g_test_message ("%s", run->messages);
  g_assert_cmpint (run->status, >=, 0);
  assert_plain (run->output);
  assert_plain (run->messages);
}

/* The first group of each match of @pattern in the help of @command. */
static GStrv
find_in_help (const char *command, const char *pattern)
{
  g_autoptr (SudokuTestRun) run = sudoku_test_cli (NULL, "help", command, NULL);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GStrvBuilder) found = g_strv_builder_new ();
  g_autoptr (GMatchInfo) match = NULL;

  g_assert_true (g_regex_match (regex, run->output, 0, &match));
  for (; g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *text = g_match_info_fetch (match, 1);

      g_strv_builder_add (found, text);
    }
  return g_strv_builder_end (found);
}

static void
test_control_characters (void)
{
  g_auto (GStrv) commands = find_in_help (NULL, "^  ([a-z]+)  ");

  assert_fails ("solve '" ODD_TEXT "'", 1, "no\\x1b[31m\\x0aforged\\x9b: No such file");
  assert_stays_plain ("", ODD_TEXT);
  for (char **name = commands; *name != NULL; name++)
    {
      g_auto (GStrv) options = find_in_help (*name, " (--[a-z-]+=)");
      const char *command = g_str_equal (*name, "print") ? "print -o a.pdf" : *name;

      assert_stays_plain (command, ODD_TEXT STRAY_BYTE);
      assert_stays_plain (command, ODD_TEXT ".sdk");
      assert_stays_plain (command, "--" ODD_TEXT);
      for (char **option = options; *option != NULL; option++)
        {
          g_autofree char *argument = g_strconcat (*option, ODD_TEXT "/a", NULL);

          assert_stays_plain (command, argument);
        }
    }
}

static void
test_file_size_limit (void)
{
  static const char *const commands[] = { "generate --count 50 >out", "print --count 9 -o out" };

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *script = g_strdup_printf (
          IN_FOLDER "(ulimit -f 1 && exec \"$0\" %s); echo $?; ls -A | grep -vx out", commands[i]);
      g_autoptr (SudokuTestRun) run = sudoku_test_cli_script (script);

      g_assert_cmpstr (run->output, ==, "1\n");
      g_assert_nonnull (strstr (run->messages, "File too large"));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/conduct/wrong-usage", test_wrong_usage);
  g_test_add_func ("/conduct/cannot-be-met", test_cannot_be_met);
  g_test_add_func ("/conduct/help", test_help);
  g_test_add_func ("/conduct/bad-among-good", test_bad_among_good);
  g_test_add_func ("/conduct/jobs-keep-order", test_jobs_keep_order);
  g_test_add_func ("/conduct/failed-write", test_failed_write);
  g_test_add_func ("/conduct/closed-pipe", test_closed_pipe);
  g_test_add_func ("/conduct/answers-while-waiting", test_answers_while_waiting);
  g_test_add_func ("/conduct/flat-memory", test_flat_memory);
  g_test_add_func ("/conduct/progress-and-interrupt", test_progress_and_interrupt);
  g_test_add_func ("/conduct/control-characters", test_control_characters);
  g_test_add_func ("/conduct/file-size-limit", test_file_size_limit);
  return g_test_run ();
}
