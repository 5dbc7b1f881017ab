#include "sudoku-json-stream.h"

#include "sudoku-json-parse.h"
#include "sudoku-link.h"
#include "sudoku-parsers.h"
#include "sudoku-record.h"

#define BETWEEN_OBJECTS " \t,[]"
#define LONGEST_NUMBER 24

static void
read_object (const GString *text, SudokuEntry *entry)
{
  g_autoptr (JsonNode) root = sudoku_json_parse (text->str, (gssize)text->len, &entry->error);
  gboolean is_record = sudoku_json_get_member (root, "givens") != NULL
                       || sudoku_json_get_member (root, "variant") != NULL;

  if (root == NULL)
    return;
  if (is_record
      || (!sudoku_link_is_data (root)
          && sudoku_json_get_array (sudoku_json_get_member (root, "cells")) == NULL))
    {
      entry->puzzle = sudoku_record_read_draft (root, &entry->error);
      return;
    }
  entry->puzzle = g_new0 (SudokuPuzzle, 1);
  if (sudoku_link_is_data (root))
    sudoku_link_read_data (root, entry);
  else
    sudoku_gnome_read (root, entry->puzzle, &entry->error);
}

/* Takes @error, which stands in for reading the object unless it is NULL. */
static void
end_object (SudokuJsonStream *stream, guint64 number, GError *error)
{
  SudokuEntry *entry = g_new0 (SudokuEntry, 1);

  entry->line = stream->first_line;
  entry->error = error;
  if (error == NULL)
    read_object (stream->object, entry);
  sudoku_sink_add_entry (stream->sink, number == stream->first_line ? SUDOKU_SOURCE_ONE_LINE : 0,
                         entry);
  g_string_truncate (stream->object, 0);
  stream->depth = 0;
}

void
sudoku_json_stream_flush (SudokuJsonStream *stream, guint64 number)
{
  if (stream->object->len > 0)
    end_object (stream, number, NULL);
}

gboolean
sudoku_json_stream_detect (const char *line)
{
  line += strspn (line, BETWEEN_OBJECTS);
  if (*line != '{')
    return FALSE;
  /* "{5, 3, 0" is a row in C. */
  line += 1 + strspn (line + 1, " \t");
  return !g_ascii_isdigit (*line) && *line != '{';
}

/* A record that was cut short must not swallow the puzzles after it. */
static gboolean
can_continue (const char *line)
{
  const char *start = line + strspn (line, " \t");

  if (*line == '{')
    return strstr (line, "\"givens\"") == NULL && strstr (line, "\"variant\"") == NULL
           && strstr (line, "\"rules\"") == NULL;
  if (g_ascii_isdigit (*start) || *start == '-')
    return strspn (start, "0123456789.-") < LONGEST_NUMBER;
  return strchr ("\"{}[],:", *start) != NULL || g_str_has_prefix (start, "true")
         || g_str_has_prefix (start, "false") || g_str_has_prefix (start, "null");
}

/* Returns what follows the strings. */
static const char *
read_strings (const SudokuJsonStream *stream, const char *at)
{
  const char *end;

  while (*at == ',' && *(at += strspn (at, BETWEEN_OBJECTS)) == '"'
         && (end = strchr (at + 1, '"')) != NULL)
    {
      g_autofree char *text = g_strndup (at + 1, (gsize)(end - at - 1));

      stream->read_string (text, stream->data);
      at = end + 1;
    }
  return at;
}

gboolean
sudoku_json_stream_feed (SudokuJsonStream *stream, const char *line, guint64 number)
{
  if (stream->object->len > 0 && !can_continue (line))
    end_object (stream, number - 1, NULL);
  if (stream->object->len == 0 && !sudoku_json_stream_detect (line))
    return FALSE;

  while (stream->object->len > 0 || sudoku_json_stream_detect (line))
    {
      GError *error = NULL;
      gboolean damaged;
      const char *end;

      if (stream->object->len == 0)
        {
          line += strspn (line, BETWEEN_OBJECTS);
          stream->first_line = number;
        }
      end = sudoku_json_skim (line, &stream->depth, &damaged);
      damaged |= stream->depth > SUDOKU_MAX_NESTING;
      g_string_append_len (stream->object, line, damaged ? -1 : end - line);
      g_string_append_c (stream->object, ' ');
      if (stream->object->len > SUDOKU_MAX_DOCUMENT_BYTES)
        sudoku_fail_document_size (&error);
      else if (!damaged && stream->depth > 0)
        break;
      end_object (stream, number, error);
      if (damaged)
        break;
      line = read_strings (stream, end);
    }
  return TRUE;
}
