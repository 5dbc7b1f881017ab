#include "sudoku-link.h"

#include "sudoku-fpuzzles.h"
#include "sudoku-lz-string.h"
#include "sudoku-pad.h"

#include <glib/gi18n-lib.h>

#define SHORTEST_PAYLOAD 24

/* What the packing makes of an opening brace, before a quote or before a bare key. */
static const char *
find_packed (const char *text)
{
  for (; (text = strstr (text, "N4")) != NULL; text++)
    if (g_str_has_prefix (text, "N4Ig") || g_str_has_prefix (text, "N4Sw"))
      return text;
  return NULL;
}

static const char *
find_first (const char *line, const char *const *needles, gboolean skip)
{
  const char *first = NULL;
  gsize length = 0;

  for (const char *found; *needles != NULL; needles++)
    if ((found = sudoku_import_find (line, *needles)) != NULL && (first == NULL || found < first))
      {
        first = found;
        length = strlen (*needles);
      }
  return first != NULL && skip ? first + length : first;
}

const char *
sudoku_link_find (const char *line)
{
  static const char *const starts[] = {
    "f-puzzles.com/?",
    "f-puzzles.com?",
    "sudokupad.app/",
    "crackingthecryptic.com/",
    "puzzleid=",
    "fpuzzlesN4",
    "sclN4",
    "ctcN4",
    NULL,
  };
  const char *link = find_first (line, starts, FALSE);

  if (link != NULL)
    return link;
  link = find_packed (line);
  return link != NULL && strlen (link) > SHORTEST_PAYLOAD ? link : NULL;
}

static const char *
find_payload (const char *link, GError **error)
{
  static const char *const prefixes[]
      = { "fpuzzles", "load=", "fpuz", "=scl", "=ctc", "/scl", "/ctc", NULL };
  g_autofree char *address = g_strndup (link, strcspn (link, " \t\""));
  const char *after = find_first (address, prefixes, TRUE);
  const char *packed = find_packed (address);

  /* A first key that starts with another letter packs to another start. */
  if (packed == NULL && after != NULL)
    return link + (after - address);
  if (packed != NULL)
    return link + (packed - address);
  sudoku_fail_unsupported (error, _ ("This short link does not hold the puzzle itself. Open it, "
                                     "and copy the long link."));
  return NULL;
}

/* Unlike g_uri_unescape_string(), it lets a stray percent sign in the words after the link pass. */
static char *
unescape (const char *text)
{
  GString *plain = g_string_new (NULL);

  for (; *text != '\0'; text++)
    if (text[0] == '%' && g_ascii_isxdigit (text[1]) && g_ascii_isxdigit (text[2]))
      {
        g_string_append_c (
            plain, (char)(g_ascii_xdigit_value (text[1]) * 16 + g_ascii_xdigit_value (text[2])));
        text += 2;
      }
    else
      g_string_append_c (plain, *text);
  return g_string_free (plain, FALSE);
}

static gboolean
is_drawing (JsonNode *root)
{
  return sudoku_json_get_array (sudoku_json_get_item (sudoku_json_get_member (root, "cells"), 0))
         != NULL;
}

gboolean
sudoku_link_is_data (JsonNode *root)
{
  return sudoku_json_get_array (sudoku_json_get_member (root, "grid")) != NULL || is_drawing (root);
}

void
sudoku_link_read_data (JsonNode *root, SudokuEntry *entry)
{
  sudoku_link_read_with (is_drawing (root) ? sudoku_pad_read : sudoku_fpuzzles_read, root, entry,
                         &entry->error);
}

void
sudoku_link_read (const char *link, SudokuEntry *entry)
{
  const char *payload = find_payload (link, &entry->error);
  g_autofree char *base64 = payload == NULL ? NULL : unescape (payload);
  g_autofree char *text = base64 == NULL ? NULL : sudoku_lz_string_unpack (base64, &entry->error);
  g_autofree char *json = text == NULL ? NULL : sudoku_pad_lengthen (text);
  g_autoptr (JsonNode) root = json == NULL ? NULL : sudoku_json_parse (json, -1, &entry->error);

  if (root != NULL)
    sudoku_link_read_data (root, entry);
}
