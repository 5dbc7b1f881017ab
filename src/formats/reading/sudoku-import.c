#include "sudoku-import.h"

#include "sudoku-units.h"

#include <glib/gi18n-lib.h>

gboolean
sudoku_import_start (SudokuPuzzle *puzzle, gint64 size, GError **error)
{
  if (size < SUDOKU_MIN_SIZE || size > SUDOKU_MAX_SIZE)
    return sudoku_fail_unsupported (error, _ ("The size of the board must be from 4×4 to 16×16."));
  sudoku_puzzle_init (puzzle, (int)size);
  return TRUE;
}

int
sudoku_import_size_for (gsize n_cells)
{
  for (gsize size = SUDOKU_MIN_SIZE; size <= SUDOKU_MAX_SIZE; size++)
    if (size * size == n_cells)
      return (int)size;
  return 0;
}

int
sudoku_import_number (const char **text)
{
  gint64 number = 0;

  if (!g_ascii_isdigit (**text))
    return -1;
  for (; g_ascii_isdigit (**text); (*text)++)
    number = MIN (number * 10 + (**text - '0'), G_MAXINT);
  return (int)number;
}

const char *
sudoku_import_find (const char *text, const char *needle)
{
  gsize length = strlen (needle);
  char initials[] = { g_ascii_tolower (*needle), g_ascii_toupper (*needle), '\0' };

  for (; (text = strpbrk (text, initials)) != NULL; text++)
    if (g_ascii_strncasecmp (text, needle, length) == 0)
      return text;
  return NULL;
}

gboolean
sudoku_import_cage (SudokuPuzzle *puzzle, SudokuCells cells, int sum, GError **error)
{
  if (!sudoku_cells_any (cells))
    return sudoku_fail_invalid (error, _ ("A cage has no cells."));
  SUDOKU_FOR_EACH_CELL (cell, cells)
    if (puzzle->cage_of[cell] != SUDOKU_NO_CAGE)
      return sudoku_fail_unsupported (error, _ ("Two cages overlap at row %d, column %d."),
                                      cell / puzzle->size + 1, cell % puzzle->size + 1);
  sudoku_puzzle_add_cage (puzzle, cells, sum);
  return TRUE;
}

gboolean
sudoku_import_clue (SudokuPuzzle *puzzle, const SudokuClue *clue, GError **error)
{
  if (sudoku_puzzle_add_clue (puzzle, clue) != SUDOKU_NO_CLUE)
    return TRUE;
  g_set_error (error, SUDOKU_FORMAT_ERROR, SUDOKU_FORMAT_ERROR_LIMIT,
               _ ("The puzzle has more clues than the limit of %d."), SUDOKU_MAX_CLUES);
  return FALSE;
}

static gboolean
has_cells (const GArray *units, SudokuCells cells)
{
  for (guint i = 0; i < units->len; i++)
    if (sudoku_cells_equal (cells, g_array_index (units, SudokuCells, i)))
      return TRUE;
  return FALSE;
}

/* Whether @units include all those of @kind that @rule would bring. */
static gboolean
make_up_rule (const SudokuPuzzle *puzzle, const GArray *units, SudokuRule rule, SudokuUnitKind kind)
{
  SudokuPuzzle with_rule = *puzzle;
  int count;

  sudoku_puzzle_set_switch (&with_rule, rule, TRUE);
  count = sudoku_puzzle_count_units (&with_rule, kind);
  for (SudokuUnit unit = { kind }; unit.index < count; unit.index++)
    if (!has_cells (units, sudoku_puzzle_unit_cells (&with_rule, unit)))
      return FALSE;
  return count > 0;
}

static gboolean
has_unit (const SudokuPuzzle *puzzle, SudokuCells cells)
{
  for (SudokuUnit unit = { 0 }; unit.kind < SUDOKU_N_UNIT_KINDS; unit.kind++)
    for (unit.index = 0; unit.index < sudoku_puzzle_count_units (puzzle, unit.kind); unit.index++)
      if (sudoku_cells_equal (cells, sudoku_puzzle_unit_cells (puzzle, unit)))
        return TRUE;
  return FALSE;
}

