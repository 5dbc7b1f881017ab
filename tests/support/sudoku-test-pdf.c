#include "sudoku-test-pdf.h"

gboolean
sudoku_test_can_read_pdf (void)
{
  g_autofree char *tool = g_find_program_in_path ("pdftotext");

  if (tool == NULL)
    g_test_skip ("pdftotext is not installed");
  return tool != NULL;
}

char *
sudoku_test_pdf_tool (const char *tool, ...)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) arguments = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *complaints = NULL;
  char *output = NULL;
  va_list rest;
  int status;

  va_start (rest, tool);
  for (const char *argument = tool; argument != NULL; argument = va_arg (rest, const char *))
    g_strv_builder_add (builder, argument);
  va_end (rest);

  arguments = g_strv_builder_end (builder);
  g_spawn_sync (NULL, arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, &complaints,
                &status, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (complaints, ==, "");
  g_assert_cmpint (status, ==, 0);
  return output;
}

GStrv
sudoku_test_pdf_pages (const char *path)
{
  g_autofree char *text
      = sudoku_test_pdf_tool ("pdftotext", "-raw", "-enc", "UTF-8", path, "-", NULL);
  GStrv pages = g_strsplit (g_strdelimit (text, "\n", ' '), "\f", -1);

  /* Every page ends with a form feed. */
  g_clear_pointer (&pages[g_strv_length (pages) - 1], g_free);
  return pages;
}
