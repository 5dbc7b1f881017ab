#include "sudoku-puzzle.h"

#include "sudoku-rule-class.h"

#include <string.h>

#define RULES_WITH_FIELDS (SUDOKU_ALL_RULES & ~SUDOKU_LISTED_RULES)

void
sudoku_puzzle_init (SudokuPuzzle *puzzle, int size)
{
  g_assert (size >= SUDOKU_MIN_SIZE && size <= SUDOKU_MAX_SIZE);

  *puzzle = (SudokuPuzzle){ .size = size };
  sudoku_puzzle_remove_rules (puzzle, SUDOKU_HAS (REGIONS) | SUDOKU_HAS (CAGES));
}

SudokuPuzzle *
sudoku_puzzle_new (int size)
{
  SudokuPuzzle *puzzle = g_new (SudokuPuzzle, 1);

  sudoku_puzzle_init (puzzle, size);
  return puzzle;
}

SudokuPuzzle *
sudoku_puzzle_copy (const SudokuPuzzle *puzzle)
{
  SudokuPuzzle *copy = g_memdup2 (puzzle, sizeof *puzzle);

  copy->title = g_strdup (puzzle->title);
  copy->author = g_strdup (puzzle->author);
  copy->clues = puzzle->clues != NULL ? g_array_copy (puzzle->clues) : NULL;
  return copy;
}

void
sudoku_puzzle_clear (SudokuPuzzle *puzzle)
{
  g_clear_pointer (&puzzle->title, g_free);
  g_clear_pointer (&puzzle->author, g_free);
  g_clear_pointer (&puzzle->clues, g_array_unref);
}

void
sudoku_puzzle_free (SudokuPuzzle *puzzle)
{
  if (puzzle == NULL)
    return;
  sudoku_puzzle_clear (puzzle);
  g_free (puzzle);
}

SudokuRules
sudoku_puzzle_rule_set (const SudokuPuzzle *puzzle)
{
  SudokuRules rules = puzzle->switches;

  SUDOKU_FOR_EACH_CLUE (clue, puzzle)
    rules |= SUDOKU_RULE_BIT (clue->rule);
  SUDOKU_FOR_EACH_RULE (rule, RULES_WITH_FIELDS)
    if (sudoku_rule_class (rule)->is_in (puzzle))
      rules |= SUDOKU_RULE_BIT (rule);
  return rules;
}

void
sudoku_puzzle_remove_rules (SudokuPuzzle *puzzle, SudokuRules rules)
{
  SUDOKU_FOR_EACH_RULE (rule, rules & RULES_WITH_FIELDS)
    sudoku_rule_class (rule)->set (puzzle, FALSE);
  puzzle->switches &= ~rules;
  for (int index = sudoku_puzzle_n_clues (puzzle) - 1; index >= 0; index--)
    if ((rules & SUDOKU_RULE_BIT (sudoku_puzzle_clue (puzzle, index)->rule)) != 0)
      sudoku_puzzle_remove_clue (puzzle, index);
}

void
sudoku_puzzle_set_switch (SudokuPuzzle *puzzle, SudokuRule rule, gboolean on)
{
  g_return_if_fail (sudoku_rule_info (rule)->shape == SUDOKU_SHAPE_SWITCH);

  if (sudoku_rule_class (rule)->set != NULL)
    sudoku_rule_class (rule)->set (puzzle, on);
  else if (on)
    puzzle->switches |= SUDOKU_RULE_BIT (rule);
  else
    puzzle->switches &= ~SUDOKU_RULE_BIT (rule);
}

int
sudoku_puzzle_add_clue (SudokuPuzzle *puzzle, const SudokuClue *clue)
{
  SudokuClue copy = *clue; /* it may be one of those that are about to move */

  if (sudoku_puzzle_n_clues (puzzle) == SUDOKU_MAX_CLUES)
    return SUDOKU_NO_CLUE;
  if (puzzle->clues == NULL)
    puzzle->clues = g_array_new (FALSE, FALSE, sizeof (SudokuClue));
  g_array_append_val (puzzle->clues, copy);
  return (int)puzzle->clues->len - 1;
}

void
sudoku_puzzle_replace_clue (SudokuPuzzle *puzzle, int index, const SudokuClue *clue)
{
  g_return_if_fail (index >= 0 && index < sudoku_puzzle_n_clues (puzzle));

  g_array_index (puzzle->clues, SudokuClue, index) = *clue;
}

