/* What is wrong with a puzzle that was read whole. */
#include "sudoku-clash.h"
#include "sudoku-fail.h"

#include <glib/gi18n-lib.h>

static char *
describe_cage_flaw (const SudokuPuzzle *puzzle, SudokuFlaw flaw, int cage)
{
  SudokuCells cells = sudoku_puzzle_cage_cells (puzzle, cage);
  int first = MAX (sudoku_cells_first (cells), 0);
  int row = first / puzzle->size + 1;
  int column = first % puzzle->size + 1;
  int n_cells = sudoku_cells_count (cells);
  int least;
  int most;

  sudoku_sum_range (puzzle->size, n_cells, &least, &most);
  if (flaw == SUDOKU_FLAW_CAGE_SUM)
    return g_strdup_printf (_ ("The sum of the cage at row %d, column %d must be from %d to %d."),
                            row, column, least, most);
  return g_strdup_printf (
      ngettext ("The cage at row %d, column %d has %d cell, but there are only %d digits.",
                "The cage at row %d, column %d has %d cells, but there are only %d digits.",
                n_cells),
      row, column, n_cells, puzzle->size);
}

char *
sudoku_describe_flaw (const SudokuPuzzle *puzzle)
{
  int index;
  SudokuFlaw flaw = sudoku_puzzle_find_flaw (puzzle, &index);
  int size = puzzle->size;
  int n_cells;

  switch (flaw)
    {
    case SUDOKU_FLAW_GIVEN_TOO_LARGE:
      return g_strdup_printf (_ ("Row %d, column %d holds %d, but the digits only go up to %d."),
                              index / size + 1, index % size + 1, puzzle->givens[index], size);
    case SUDOKU_FLAW_REGION_SIZE:
      n_cells = sudoku_cells_count (
          sudoku_puzzle_unit_cells (puzzle, (SudokuUnit){ SUDOKU_UNIT_REGION, index }));
      return g_strdup_printf (ngettext ("Region %d has %d cell, but needs %d.",
                                        "Region %d has %d cells, but needs %d.", n_cells),
                              index + 1, n_cells, size);
    case SUDOKU_FLAW_WINDOWS_SIZE:
      return g_strdup (_ ("Windows need a board of 4×4, 9×9 or 16×16."));
    case SUDOKU_FLAW_CAGE_SIZE:
    case SUDOKU_FLAW_CAGE_SUM:
      return describe_cage_flaw (puzzle, flaw, index);
    default:
      return NULL;
    }
}

gboolean
sudoku_check_flaws (const SudokuPuzzle *puzzle, GError **error)
{
  g_autofree char *flaw = sudoku_describe_flaw (puzzle);

  return flaw == NULL || sudoku_fail_invalid (error, "%s", flaw);
}

static char *
describe_clash (const SudokuPuzzle *puzzle, const SudokuClash *clash)
{
  SudokuCells cells = clash->cells;
  int size = puzzle->size;
  int word = 0;
  int first = sudoku_cells_take_next (&cells, &word);
  int second = sudoku_cells_take_next (&cells, &word);

  if (clash->kind == SUDOKU_CLASH_UNIT_REPEAT || clash->kind == SUDOKU_CLASH_CAGE_REPEAT)
    return g_strdup_printf (
        _ ("The givens conflict: the %d at row %d, column %d is repeated at row %d, column %d."),
        clash->digit, first / size + 1, first % size + 1, second / size + 1, second % size + 1);
  if (clash->kind == SUDOKU_CLASH_PARITY)
    return g_strdup_printf (
        _ ("The givens conflict: the %d at row %d, column %d breaks its even or odd mark."),
        clash->digit, first / size + 1, first % size + 1);
  return g_strdup_printf (
      _ ("The givens conflict: the cage at row %d, column %d can’t make its sum of %d."),
      first / size + 1, first % size + 1, puzzle->cage_sums[clash->cage]);
}

/* Spares nearly every puzzle of a long list the full search for clashes. */
static gboolean
may_clash (const SudokuPuzzle *puzzle)
{
  SudokuDigits columns[SUDOKU_MAX_SIZE] = { 0 };
  SudokuDigits regions[SUDOKU_MAX_SIZE] = { 0 };
  guint repeats = 0;

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle);)
    {
      SudokuDigits row = 0;

      for (int column = 0; column < puzzle->size; column++, cell++)
        {
          SudokuDigits bit = sudoku_digit_bit (puzzle->givens[cell]);

          repeats |= (row | columns[column] | regions[puzzle->regions[cell]]) & bit;
          row |= bit;
          columns[column] |= bit;
          regions[puzzle->regions[cell]] |= bit;
        }
    }
  return repeats != 0 || (sudoku_puzzle_rule_set (puzzle) & ~SUDOKU_HAS (REGIONS)) != 0;
}

gboolean
sudoku_check_givens (const SudokuPuzzle *puzzle, GError **error)
{
  g_autoptr (GArray) clashes = NULL;
  g_autofree char *message = NULL;

  if (!may_clash (puzzle))
    return TRUE;
  clashes = sudoku_find_clashes (puzzle, puzzle->givens);
  if (clashes->len == 0)
    return TRUE;

  message = describe_clash (puzzle, (const SudokuClash *)(gconstpointer)clashes->data);
  g_set_error_literal (error, SUDOKU_FORMAT_ERROR, SUDOKU_FORMAT_ERROR_CLASH, message);
  return FALSE;
}
