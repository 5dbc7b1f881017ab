/* Looks at each line, and hands it to the format that it belongs to. */
#include "sudoku-reader.h"

#include "sudoku-code.h"
#include "sudoku-json-stream.h"
#include "sudoku-line-formats.h"
#include "sudoku-lines.h"
#include "sudoku-parsers.h"
#include "sudoku-simplify.h"
#include "sudoku-text-grid.h"
#include "sudoku-xml.h"

#include <glib/gi18n-lib.h>

#define SPACES " \t"
#define SHORTEST_CODE 10
#define LONGEST_CODE 4096

struct _SudokuReader
{
  SudokuLines lines;
  guint64 line;
  gboolean ended;
  SudokuSink sink;

  /* What may go on over several lines. */
  SudokuTextGrid grid;
  SudokuLineFormats formats;
  SudokuJsonStream json;
  SudokuXml *xml;
  GString *code;
  guint64 code_line;
  guint64 drawing_line; /* the last line of a share code, or of the drawing below it */
  gboolean in_progress_section;
};

static gboolean
starts_with_any (const char *text, const char *const *starts)
{
  for (; *starts != NULL; starts++)
    if (g_ascii_strncasecmp (text, *starts, strlen (*starts)) == 0)
      return TRUE;
  return FALSE;
}

/* Unless @is_last, a code that fails is kept: it may go on in the next line. */
static void
try_code (SudokuReader *reader, gboolean is_last)
{
  GError *error = NULL;
  SudokuPuzzle *puzzle;

  if (reader->code->len == 0)
    return;
  puzzle = sudoku_code_decode (reader->code->str, &error);
  if (puzzle == NULL && !is_last)
    {
      g_error_free (error);
      return;
    }
  reader->drawing_line = puzzle != NULL ? reader->line : 0;
  sudoku_sink_add (&reader->sink, reader->code_line, SUDOKU_SOURCE_ONE_LINE, puzzle, error);
  g_string_truncate (reader->code, 0);
}

static gsize
code_length (const char *text)
{
  gsize length = 0;

  while (g_ascii_isalnum (text[length]) || (text[length] != '\0' && strchr ("- \t", text[length])))
    length++;
  return length;
}

static gboolean
continue_code (SudokuReader *reader, const char *text)
{
  g_autofree char *joined = NULL;
  g_autoptr (SudokuPuzzle) puzzle = NULL;
  gboolean could_belong;

  if (reader->code->len == 0)
    return FALSE;
  joined = g_strconcat (reader->code->str, text, NULL);
  puzzle = sudoku_code_decode (joined, NULL);
  could_belong = *text != '\0' && text[code_length (text)] == '\0' && !sudoku_code_detect (text)
                 && strspn (text, "0123456789 ") < 9 && strlen (joined) < LONGEST_CODE;
  if (puzzle == NULL && !could_belong)
    {
      try_code (reader, TRUE);
      return FALSE;
    }
  g_string_assign (reader->code, joined);
  try_code (reader, FALSE);
  return TRUE;
}

/* A code ends at a space if it is whole there. Otherwise the spaces are part of it. */
static gsize
measure_code (const char *text)
{
  gsize length = code_length (text);
  g_autofree char *word = g_strndup (text, MIN (strcspn (text, SPACES), length));
  g_autoptr (SudokuPuzzle) puzzle = strlen (word) < length ? sudoku_code_decode (word, NULL) : NULL;

  return puzzle != NULL ? strlen (word) : length;
}

/* A code starts its line, or follows a label or another field. */
static gboolean
start_code (SudokuReader *reader, const char *text)
{
  for (const char *at = text; *(at += strspn (at, SPACES "\"'`,;:(")) != '\0';
       at += strcspn (at, SPACES "\"'`,;:("))
    if (g_ascii_toupper (*at) == 'S' && sudoku_code_detect (at)
        && (at == text || code_length (at) >= SHORTEST_CODE))
      {
        sudoku_text_grid_flush (&reader->grid);
        g_string_append_len (reader->code, at, (gssize)measure_code (at));
        reader->code_line = reader->line;
        try_code (reader, FALSE);
        return TRUE;
      }
  return FALSE;
}

