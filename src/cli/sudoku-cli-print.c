/* sudoku-cli print: puzzles on the pages of a PDF file. */
#include "sudoku-cli-input.h"
#include "sudoku-cli-series.h"
#include "sudoku-pdf.h"
#include "sudoku-write-file.h"

#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define MAX_PUZZLES_FROM_FILES 5000

typedef struct
{
  char *output;
  char *paper;
  char *title;
  gboolean answers;
  gboolean answers_only;
  gboolean blank;
  gboolean walkthrough;
  SudokuPageOptions pages;
} PrintOptions;

static void
print_options_clear (PrintOptions *print)
{
  g_free (print->output);
  g_free (print->paper);
  g_free (print->title);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PrintOptions, print_options_clear)

static gboolean
parse (int argc, char **argv, PrintOptions *print, SudokuCliSeries *series,
       SudokuCliOptions *options)
{
  /* The title is taken as bytes, so that any script passes in the C locale too. */
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &print->output,
      N_ ("The PDF file to write, or - for standard output"), N_ ("FILE") },
    { "per-page", 0, 0, G_OPTION_ARG_INT, &print->pages.per_page,
      N_ ("Puzzles on a page (default: 1)"), "1|2|4|6" },
    { "paper", 0, 0, G_OPTION_ARG_STRING, &print->paper,
      N_ ("The size of the paper (default: by locale)"), "a4|letter" },
    { "title", 0, 0, G_OPTION_ARG_FILENAME, &print->title, N_ ("A title for every page"),
      N_ ("TEXT") },
    { "name-line", 0, 0, G_OPTION_ARG_NONE, &print->pages.name_line,
      N_ ("Add a line for a name and a date"), NULL },
    { "cover", 0, 0, G_OPTION_ARG_NONE, &print->pages.cover, N_ ("Add a cover page"), NULL },
    { "answers", 0, 0, G_OPTION_ARG_NONE, &print->answers, N_ ("Add the answers at the back"),
      NULL },
    { "answers-only", 0, 0, G_OPTION_ARG_NONE, &print->answers_only,
      N_ ("Print the answers without the puzzles"), NULL },
    { "walkthrough", 0, 0, G_OPTION_ARG_NONE, &print->walkthrough,
      N_ ("Add each puzzle’s solve, step by step"), NULL },
    { "blank", 0, 0, G_OPTION_ARG_NONE, &print->blank, N_ ("Print empty grids"), NULL },
    { "letters", 0, 0, G_OPTION_ARG_NONE, &print->pages.letters, N_ ("Write A B C for 10 11 12"),
      NULL },
    G_OPTION_ENTRY_NULL,
  };

  return sudoku_cli_parse (argc, argv,
                           _ ("Print puzzles to a PDF file: those in the files or on standard "
                              "input, or else fresh ones."),
                           TRUE, entries, sudoku_cli_series_entries (series), options);
}

static SudokuExit
resolve_options (PrintOptions *print)
{
  SudokuPaper paper = sudoku_paper_for_locale ();

  if (print->output == NULL || *print->output == '\0')
    return sudoku_cli_fail_usage (_ ("Name the PDF file to write with --output."));
  if (!sudoku_per_page_is_valid (print->pages.per_page))
    return sudoku_cli_fail_usage (_ ("--per-page must be 1, 2, 4 or 6."));
  if (print->paper != NULL && !sudoku_paper_from_id (print->paper, &paper))
    return sudoku_cli_fail_usage (_ ("--paper must be a4 or letter."));
  if (print->blank && (print->answers || print->answers_only || print->walkthrough))
    return sudoku_cli_fail_usage (_ ("Blank grids have no answers and no walkthrough."));

  if (print->title != NULL && !g_utf8_validate (print->title, -1, NULL))
    {
      g_autofree char *typed = g_steal_pointer (&print->title);

      print->title = g_locale_to_utf8 (typed, -1, NULL, NULL, NULL);
      if (print->title == NULL)
        return sudoku_cli_fail_usage (_ ("The title is not valid text."));
    }
  print->pages.title = print->title;
  print->pages.size = sudoku_paper_size (paper);
  if (print->answers_only)
    print->pages.answers = SUDOKU_ANSWERS_ONLY;
  else if (print->answers)
    print->pages.answers = SUDOKU_ANSWERS_AT_BACK;
  return SUDOKU_EXIT_DONE;
}

static gboolean
has_one_solution (const SudokuPuzzle *puzzle, GError **error)
{
  SudokuSolutions solutions;
  const char *cause = NULL;

  if (sudoku_solve (puzzle, sudoku_cli_watch (), &solutions) != SUDOKU_OUTCOME_DONE)
    cause = _ ("The search for a solution passed its work budget.");
  else if (solutions.count == 0)
    cause = _ ("The puzzle has no solution.");
  else if (solutions.count > 1)
    cause = _ ("The puzzle has more than one solution.");

  if (cause != NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, cause);
  return cause == NULL;
}

