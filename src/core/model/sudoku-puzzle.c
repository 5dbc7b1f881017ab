#include "sudoku-puzzle.h"

#include "sudoku-rule-class.h"

#include <string.h>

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
  return copy;
}

void
sudoku_puzzle_free (SudokuPuzzle *puzzle)
{
  if (puzzle == NULL)
    return;
  g_free (puzzle->title);
  g_free (puzzle->author);
  g_free (puzzle);
}

SudokuRules
sudoku_puzzle_rule_set (const SudokuPuzzle *puzzle)
{
  SudokuRules rules = 0;

  SUDOKU_FOR_EACH_RULE (rule, SUDOKU_ALL_RULES)
    if (sudoku_rule_class (rule)->is_in (puzzle))
      rules |= SUDOKU_RULE_BIT (rule);
  return rules;
}

void
sudoku_puzzle_remove_rules (SudokuPuzzle *puzzle, SudokuRules rules)
{
  SUDOKU_FOR_EACH_RULE (rule, rules & SUDOKU_ALL_RULES)
    sudoku_rule_class (rule)->set (puzzle, FALSE);
}

void
sudoku_puzzle_set_switch (SudokuPuzzle *puzzle, SudokuRule rule, gboolean on)
{
  g_return_if_fail (sudoku_rule_info (rule)->shape == SUDOKU_SHAPE_SWITCH);

  sudoku_rule_class (rule)->set (puzzle, on);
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
  return TRUE;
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

  SUDOKU_FOR_EACH_RULE (rule, SUDOKU_ALL_RULES)
    if (sudoku_rule_class (rule)->allowed != NULL)
      allowed &= sudoku_rule_class (rule)->allowed (puzzle, cell);
  return allowed;
}
