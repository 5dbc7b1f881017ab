#include "sudoku-cli-input.h"

#include "sudoku-cli-terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

/* Small, so that the puzzles of a piece are still in the cache when their turn comes. */
#define PIECE_BYTES 8192
#define POLL_MILLISECONDS 100
#define SHORTEST_PUZZLE_ARGUMENT 14

typedef struct
{
  const char *const *paths; /* those not yet opened */
  GPtrArray *names;         /* for messages; the last is the open file's */
  SudokuReader *reader;
  int descriptor; /* -1 once all of the file is in the reader */
  GError *error;  /* to be reported after the reader's entries */
} Input;

static const char *const *
paths_of (const SudokuCliOptions *options)
{
  static const char *const standard_input[] = { "-", NULL };

  return options->files != NULL ? (const char *const *)options->files : standard_input;
}

SudokuExit
sudoku_cli_check_output (const char *path, SudokuOutputKind kind, const SudokuCliOptions *options)
{
  g_autoptr (GFile) file = NULL;
  g_autoptr (GError) error = NULL;

  if (path == NULL || g_str_equal (path, "-"))
    return SUDOKU_EXIT_DONE;
  /* GIO would drop the slash, and make a file of that name. */
  if (*path == '\0' || g_str_has_suffix (path, "/"))
    return sudoku_cli_fail (_ ("“%1$s” could not be written: %2$s"), path,
                            g_strerror (*path == '\0' ? ENOENT : EISDIR));
  file = g_file_new_for_path (path);
  return sudoku_check_output (file, kind, paths_of (options), &error)
             ? SUDOKU_EXIT_DONE
             : sudoku_cli_fail ("%s", error->message);
}

static Input *
input_new (const SudokuCliOptions *options)
{
  Input *input = g_new0 (Input, 1);

  input->paths = paths_of (options);
  input->names = g_ptr_array_new_with_free_func (g_free);
  input->reader = sudoku_reader_new ();
  input->descriptor = -1;
  return input;
}

static void
close_file (Input *input)
{
  if (input->descriptor > STDIN_FILENO)
    close (input->descriptor);
  input->descriptor = -1;
}

static void
input_free (Input *input)
{
  close_file (input);
  g_clear_error (&input->error);
  sudoku_reader_free (input->reader);
  g_ptr_array_unref (input->names);
  g_free (input);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Input, input_free)

static gboolean
is_puzzle_itself (const char *argument)
{
  g_autoptr (SudokuEntry) first = sudoku_read_first (argument, strlen (argument));

  /* The name of a missing file may look like a damaged puzzle, but not like a long one. */
  return first->line != 0
         && (first->puzzle != NULL || strlen (argument) >= SHORTEST_PUZZLE_ARGUMENT);
}

static void
fail_with_errno (Input *input, int code)
{
  g_set_error_literal (&input->error, G_FILE_ERROR, g_file_error_from_errno (code),
                       g_strerror (code));
}

/* As after "convert a >> a", which would read its own output until the disk is full. */
static gboolean
is_standard_output (int descriptor)
{
  struct stat input;
  struct stat output;

  return fstat (descriptor, &input) == 0 && fstat (STDOUT_FILENO, &output) == 0
         && S_ISREG (input.st_mode) && input.st_dev == output.st_dev
         && input.st_ino == output.st_ino;
}

static void
open_file (Input *input, const char *path)
{
  gboolean is_standard = strcmp (path, "-") == 0;
  const char *name = is_standard ? _ ("standard input") : path;
  int failure;

  sudoku_reader_free (input->reader);
  input->reader = sudoku_reader_new ();
  input->descriptor = is_standard ? STDIN_FILENO : open (path, O_RDONLY | O_CLOEXEC);
  failure = input->descriptor < 0 ? errno : 0;

  if ((failure == ENOENT || failure == ENAMETOOLONG) && is_puzzle_itself (path))
    {
      name = _ ("argument");
      sudoku_reader_feed (input->reader, path, strlen (path));
      sudoku_reader_finish (input->reader);
    }
  else if (failure != 0)
    fail_with_errno (input, failure);
  else if (is_standard_output (input->descriptor))
    {
      close_file (input);
      g_set_error_literal (&input->error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                           _ ("The output goes into this file, so it can’t be an input too."));
    }
  if (is_standard && isatty (STDIN_FILENO))
    fprintf (stderr, "%s\n", _ ("Type or paste puzzles, and end with Ctrl+D."));
  g_ptr_array_add (input->names, g_filename_display_name (name));
}

/* Returns FALSE if no input came in time. Waiting is in short spells, to notice a signal that went
 * to another thread. */