/* A terminal or /dev/null means that no puzzles are coming. */
static gboolean
input_is_redirected (void)
{
  struct stat input;

  return fstat (STDIN_FILENO, &input) == 0 && !S_ISCHR (input.st_mode);
}

static SudokuBooklet *
read_booklet (const PrintOptions *print, const SudokuCliOptions *options, SudokuExit *status)
{
  g_autoptr (GPtrArray) puzzles
      = sudoku_cli_read_puzzles (options, MAX_PUZZLES_FROM_FILES, has_one_solution, status);

  if (puzzles == NULL || puzzles->len == 0)
    {
      *status = SUDOKU_EXIT_FAILED;
      return NULL;
    }
  return sudoku_booklet_new_given ((const SudokuPuzzle *const *)puzzles->pdata, (int)puzzles->len,
                                   print->walkthrough);
}

static SudokuBooklet *
order_booklet (const PrintOptions *print, SudokuCliSeries *order, SudokuExit *status)
{
  const SudokuSeries *series;

  *status = sudoku_cli_series_resolve (order);
  if (*status != SUDOKU_EXIT_DONE)
    return NULL;

  series = sudoku_cli_series_get (order);
  if (series->count < 1 || series->count > SUDOKU_BOOKLET_MAX_FRESH)
    {
      *status = sudoku_cli_fail_usage (_ ("--count must be from 1 to %d for a booklet."),
                                       SUDOKU_BOOKLET_MAX_FRESH);
      return NULL;
    }
  /* A lone blank grid would waste the rest of its page. */
  if (print->blank)
    return sudoku_booklet_new_blank (series, MAX ((int)series->count, print->pages.per_page));
  return sudoku_booklet_new_fresh (series, print->walkthrough);
}

static void
show_puzzles_done (int thousandths, gpointer booklet)
{
  g_autofree char *text = NULL;

  if (!sudoku_cli_progress_is_due ())
    return;
  text = g_strdup_printf (_ ("Preparing puzzles: %1$d of %2$d"),
                          sudoku_booklet_count_prepared (booklet),
                          sudoku_booklet_get_count (booklet));
  sudoku_cli_show_progress (text);
}

static void
show_pages_done (int thousandths, gpointer booklet)
{
  g_autofree char *text = g_strdup_printf (_ ("Drawing pages: %d%%"), thousandths / 10);

  sudoku_cli_show_progress (text);
}

static gboolean
is_interrupted (gpointer booklet)
{
  return sudoku_cli_is_interrupted ();
}

static SudokuExit
write_booklet (SudokuBooklet *booklet, const PrintOptions *print, int jobs)
{
  SudokuWatch preparing = { is_interrupted, show_puzzles_done, booklet };
  SudokuWatch drawing = { is_interrupted, show_pages_done, booklet };
  g_autoptr (GFile) file = g_file_new_for_path (print->output);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) pdf = NULL;

  if (sudoku_booklet_prepare (booklet, 0, sudoku_booklet_get_count (booklet), jobs, &preparing,
                              &error))
    pdf = sudoku_pdf_render (booklet, &print->pages, &drawing, &error);
  sudoku_cli_show_progress (NULL);

  /* Past a limit on file size, the write should fail and be tidied up, not end the program. */
  (void)signal (SIGXFSZ, SIG_IGN);
  if (pdf != NULL && g_str_equal (print->output, "-"))
    (void)fwrite (g_bytes_get_data (pdf, NULL), 1, g_bytes_get_size (pdf), stdout);
  else if (pdf == NULL || !sudoku_write_file (file, pdf, &error))
    return sudoku_cli_fail ("%s", error->message);
  return SUDOKU_EXIT_DONE;
}

SudokuExit
sudoku_cli_print (int argc, char **argv)
{
  g_auto (PrintOptions) print = { .pages.per_page = 1 };
  g_auto (SudokuCliOptions) options = { 0 };
  g_autoptr (SudokuCliSeries) series = sudoku_cli_series_new ();
  g_autoptr (SudokuBooklet) booklet = NULL;
  SudokuExit status;
  gboolean ordered;

  if (!parse (argc, argv, &print, series, &options))
    return SUDOKU_EXIT_USAGE;
  status = resolve_options (&print);
  if (status != SUDOKU_EXIT_DONE)
    return status;

  ordered = print.blank || sudoku_cli_series_is_given (series);
  if (ordered && options.files != NULL)
    return sudoku_cli_fail_usage (
        _ ("Print either files, or fresh puzzles or blank grids, not both."));

  if (!ordered && (options.files != NULL || input_is_redirected ()))
    booklet = read_booklet (&print, &options, &status);
  else
    booklet = order_booklet (&print, series, &status);
  if (booklet == NULL)
    return status;
  return write_booklet (booklet, &print, options.jobs) == SUDOKU_EXIT_DONE ? status
                                                                           : SUDOKU_EXIT_FAILED;
}
