/* Random rules together, as no setter would: lines that cross themselves, edges with two marks,
 * extra regions, and all the all- rules at once. Both searches must count as plain backtracking
 * does, and no step may contradict a solution. */
#include "sudoku-clash.h"
#include "sudoku-contradiction.h"
#include "sudoku-deep.h"
#include "sudoku-exact.h"
#include "sudoku-test-clues.h"
#include "sudoku-test-puzzles.h"
#include "sudoku-test-steps.h"

#include <string.h>

#define MOST_COUNTED 30

static gboolean
holds (const SudokuPuzzle *puzzle, const guint8 *solution)
{
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    if (!sudoku_test_keeps_rules_at (puzzle, solution, cell))
      return FALSE;
  return TRUE;
}

static void
mark_all (SudokuPuzzle *puzzle, SudokuRules marks, const guint8 *solution)
{
  SUDOKU_FOR_EACH_RULE (rule, marks)
    for (int edge = 0; edge < 2 * sudoku_puzzle_n_cells (puzzle); edge++)
      {
        SudokuClue clue = { rule, .n_cells = 2,
                            .cells = { edge / 2, edge / 2 + (edge % 2 == 0 ? 1 : puzzle->size) } };

        if (sudoku_clue_find_flaw (&clue, puzzle->size) == SUDOKU_FLAW_NONE
            && sudoku_test_keeps_clue (puzzle, &clue, solution))
          sudoku_puzzle_add_clue (puzzle, &clue);
      }
}

static void
add_clues (SudokuPuzzle *puzzle, SudokuRule rule, const guint8 *solution, SudokuRandom *random)
{
  for (int tries = 0, left = 1 + sudoku_random_below (random, 3); tries < 200 && left > 0; tries++)
    {
      SudokuClue clue = sudoku_test_random_clue (rule, puzzle->size, random);

      if (sudoku_test_keeps_clue (puzzle, &clue, solution))
        left -= sudoku_puzzle_add_clue (puzzle, &clue) >= 0;
    }
}

static void
add_rule (SudokuPuzzle *puzzle, SudokuRule rule, const guint8 *solution, SudokuRandom *random)
{
  if (sudoku_rule_info (rule)->shape != SUDOKU_SHAPE_SWITCH)
    {
      add_clues (puzzle, rule, solution, random);
      return;
    }
  mark_all (puzzle,
            (rule == SUDOKU_RULE_ALL_WHITE_DOTS) * SUDOKU_HAS (WHITE_DOT)
                | (rule == SUDOKU_RULE_ALL_BLACK_DOTS) * SUDOKU_HAS (BLACK_DOT)
                | (rule == SUDOKU_RULE_ALL_XV) * (SUDOKU_HAS (X) | SUDOKU_HAS (V)),
            solution);
  sudoku_puzzle_set_switch (puzzle, rule, TRUE);
  sudoku_puzzle_set_switch (puzzle, rule, holds (puzzle, solution));
}

static SudokuPuzzle *
random_puzzle (int round, guint8 *solution, SudokuRandom *random)
{
  static const SudokuVariant bases[]
      = { SUDOKU_VARIANT_CLASSIC, SUDOKU_VARIANT_KILLER, SUDOKU_VARIANT_ANTI_KNIGHT,
          SUDOKU_VARIANT_ANTI_KING, SUDOKU_VARIANT_EVEN_ODD };
  gboolean small = round % 6 == 0;
  SudokuPuzzle *puzzle = sudoku_generate_full (
      sudoku_mix_make (sudoku_variants_of (bases[small ? 0 : round % G_N_ELEMENTS (bases)]),
                       small ? 4 : 6),
      round, NULL);

  memcpy (solution, puzzle->givens, sizeof puzzle->givens);
  for (int cage = puzzle->n_cages - 1; cage >= 0; cage--)
    if (sudoku_random_below (random, 3) > 0)
      sudoku_puzzle_remove_cage (puzzle, cage);
  SUDOKU_FOR_EACH_RULE (rule, SUDOKU_LISTED_RULES)
    if (sudoku_random_below (random, 6) == 0)
      add_rule (puzzle, rule, solution, random);
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    if (sudoku_random_below (random, 7) > 0)
      puzzle->givens[cell] = 0;
  return puzzle;
}

