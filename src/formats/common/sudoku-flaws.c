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

static const char *
describe_shape (const SudokuRuleInfo *info)
{
  switch (info->shape)
    {
    case SUDOKU_SHAPE_EDGE:
      return _ ("Its two cells must share an edge.");
    case SUDOKU_SHAPE_CORNER:
      return _ ("Its four cells must lie round one corner.");
    case SUDOKU_SHAPE_OUTSIDE:
      return info->slanted ? _ ("Its cells must be a whole diagonal, from the edge inward.")
                           : _ ("Its cells must be a whole row or column, in order.");
    default:
      return _ ("Its cells must all be different.");
    }
}

static char *
describe_clue_cause (const SudokuClue *clue, SudokuFlaw flaw, int size)
{
  int least;
  int most;

  sudoku_rule_cell_range (clue->rule, size, &least, &most);
  switch (flaw)
    {
    case SUDOKU_FLAW_CLUE_OFF_BOARD:
      return g_strdup (_ ("One of its cells is off the board."));
    case SUDOKU_FLAW_CLUE_TOO_FEW_CELLS:
      return g_strdup_printf (_ ("It has too few cells: %1$d, where it needs %2$d."), clue->n_cells,
                              least);
    case SUDOKU_FLAW_CLUE_TOO_MANY_CELLS:
      return g_strdup_printf (_ ("It has too many cells: %1$d, where it takes %2$d."),
                              clue->n_cells, most);
    case SUDOKU_FLAW_CLUE_DIGITS:
      return g_strdup_printf (_ ("It needs one to four digits from 1 to %d."), size);
    case SUDOKU_FLAW_CLUE_SUM:
      sudoku_clue_sum_range (clue, size, &least, &most);
      return g_strdup_printf (_ ("It needs a sum from %1$d to %2$d."), least, most);
    default:
      return g_strdup (describe_shape (sudoku_rule_info (clue->rule)));
    }
}

static char *
describe_clue_flaw (const SudokuClue *clue, SudokuFlaw flaw, int size)
{
  g_autofree char *cause = describe_clue_cause (clue, flaw, size);

  if (clue->n_cells == 0 || flaw == SUDOKU_FLAW_CLUE_OFF_BOARD)
    /* Translators: a rule’s name in files, such as “thermometer”, and a sentence with the cause. */
    return g_strdup_printf (_ ("The rule “%1$s” is not valid. %2$s"), sudoku_rule_id (clue->rule),
                            cause);
  /* Translators: a rule’s name in files, such as “thermometer”, and a sentence with the cause. */
  return g_strdup_printf (_ ("The rule “%1$s” at row %2$d, column %3$d is not valid. %4$s"),
                          sudoku_rule_id (clue->rule), clue->cells[0] / size + 1,
                          clue->cells[0] % size + 1, cause);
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
    case SUDOKU_FLAW_NEEDS_BOXES:
      return g_strdup_printf (_ ("The rule “%s” needs boxes, not irregular regions."),
                              sudoku_rule_id (index));
    case SUDOKU_FLAW_EXTRA_REGIONS:
      return g_strdup_printf (_ ("The rule “%1$s” occurs more often than the limit of %2$d."),
                              sudoku_rule_id (SUDOKU_RULE_EXTRA_REGION), SUDOKU_MAX_EXTRA_REGIONS);
    case SUDOKU_FLAW_NONE:
      return NULL;
    default:
      return describe_clue_flaw (sudoku_puzzle_clue (puzzle, index), flaw, size);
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
  if (clash->kind != SUDOKU_CLASH_CAGE_OVER && clash->kind != SUDOKU_CLASH_CAGE_SHORT)
    return g_strdup_printf (
        _ ("The givens conflict: the rule “%1$s” is broken at row %2$d, column %3$d."),
        sudoku_rule_id (clash->rule), MAX (first, 0) / size + 1, MAX (first, 0) % size + 1);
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
