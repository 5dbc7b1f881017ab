/* sudoku-cli print: puzzles on the pages of a PDF file. */
#include "sudoku-cli-input.h"
#include "sudoku-cli-series.h"
#include "sudoku-pdf.h"
#include "sudoku-write-file.h"

#include <glib/gi18n.h>
#include <poll.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

/* How long a program at the other end of a pipe gets to write its first puzzle. */
#define PIPE_PATIENCE_MS 500

typedef struct
{
  char *output;
  char *paper;
  char *title;
  char *gutter;
  char *symbols;
  char *chapters;
  char *sort;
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
  g_free (print->gutter);
  g_free (print->symbols);
  g_free (print->chapters);
  g_free (print->sort);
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
      N_ ("The size of the paper (default: by locale)"), "a4|letter|a5|6x9" },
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
    { "symbols", 0, 0, G_OPTION_ARG_STRING, &print->symbols,
      N_ ("What stands for the digits; letters start with A for 1"), "digits|letters|shapes" },
    { "large", 0, 0, G_OPTION_ARG_NONE, &print->pages.large,
      N_ ("Large print: one grid a page, heavy lines and bold digits"), NULL },
    { "copies", 0, 0, G_OPTION_ARG_NONE, &print->pages.copies,
      N_ ("Fill the page with copies of a single puzzle"), NULL },
    { "fold", 0, 0, G_OPTION_ARG_NONE, &print->pages.fold,
      N_ ("A booklet to fold: two pages on each side of a sheet"), NULL },
    { "gutter", 0, 0, G_OPTION_ARG_STRING, &print->gutter,
      N_ ("More margin on the inner side of facing pages, in millimetres"), "MM" },
    { "chapters", 0, 0, G_OPTION_ARG_STRING, &print->chapters,
      N_ ("Add chapters, a contents page and bookmarks"), "level|variant" },
    { "sort", 0, 0, G_OPTION_ARG_STRING, &print->sort,
      N_ ("Put the easiest first, within each chapter"), "score" },
    { "no-codes", 0, 0, G_OPTION_ARG_NONE, &print->pages.no_codes, N_ ("Leave off the share codes"),
      NULL },
    { "no-footer", 0, 0, G_OPTION_ARG_NONE, &print->pages.no_footer,
      N_ ("Leave off the seed, the version and the command"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  return sudoku_cli_parse (argc, argv,
                           _ ("Print puzzles to a PDF file: those in the files or on standard "
                              "input, or else fresh ones."),
                           TRUE, entries, sudoku_cli_series_entries (series), options);
}

static const char *
paper_id (int paper)
{
  return sudoku_paper_id (paper);
}

static const char *
symbols_id (int symbols)
{
  return sudoku_symbols_id (symbols);
}

/* These two leave out the first member of their enum, which is the default. */
static const char *
chapters_id (int choice)
{
  return choice + 1 == SUDOKU_CHAPTERS_BY_LEVEL ? "level" : "variant";
}

static const char *
sort_id (int choice)
{
  return "score";
}

static gboolean
resolve_choices (PrintOptions *print)
{
  int paper = sudoku_paper_for_locale ();
  int symbols = SUDOKU_SYMBOLS_DIGITS;
  int chapters = -1;
  int sort = -1;

  if (sudoku_cli_parse_choice ("--paper", print->paper, paper_id, SUDOKU_N_PAPERS, &paper)
          != SUDOKU_EXIT_DONE
      || sudoku_cli_parse_choice ("--symbols", print->symbols, symbols_id, SUDOKU_N_SYMBOL_SETS,
                                  &symbols)
             != SUDOKU_EXIT_DONE
      || sudoku_cli_parse_choice ("--chapters", print->chapters, chapters_id, 2, &chapters)
             != SUDOKU_EXIT_DONE
      || sudoku_cli_parse_choice ("--sort", print->sort, sort_id, 1, &sort) != SUDOKU_EXIT_DONE)
    return FALSE;

  print->pages.size = sudoku_paper_size (paper);
  print->pages.symbols = symbols;
  print->pages.chapters = chapters + 1;
  print->pages.sort_by_score = sort == 0;
  return TRUE;
}

static SudokuExit
resolve_gutter (PrintOptions *print)
{
  char *end = NULL;
  double millimetres = print->gutter != NULL ? g_ascii_strtod (print->gutter, &end) : 0;

  if (print->gutter != NULL
      && (end == print->gutter || *end != '\0'
          || !(millimetres >= 0 && millimetres <= SUDOKU_MAX_GUTTER_MM)))
    return sudoku_cli_fail_usage (_ ("--gutter must be a number of millimetres from 0 to %d."),
                                  SUDOKU_MAX_GUTTER_MM);
  print->pages.gutter = millimetres * SUDOKU_POINTS_PER_MM;
  return SUDOKU_EXIT_DONE;
}

static SudokuExit
resolve_options (PrintOptions *print)
{
  if (print->output == NULL || *print->output == '\0')
    return sudoku_cli_fail_usage (_ ("Name the PDF file to write with --output."));
  if (!sudoku_per_page_is_valid (print->pages.per_page))
    return sudoku_cli_fail_usage (_ ("--per-page must be 1, 2, 4 or 6."));
  if (!resolve_choices (print) || resolve_gutter (print) != SUDOKU_EXIT_DONE)
    return SUDOKU_EXIT_USAGE;
  if (print->pages.large && print->pages.per_page != 1)
    return sudoku_cli_fail_usage (_ ("Large print has one grid a page. Leave out --per-page."));
  if (print->blank && (print->chapters != NULL || print->sort != NULL))
    return sudoku_cli_fail_usage (_ ("Blank grids have no chapters and no score."));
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

/* A script may have left us a pipe that nobody writes to, so this reads nothing, and waits only
 * briefly from @start on. */
static gboolean
input_is_waiting (gint64 start)
{
  struct pollfd input = { .fd = STDIN_FILENO, .events = POLLIN };
  gint64 passed = (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND;
  int n_bytes = 0;

  return input_is_redirected () && poll (&input, 1, (int)MAX (0, PIPE_PATIENCE_MS - passed)) > 0
         && ioctl (STDIN_FILENO, FIONREAD, &n_bytes) == 0 && n_bytes > 0;
}

static SudokuBookletFlags
get_flags (const PrintOptions *print)
{
  return (print->walkthrough ? SUDOKU_BOOKLET_STEPS : 0)
         | (print->pages.sort_by_score ? SUDOKU_BOOKLET_SCORES : 0);
}

static SudokuBooklet *
read_booklet (const PrintOptions *print, const SudokuCliOptions *options, SudokuExit *status)
{
  g_autoptr (GPtrArray) puzzles
      = sudoku_cli_read_puzzles (options, SUDOKU_BOOKLET_MAX_GIVEN, has_one_solution, status);

  if (puzzles == NULL || puzzles->len == 0)
    {
      *status = SUDOKU_EXIT_FAILED;
      return NULL;
    }
  return sudoku_booklet_new_given ((const SudokuPuzzle *const *)puzzles->pdata, (int)puzzles->len,
                                   get_flags (print));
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
  return sudoku_booklet_new_fresh (series, get_flags (print));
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

  if (sudoku_pages_check (booklet, &print->pages, &error)
      && sudoku_booklet_prepare (booklet, 0, sudoku_booklet_get_count (booklet), jobs, &preparing,
                                 &error))
    pdf = sudoku_pdf_render (booklet, &print->pages, &drawing, &error);
  sudoku_cli_show_progress (NULL);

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
  gint64 start = g_get_monotonic_time ();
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
  status = sudoku_cli_check_output (print.output, SUDOKU_OUTPUT_PICTURE, &options);
  if (status != SUDOKU_EXIT_DONE)
    return status;

  if (!ordered && (options.files != NULL || input_is_redirected ()))
    booklet = read_booklet (&print, &options, &status);
  else
    booklet = order_booklet (&print, series, &status);
  if (booklet == NULL)
    return status;
  if (write_booklet (booklet, &print, options.jobs) != SUDOKU_EXIT_DONE)
    return SUDOKU_EXIT_FAILED;
  if (ordered && input_is_waiting (start))
    sudoku_cli_warn (
        _ ("Warning: standard input was not printed, as the options order fresh puzzles "
           "or blank grids. To print it, leave out --variant, --level, --count, "
           "--seed and the like."));
  return status;
}
