#include "sudoku-entry.h"

#include "sudoku-clash.h"
#include "sudoku-fail.h"
#include "sudoku-rule-forms.h"
#include "sudoku-short-search.h"

#include <glib/gi18n-lib.h>

SudokuEntry *
sudoku_entry_copy (const SudokuEntry *entry)
{
  SudokuEntry copy = {
    .puzzle = entry->puzzle != NULL ? sudoku_puzzle_copy (entry->puzzle) : NULL,
    .error = entry->error != NULL ? g_error_copy (entry->error) : NULL,
    .line = entry->line,
    .prose = g_strdup (entry->prose),
    .understood = g_strdup (entry->understood),
    .warning = g_strdup (entry->warning),
  };

  return g_memdup2 (&copy, sizeof copy);
}

void
sudoku_entry_free (SudokuEntry *entry)
{
  if (entry == NULL)
    return;
  sudoku_puzzle_free (entry->puzzle);
  g_clear_error (&entry->error);
  g_free (entry->claims);
  g_free (entry->prose);
  g_free (entry->understood);
  g_free (entry->warning);
  g_free (entry);
}

static char *
list_rules (SudokuRules rules)
{
  GString *list = g_string_new (NULL);

  SUDOKU_FOR_EACH_RULE (rule, rules)
    g_string_append_printf (list, list->len == 0 ? "%s" : ", %s", sudoku_rule_noun (rule));
  return g_string_free (list, FALSE);
}

static gboolean
agrees (const guint8 *digits, const SudokuClaims *claims, int n_cells)
{
  for (int cell = 0; cell < n_cells; cell++)
    if (digits[cell] != 0 && claims->solution[cell] != 0 && digits[cell] != claims->solution[cell])
      return FALSE;
  return TRUE;
}

static gboolean
allows_solution (const SudokuPuzzle *puzzle, const SudokuClaims *claims)
{
  g_autoptr (GArray) clashes = sudoku_find_clashes (puzzle, claims->solution);

  return clashes->len == 0 && agrees (puzzle->givens, claims, sudoku_puzzle_n_cells (puzzle));
}

/* Words are a weak witness, so they need a second: a stored solution that keeps the rule, or else
 * the fact that the rules leave exactly one. Returns the rules that it has added. */
static SudokuRules
adopt_spoken_rules (SudokuPuzzle *puzzle, const SudokuClaims *claims)
{
  SudokuRules adopted = 0;
  SudokuSolutions solutions;

  SUDOKU_FOR_EACH_RULE (rule, claims->spoken)
    {
      sudoku_puzzle_set_switch (puzzle, rule, TRUE);
      if (sudoku_puzzle_find_flaw (puzzle, NULL) == SUDOKU_FLAW_NONE
          && (!claims->has_solution || allows_solution (puzzle, claims)))
        adopted |= SUDOKU_RULE_BIT (rule);
      else
        sudoku_puzzle_set_switch (puzzle, rule, FALSE);
    }
  if (adopted == 0 || claims->has_solution
      || (sudoku_solve_briefly (puzzle, &solutions) && solutions.count == 1))
    return adopted;
  sudoku_puzzle_remove_rules (puzzle, adopted);
  return 0;
}

/* Returns why a drawing can't be trusted to mean @puzzle, or NULL. */
static const char *
doubt_drawing (const SudokuPuzzle *puzzle, const SudokuClaims *claims, const SudokuWatch *watch)
{
  SudokuSolutions solutions;

  if (claims->has_solution && !allows_solution (puzzle, claims))
    return _ ("Its stored solution breaks them, so they must mean something else.");
  if (sudoku_solve (puzzle, watch, &solutions) != SUDOKU_OUTCOME_DONE)
    return _ ("The search could not prove that they leave one solution.");
  if (solutions.count == 0)
    return _ ("They leave no solution, so they must mean something else.");
  if (solutions.count > 1)
    return _ ("They leave several solutions, so there must be another rule.");
  if (!agrees (solutions.first, claims, sudoku_puzzle_n_cells (puzzle)))
    return _ ("Its stored solution breaks them, so they must mean something else.");
  return NULL;
}

static void
confirm_drawing (SudokuEntry *entry, const SudokuClaims *claims, const SudokuWatch *watch)
{
  const char *doubt = doubt_drawing (entry->puzzle, claims, watch);
  g_autofree char *rules = list_rules (sudoku_puzzle_rule_set (entry->puzzle));

  if (*rules == '\0')
    entry->understood = g_strdup (_ ("The link was read with the usual rules alone."));
  else
    /* Translators: %s is a list such as “cages, thermometers”. */
    entry->understood = g_strdup_printf (_ ("The link was read with these rules: %s."), rules);
  if (doubt == NULL)
    return;

  sudoku_fail_unsupported (&entry->error, "%s %s", entry->understood, doubt);
  g_clear_pointer (&entry->puzzle, sudoku_puzzle_free);
  g_clear_pointer (&entry->understood, g_free);
}

static char *
find_warning (const SudokuPuzzle *puzzle, const SudokuClaims *claims, SudokuRules unheeded)
{
  g_autofree char *rules = list_rules (unheeded);
  SudokuSolutions solutions;
  gboolean is_known;

  if (claims->has_solution && !allows_solution (puzzle, claims))
    return g_strdup (_ (
        "The link’s stored solution differs from ours. A rule may have been missed or misread."));
  if (!claims->has_solution && unheeded == 0)
    return NULL;

  is_known = sudoku_solve_briefly (puzzle, &solutions);
  if (unheeded != 0 && (!is_known || solutions.count != 1))
    /* Translators: %s is a list such as “the anti-king rule”. */
    return g_strdup_printf (_ ("A rule may have been missed. The setter’s words speak of %s, which "
                               "the link does not confirm."),
                            rules);
  if (is_known && solutions.count != 1)
    return g_strdup (
        _ ("The link’s stored solution is not the only one. A rule may have been missed."));
  return NULL;
}

void
sudoku_entry_confirm (SudokuEntry *entry, const SudokuWatch *watch)
{
  g_autofree SudokuClaims *claims = g_steal_pointer (&entry->claims);
  g_autofree char *rules = NULL;
  SudokuRules adopted;

  if (claims == NULL || entry->error != NULL)
    return;

  adopted = adopt_spoken_rules (entry->puzzle, claims);
  if (claims->is_drawn)
    {
      confirm_drawing (entry, claims, watch);
      return;
    }
  entry->warning = find_warning (entry->puzzle, claims, claims->spoken & ~adopted);
  rules = list_rules (adopted);
  if (adopted != 0)
    /* Translators: %s is a list such as “the anti-king rule”. */
    entry->understood = g_strdup_printf (_ ("This was taken from the setter’s words: %s."), rules);
}
