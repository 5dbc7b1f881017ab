/* Reads PDF files back with poppler's tools. */
#pragma once

#include <glib.h>

/* Skips the test and returns FALSE where they are not installed. */
gboolean sudoku_test_can_read_pdf (void);
/* The text of each page in the order in which it was drawn, with single spaces between words. */
GStrv sudoku_test_pdf_pages (const char *path);
/* The output of a tool such as pdfinfo. The arguments end with NULL. */
char *sudoku_test_pdf_tool (const char *tool, ...) G_GNUC_NULL_TERMINATED;

#define SUDOKU_ASSERT_HAS(text, part)                                                              \
  g_assert_cmpstr (g_strrstr ((text), (part)) != NULL ? (part) : (text), ==, (part))
