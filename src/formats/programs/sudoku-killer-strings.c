/* Killers on one line: the numbers of SumoCue and JSudoku, and the form with arrows. */
#include "sudoku-parsers.h"

#include <glib/gi18n-lib.h>

#define SIZE 9
#define N_CELLS 81
#define SUMOCUE_START "3x3:"
#define FEWEST_ARROWS 10

/* In the order of the neighbours that they point to. */
static const char arrows[] = "`^'< >,v.";

const char *
sudoku_sumocue_find (const char *line)
{
  const char *start = sudoku_import_find (line, SUMOCUE_START);
  const char *at;

  if (start == NULL)
    return NULL;
  for (at = start + strlen (SUMOCUE_START); g_ascii_isalpha (*at);)
    at++;
  return g_ascii_strncasecmp (at, ":k:", 3) == 0 ? start : NULL;
}

static gboolean
read_sumocue_options (const char **at, SudokuPuzzle *puzzle, GError **error)
{
  for (; **at != ':'; (*at)++)
    if (g_ascii_tolower (**at) == 'd')
      puzzle->diagonals = TRUE;
    else
      return sudoku_fail_unsupported (
          error, _ ("The Killer string has an unsupported rule, marked “%c”."), **at);
  *at += strlen (":k:");
  return TRUE;
}

gboolean
sudoku_sumocue_read (const char *text, SudokuPuzzle *puzzle, GError **error)
{
  const char *at = text + strlen (SUMOCUE_START);
  int numbers[N_CELLS];

  sudoku_puzzle_init (puzzle, SIZE);
  if (!read_sumocue_options (&at, puzzle, error))
    return FALSE;
  for (int cell = 0; cell < N_CELLS; cell++)
    {
      numbers[cell] = sudoku_import_number (&at);
      at += strspn (at, ": ");
      if (numbers[cell] < 0 || (cell == N_CELLS - 1 && at[-1] == ':' && g_ascii_isdigit (*at)))
        return sudoku_fail_invalid (error, _ ("The Killer string does not have 81 numbers."));
    }

  for (int first = 0; first < N_CELLS; first++)
    {
      SudokuCells cells = SUDOKU_NO_CELLS;
      int sum = numbers[first] / 256;

      if (sum == 0 || puzzle->cage_of[first] != SUDOKU_NO_CAGE)
        continue;
      for (int cell = first; cell < N_CELLS; cell++)
        if (numbers[cell] == numbers[first])
          sudoku_cells_add (&cells, cell);
      sudoku_puzzle_add_cage (puzzle, cells, sum);
    }
  return TRUE;
}

static int
sum_of_symbol (char symbol)
{
  if (symbol >= 'a' && symbol <= 'j')
    return symbol - 'a' + 36;
  if (g_ascii_isupper (symbol))
    return symbol - 'A' + 10;
  return g_ascii_digit_value (symbol);
}

/* Returns the cell that holds the sum, or -1 if the arrows leave the board or run in a circle. */
static int
follow_arrows (const char *text, int cell)
{
  for (int n_steps = 0; n_steps < N_CELLS; n_steps++)
    {
      const char *arrow = strchr (arrows, text[cell]);
      int row;
      int column;

      if (arrow == NULL)
        return sum_of_symbol (text[cell]) >= 0 ? cell : -1;
      row = cell / SIZE + (int)(arrow - arrows) / 3 - 1;
      column = cell % SIZE + (int)(arrow - arrows) % 3 - 1;
      if (MIN (row, column) < 0 || MAX (row, column) >= SIZE)
        return -1;
      cell = row * SIZE + column;
    }
  return -1;
}

/* Dots and digits alone are a plain line. */
static gboolean
is_whole_killer (const char *word, gsize length)
{
  for (int cell = 0; length == N_CELLS && cell < N_CELLS; cell++)
    if (follow_arrows (word, cell) < 0)
      return FALSE;
  return length == N_CELLS && strspn (word, ".,0123456789") < N_CELLS
         && strcspn (word, arrows) < N_CELLS;
}

/* The word that is made of sums and arrows: a whole puzzle, or with enough to be nothing else. */
const char *
sudoku_arrows_find (const char *line)
{
  for (const char *at = line; *(at += strspn (at, " \t\"")) != '\0';)
    {
      gsize length = strcspn (at, " \t\"");
      gsize n_arrows = 0;
      gsize n_others = 0;

      for (gsize i = 0; i < length; i++)
        {
          n_arrows += at[i] == '<' || at[i] == '>' || at[i] == '^';
          n_others += sum_of_symbol (at[i]) < 0 && strchr (arrows, at[i]) == NULL;
        }
      if ((n_arrows >= FEWEST_ARROWS && n_arrows < length && n_others <= 1 && length > N_CELLS / 2)
          || is_whole_killer (at, length))
        return at;
      at += length;
    }
  return NULL;
}

gboolean
sudoku_arrows_read (const char *text, SudokuPuzzle *puzzle, GError **error)
{
  SudokuCells cages[N_CELLS] = { 0 };
  gsize length = strcspn (text, " \t\"");

  if (length != N_CELLS)
    return sudoku_fail_line_length (error, (int)length);
  for (int cell = 0; cell < N_CELLS; cell++)
    {
      int head = follow_arrows (text, cell);

      if (head < 0)
        return sudoku_fail_invalid (error, _ ("The arrows from row %d, column %d lead to no sum."),
                                    cell / SIZE + 1, cell % SIZE + 1);
      sudoku_cells_add (&cages[head], cell);
    }

  sudoku_puzzle_init (puzzle, SIZE);
  for (int head = 0; head < N_CELLS; head++)
    if (sudoku_cells_count (cages[head]) > (text[head] == '0' ? 1 : 0))
      sudoku_puzzle_add_cage (puzzle, cages[head], sum_of_symbol (text[head]));
  return TRUE;
}
