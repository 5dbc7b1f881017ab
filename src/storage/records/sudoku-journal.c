#include "sudoku-journal.h"

#include "sudoku-files.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAGIC "sudoku-records "
#define HEADER MAGIC "1\n"

char *
sudoku_journal_build_path (SudokuFolder *folder)
{
  return sudoku_folder_build_path (folder, "records");
}

static void
append_event (GString *text, const SudokuEvent *event)
{
  const char *variant = sudoku_variant_id (event->variant);
  const char *level = sudoku_level_id (event->level);
  g_autofree char *date = event->day != SUDOKU_NO_DAY ? sudoku_day_to_string (event->day) : NULL;

  switch (event->kind)
    {
    case SUDOKU_EVENT_STARTED:
      g_string_append_printf (text, "started %s %s\n", variant, level);
      break;
    case SUDOKU_EVENT_SOLVED:
      g_string_append_printf (text, "solved %s %s %u %s\n", variant, level, event->seconds,
                              event->aided ? "aided" : "unaided");
      break;
    case SUDOKU_EVENT_DAILY:
      g_string_append_printf (text, "daily %s %s %s\n", variant, level, date);
      break;
    case SUDOKU_EVENT_SEEN:
      g_string_append_printf (text, "seen %s\n", event->fingerprint.text);
      break;
    case SUDOKU_EVENT_RESET:
      g_string_append (text, "reset\n");
      break;
    }
}

static gboolean
parse_time (char **words, SudokuEvent *event)
{
  guint64 seconds = 0;
  gboolean is_number = g_ascii_string_to_unsigned (words[0], 10, 1, G_MAXINT, &seconds, NULL);

  event->seconds = (guint)seconds;
  event->aided = g_str_equal (words[1], "aided");
  return is_number && (event->aided || g_str_equal (words[1], "unaided"));
}

static gboolean
parse_event (const char *line, SudokuEvent *event)
{
  static const struct
  {
    const char *name;
    guint n_words;
  } kinds[] = { { "started", 3 }, { "solved", 5 }, { "daily", 4 }, { "seen", 2 }, { "reset", 1 } };
  g_auto (GStrv) words = g_strsplit (line, " ", 6);

  *event = (SudokuEvent){ 0 };
  while (g_strcmp0 (words[0], kinds[event->kind].name) != 0)
    if (++event->kind == G_N_ELEMENTS (kinds))
      return FALSE;
  if (g_strv_length (words) != kinds[event->kind].n_words)
    return FALSE;

  if (event->kind == SUDOKU_EVENT_RESET)
    return TRUE;
  if (event->kind == SUDOKU_EVENT_SEEN)
    return g_strlcpy (event->fingerprint.text, words[1], sizeof event->fingerprint.text)
           == SUDOKU_FINGERPRINT_LENGTH;

  if (!sudoku_variant_from_id (words[1], &event->variant) || event->variant >= SUDOKU_N_VARIANTS
      || !sudoku_level_from_id (words[2], &event->level) || event->level >= SUDOKU_N_LEVELS)
    return FALSE;
  if (event->kind == SUDOKU_EVENT_DAILY)
    {
      event->day = sudoku_day_parse (words[3]);
      return event->day != SUDOKU_NO_DAY;
    }
  return event->kind == SUDOKU_EVENT_STARTED || parse_time (words + 3, event);
}

/* Returns whether every line after the first was sound and whole. */
static gboolean
parse_lines (char *text, gsize length, GArray *events)
{
  char *end = text + length;
  gboolean sound = text[length - 1] == '\n';
  char *line_end;

  for (char *line = text; (line_end = memchr (line, '\n', end - line)) != NULL; line = line_end + 1)
    {
      SudokuEvent event;

      *line_end = '\0';
      if (parse_event (line, &event))
        g_array_append_val (events, event);
      else if (line != text)
        sound = FALSE;
    }
  return sound;
}

static gboolean
append_lines (const char *path, gpointer lines, GError **error)
{
  return sudoku_files_append (path, HEADER, lines, error);
}

void
sudoku_journal_add (SudokuFolder *folder, const SudokuEvent *events, guint n_events)
{
  g_autofree char *path = sudoku_journal_build_path (folder);
  GString *lines = g_string_new (NULL);

  for (guint i = 0; i < n_events; i++)
    append_event (lines, &events[i]);
  sudoku_writer_add (sudoku_folder_get_writer (folder), path, append_lines,
                     g_string_free (lines, FALSE), g_free);
}

static void
start_afresh (SudokuFolder *folder, const char *path, gboolean newer, GArray *salvaged)
{
  const char *aside = sudoku_folder_get_aside_name (folder);

  if (!sudoku_folder_set_aside (folder, path))
    {
      sudoku_folder_report (folder, "%s", _ ("Some of your statistics can’t be read."));
      return;
    }
  sudoku_journal_add (folder, (SudokuEvent *)(gpointer)salvaged->data, salvaged->len);
  if (newer)
    /* Translators: %s is the path of a folder. */
    sudoku_folder_report (
        folder, _ ("Your statistics need a newer Sudoku. They have been moved to %s."), aside);
  else
    /* Translators: %s is the path of a folder. */
    sudoku_folder_report (folder, _ ("Some of your statistics are damaged. The old file is in %s."),
                          aside);
}

GArray *
sudoku_journal_read (SudokuFolder *folder)
{
  GArray *events = g_array_new (FALSE, FALSE, sizeof (SudokuEvent));
  g_autofree char *path = sudoku_journal_build_path (folder);
  gsize length = 0;
  g_autofree char *text = sudoku_files_read (path, &length, NULL);
  gboolean has_header;

  if (text == NULL && g_file_test (path, G_FILE_TEST_EXISTS))
    sudoku_folder_report (folder, "%s", _ ("Some of your statistics can’t be read."));
  if (text == NULL || length == 0)
    return events;

  has_header = g_str_has_prefix (text, HEADER);
  if (g_str_has_prefix (text, MAGIC) && g_ascii_strtoull (text + strlen (MAGIC), NULL, 10) > 1)
    start_afresh (folder, path, TRUE, events);
  else if (!parse_lines (text, length, events) || !has_header)
    start_afresh (folder, path, FALSE, events);
  return events;
}
