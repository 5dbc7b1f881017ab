#include "sudoku-contradiction-text.h"

#include "sudoku-names.h"
#include "sudoku-phrases.h"

#include <glib/gi18n.h>

static const char *
in_area (SudokuPhrases *phrases, const SudokuContradiction *found)
{
  g_autoptr (GArray) units = g_array_new (FALSE, FALSE, sizeof (SudokuUnit));

  for (SudokuUnit unit = found->unit; unit.index < found->unit.index + found->n_units; unit.index++)
    g_array_append_val (units, unit);
  return sudoku_phrase_in_units (phrases, units);
}

static void
say (SudokuPhrases *phrases, const SudokuContradiction *found)
{
  const char *cell = sudoku_phrase_cell (phrases, found->cell);
  const char *cells = sudoku_phrase_cells (phrases, found->cells, SUDOKU_LIST_AND);

  switch (found->kind)
    {
    case SUDOKU_CONTRADICTION_TOTAL:
      /* Translators: a place, and two numbers. */
      sudoku_phrases_say (phrases,
                          _ ("The cages %1$s add up to %2$d, but the digits there make %3$d."),
                          in_area (phrases, found), found->sum, found->total);
      break;
    case SUDOKU_CONTRADICTION_REST:
      /* Translators: a place, a number, and one cell or several. */
      sudoku_phrases_say (phrases,
                          _ ("The cages %1$s leave a sum of %2$d for %3$s, which can’t be made."),
                          in_area (phrases, found), found->sum, cells);
      break;
    case SUDOKU_CONTRADICTION_TWIN:
      /* Translators: a cell, and one cell or several joined by "or". */
      sudoku_phrases_say (phrases,
                          _ ("The digit of %1$s has to come again in "
                             "%2$s, where it would clash with itself."),
                          cell, sudoku_phrase_cells (phrases, found->cells, SUDOKU_LIST_OR));
      break;
    case SUDOKU_CONTRADICTION_CELL:
      /* Translators: a cell. */
      sudoku_phrases_say (phrases, _ ("The rules leave no digit for %s."), cell);
      break;
    case SUDOKU_CONTRADICTION_UNIT:
      /* Translators: a digit, and a place. */
      sudoku_phrases_say (phrases, _ ("The rules leave no cell for %1$s %2$s."),
                          sudoku_phrase_digit (phrases, found->digit), in_area (phrases, found));
      break;
    case SUDOKU_CONTRADICTION_CAGE:
      /* Translators: a cage as a subject. */
      sudoku_phrases_say (phrases, _ ("%s can’t make its sum."),
                          sudoku_phrase_cage (phrases, found->cage));
      break;
    case SUDOKU_CONTRADICTION_CLUE:
      /* Translators: the name of a rule, and one cell or several. */
      sudoku_phrases_say (phrases, _ ("The rule “%1$s” can’t be kept in %2$s."),
                          sudoku_rule_name (found->rule), cells);
      break;
    }
}

char *
sudoku_contradiction_text (const SudokuPuzzle *puzzle, SudokuNotation notation, SudokuCells *cells)
{
  g_autoptr (SudokuPhrases) phrases = sudoku_phrases_new (puzzle, notation);
  SudokuContradiction found;

  if (!sudoku_find_contradiction (puzzle, &found))
    return NULL;
  if (cells != NULL)
    *cells = found.cells;
  say (phrases, &found);
  return sudoku_phrases_take_text (phrases);
}