void
sudoku_puzzle_remove_clue (SudokuPuzzle *puzzle, int index)
{
  g_return_if_fail (index >= 0 && index < sudoku_puzzle_n_clues (puzzle));

  g_array_remove_index (puzzle->clues, index);
}

static int
compare_clues (gconstpointer a, gconstpointer b)
{
  return sudoku_clue_compare (a, b);
}

GArray *
sudoku_puzzle_sorted_clues (const SudokuPuzzle *puzzle)
{
  GArray *sorted = g_array_new (FALSE, FALSE, sizeof (SudokuClue));

  SUDOKU_FOR_EACH_CLUE (clue, puzzle)
    {
      SudokuClue normal = sudoku_clue_normalize (clue);

      g_array_append_val (sorted, normal);
    }
  g_array_sort (sorted, compare_clues);
  return sorted;
}

static gboolean
have_equal_clues (const SudokuPuzzle *a, const SudokuPuzzle *b)
{
  g_autoptr (GArray) these = sudoku_puzzle_sorted_clues (a);
  g_autoptr (GArray) those = sudoku_puzzle_sorted_clues (b);

  if (these->len != those->len)
    return FALSE;
  for (guint i = 0; i < these->len; i++)
    if (sudoku_clue_compare (&g_array_index (these, SudokuClue, i),
                             &g_array_index (those, SudokuClue, i))
        != 0)
      return FALSE;
  return TRUE;
}

void
sudoku_puzzle_renumber (SudokuPuzzle *puzzle)
{
  sudoku_renumber_regions (puzzle->regions, sudoku_puzzle_n_cells (puzzle));
  sudoku_renumber_cages (puzzle);
}

gboolean
sudoku_puzzle_equal (const SudokuPuzzle *a, const SudokuPuzzle *b)
{
  SudokuRules rules = sudoku_puzzle_rule_set (a);
  SudokuPuzzle one = *a;
  SudokuPuzzle other = *b;

  if (a->size != b->size || rules != sudoku_puzzle_rule_set (b)
      || memcmp (a->givens, b->givens, sudoku_puzzle_n_cells (a)) != 0)
    return FALSE;

  sudoku_puzzle_renumber (&one);
  sudoku_puzzle_renumber (&other);
  SUDOKU_FOR_EACH_RULE (rule, rules)
    if (sudoku_rule_class (rule)->equal != NULL && !sudoku_rule_class (rule)->equal (&one, &other))
      return FALSE;
  return have_equal_clues (a, b);
}

SudokuFlaw
sudoku_puzzle_find_flaw (const SudokuPuzzle *puzzle, int *index)
{
  int unwanted;

  if (index == NULL)
    index = &unwanted;

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    if (puzzle->givens[cell] > puzzle->size)
      {
        *index = cell;
        return SUDOKU_FLAW_GIVEN_TOO_LARGE;
      }
  SUDOKU_FOR_EACH_RULE (rule, sudoku_puzzle_rule_set (puzzle))
    {
      const SudokuRuleClass *class = sudoku_rule_class (rule);
      SudokuFlaw flaw
          = class->find_flaw != NULL ? class->find_flaw (puzzle, index) : SUDOKU_FLAW_NONE;

      if (flaw != SUDOKU_FLAW_NONE)
        return flaw;
    }
  for (*index = 0; *index < sudoku_puzzle_n_clues (puzzle); (*index)++)
    {
      SudokuFlaw flaw = sudoku_clue_find_flaw (sudoku_puzzle_clue (puzzle, *index), puzzle->size);

      if (flaw != SUDOKU_FLAW_NONE)
        return flaw;
    }
  *index = 0;
  return SUDOKU_FLAW_NONE;
}

int
sudoku_puzzle_count_givens (const SudokuPuzzle *puzzle)
{
  int count = 0;

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    count += puzzle->givens[cell] != 0;
  return count;
}

SudokuDigits
sudoku_puzzle_allowed_digits (const SudokuPuzzle *puzzle, int cell)
{
  SudokuDigits allowed = sudoku_digits_up_to (puzzle->size);

  SUDOKU_FOR_EACH_RULE (rule, RULES_WITH_FIELDS | puzzle->switches)
    if (sudoku_rule_class (rule)->allowed != NULL)
      allowed &= sudoku_rule_class (rule)->allowed (puzzle, cell);
  return allowed;
}
