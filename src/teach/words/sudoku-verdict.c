#include "sudoku-verdict.h"

#include "sudoku-contradiction-text.h"
#include "sudoku-design.h"
#include "sudoku-format-error.h"
#include "sudoku-sums.h"

#include <glib/gi18n.h>

/* Takes @detail. */
static SudokuVerdict *
verdict_new (SudokuVerdictKind kind, const char *heading, char *detail)
{
  SudokuVerdict *verdict = g_new0 (SudokuVerdict, 1);

  verdict->kind = kind;
  verdict->heading = g_strdup (heading);
  verdict->detail = detail;
  return verdict;
}

void
sudoku_verdict_free (SudokuVerdict *verdict)
{
  if (verdict == NULL)
    return;
  g_free (verdict->heading);
  g_free (verdict->detail);
  g_free (verdict);
}

SudokuVerdict *
sudoku_verdict_checking (void)
{
  return verdict_new (SUDOKU_VERDICT_CHECKING, _ ("Checking…"), g_strdup (""));
}

SudokuVerdict *
sudoku_verdict_unknown (const char *reason)
{
  return verdict_new (SUDOKU_VERDICT_UNKNOWN, _ ("Too Hard to Check"), g_strdup (reason));
}

static SudokuVerdict *
no_solution (char *reason)
{
  return verdict_new (SUDOKU_VERDICT_NONE, _ ("No Solution"), reason);
}

static SudokuVerdict *
unfinished_clue (const SudokuPuzzle *puzzle, const SudokuClue *clue)
{
  g_autofree char *cell = sudoku_cell_name (puzzle, clue->cells[0]);

  return verdict_new (
      SUDOKU_VERDICT_UNFINISHED, _ ("Unfinished Clue"),
      /* Translators: the first %s is a rule, such as Sandwich, and the second a cell. */
      g_strdup_printf (_ ("%s at %s: fill it in, or take the sums from the grid."),
                       sudoku_rule_name (clue->rule), cell));
}

static SudokuVerdict *
judge_flaws (const SudokuPuzzle *puzzle)
{
  int index;
  SudokuFlaw flaw = sudoku_puzzle_find_flaw (puzzle, &index);
  const SudokuClue *clue
      = flaw >= SUDOKU_FLAW_CLUE_OFF_BOARD ? sudoku_puzzle_clue (puzzle, index) : NULL;
  SudokuVerdict *verdict;

  if (flaw == SUDOKU_FLAW_NONE)
    return NULL;
  if (clue != NULL && sudoku_clue_is_unfinished (clue))
    return unfinished_clue (puzzle, clue);

  verdict
      = verdict_new (SUDOKU_VERDICT_FLAWED,
                     flaw == SUDOKU_FLAW_REGION_SIZE ? _ ("Unfinished Regions") : _ ("No Solution"),
                     sudoku_describe_flaw (puzzle));
  if (flaw == SUDOKU_FLAW_CAGE_SIZE || flaw == SUDOKU_FLAW_CAGE_SUM)
    verdict->at_fault = sudoku_puzzle_cage_cells (puzzle, index);
  else if (clue != NULL && flaw != SUDOKU_FLAW_CLUE_OFF_BOARD)
    verdict->at_fault = sudoku_clue_cell_set (clue);
  return verdict;
}

static SudokuVerdict *
judge_clashes (const SudokuPuzzle *puzzle, SudokuNotation notation)
{
  g_autoptr (GArray) clashes = sudoku_find_clashes (puzzle, puzzle->givens);
  SudokuVerdict *verdict;

  if (clashes->len == 0)
    return NULL;

  verdict = no_solution (
      sudoku_clash_text (puzzle, &g_array_index (clashes, SudokuClash, 0), notation));
  for (guint i = 0; i < clashes->len; i++)
    verdict->at_fault
        = sudoku_cells_or (verdict->at_fault, g_array_index (clashes, SudokuClash, i).cells);
  return verdict;
}

static SudokuVerdict *
judge_blocked_cells (const SudokuPuzzle *puzzle)
{
  SudokuDigits candidates[SUDOKU_MAX_CELLS];

  sudoku_legal_candidates (puzzle, puzzle->givens, candidates);
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    if (puzzle->givens[cell] == 0 && candidates[cell] == 0)
      {
        g_autofree char *name = sudoku_cell_name (puzzle, cell);
        /* Translators: %s is a cell, such as r4c7. */
        SudokuVerdict *verdict = no_solution (g_strdup_printf (_ ("No digit fits in %s."), name));

        verdict->at_fault = sudoku_cells_of (cell);
        return verdict;
      }
  return NULL;
}

/* One mistyped sum is the usual slip in a copied Killer, and the total tells by how much. */
static SudokuVerdict *
judge_total (const SudokuPuzzle *puzzle)
{
  int wanted = puzzle->size * sudoku_unit_total (puzzle->size);
  int total = 0;

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    if (puzzle->cage_of[cell] == SUDOKU_NO_CAGE || puzzle->cage_sums[puzzle->cage_of[cell]] == 0)
      return NULL;
  for (int cage = 0; cage < puzzle->n_cages; cage++)
    total += puzzle->cage_sums[cage];

  if (total == wanted)
    return NULL;
  return no_solution (
      g_strdup_printf (_ ("The cages add up to %d, but a full grid makes %d."), total, wanted));
}

static SudokuVerdict *
judge_blank (const SudokuPuzzle *puzzle)
{
  /* Other switches may leave even a blank board without a solution. */
  if (sudoku_puzzle_count_givens (puzzle) > 0
      || (sudoku_puzzle_rule_set (puzzle) & ~(SUDOKU_HAS (DIAGONALS) | SUDOKU_HAS (WINDOWS))) != 0)
    return NULL;
  return verdict_new (SUDOKU_VERDICT_EMPTY, _ ("Blank Board"),
                      g_strdup (_ ("The puzzle is checked as you enter it.")));
}

