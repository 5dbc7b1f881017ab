#include "sudoku-cli-terminal.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <unistd.h>

#define PROGRESS_DELAY (500 * G_TIME_SPAN_MILLISECOND)
#define PROGRESS_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)
#define ERASE_LINE "\r\033[K"
#define SECONDS_TO_TIDY_UP 5

static int caught_signal;

static gboolean has_terminal;
static GMutex terminal_lock; /* for the rest */
static gint64 next_progress;
static gboolean shows_progress;
static int write_error;

static void
catch_signal (int number)
{
  g_atomic_int_set (&caught_signal, number);
  /* A thread may be stuck writing to a pipe that nobody reads. */
  alarm (SECONDS_TO_TIDY_UP);
}

void
sudoku_cli_begin (void)
{
  static const int signals[] = { SIGINT, SIGTERM };
  struct sigaction action = { .sa_handler = catch_signal, .sa_flags = SA_RESETHAND | SA_RESTART };

  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    {
      struct sigaction inherited;

      if (sigaction (signals[i], NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
        sigaction (signals[i], &action, NULL);
    }
  /* Past a limit on the size of files, a write then fails as it does on a full disk. */
  signal (SIGXFSZ, SIG_IGN);
  has_terminal = isatty (STDERR_FILENO) && g_strcmp0 (g_getenv ("TERM"), "dumb") != 0;
  next_progress = g_get_monotonic_time () + PROGRESS_DELAY;
}

SudokuExit
sudoku_cli_end (SudokuExit status)
{
  sudoku_cli_show_progress (NULL);
  if (!sudoku_cli_write (stdout, "", 0))
    status = sudoku_cli_fail (_ ("The output could not be written: %s"), g_strerror (write_error));
  if (sudoku_cli_is_interrupted ())
    raise (g_atomic_int_get (&caught_signal));
  return status;
}

gboolean
sudoku_cli_is_interrupted (void)
{
  return g_atomic_int_get (&caught_signal) != 0;
}

static gboolean
is_cancelled (gpointer data)
{
  return sudoku_cli_is_interrupted ();
}

const SudokuWatch *
sudoku_cli_watch (void)
{
  static const SudokuWatch watch = { is_cancelled };

  return &watch;
}

static void
erase_progress (void)
{
  if (shows_progress)
    fputs (ERASE_LINE, stderr);
  shows_progress = FALSE;
}

gboolean
sudoku_cli_progress_is_due (void)
{
  gboolean is_due;

  if (!has_terminal || !g_mutex_trylock (&terminal_lock))
    return FALSE;
  is_due = g_get_monotonic_time () >= next_progress;
  g_mutex_unlock (&terminal_lock);
  return is_due;
}

void
sudoku_cli_show_progress (const char *text)
{
  if (text != NULL && !sudoku_cli_progress_is_due ())
    return;

  g_mutex_lock (&terminal_lock);
  erase_progress ();
  if (text != NULL)
    {
      fputs (text, stderr);
      shows_progress = TRUE;
      next_progress = g_get_monotonic_time () + PROGRESS_INTERVAL;
    }
  g_mutex_unlock (&terminal_lock);
}

gboolean
sudoku_cli_write (FILE *stream, const char *bytes, gsize length)
{
  gboolean is_good;

  g_mutex_lock (&terminal_lock);

  if (shows_progress && isatty (fileno (stream)))
    erase_progress ();
  fwrite (bytes, 1, length, stream);
  fflush (stream);
  if (write_error == 0 && ferror (stdout))
    write_error = errno != 0 ? errno : EIO;
  is_good = write_error == 0;
  g_mutex_unlock (&terminal_lock);
  return is_good;
}

/* Every message passes here. It may quote a file name or an option's value, whose control
 * characters would steer the terminal or forge a line of their own. */
void
sudoku_cli_append_message (GString *messages, const char *message)
{
  g_autofree char *valid = g_utf8_make_valid (message, -1);

  g_string_append (messages, "sudoku-cli: ");
  for (const char *next = valid; *next != '\0'; next = g_utf8_next_char (next))
    {
      gunichar character = g_utf8_get_char (next);

      if (g_unichar_iscntrl (character))
        g_string_append_printf (messages, "\\x%02x", character);
      else
        g_string_append_unichar (messages, character);
    }
  g_string_append_c (messages, '\n');
}

static void report (const char *format, va_list arguments) G_GNUC_PRINTF (1, 0);

static void
report (const char *format, va_list arguments)
{
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  g_autoptr (GString) line = g_string_new (NULL);

  sudoku_cli_append_message (line, message);
  sudoku_cli_write (stderr, line->str, line->len);
}

void
sudoku_cli_warn (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  report (format, arguments);
  va_end (arguments);
}

SudokuExit
sudoku_cli_fail (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  report (format, arguments);
  va_end (arguments);
  return SUDOKU_EXIT_FAILED;
}

SudokuExit
sudoku_cli_fail_usage (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  report (format, arguments);
  va_end (arguments);
  /* Translators: %s is a command, such as “sudoku-cli solve”. */
  fprintf (stderr, _ ("Try “%s --help”.\n"), g_get_prgname () ? g_get_prgname () : "sudoku-cli");
  return SUDOKU_EXIT_USAGE;
}
