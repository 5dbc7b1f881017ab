#include "sudoku-field.h"

#define N_CELLS 81
#define DIGITS "123456789"
/* Among other signs for empty cells, one of these is a doubt or a typing error. */
#define STAND_INS "?Oo"

/* Each of these fills in @plain if the field is spelt in its way. */

/* Nine characters for each cell, which list its candidates. */
static gboolean
respell_candidates (const char *field, gsize length, char *plain)
{
  for (gsize cell = 0; length == 9 * N_CELLS && cell < N_CELLS; cell++)
    {
      int count = 0;

      for (int i = 0; i < 9; i++, field++)
        if (*field == '1' + i)
          plain[cell] = count++ == 0 ? *field : '.';
        else if (*field != '.' && *field != '0')
          return FALSE;
      if (count == 0)
        return FALSE;
    }
  return length == 9 * N_CELLS;
}

/* HoDoKu puts a plus before each digit of the player's. */
static gboolean
respell_progress (const char *field, gsize length, char *plain)
{
  gsize cell = 0;
  gsize i = 0;

  for (; length > N_CELLS && i < length && cell < N_CELLS; i++)
    {
      gboolean is_players
          = field[i] == '+' && i + 1 < length && strchr (DIGITS, field[i + 1]) != NULL;

      i += is_players;
      plain[cell++] = is_players ? '.' : field[i];
    }
  return cell == N_CELLS && i == length;
}

/* The same sign after each @width cells, and nowhere else. */
static gboolean
respell_groups (const char *field, gsize length, gsize width, char *plain)
{
  gsize full_length = N_CELLS + N_CELLS / width;

  if ((length != full_length && length != full_length - 1) || g_ascii_isalnum (field[width]))
    return FALSE;
  for (gsize i = 0; i < length; i++)
    if ((field[i] == field[width]) != (i % (width + 1) == width))
      return FALSE;
    else if (field[i] != field[width])
      *plain++ = field[i];
  return TRUE;
}

static gboolean
respell_blanks (const char *field, gsize length, char *plain)
{
  char blank = field[strspn (field, DIGITS)];

  if (length > SUDOKU_MAX_CELLS || strspn (field, DIGITS) >= length
      || strchr (STAND_INS, blank) == NULL)
    return FALSE;
  for (gsize i = 0; i < length; i++)
    {
      if (field[i] != blank && strchr (DIGITS, field[i]) == NULL)
        return FALSE;
      plain[i] = field[i] == blank ? '.' : field[i];
    }
  return TRUE;
}

const char *
sudoku_field_respell (const char *field, gsize *length, SudokuRespelt *room)
{
  char *plain = room->symbols;

  if (respell_candidates (field, *length, plain) || respell_groups (field, *length, 9, plain)
      || respell_groups (field, *length, 3, plain) || respell_groups (field, *length, 27, plain)
      || respell_progress (field, *length, plain))
    *length = N_CELLS;
  else if (!respell_blanks (field, *length, plain))
    return field;
  plain[*length] = '\0';
  return plain;
}

void
sudoku_row_respell (char *text)
{
  const char *first = text + strspn (text, DIGITS " \t|,;");
  char blank[] = { *first, '\0' };
  int n_cells = 0;

  if (*blank == '\0' || strchr (STAND_INS, *blank) == NULL)
    return;
  for (const char *at = text; *at != '\0'; at++)
    if (*at == *blank || strchr (DIGITS, *at) != NULL)
      n_cells++;
    else if (strchr (" \t|,;", *at) == NULL)
      return;
  if (n_cells >= SUDOKU_MIN_SIZE)
    g_strdelimit (text, blank, '.');
}
