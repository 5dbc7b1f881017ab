#include "sudoku-export.h"

#include "sudoku-code.h"
#include "sudoku-fpuzzles.h"
#include "sudoku-parsers.h"
#include "sudoku-record.h"
#include "sudoku-rule-forms.h"
#include "sudoku-short-search.h"

#include <glib/gi18n-lib.h>

static gboolean
write_record (GString *text, const SudokuPuzzle *puzzle, GError **error)
{
  g_string_append_c (text, '{');
  sudoku_record_add_members (text, puzzle, NULL);
  g_string_append_c (text, '}');
  return TRUE;
}

static gboolean
write_code (GString *text, const SudokuPuzzle *puzzle, GError **error)
{
  sudoku_code_append (text, puzzle);
  return TRUE;
}

static gboolean
write_fpuzzles (GString *text, const SudokuPuzzle *puzzle, GError **error)
{
  sudoku_fpuzzles_write (text, puzzle, NULL, NULL);
  return TRUE;
}

static SudokuRules
any_rules (void)
{
  return SUDOKU_ALL_RULES;
}

static SudokuRules
solo_rules (void)
{
  return SUDOKU_HAS (REGIONS) | SUDOKU_HAS (CAGES) | SUDOKU_HAS (DIAGONALS);
}

static const struct
{
  const char *id;
  const char *name;
  const char *extension;
  gboolean (*write) (GString *text, const SudokuPuzzle *puzzle, GError **error);
  SudokuRules (*holds) (void); /* NULL for plain digits */
  gboolean is_block;
} formats[SUDOKU_N_EXPORTS] = {
  [SUDOKU_EXPORT_RECORD] = { "record", N_ ("Puzzle Record"), "sudoku", write_record, any_rules },
  [SUDOKU_EXPORT_CODE] = { "code", N_ ("Share Code"), "sudoku", write_code, any_rules },
  [SUDOKU_EXPORT_LINE] = { "line", N_ ("One Line"), "sdm", sudoku_line_write },
  [SUDOKU_EXPORT_LINE0] = { "line0", N_ ("One Line With Zeros"), "sdm", sudoku_line0_write },
  [SUDOKU_EXPORT_GRID] = { "grid", N_ ("Text Grid"), "txt", sudoku_grid_write, .is_block = TRUE },
  [SUDOKU_EXPORT_SDK] = { "sdk", N_ ("Bare Rows"), "sdk", sudoku_sdk_write, .is_block = TRUE },
  /* Translators: Solo is the name of a program. */
  [SUDOKU_EXPORT_SOLO] = { "solo", N_ ("Solo Game ID"), "txt", sudoku_solo_write, solo_rules },
  /* Translators: f-puzzles is the name of a website. */
  [SUDOKU_EXPORT_FPUZZLES]
  = { "fpuzzles", N_ ("f-puzzles Link"), "txt", write_fpuzzles, sudoku_fpuzzles_rules },
};

static gboolean
check_puzzle (const SudokuPuzzle *puzzle, SudokuExport format, GError **error)
{
  SudokuRules beyond = sudoku_puzzle_rule_set (puzzle)
                       & ~(formats[format].holds != NULL ? formats[format].holds () : 0);
  const char *rule = beyond == 0 ? NULL : sudoku_rule_noun (__builtin_ctzll (beyond));

  if (!sudoku_check_flaws (puzzle, error))
    return FALSE;
  if (rule == NULL)
    return TRUE;
  if (formats[format].holds == NULL)
    /* Translators: %s is a kind of rule, such as “cages”. */
    return sudoku_fail_cannot_hold (error, _ ("Plain digits can’t hold %s."), rule);
  /* Translators: a format, such as “Solo Game ID”, and a kind of rule, such as “cages”. */
  return sudoku_fail_cannot_hold (error, _ ("A %1$s can’t hold %2$s."), _ (formats[format].name),
                                  rule);
}

const char *
sudoku_export_id (SudokuExport format)
{
  g_return_val_if_fail (format < SUDOKU_N_EXPORTS, NULL);

  return formats[format].id;
}

gboolean
sudoku_export_from_id (const char *id, SudokuExport *format)
{
  for (SudokuExport each = 0; each < SUDOKU_N_EXPORTS; each++)
    if (g_strcmp0 (id, formats[each].id) == 0)
      {
        *format = each;
        return TRUE;
      }
  return FALSE;
}

const char *
sudoku_export_name (SudokuExport format)
{
  g_return_val_if_fail (format < SUDOKU_N_EXPORTS, NULL);

  return _ (formats[format].name);
}

const char *
sudoku_export_extension (SudokuExport format)
{
  g_return_val_if_fail (format < SUDOKU_N_EXPORTS, NULL);

  return formats[format].extension;
}

gboolean
sudoku_export_is_block (SudokuExport format)
{
  g_return_val_if_fail (format < SUDOKU_N_EXPORTS, FALSE);

  return formats[format].is_block;
}

gboolean
sudoku_export_has_annotations (SudokuExport format)
{
  return format == SUDOKU_EXPORT_FPUZZLES;
}

gboolean
sudoku_export_append (GString *text, const SudokuPuzzle *puzzle, SudokuExport format,
                      GError **error)
{
  gsize start;

  g_return_val_if_fail (text != NULL && puzzle != NULL && format < SUDOKU_N_EXPORTS, FALSE);

  start = text->len;
  if (check_puzzle (puzzle, format, error) && formats[format].write (text, puzzle, error))
    return TRUE;
  g_string_truncate (text, start);
  return FALSE;
}

char *
sudoku_export (const SudokuPuzzle *puzzle, SudokuExport format, GError **error)
{
  GString *text = g_string_new (NULL);

  return g_string_free (text, !sudoku_export_append (text, puzzle, format, error));
}

char *
sudoku_export_annotated (const SudokuPuzzle *puzzle, SudokuExport format, const char *rules,
                         GError **error)
{
  SudokuSolutions solutions;
  gboolean is_unique;
  GString *text;

  if (!sudoku_export_has_annotations (format))
    return sudoku_export (puzzle, format, error);
  if (!check_puzzle (puzzle, format, error))
    return NULL;

  is_unique = sudoku_solve_briefly (puzzle, &solutions) && solutions.count == 1;
  text = g_string_new (NULL);
  sudoku_fpuzzles_write (text, puzzle, rules, is_unique ? solutions.first : NULL);
  return g_string_free (text, FALSE);
}

const char *
sudoku_export_caveat (const SudokuPuzzle *puzzle, SudokuExport format)
{
  g_return_val_if_fail (puzzle != NULL, NULL);

  if (format != SUDOKU_EXPORT_SOLO || puzzle->n_cages == 0)
    return NULL;
  if (puzzle->size > 9)
    return _ ("Solo itself won’t open this ID, as it takes no Killer larger than 9×9.");
  for (int cage = 0; cage < puzzle->n_cages; cage++)
    if (sudoku_cells_is_one (sudoku_puzzle_cage_cells (puzzle, cage)))
      return _ ("Solo itself won’t open this ID, as it takes no cage of one cell.");
  return NULL;
}
