#include "sudoku-xml.h"

#include <glib/gi18n-lib.h>

struct _SudokuXml
{
  SudokuSink *sink;
  GMarkupParseContext *context;
  const SudokuXmlFormat *format;
  gpointer state;
  GString *text;
  guint64 line;
  gsize held_bytes; /* fed since the last tag */
  int depth;
};

const char *
sudoku_element_attribute (const SudokuElement *element, const char *name)
{
  for (int i = 0; element->attributes[i] != NULL; i++)
    if (g_ascii_strcasecmp (element->attributes[i], name) == 0)
      return element->values[i];
  return NULL;
}

gboolean
sudoku_xml_detect (const char *line)
{
  static const char *const starts[] = { "<?xml", "<!doctype", "<!--", "<opensudoku", "<ksudoku" };

  line += strspn (line, " \t");
  for (gsize i = 0; *line == '<' && i < G_N_ELEMENTS (starts); i++)
    if (g_ascii_strncasecmp (line, starts[i], strlen (starts[i])) == 0)
      return TRUE;
  return FALSE;
}

/* Its name may end in a version, as in "opensudoku2". */
static gboolean
has_root (const SudokuXmlFormat *format, const char *root)
{
  gsize length = strlen (format->root);

  return strncmp (root, format->root, length) == 0
         && root[length + strspn (root + length, G_CSET_DIGITS)] == '\0';
}

static void
choose_format (SudokuXml *xml, const char *root, GError **error)
{
  static const SudokuXmlFormat *const formats[]
      = { &sudoku_opensudoku_format, &sudoku_ksudoku_format };
  g_autofree char *shown = sudoku_excerpt (root);

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (has_root (formats[i], root))
      {
        xml->format = formats[i];
        xml->state = xml->format->create ();
        return;
      }
  if (strcmp (root, "ksudoku-graph") == 0)
    sudoku_fail_unsupported (error, _ ("This KSudoku file is a layout with no puzzle."));
  else
    sudoku_fail_unsupported (
        error, _ ("This XML is neither OpenSudoku’s nor KSudoku’s: its root is “%s”."), shown);
}

static void
start_element (GMarkupParseContext *context, const char *name, const char **attributes,
               const char **values, gpointer data, GError **error)
{
  SudokuXml *xml = data;
  g_autofree char *lower = g_ascii_strdown (name, -1);
  SudokuElement element = { lower, attributes, values, .line = xml->line };

  xml->held_bytes = 0;
  g_string_truncate (xml->text, 0);
  if (xml->format == NULL)
    choose_format (xml, lower, error);
  if (++xml->depth > SUDOKU_MAX_NESTING)
    sudoku_fail_nesting (error);
  else if (xml->format != NULL)
    xml->format->start (xml->state, &element, xml->sink);
}

static void
end_element (GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  SudokuXml *xml = data;
  g_autofree char *lower = g_ascii_strdown (name, -1);
  SudokuElement element = { lower, .text = xml->text->str, .line = xml->line };

  xml->depth--;
  if (xml->format != NULL)
    xml->format->end (xml->state, &element, xml->sink);
  xml->held_bytes = 0;
  g_string_truncate (xml->text, 0);
}

static void
add_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data,
          GError **error)
{
  SudokuXml *xml = data;

  g_string_append_len (xml->text, text, (gssize)length);
}

SudokuXml *
sudoku_xml_new (SudokuSink *sink)
{
  static const GMarkupParser parser = { start_element, end_element, add_text };
  SudokuXml *xml = g_new0 (SudokuXml, 1);

  xml->sink = sink;
  xml->context = g_markup_parse_context_new (&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, xml, NULL);
  xml->text = g_string_new (NULL);
  return xml;
}

void
sudoku_xml_free (SudokuXml *xml)
{
  if (xml->format != NULL)
    xml->format->destroy (xml->state);
  g_markup_parse_context_free (xml->context);
  g_string_free (xml->text, TRUE);
  g_free (xml);
}

gboolean
sudoku_xml_feed (SudokuXml *xml, const char *line, guint64 number, GError **error)
{
  g_autoptr (GError) cause = NULL;

  xml->line = number;
  xml->held_bytes += strlen (line) + 1;
  if (xml->held_bytes > SUDOKU_MAX_DOCUMENT_BYTES + 1)
    return sudoku_fail_document_size (error);
  if (g_markup_parse_context_parse (xml->context, line, -1, &cause)
      && g_markup_parse_context_parse (xml->context, "\n", 1, &cause))
    return TRUE;

  /* GMarkup's own messages quote any amount of the input. */
  if (cause->domain != SUDOKU_FORMAT_ERROR)
    return sudoku_fail_invalid (error, _ ("The XML is not well formed."));
  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

gboolean
sudoku_xml_is_complete (const SudokuXml *xml)
{
  return xml->format != NULL && xml->depth == 0;
}
