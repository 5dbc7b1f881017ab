#include "sudoku-drill-log.h"

#include "sudoku-files.h"
#include "sudoku-store-private.h"

#include <glib/gi18n.h>

#define MAGIC "sudoku-drills 1"
#define HEADER MAGIC "\n"

struct _SudokuDrillLog
{
  GObject parent_instance;

  SudokuFolder *folder;
  char *path;
  SudokuMastery mastery;
  GString *early; /* the lines added while the file is being read; NULL once it is */
};

typedef struct
{
  SudokuDrillLog *log;
  SudokuMastery mastery;
  char *problem;
} Reading;

G_DEFINE_FINAL_TYPE (SudokuDrillLog, sudoku_drill_log, G_TYPE_OBJECT)

static const char *const results[] = { [FALSE] = "missed", [TRUE] = "right" };
static guint changed_signal;

static void
sudoku_drill_log_finalize (GObject *object)
{
  SudokuDrillLog *self = SUDOKU_DRILL_LOG (object);

  g_object_unref (self->folder);
  g_free (self->path);
  G_OBJECT_CLASS (sudoku_drill_log_parent_class)->finalize (object);
}

static void
sudoku_drill_log_class_init (SudokuDrillLogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sudoku_drill_log_finalize;
  changed_signal = g_signal_new ("changed", SUDOKU_TYPE_DRILL_LOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
sudoku_drill_log_init (SudokuDrillLog *self)
{
}

static gboolean
append_lines (const char *path, gpointer lines, GError **error)
{
  return sudoku_files_append (path, HEADER, lines, error);
}

/* A line that makes no sense stays in the file: it may name a technique of a later version. */
static void
count_line (SudokuMastery *mastery, const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", 2);
  SudokuTechnique technique;

  if (!sudoku_technique_from_id (words[0], &technique) || technique == SUDOKU_TECHNIQUE_REVEAL)
    return;
  for (int right = FALSE; right <= TRUE; right++)
    if (g_strcmp0 (words[1], results[right]) == 0)
      sudoku_mastery_add (mastery, technique, right);
}

static void
count_lines (SudokuMastery *mastery, const char *text)
{
  g_auto (GStrv) lines = g_strsplit_set (text, "\r\n", -1);

  for (char **line = lines; *line != NULL; line++)
    count_line (mastery, *line);
}

static gboolean
finish_reading (gpointer data)
{
  g_autofree Reading *reading = data;
  g_autoptr (SudokuDrillLog) self = reading->log;
  g_autofree char *problem = reading->problem;

  self->mastery = reading->mastery;
  count_lines (&self->mastery, self->early->str);
  g_string_free (self->early, TRUE);
  self->early = NULL;
  if (problem != NULL)
    sudoku_folder_report (self->folder, "%s", problem);
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_REMOVE;
}

static gboolean
take_text (Reading *reading, const char *path, char *text, gsize length, GError **error)
{
  SudokuFolder *folder = reading->log->folder;

  if (!g_str_has_prefix (text, HEADER) && !g_str_has_prefix (text, MAGIC "\r\n"))
    {
      if (!sudoku_folder_set_aside (folder, path))
        return sudoku_files_fail (error);
      reading->problem = g_strdup_printf (
          /* Translators: %s is the path of a folder. */
          _ ("Your drill results are damaged, or need a newer Sudoku. The old file is in %s."),
          sudoku_folder_get_aside_name (folder));
      return TRUE;
    }
  /* The next result must not run on from half a line. */
  if (text[length - 1] != '\n' && !sudoku_files_append (path, HEADER, "\n", error))
    return FALSE;
  /* A crash can leave a run of zeros, and the lines after it still count. */
  for (gsize i = 0; i < length; i++)
    if (text[i] == '\0')
      text[i] = '\n';
  count_lines (&reading->mastery, text);
  return TRUE;
}

/* It takes its turn among the writes, so that it comes before this process adds anything. */
static gboolean
read_in_writer (const char *path, gpointer data, GError **error)
{
  Reading *reading = data;
  g_autoptr (GError) cause = NULL;
  gsize length = 0;
  g_autofree char *text = sudoku_files_read (path, &length, &cause);

  if (text == NULL && g_file_test (path, G_FILE_TEST_EXISTS))
    /* Translators: %s is the cause, such as "Permission denied". */
    reading->problem = g_strdup_printf (_ ("Your drill results can’t be read: %s"), cause->message);
  else if (text != NULL && length > 0 && !take_text (reading, path, text, length, error))
    return FALSE;
  g_idle_add (finish_reading, reading);
  return TRUE;
}

SudokuDrillLog *
sudoku_store_get_drill_log (SudokuStore *store)
{
  SudokuDrillLog *self;

  g_return_val_if_fail (SUDOKU_IS_STORE (store), NULL);

  self = g_object_get_data (G_OBJECT (store), "drill-log");
  if (self != NULL)
    return self;
  self = g_object_new (SUDOKU_TYPE_DRILL_LOG, NULL);
  self->folder = g_object_ref (store->folder);
  self->early = g_string_new (NULL);
  self->path = sudoku_folder_build_path (self->folder, "drills");
  g_object_set_data_full (G_OBJECT (store), "drill-log", self, g_object_unref);
  sudoku_writer_add (sudoku_folder_get_writer (self->folder), self->path, read_in_writer,
                     g_memdup2 (&(Reading){ g_object_ref (self) }, sizeof (Reading)), NULL);
  return self;
}

const SudokuMastery *
sudoku_drill_log_get_mastery (SudokuDrillLog *self)
{
  g_return_val_if_fail (SUDOKU_IS_DRILL_LOG (self), NULL);

  return &self->mastery;
}

void
sudoku_drill_log_add (SudokuDrillLog *self, SudokuTechnique technique, gboolean right)
{
  char *line;

  g_return_if_fail (SUDOKU_IS_DRILL_LOG (self) && technique < SUDOKU_TECHNIQUE_REVEAL);

  sudoku_mastery_add (&self->mastery, technique, right);
  line = g_strdup_printf ("%s %s\n", sudoku_technique_id (technique), results[right != FALSE]);
  if (self->early != NULL)
    g_string_append (self->early, line);
  sudoku_writer_add (sudoku_folder_get_writer (self->folder), self->path, append_lines, line,
                     g_free);
  g_signal_emit (self, changed_signal, 0);
}
