#include "sudoku-label.h"

#include "sudoku-format-error.h"

char *
sudoku_clean_label (const char *text)
{
  g_autofree char *label = NULL;

  if (text == NULL)
    return NULL;
  label = g_strstrip (g_utf8_make_valid (text, -1));
  if (g_utf8_strlen (label, -1) > SUDOKU_MAX_LABEL_CHARS)
    *g_utf8_offset_to_pointer (label, SUDOKU_MAX_LABEL_CHARS) = '\0';
  return *g_strchomp (label) == '\0' ? NULL : g_strdup (label);
}
