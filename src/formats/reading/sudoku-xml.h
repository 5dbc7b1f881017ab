/* Streams an XML document to the reader for its root element. Private to this folder. */
#pragma once

#include "sudoku-sink.h"

/* An element at its start, with its attributes, or at its end, with its text. */
typedef struct
{
  const char *name; /* in lower case */
  const char **attributes;
  const char **values;
  const char *text;
  guint64 line;
} SudokuElement;

typedef struct
{
  const char *root;
  gpointer (*create) (void);
  GDestroyNotify destroy;
  void (*start) (gpointer state, const SudokuElement *element, SudokuSink *sink);
  void (*end) (gpointer state, const SudokuElement *element, SudokuSink *sink);
} SudokuXmlFormat;

extern const SudokuXmlFormat sudoku_opensudoku_format;
extern const SudokuXmlFormat sudoku_ksudoku_format;

/* Returns NULL where there is none. */
const char *sudoku_element_attribute (const SudokuElement *element, const char *name);

typedef struct _SudokuXml SudokuXml;

gboolean sudoku_xml_detect (const char *line);
SudokuXml *sudoku_xml_new (SudokuSink *sink);
void sudoku_xml_free (SudokuXml *xml);
gboolean sudoku_xml_feed (SudokuXml *xml, const char *line, guint64 number, GError **error);
/* Whether the root element has ended. */
gboolean sudoku_xml_is_complete (const SudokuXml *xml);