static gboolean
read_piece (Input *input, int milliseconds)
{
  struct pollfd wanted = { input->descriptor, POLLIN };
  char piece[PIECE_BYTES];
  gssize length;

  if (poll (&wanted, 1, milliseconds) <= 0)
    return FALSE;
  length = read (input->descriptor, piece, sizeof piece);
  if (length < 0 && (errno == EINTR || errno == EAGAIN))
    return FALSE;

  if (length < 0)
    fail_with_errno (input, errno);
  else if (length == 0)
    sudoku_reader_finish (input->reader);
  if (length <= 0 || !sudoku_reader_feed (input->reader, piece, length))
    close_file (input);
  return TRUE;
}

static SudokuEntry *
take_entry (Input *input)
{
  SudokuEntry *entry = sudoku_reader_take (input->reader);

  if (entry != NULL || input->error == NULL)
    return entry;
  entry = g_new0 (SudokuEntry, 1);
  entry->error = g_steal_pointer (&input->error);
  return entry;
}

/* A SudokuCliSource. A file that can't be read is an entry with an error. */
static gboolean
input_next (gpointer data, gboolean may_wait, SudokuCliTask *task)
{
  Input *input = data;

  while ((task->entry = take_entry (input)) == NULL)
    {
      if (input->descriptor < 0 && *input->paths != NULL)
        open_file (input, *input->paths++);
      else if (input->descriptor < 0 || sudoku_cli_is_interrupted ()
               || sudoku_watch_is_cancelled (task->watch)
               || (!read_piece (input, may_wait ? POLL_MILLISECONDS : 0) && !may_wait))
        return FALSE;
    }
  task->file = input->names->pdata[input->names->len - 1];
  return TRUE;
}

typedef struct
{
  gboolean takes_clashes;
  SudokuCliWork work;
  gconstpointer data;
} PuzzleWork;

static void
confirm (SudokuCliTask *task)
{
  SudokuEntry *entry = task->entry;

  sudoku_entry_confirm (entry, task->watch);
  if (entry->understood != NULL)
    sudoku_cli_task_warn (task, entry->understood);
  if (entry->warning != NULL)
    sudoku_cli_task_warn (task, entry->warning);
}

static void
work_on_entry (SudokuCliTask *task, gconstpointer data)
{
  const PuzzleWork *puzzle_work = data;
  const SudokuEntry *entry = task->entry;

  confirm (task);
  if (sudoku_watch_is_cancelled (task->watch))
    return;
  if (entry->error == NULL || (entry->puzzle != NULL && puzzle_work->takes_clashes))
    puzzle_work->work (task, puzzle_work->data);
  else
    sudoku_cli_task_fail (task, entry->error->message);
}

SudokuExit
sudoku_cli_for_each_puzzle (const SudokuCliOptions *options, gboolean takes_clashes,
                            SudokuCliWork work, gconstpointer data)
{
  g_autoptr (Input) input = input_new (options);
  PuzzleWork puzzle_work = { takes_clashes, work, data };
  SudokuCliJob job
      = { input_next, input, work_on_entry, &puzzle_work, options->jobs, options->json };

  return sudoku_cli_run (&job);
}

GPtrArray *
sudoku_cli_read_puzzles (const SudokuCliOptions *options, guint limit,
                         gboolean (*check) (const SudokuPuzzle *puzzle, GError **error),
                         SudokuExit *status)
{
  g_autoptr (GPtrArray) puzzles
      = g_ptr_array_new_with_free_func ((GDestroyNotify)sudoku_puzzle_free);
  g_autoptr (Input) input = input_new (options);
  g_autoptr (GString) messages = g_string_new (NULL);
  SudokuCliTask task = { .messages = messages, .watch = sudoku_cli_watch () };

  while (puzzles->len <= limit && input_next (input, TRUE, &task))
    {
      g_autoptr (SudokuEntry) entry = task.entry;

      confirm (&task);
      if (entry->error == NULL && (check == NULL || check (entry->puzzle, &entry->error)))
        g_ptr_array_add (puzzles, g_steal_pointer (&entry->puzzle));
      else if (!sudoku_cli_is_interrupted ())
        {
          sudoku_cli_task_fail (&task, entry->error->message);
          *status = SUDOKU_EXIT_FAILED;
        }
      if (messages->len > 0)
        sudoku_cli_write (stderr, messages->str, messages->len);
      g_string_truncate (messages, 0);
    }

  if (puzzles->len > limit)
    *status = sudoku_cli_fail (ngettext ("This takes at most %u puzzle at a time.",
                                         "This takes at most %u puzzles at a time.", limit),
                               limit);
  return puzzles->len > limit || sudoku_cli_is_interrupted () ? NULL : g_steal_pointer (&puzzles);
}
