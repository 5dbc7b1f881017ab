#include "sudoku-solo-save.h"

#include "sudoku-parsers.h"

#include <glib/gi18n-lib.h>

gboolean
sudoku_solo_save_detect (const char *line)
{
  return *line == 'S' && g_str_has_prefix (line, "SAVEFILE:");
}

static void
report (SudokuSoloSave *save, SudokuPuzzle *puzzle, GError *error)
{
  sudoku_sink_add (save->sink, save->first_line, 0, puzzle, error);
  save->is_reported = TRUE;
}

void
sudoku_solo_save_flush (SudokuSoloSave *save)
{
  if (save->first_line == 0)
    return;
  if (!save->is_reported)
    report (save, NULL,
            g_error_new_literal (SUDOKU_FORMAT_ERROR, SUDOKU_FORMAT_ERROR_INVALID,
                                 _ ("The Solo save file holds no puzzle.")));
  *save = (SudokuSoloSave){ save->sink };
}

static void
read_value (SudokuSoloSave *save, const char *line, const char *value)
{
  GError *error = NULL;

  if (g_str_has_prefix (line, "CPARAMS"))
    g_strlcpy (save->parameters, value, sizeof save->parameters);
  else if (g_str_has_prefix (line, "GAME") && !g_str_has_prefix (value, "Solo"))
    {
      g_autofree char *shown = sudoku_excerpt (value);

      sudoku_fail_unsupported (&error, _ ("This is a save file of the game “%s”, not of Solo."),
                               shown);
      report (save, NULL, error);
    }
  else if (g_str_has_prefix (line, "DESC") && save->parameters[0] != '\0')
    {
      g_autofree char *id = g_strconcat (save->parameters, ":", value, NULL);
      SudokuPuzzle *puzzle = g_new0 (SudokuPuzzle, 1);

      sudoku_solo_read (id, puzzle, &error);
      report (save, puzzle, error);
    }
}

gboolean
sudoku_solo_save_feed (SudokuSoloSave *save, const char *line, guint64 number)
{
  const char *value;

  if (sudoku_solo_save_detect (line))
    {
      sudoku_solo_save_flush (save);
      save->first_line = number;
    }
  if (save->first_line == 0 || *line == '\0')
    return FALSE;

  value = line + strspn (line, G_CSET_A_2_Z " ");
  if (*value++ != ':' || sudoku_import_number (&value) < 0 || *value++ != ':')
    {
      sudoku_solo_save_flush (save);
      return FALSE;
    }
  if (!save->is_reported)
    {
      g_autofree char *trimmed = g_strchomp (g_strdup (value));

      read_value (save, line, trimmed);
    }
  return TRUE;
}
