#include "sudoku-test-cli.h"

#include <gio/gio.h>

const char *
sudoku_test_cli_path (void)
{
  return SUDOKU_CLI_PATH;
}

static char *
bytes_to_string (GBytes *bytes)
{
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);

  return g_strndup (length == 0 ? "" : data, length);
}

static SudokuTestRun *
run_program (const char *const *arguments, const char *input)
{
  GSubprocessFlags flags = G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE
                           | (input != NULL ? G_SUBPROCESS_FLAGS_STDIN_PIPE : 0);
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) process = g_subprocess_newv (arguments, flags, &error);
  g_autoptr (GBytes) sent = input != NULL ? g_bytes_new (input, strlen (input)) : NULL;
  g_autoptr (GBytes) output = NULL;
  g_autoptr (GBytes) messages = NULL;
  SudokuTestRun *run = g_new0 (SudokuTestRun, 1);

  g_assert_no_error (error);
  g_subprocess_communicate (process, sent, NULL, &output, &messages, &error);
  g_assert_no_error (error);
  run->status = g_subprocess_get_if_exited (process) ? g_subprocess_get_exit_status (process)
                                                     : -g_subprocess_get_term_sig (process);
  run->output = bytes_to_string (output);
  run->messages = bytes_to_string (messages);
  return run;
}

SudokuTestRun *
sudoku_test_cli (const char *input, ...)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) arguments = NULL;
  va_list rest;

  g_strv_builder_add (builder, sudoku_test_cli_path ());
  va_start (rest, input);
  for (const char *argument; (argument = va_arg (rest, const char *)) != NULL;)
    g_strv_builder_add (builder, argument);
  va_end (rest);
  arguments = g_strv_builder_end (builder);
  return run_program ((const char *const *)arguments, input);
}

SudokuTestRun *
sudoku_test_cli_script (const char *script)
{
  return run_program ((const char *[]){ "sh", "-c", script, sudoku_test_cli_path (), NULL }, NULL);
}

void
sudoku_test_run_free (SudokuTestRun *run)
{
  g_free (run->output);
  g_free (run->messages);
  g_free (run);
}

GPtrArray *
sudoku_test_run_objects (const SudokuTestRun *run)
{
  GPtrArray *objects = g_ptr_array_new_with_free_func ((GDestroyNotify)json_node_unref);

  for (const char *line = run->output, *end; *line != '\0'; line = end + 1)
    {
      g_autoptr (GError) error = NULL;

      end = strchr (line, '\n');
      g_assert_nonnull (end);
      g_ptr_array_add (objects, sudoku_json_parse (line, end - line, &error));
      g_assert_no_error (error);
    }
  return objects;
}
