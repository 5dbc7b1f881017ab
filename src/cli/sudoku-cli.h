/* What the commands of sudoku-cli share: exit statuses, options, messages and progress. */
#pragma once

#include "sudoku-watch.h"

typedef enum
{
  SUDOKU_EXIT_DONE,
  SUDOKU_EXIT_FAILED, /* some puzzle was bad, or a request can't be met */
  SUDOKU_EXIT_USAGE,
} SudokuExit;

/* A command gets its own name as argv[0]. */
SudokuExit sudoku_cli_generate (int argc, char **argv);
SudokuExit sudoku_cli_daily (int argc, char **argv);
SudokuExit sudoku_cli_solve (int argc, char **argv);
SudokuExit sudoku_cli_candidates (int argc, char **argv);
SudokuExit sudoku_cli_grade (int argc, char **argv);
SudokuExit sudoku_cli_explain (int argc, char **argv);
SudokuExit sudoku_cli_drill (int argc, char **argv);
SudokuExit sudoku_cli_convert (int argc, char **argv);
SudokuExit sudoku_cli_print (int argc, char **argv);

/* Options that every command has. */
typedef struct
{
  gboolean json;
  int jobs;     /* at least 1 */
  char **files; /* the other arguments, or NULL; "-" is standard input */
} SudokuCliOptions;

void sudoku_cli_options_clear (SudokuCliOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SudokuCliOptions, sudoku_cli_options_clear)

/* Parses a command line with the command's own @entries and the options of a series, either of
 * which may be NULL. @summary is translated already. Reports wrong usage and returns FALSE. */
gboolean sudoku_cli_parse (int argc, char **argv, const char *summary, gboolean takes_files,
                           const GOptionEntry *entries, const GOptionEntry *series_entries,
                           SudokuCliOptions *options);

/* These read the value of @option, and report a wrong one. A NULL @text keeps the default. */
SudokuExit sudoku_cli_parse_number (const char *option, const char *text, guint64 least,
                                    guint64 most, guint64 *number);
SudokuExit sudoku_cli_parse_choice (const char *option, const char *text,
                                    const char *(*id_of) (int choice), int n_choices, int *choice);

/* One line on standard error, after the program's name. The last two return the status to exit
 * with. */
void sudoku_cli_warn (const char *format, ...) G_GNUC_PRINTF (1, 2);
SudokuExit sudoku_cli_fail (const char *format, ...) G_GNUC_PRINTF (1, 2);
SudokuExit sudoku_cli_fail_usage (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Shows @text on the last line of a terminal, once the job has taken a while. Cheap, and safe in
 * any thread. NULL clears the line. */
void sudoku_cli_show_progress (const char *text);
/* Whether sudoku_cli_show_progress() would draw now, to save composing its text. */
gboolean sudoku_cli_progress_is_due (void);

/* After SIGINT or SIGTERM, a command tidies up and returns, and main() raises the signal again. */
gboolean sudoku_cli_is_interrupted (void);
/* Cancelled by those signals. */
const SudokuWatch *sudoku_cli_watch (void);
