#include "sudoku-code-lines.h"

#include "sudoku-code.h"

#define SPACES " \t"
#define BEFORE_CODE SPACES "\"'`,;:("
#define SHORTEST_CODE 10
#define LONGEST_BROKEN_CODE 4096

/* Returns FALSE, and keeps the code, if it is not whole. */
static gboolean
try_code (SudokuCodeLines *codes, const char *code, guint64 line)
{
  SudokuPuzzle *puzzle = sudoku_code_decode (code, NULL);

  if (puzzle == NULL)
    return FALSE;
  codes->drawing_line = line;
  sudoku_sink_add (codes->sink, codes->first_line, SUDOKU_SOURCE_ONE_LINE | SUDOKU_SOURCE_CODE,
                   puzzle, NULL);
  g_string_truncate (codes->code, 0);
  return TRUE;
}

void
sudoku_code_lines_flush (SudokuCodeLines *codes)
{
  GError *error = NULL;
  SudokuPuzzle *puzzle;

  if (codes->code->len == 0)
    return;
  puzzle = sudoku_code_decode (codes->code->str, &error);
  codes->drawing_line = 0;
  sudoku_sink_add (codes->sink, codes->first_line, SUDOKU_SOURCE_ONE_LINE, puzzle, error);
  g_string_truncate (codes->code, 0);
}

/* Counts up to @limit characters that a code may have, with @spacing. */
static gsize
code_length (const char *text, const char *spacing, gsize limit)
{
  gsize length = 0;

  while (length < limit
         && (g_ascii_isalnum (text[length])
             || (text[length] != '\0' && strchr (spacing, text[length]) != NULL)))
    length++;
  return length;
}

/* A code starts its line, or follows a label or another field. */
static const char *
find_from (const char *at, const char *line)
{
  for (; *(at += strspn (at, BEFORE_CODE)) != '\0'; at += strcspn (at, BEFORE_CODE))
    if (g_ascii_toupper (*at) == 'S' && sudoku_code_detect (at)
        && (at == line || code_length (at, "-" SPACES, SHORTEST_CODE) == SHORTEST_CODE))
      return at;
  return NULL;
}

const char *
sudoku_code_lines_find (const char *text)
{
  return find_from (text, text);
}

/* A code ends at a space if it is whole there. Otherwise the spaces are part of it. */
void
sudoku_code_lines_read (SudokuCodeLines *codes, const char *start, guint64 line)
{
  while (start != NULL)
    {
      gsize length = code_length (start, "-", G_MAXSIZE);
      const char *next = find_from (start + length, NULL);

      sudoku_code_lines_flush (codes);
      codes->first_line = line;
      if (!try_code (codes, g_string_append_len (codes->code, start, (gssize)length)->str, line))
        {
          length
              = code_length (start, "-" SPACES, next != NULL ? (gsize)(next - start) : G_MAXSIZE);
          try_code (codes, g_string_overwrite_len (codes->code, 0, start, (gssize)length)->str,
                    line);
        }
      start = next;
    }
}

/* sudoku-cli draws a board directly below its code. Cages and regions can't be read from that. */
static gboolean
continue_drawing (SudokuCodeLines *codes, const char *text, guint64 line)
{
  gboolean is_first = codes->drawing_line == codes->first_line;

  if (codes->drawing_line == 0 || codes->drawing_line + 1 != line
      || !(g_str_has_prefix (text, "+-") || (!is_first && (*text == '|' || *text == '+'))))
    return FALSE;
  codes->drawing_line++;
  return TRUE;
}

gboolean
sudoku_code_lines_continue (SudokuCodeLines *codes, const char *text, guint64 line)
{
  g_autofree char *joined = NULL;

  if (continue_drawing (codes, text, line))
    return TRUE;
  if (codes->code->len == 0)
    return FALSE;

  text += strspn (text, ">" SPACES);
  joined = g_strconcat (codes->code->str, text, NULL);
  if (try_code (codes, joined, line))
    return TRUE;
  if (*text == '\0' || text[code_length (text, "-" SPACES, G_MAXSIZE)] != '\0'
      || sudoku_code_detect (text) || strspn (text, "0123456789 ") >= 9
      || strlen (joined) >= LONGEST_BROKEN_CODE)
    {
      sudoku_code_lines_flush (codes);
      /* The drawing lacks the rules that the damaged code held. */
      codes->drawing_line = codes->first_line;
      return continue_drawing (codes, text, line);
    }
  g_string_assign (codes->code, joined);
  return TRUE;
}