static gboolean
try_line_formats (SudokuReader *reader, const char *text)
{
  if (!sudoku_line_formats_detect (text))
    return FALSE;
  sudoku_text_grid_flush (&reader->grid);
  sudoku_line_formats_read (&reader->formats, text, reader->line);
  return TRUE;
}

/* "#ARuud" names the author of an .sdk file, but "#Another" and "#ALL" are remarks. */
static void
read_comment (SudokuReader *reader, const char *text)
{
  if (!g_str_has_prefix (text, "#A") || !g_unichar_isupper (g_utf8_get_char (text + 2))
      || g_unichar_isupper (g_utf8_get_char (g_utf8_next_char (text + 2))))
    return;
  sudoku_text_grid_flush (&reader->grid);
  g_free (reader->grid.author);
  reader->grid.author = sudoku_clean_label (text + 2);
}

static void
read_prose (SudokuReader *reader, const char *text)
{
  static const char *const progress[] = { "[State]", "[PencilMarks]", "[Colours]", NULL };
  static const char *const qqwing_remarks[] = {
    "Number of ", "Difficulty:",           "Time:", "The solution to", "There are ", "Puzzle has ",
    "Puzzle is ", "No solve instructions", NULL,
  };

  sudoku_text_grid_flush (&reader->grid);
  if (*text == '[')
    reader->in_progress_section = starts_with_any (text, progress);
  if (!starts_with_any (text, qqwing_remarks) && strstr (text, ". Round: ") == NULL)
    sudoku_sink_add_stray (&reader->sink, reader->line);
}

/* sudoku-cli draws a board directly below its code. Cages and regions can't be read from that. */
static gboolean
continue_drawing (SudokuReader *reader, const char *text)
{
  gboolean is_first = reader->drawing_line == reader->code_line;

  if (reader->drawing_line == 0 || reader->drawing_line + 1 != reader->line
      || !(g_str_has_prefix (text, "+-") || (!is_first && (*text == '|' || *text == '+'))))
    return FALSE;
  reader->drawing_line++;
  return TRUE;
}

static void
read_text (SudokuReader *reader, const char *text)
{
  const char *start = text + strspn (text, SPACES);
  SudokuRowKind kind;
  SudokuRow row;

  if (continue_drawing (reader, start) || continue_code (reader, start))
    return;
  if (*start == '\0' && strchr (text, '\t') == NULL)
    {
      reader->grid.after_gap = TRUE;
      return;
    }

  kind = sudoku_row_parse (text, &row);
  /* A "#" may also mark the first cell in a row of pencil marks. */
  if ((*start == '#' && (row.marks.width != 9 || !g_ascii_isdigit (start[1])))
      || g_str_has_prefix (start, "//"))
    read_comment (reader, start);
  else if (reader->in_progress_section && *start != '[')
    return;
  else if (start_code (reader, start) || try_line_formats (reader, text))
    g_clear_pointer (&reader->grid.author, g_free);
  else if (kind == SUDOKU_ROW_CELLS_FOUND)
    sudoku_text_grid_add_row (&reader->grid, &row, reader->line);
  else if (kind == SUDOKU_ROW_PROSE)
    read_prose (reader, start);
}

static void
flush_text (SudokuReader *reader)
{
  try_code (reader, TRUE);
  sudoku_text_grid_flush (&reader->grid);
}

static gboolean
read_xml (SudokuReader *reader, const char *text)
{
  GError *error = NULL;

  if (reader->xml == NULL)
    reader->xml = sudoku_xml_new (&reader->sink);
  if (!sudoku_xml_feed (reader->xml, text, reader->line, &error))
    sudoku_sink_add (&reader->sink, reader->line, 0, NULL, error);
  if (error != NULL || sudoku_xml_is_complete (reader->xml))
    g_clear_pointer (&reader->xml, sudoku_xml_free);
  return error == NULL;
}