gboolean
sudoku_import_extra_units (SudokuPuzzle *puzzle, const GArray *units, GError **error)
{
  static const struct
  {
    SudokuRule rule;
    SudokuUnitKind kind;
  } families[] = {
    { SUDOKU_RULE_DIAGONALS, SUDOKU_UNIT_DIAGONAL },
    { SUDOKU_RULE_WINDOWS, SUDOKU_UNIT_WINDOW },
    { SUDOKU_RULE_DISJOINT_GROUPS, SUDOKU_UNIT_DISJOINT_GROUP },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (families); i++)
    if (make_up_rule (puzzle, units, families[i].rule, families[i].kind))
      sudoku_puzzle_set_switch (puzzle, families[i].rule, TRUE);

  for (guint i = 0; i < units->len; i++)
    {
      SudokuCells cells = g_array_index (units, SudokuCells, i);
      SudokuClue region = { SUDOKU_RULE_EXTRA_REGION };

      if (has_unit (puzzle, cells))
        continue;
      if (sudoku_cells_count (cells) != puzzle->size)
        /* Translators: completes “The puzzle has an unsupported rule: …”. */
        return sudoku_fail_rule (error, _ ("an extra region without one cell for each digit"));
      SUDOKU_FOR_EACH_CELL (cell, cells)
        region.cells[region.n_cells++] = (guint8)cell;
      if (!sudoku_import_clue (puzzle, &region, error) || !sudoku_check_flaws (puzzle, error))
        return FALSE;
    }
  return TRUE;
}

static void
flood (int size, const SudokuCells *joined_right, const SudokuCells *joined_down, int start,
       gint16 *patch_of)
{
  int stack[SUDOKU_MAX_CELLS] = { start };

  for (int depth = 1; depth > 0;)
    {
      int cell = stack[--depth];
      int neighbours[] = {
        sudoku_cells_has (joined_right, cell) ? cell + 1 : -1,
        sudoku_cells_has (joined_down, cell) ? cell + size : -1,
        cell >= 1 && sudoku_cells_has (joined_right, cell - 1) ? cell - 1 : -1,
        cell >= size && sudoku_cells_has (joined_down, cell - size) ? cell - size : -1,
      };

      for (gsize i = 0; i < G_N_ELEMENTS (neighbours); i++)
        if (neighbours[i] >= 0 && patch_of[neighbours[i]] < 0)
          {
            patch_of[neighbours[i]] = patch_of[start];
            stack[depth++] = neighbours[i];
          }
    }
}

int
sudoku_import_patches (int size, const SudokuCells *joined_right, const SudokuCells *joined_down,
                       gint16 *patch_of)
{
  gint16 n_patches = 0;

  for (int cell = 0; cell < size * size; cell++)
    patch_of[cell] = -1;
  for (int cell = 0; cell < size * size; cell++)
    if (patch_of[cell] < 0)
      {
        patch_of[cell] = n_patches++;
        flood (size, joined_right, joined_down, cell, patch_of);
      }
  return n_patches;
}

gboolean
sudoku_import_patch_cages (SudokuPuzzle *puzzle, const gint16 *patch_of, const int *sums,
                           GError **error)
{
  int size = puzzle->size;

  for (int first = 0; first < size * size; first++)
    {
      SudokuCells cells = SUDOKU_NO_CELLS;
      int n_sums = 0;
      int sum = 0;

      if (puzzle->cage_of[first] != SUDOKU_NO_CAGE)
        continue;
      for (int cell = first; cell < size * size; cell++)
        if (patch_of[cell] == patch_of[first])
          {
            sudoku_cells_add (&cells, cell);
            n_sums += sums[cell] != 0;
            sum = MAX (sum, sums[cell]);
          }
      if (n_sums != 1)
        return sudoku_fail_invalid (error,
                                    _ ("The cage at row %d, column %d must have exactly one sum."),
                                    first / size + 1, first % size + 1);
      sudoku_puzzle_add_cage (puzzle, cells, sum);
    }
  return TRUE;
}