SudokuVerdict *
sudoku_verdict_at_a_glance (const SudokuPuzzle *puzzle, SudokuNotation notation)
{
  SudokuVerdict *verdict = judge_flaws (puzzle);

  if (verdict == NULL)
    verdict = judge_clashes (puzzle, notation);
  if (verdict == NULL)
    verdict = judge_blocked_cells (puzzle);
  if (verdict == NULL)
    verdict = judge_total (puzzle);
  if (verdict == NULL)
    verdict = judge_blank (puzzle);
  return verdict;
}

static SudokuVerdict *
several_solutions (const SudokuPuzzle *puzzle, const SudokuSolutions *solutions, SudokuTally tally)
{
  g_autofree char *heading = g_strdup_printf (
      tally.is_exact ? ngettext ("%d Solution", "%d Solutions", tally.count)
                     : ngettext ("%d Solution or More", "%d Solutions or More", tally.count),
      tally.count);
  SudokuVerdict *verdict = verdict_new (SUDOKU_VERDICT_SEVERAL, heading, NULL);
  g_autofree char *first = NULL;
  int count;

  /* Among so many, any two say nothing. */
  if (!tally.is_exact)
    {
      verdict->detail = g_strdup (_ ("It needs more givens or clues."));
      return verdict;
    }

  verdict->differing = sudoku_differing_cells (solutions, sudoku_puzzle_n_cells (puzzle));

  count = sudoku_cells_count (verdict->differing);
  first = sudoku_cell_name (puzzle, sudoku_cells_first (verdict->differing));
  verdict->detail = g_strdup_printf (
      /* Translators: %s is a cell, such as r4c7. */
      ngettext ("Two of them differ in %d marked cell, starting at %s.",
                "Two of them differ in %d marked cells, starting at %s.", count),
      count, first);
  return verdict;
}

static SudokuVerdict *
hidden_contradiction (const SudokuPuzzle *puzzle, SudokuNotation notation)
{
  SudokuCells cells = SUDOKU_NO_CELLS;
  char *cause = sudoku_contradiction_text (puzzle, notation, &cells);
  SudokuVerdict *verdict = no_solution (
      cause != NULL ? cause
                    : g_strdup (_ ("Nothing clashes outright, but no grid keeps every rule.")));

  verdict->at_fault = cells;
  return verdict;
}

static SudokuVerdict *
one_solution (const SudokuGrade *grade)
{
  /* Translators: %s is a level, such as Hard. */
  g_autofree char *heading
      = g_strdup_printf (_ ("One Solution: %s"), sudoku_level_name (grade->level));
  g_autofree char *names = NULL;
  SudokuTechniques used = SUDOKU_NO_TECHNIQUES;
  /* The singles go without saying, unless they are all there is. */
  SudokuLevel lowest = MIN (grade->level, SUDOKU_LEVEL_MEDIUM);

  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
    if (grade->technique_counts[technique] > 0 && sudoku_technique_level (technique) >= lowest)
      sudoku_techniques_add (&used, technique);

  names = sudoku_techniques_name (used);
  return verdict_new (SUDOKU_VERDICT_UNIQUE, heading,
                      /* Translators: %s is a list of techniques, such as "X-Wing and XY-Wing". */
                      g_strdup_printf (_ ("Techniques: %s"), names));
}

SudokuVerdict *
sudoku_verdict_from_grade (const SudokuPuzzle *puzzle, const SudokuGrade *grade, SudokuTally tally,
                           SudokuNotation notation)
{
  SudokuVerdict *verdict;

  if (grade->solutions.count == 0)
    verdict = hidden_contradiction (puzzle, notation);
  else if (grade->solutions.count > 1)
    verdict = several_solutions (puzzle, &grade->solutions, tally);
  else if (sudoku_puzzle_count_givens (puzzle) == sudoku_puzzle_n_cells (puzzle))
    verdict = verdict_new (SUDOKU_VERDICT_FULL, _ ("Full Grid"),
                           g_strdup (_ ("Erase givens to make it a puzzle.")));
  else
    verdict = one_solution (grade);

  verdict->grade = *grade;
  return verdict;
}

int
sudoku_count_clues (const SudokuPuzzle *puzzle, SudokuRules rules)
{
  int count = (rules & SUDOKU_HAS (CAGES)) != 0 ? puzzle->n_cages : 0;

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    count += (rules & SUDOKU_HAS (PARITY)) != 0 && puzzle->parity[cell] != SUDOKU_PARITY_ANY;
  SUDOKU_FOR_EACH_CLUE (clue, puzzle)
    count += (rules & SUDOKU_RULE_BIT (clue->rule)) != 0;
  return count;
}

char *
sudoku_describe_counts (const SudokuPuzzle *puzzle)
{
  int n_givens = sudoku_puzzle_count_givens (puzzle);
  GString *text = g_string_new (NULL);

  g_string_printf (text, ngettext ("%d given", "%d givens", n_givens), n_givens);
  SUDOKU_FOR_EACH_RULE (rule, sudoku_puzzle_rule_set (puzzle))
    {
      int count = sudoku_count_clues (puzzle, SUDOKU_RULE_BIT (rule));

      g_string_append_printf (text, " · %s", sudoku_rule_name (rule));
      if (count > 0)
        g_string_append_printf (text, "\u00a0×%d", count);
    }
  return g_string_free (text, FALSE);
}
