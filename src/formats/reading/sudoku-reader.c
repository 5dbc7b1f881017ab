/* Looks at each line, and hands it to the format that it belongs to. */
#include "sudoku-reader.h"

#include "sudoku-code-lines.h"
#include "sudoku-field.h"
#include "sudoku-json-stream.h"
#include "sudoku-line-formats.h"
#include "sudoku-lines.h"
#include "sudoku-parsers.h"
#include "sudoku-simplify.h"
#include "sudoku-solo-save.h"
#include "sudoku-spaced.h"
#include "sudoku-text-grid.h"
#include "sudoku-xml.h"

#include <glib/gi18n-lib.h>

#define SPACES " \t"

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
  gboolean is_xml_quoted; /* if not, a ">" that starts one of its lines ends a tag */
  SudokuSoloSave save;
  GPtrArray *spaced; /* the last lines, while they may be rows with spaces for empty cells */
  SudokuCodeLines codes;
  /* The sections of an .sdk file that hold the player's progress. */
  int state_rows; /* still to come */
  gboolean in_notes;
};

static gboolean
starts_with_any (const char *text, const char *const *starts)
{
  for (; *starts != NULL; starts++)
    if (g_ascii_strncasecmp (text, *starts, strlen (*starts)) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
try_line_formats (SudokuReader *reader, const char *text)
{
  const char *code = sudoku_code_lines_find (text + strspn (text, SPACES));

  if (code == NULL && !sudoku_line_formats_detect (text))
    return FALSE;
  sudoku_text_grid_flush (&reader->grid);
  if (code != NULL)
    sudoku_code_lines_read (&reader->codes, code, reader->line);
  else
    sudoku_line_formats_read (&reader->formats, text, reader->line);
  return TRUE;
}

/* "#ARuud" names the author of an .sdk file, but "#Another" and "#ALL" are remarks. */
static void
read_comment (SudokuReader *reader, const char *text)
{
  SudokuPuzzle *shared = sudoku_gnome_read_shared (text);

  if (shared != NULL)
    {
      sudoku_text_grid_flush (&reader->grid);
      sudoku_sink_add (&reader->sink, reader->line, SUDOKU_SOURCE_ONE_LINE, shared, NULL);
      return;
    }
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
  static const char *const state[] = { "[State]", NULL };
  static const char *const notes[] = { "[PencilMarks]", "[Colours]", NULL };
  static const char *const qqwing_remarks[] = {
    "Number of ", "Difficulty:",           "Time:", "The solution to", "There are ", "Puzzle has ",
    "Puzzle is ", "No solve instructions", NULL,
  };

  sudoku_text_grid_flush (&reader->grid);
  if (*text == '[')
    {
      reader->state_rows = starts_with_any (text, state) ? reader->sink.size : 0;
      reader->in_notes = starts_with_any (text, notes);
    }
  if (!starts_with_any (text, qqwing_remarks) && strstr (text, ". Round: ") == NULL)
    sudoku_sink_add_stray (&reader->sink, reader->line);
}

static gboolean
is_in_progress_section (const SudokuReader *reader)
{
  return reader->state_rows > 0 || reader->in_notes;
}

/* Where files were joined, the next puzzle may follow with no heading. The state is one board, and
 * notes have no dots. */
static gboolean
skip_progress (SudokuReader *reader, const char *text, SudokuRowKind kind)
{
  if (reader->state_rows > 0)
    {
      reader->state_rows
          -= sudoku_line_find (text) != NULL ? reader->state_rows : kind != SUDOKU_ROW_RULE;
      return TRUE;
    }
  if (memchr (text, '.', strspn (text, ".0123456789")) != NULL)
    reader->in_notes = FALSE;
  return reader->in_notes;
}

static void
read_text (SudokuReader *reader, const char *text)
{
  const char *start = text + strspn (text, SPACES);
  SudokuRowKind kind;
  SudokuRow row;

  if (sudoku_code_lines_continue (&reader->codes, start, reader->line)
      || sudoku_text_grid_take_walls (&reader->grid, text, reader->line)
      || sudoku_text_grid_take_lone_field (&reader->grid, text, reader->line))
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
  else if (*start != '[' && skip_progress (reader, start, kind))
    return;
  else if (try_line_formats (reader, text))
    g_clear_pointer (&reader->grid.author, g_free);
  else if (kind == SUDOKU_ROW_CELLS_FOUND)
    sudoku_text_grid_add_row (&reader->grid, &row, reader->line);
  else if (kind == SUDOKU_ROW_PROSE)
    read_prose (reader, start);
}

static void
flush_text (SudokuReader *reader)
{
  sudoku_code_lines_flush (&reader->codes);
  sudoku_text_grid_flush (&reader->grid);
}

static void
read_json_string (const char *text, gpointer data)
{
  try_line_formats (data, text);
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

  if (sudoku_json_stream_detect (text) || sudoku_solo_save_detect (text))
    flush_text (reader);
  if (sudoku_solo_save_feed (&reader->save, text, reader->line)
      || sudoku_json_stream_feed (&reader->json, text, reader->line))
    return TRUE;

  if (sudoku_xml_detect (text))
    {
      flush_text (reader);
      return read_xml (reader, text);
    }
  if (sudoku_line_is_plain (text) && !is_in_progress_section (reader))
    {
      flush_text (reader);
      sudoku_sink_add (&reader->sink, reader->line,
                       SUDOKU_SOURCE_BARE_DIGITS | SUDOKU_SOURCE_ONE_LINE,
                       sudoku_line_read_plain (text), NULL);
      return TRUE;
    }
  sudoku_simplify_text (text);
  sudoku_row_respell (text);
  read_text (reader, text);
  return TRUE;
}

/* @lines are the last ones that came, and turned out not to be what they were held for. */
static void
read_again (SudokuReader *reader, const GPtrArray *lines)
{
  reader->line -= lines->len;
  for (guint i = 0; i < lines->len; i++)
    {
      GPtrArray *none;

      reader->line++;
      read_any_line (reader, lines->pdata[i]);
      none = sudoku_line_formats_flush (&reader->formats);
      g_clear_pointer (&none, g_ptr_array_unref);
    }
}

static void
release_lines (SudokuReader *reader)
{
  g_autoptr (GPtrArray) after_link = sudoku_line_formats_flush (&reader->formats);
  GPtrArray *spaced = reader->spaced;

  if (after_link != NULL)
    read_again (reader, after_link);
  if (spaced->len == 0)
    return;
  if (!sudoku_spaced_detect (spaced))
    read_again (reader, spaced);
  else
    {
      flush_text (reader);
      sudoku_spaced_read (spaced, reader->line + 1 - spaced->len, &reader->sink);
    }
  g_ptr_array_set_size (spaced, 0);
}

/* Mail and forums quote with "> ", which would shift the columns of a drawing. */
static char *
skip_quoting (char *text)
{
  for (gsize depth;
       (depth = strspn (text, ">")) > 0 && (text[depth] == ' ' || text[depth] == '\0');)
    text += depth + (text[depth] == ' ');
  return text;
}

static gboolean
read_line (char *quoted, gsize length, gpointer data)
{
  SudokuReader *reader = data;
  char *text = (reader->xml == NULL || reader->is_xml_quoted) && *quoted == '>'
                   ? skip_quoting (quoted)
                   : quoted;
  gboolean is_taken = sudoku_line_formats_continue (&reader->formats, text);
  gboolean is_spaced = !is_taken && reader->xml == NULL && reader->json.object->len == 0
                       && !is_in_progress_section (reader)
                       && sudoku_spaced_may_follow (reader->spaced, text);

  if (reader->xml == NULL)
    reader->is_xml_quoted = text != quoted;
  if (!is_taken && (!is_spaced || reader->spaced->len == 0))
    release_lines (reader);
  if (is_spaced)
    g_ptr_array_add (reader->spaced, g_strdup (text));
  reader->line++;
  return is_taken || is_spaced || read_any_line (reader, text);
}

SudokuReader *
sudoku_reader_new (void)
{
  SudokuReader *reader = g_new0 (SudokuReader, 1);

  sudoku_lines_init (&reader->lines, read_line, reader);
  sudoku_sink_init (&reader->sink);
  sudoku_line_formats_init (&reader->formats, &reader->sink);
  reader->grid.sink = reader->save.sink = &reader->sink;
  reader->spaced = g_ptr_array_new_with_free_func (g_free);
  reader->json = (SudokuJsonStream){ &reader->sink, g_string_new (NULL), read_json_string, reader };
  reader->codes = (SudokuCodeLines){ &reader->sink, g_string_new (NULL) };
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
  g_ptr_array_unref (reader->spaced);
  g_free (reader->grid.author);
  g_string_free (reader->json.object, TRUE);
  g_clear_pointer (&reader->xml, sudoku_xml_free);
  g_string_free (reader->codes.code, TRUE);
  g_free (reader);
}

/* Takes @error, which is NULL at the proper end of the input. */
static void
end_input (SudokuReader *reader, GError *error)
{
  SudokuSink *sink = &reader->sink;

  reader->ended = TRUE;
  release_lines (reader);
  sudoku_solo_save_flush (&reader->save);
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