static gboolean
read_any_line (SudokuReader *reader, char *text)
{
  if (reader->xml != NULL)
    return read_xml (reader, text);

  if (sudoku_json_stream_detect (text))
    flush_text (reader);
  if (sudoku_json_stream_feed (&reader->json, text, reader->line))
    return TRUE;

  if (sudoku_xml_detect (text))
    {
      flush_text (reader);
      return read_xml (reader, text);
    }
  if (sudoku_line_is_plain (text) && !reader->in_progress_section)
    {
      flush_text (reader);
      sudoku_sink_add (&reader->sink, reader->line,
                       SUDOKU_SOURCE_BARE_DIGITS | SUDOKU_SOURCE_ONE_LINE,
                       sudoku_line_read_plain (text), NULL);
      return TRUE;
    }
  sudoku_simplify_text (text);
  read_text (reader, text);
  return TRUE;
}

/* The lines that were held for the rest of a link are the last ones read, and no links themselves.
 */
static void
give_up_link (SudokuReader *reader)
{
  g_autoptr (GPtrArray) held = sudoku_line_formats_flush (&reader->formats);

  if (held == NULL)
    return;
  reader->line -= held->len;
  for (guint i = 0; i < held->len; i++)
    {
      g_autoptr (GPtrArray) none = NULL;

      reader->line++;
      read_any_line (reader, held->pdata[i]);
      none = sudoku_line_formats_flush (&reader->formats);
    }
}

static gboolean
read_line (char *text, gsize length, gpointer data)
{
  SudokuReader *reader = data;
  gboolean is_taken = sudoku_line_formats_continue (&reader->formats, text);

  if (!is_taken)
    give_up_link (reader);
  reader->line++;
  return is_taken || read_any_line (reader, text);
}

SudokuReader *
sudoku_reader_new (void)
{
  SudokuReader *reader = g_new0 (SudokuReader, 1);

  sudoku_lines_init (&reader->lines, read_line, reader);
  sudoku_sink_init (&reader->sink);
  sudoku_line_formats_init (&reader->formats, &reader->sink);
  reader->grid.sink = &reader->sink;
  reader->json = (SudokuJsonStream){ &reader->sink, g_string_new (NULL) };
  reader->code = g_string_new (NULL);
  return reader;
}

void
sudoku_reader_free (SudokuReader *reader)
{
  if (reader == NULL)
    return;
  sudoku_lines_clear (&reader->lines);
  sudoku_sink_clear (&reader->sink);
  sudoku_line_formats_clear (&reader->formats);
  g_free (reader->grid.author);
  g_string_free (reader->json.object, TRUE);
  g_clear_pointer (&reader->xml, sudoku_xml_free);
  g_string_free (reader->code, TRUE);
  g_free (reader);
}

/* Takes @error, which is NULL at the proper end of the input. */
static void
end_input (SudokuReader *reader, GError *error)
{
  SudokuSink *sink = &reader->sink;

  reader->ended = TRUE;
  give_up_link (reader);
  flush_text (reader);
  sudoku_json_stream_flush (&reader->json, reader->line);
  if (error == NULL && reader->xml != NULL)
    sudoku_fail_invalid (&error, _ ("The XML ends too early."));
  if (error == NULL && sink->n_entries == 0)
    g_set_error_literal (&error, SUDOKU_FORMAT_ERROR, SUDOKU_FORMAT_ERROR_NO_PUZZLE,
                         _ ("No puzzle was found."));
  if (error != NULL)
    sudoku_sink_add (sink, sink->n_entries == 0 ? 0 : reader->line + 1, 0, NULL, error);
}

gboolean
sudoku_reader_feed (SudokuReader *reader, const char *bytes, gsize length)
{
  GError *error = NULL;

  g_return_val_if_fail (reader != NULL && (bytes != NULL || length == 0), FALSE);

  if (!reader->ended && length > 0 && !sudoku_lines_feed (&reader->lines, bytes, length, &error))
    end_input (reader, error);
  return !reader->ended;
}

void
sudoku_reader_finish (SudokuReader *reader)
{
  GError *error = NULL;

  g_return_if_fail (reader != NULL);

  if (reader->ended)
    return;
  sudoku_lines_finish (&reader->lines, &error);
  end_input (reader, error);
}

SudokuEntry *
sudoku_reader_take (SudokuReader *reader)
{
  g_return_val_if_fail (reader != NULL, NULL);

  return g_queue_pop_head (&reader->sink.entries);
}
