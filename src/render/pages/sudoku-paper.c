#include "sudoku-paper.h"

#include <string.h>

static const struct
{
  const char *id;
  SudokuPageSize size;
} papers[SUDOKU_N_PAPERS] = {
  [SUDOKU_PAPER_A4] = { "a4", { 210 * SUDOKU_POINTS_PER_MM, 297 * SUDOKU_POINTS_PER_MM } },
  [SUDOKU_PAPER_LETTER] = { "letter", { 8.5 * 72, 11 * 72 } },
  [SUDOKU_PAPER_A5] = { "a5", { 148 * SUDOKU_POINTS_PER_MM, 210 * SUDOKU_POINTS_PER_MM } },
  [SUDOKU_PAPER_6X9] = { "6x9", { 6 * 72, 9 * 72 } },
};

SudokuPageSize
sudoku_paper_size (SudokuPaper paper)
{
  return papers[paper].size;
}

const char *
sudoku_paper_id (SudokuPaper paper)
{
  return papers[paper].id;
}

gboolean
sudoku_paper_from_id (const char *id, SudokuPaper *paper)
{
  for (SudokuPaper each = 0; each < SUDOKU_N_PAPERS; each++)
    if (g_ascii_strcasecmp (id, papers[each].id) == 0)
      {
        *paper = each;
        return TRUE;
      }
  return FALSE;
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