static int
assert_searches_agree (const SudokuPuzzle *puzzle)
{
  g_autofree SudokuLayout *layout = g_new (SudokuLayout, 1);
  SudokuExact exact = { MOST_COUNTED, SUDOKU_SOLVER_BUDGET };
  int count = sudoku_test_count_naively (puzzle, MOST_COUNTED);
  SudokuContradiction contradiction;
  SudokuSolutions solutions;
  SudokuGrid grid;

  sudoku_layout_init (layout, puzzle);
  sudoku_grid_init (&grid, layout, puzzle->givens);
  sudoku_exact_search (&exact, &grid, &solutions);
  g_assert_cmpint (solutions.count, ==, count);
  sudoku_deep_search (&grid, MOST_COUNTED, SUDOKU_DEEP_BUDGET, NULL, &solutions);
  g_assert_cmpint (solutions.count, ==, count);
  sudoku_layout_clear (layout);

  g_assert_true (count == 0 || sudoku_is_solved (puzzle, solutions.first));
  g_assert_true (count == 0 || !sudoku_find_contradiction (puzzle, &contradiction));
  return count;
}

static void
test_counts (void)
{
  SudokuRandom random = { 1 };
  int seen[3] = { 0 };

  for (int round = 0; round < 300; round++)
    {
      guint8 solution[SUDOKU_MAX_CELLS];
      g_autoptr (SudokuPuzzle) puzzle = random_puzzle (round, solution, &random);
      int count;

      if (round % 3 == 0)
        puzzle->givens[sudoku_random_below (&random, 16)] = 1 + sudoku_random_below (&random, 4);
      count = assert_searches_agree (puzzle);
      seen[MIN (count, 2)]++;
    }
  for (int count = 0; count < 3; count++)
    g_assert_cmpint (seen[count], >, 20);
}

/* With several solutions, no step may rule out any, so the one that the rules came from will do. */
static void
test_steps (void)
{
  SudokuTechniques used = SUDOKU_NO_TECHNIQUES;
  SudokuRandom random = { 2 };

  for (int round = 0; round < 60; round++)
    {
      guint8 solution[SUDOKU_MAX_CELLS];
      g_autoptr (SudokuPuzzle) puzzle = random_puzzle (round, solution, &random);
      g_autoptr (SudokuPosition) position = sudoku_position_new (puzzle, NULL);
      g_autoptr (GPtrArray) steps = sudoku_position_solve (position, SUDOKU_STEPS_LADDER, NULL);

      for (guint i = 0; i < steps->len; i++)
        {
          if (i % 8 == 0)
            used = sudoku_techniques_or (
                used, sudoku_test_assert_all_sound (position, solution, SUDOKU_STEPS_LADDER));
          sudoku_test_assert_sound (position, steps->pdata[i], solution);
          sudoku_position_apply (position, steps->pdata[i]);
        }
    }
  g_assert_true (sudoku_techniques_within (
      SUDOKU_TECHNIQUES (SUDOKU_TECHNIQUE_CLUE_LAST_CELL, SUDOKU_TECHNIQUE_CLUE_TRIPLE,
                         SUDOKU_TECHNIQUE_CLUE_LOCKED, SUDOKU_TECHNIQUE_CLUE_POINTING,
                         SUDOKU_TECHNIQUE_CLUE_LONG, SUDOKU_TECHNIQUE_CLUE_MUST_USE,
                         SUDOKU_TECHNIQUE_AIC),
      used));
}

/* A swap of digits could break any of them, so a uniqueness technique must stay away. */
static void
test_unknown_rules_are_turned_away (void)
{
  SUDOKU_FOR_EACH_RULE (rule, SUDOKU_LISTED_RULES)
    for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
      if (sudoku_technique_assumes_uniqueness (technique))
        g_assert_false (sudoku_technique_fits (technique, SUDOKU_RULE_BIT (rule)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rule-mixes/counts", test_counts);
  g_test_add_func ("/rule-mixes/steps", test_steps);
  g_test_add_func ("/rule-mixes/uniqueness", test_unknown_rules_are_turned_away);
  return g_test_run ();
}
