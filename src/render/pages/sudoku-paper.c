#include "sudoku-paper.h"

#include <string.h>

SudokuPageSize
sudoku_paper_size (SudokuPaper paper)
{
  if (paper == SUDOKU_PAPER_LETTER)
    return (SudokuPageSize){ 8.5 * 72, 11 * 72 };
  return (SudokuPageSize){ 210 / 25.4 * 72, 297 / 25.4 * 72 };
}

gboolean
sudoku_paper_from_id (const char *id, SudokuPaper *paper)
{
  if (g_ascii_strcasecmp (id, "a4") == 0)
    *paper = SUDOKU_PAPER_A4;
  else if (g_ascii_strcasecmp (id, "letter") == 0)
    *paper = SUDOKU_PAPER_LETTER;
  else
    return FALSE;
  return TRUE;
}

SudokuPaper
sudoku_paper_for_locale (void)
{
  static const char *const variables[] = { "LC_ALL", "LC_PAPER", "LANG" };
  static const char *const letter_countries[] = { "_BZ", "_CA", "_CL", "_CO", "_CR", "_GT", "_MX",
                                                  "_NI", "_PA", "_PH", "_PR", "_SV", "_US", "_VE" };
  const char *locale = "";

  for (size_t i = 0; i < G_N_ELEMENTS (variables) && *locale == '\0'; i++)
    if (g_getenv (variables[i]) != NULL)
      locale = g_getenv (variables[i]);

  for (size_t i = 0; i < G_N_ELEMENTS (letter_countries); i++)
    if (strstr (locale, letter_countries[i]) != NULL)
      return SUDOKU_PAPER_LETTER;
  return SUDOKU_PAPER_A4;
}
