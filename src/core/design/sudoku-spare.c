/* Just enough givens and clues for one solution. */
#include "sudoku-workshop.h"

#include "sudoku-clash.h"

/* In guesses, for the proof that one given or clue is spare. */
#define PROOF_BUDGET (SUDOKU_SOLVER_BUDGET / 40)

SudokuDesignResult
sudoku_workshop_make_unique (SudokuWorkshop *shop)
{
  SudokuSolutions solutions;

  if (!sudoku_workshop_solve_puzzle (shop))
    return SUDOKU_DESIGN_NO_SOLUTION;
  while (!sudoku_workshop_is_unique (shop, &solutions) && shop->outcome == SUDOKU_OUTCOME_DONE)
    {
      SudokuCells differing = sudoku_differing_cells (&solutions, shop->layout.n_cells);

      sudoku_workshop_give (
          shop, sudoku_workshop_orbit (shop, sudoku_workshop_pick (shop, differing)), TRUE);
    }
  return SUDOKU_DESIGN_DONE;
}

/* Sets the workshop's solution to the only one. */
static SudokuDesignResult
prove_unique (SudokuWorkshop *shop)
{
  SudokuSolutions solutions;

  shop->outcome = sudoku_solve (shop->puzzle, shop->watch, &solutions);
  if (shop->outcome != SUDOKU_OUTCOME_DONE || solutions.count == 0)
    return SUDOKU_DESIGN_NO_SOLUTION;
  memcpy (shop->solution, solutions.first, shop->layout.n_cells);
  return solutions.count == 1 ? SUDOKU_DESIGN_DONE : SUDOKU_DESIGN_NOT_UNIQUE;
}

/* The last removals are by far the dearest to prove. One that passes its share of the budget is
 * given up and noted in @result, so that it does not cost the setter all the others. */
static gboolean
is_proved_unique (SudokuWorkshop *shop, SudokuDesignResult *result)
{
  gint64 held_back = MAX (0, shop->budget - PROOF_BUDGET);
  SudokuSolutions solutions;
  gboolean is_unique;

  shop->budget -= held_back;
  is_unique = sudoku_workshop_is_unique (shop, &solutions);
  shop->budget = MAX (0, shop->budget) + held_back;
  if (shop->outcome == SUDOKU_OUTCOME_OVER_BUDGET)
    {
      shop->outcome = SUDOKU_OUTCOME_DONE;
      *result = SUDOKU_DESIGN_PARTLY_DONE;
    }
  return is_unique;
}

SudokuDesignResult
sudoku_workshop_remove_givens (SudokuWorkshop *shop)
{
  SudokuDesignResult result = prove_unique (shop);
  SudokuCells untried = sudoku_design_given_cells (shop->puzzle);

  if (result != SUDOKU_DESIGN_DONE)
    return result;
  while (shop->outcome == SUDOKU_OUTCOME_DONE && sudoku_cells_any (untried))
    {
      SudokuCells orbit = sudoku_workshop_orbit (shop, sudoku_workshop_pick (shop, untried));
      SudokuCells emptied = sudoku_cells_and (orbit, untried);

      untried = sudoku_cells_minus (untried, orbit);
      sudoku_workshop_give (shop, emptied, FALSE);
      if (!is_proved_unique (shop, &result))
        sudoku_workshop_give (shop, emptied, TRUE);
    }
  return result;
}

/* Clues of one rule that are each other's images have the same footprint. */
typedef struct
{
  SudokuRule rule;
  SudokuCells footprint;
} Group;

static Group
group_of (const SudokuWorkshop *shop, SudokuRule rule, SudokuCells cells)
{
  Group group = { rule };

  SUDOKU_FOR_EACH_CELL (cell, cells)
    group.footprint = sudoku_cells_or (group.footprint, sudoku_workshop_orbit (shop, cell));
  return group;
}

static gboolean
is_in (const SudokuWorkshop *shop, Group group, SudokuRule rule, SudokuCells cells)
{
  return rule == group.rule
         && sudoku_cells_equal (group_of (shop, rule, cells).footprint, group.footprint);
}

static void
add_group (const SudokuWorkshop *shop, GArray *groups, SudokuRule rule, SudokuCells cells)
{
  Group group = group_of (shop, rule, cells);

  for (guint i = 0; i < groups->len; i++)
    if (is_in (shop, g_array_index (groups, Group, i), rule, cells))
      return;
  g_array_append_val (groups, group);
}

static GArray *
list_groups (const SudokuWorkshop *shop)
{
  const SudokuPuzzle *puzzle = shop->puzzle;
  GArray *groups = g_array_new (FALSE, FALSE, sizeof (Group));

  SUDOKU_FOR_EACH_CLUE (clue, puzzle)
    add_group (shop, groups, clue->rule, sudoku_clue_cell_set (clue));
  for (int cage = 0; cage < puzzle->n_cages; cage++)
    add_group (shop, groups, SUDOKU_RULE_CAGES, sudoku_puzzle_cage_cells (puzzle, cage));
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    if (puzzle->parity[cell] != SUDOKU_PARITY_ANY)
      add_group (shop, groups, SUDOKU_RULE_PARITY, sudoku_cells_of (cell));
  return groups;
}

static SudokuPuzzle *
copy_without (const SudokuWorkshop *shop, Group group)
{
  SudokuPuzzle *puzzle = sudoku_puzzle_copy (shop->puzzle);

  for (int i = sudoku_puzzle_n_clues (puzzle) - 1; i >= 0; i--)
    if (is_in (shop, group, sudoku_puzzle_clue (puzzle, i)->rule,
               sudoku_clue_cell_set (sudoku_puzzle_clue (puzzle, i))))
      sudoku_puzzle_remove_clue (puzzle, i);
  for (int cage = puzzle->n_cages - 1; cage >= 0; cage--)
    if (is_in (shop, group, SUDOKU_RULE_CAGES, sudoku_puzzle_cage_cells (puzzle, cage)))
      sudoku_puzzle_remove_cage (puzzle, cage);
  SUDOKU_FOR_EACH_CELL (cell, group.rule == SUDOKU_RULE_PARITY ? group.footprint : SUDOKU_NO_CELLS)
    puzzle->parity[cell] = SUDOKU_PARITY_ANY;
  return puzzle;
}

/* Where every dot is given, a missing dot is a clue too, so the solution must be seen to stand. */
static gboolean
keeps_its_solution (SudokuWorkshop *shop, const SudokuPuzzle *fewer, SudokuDesignResult *result)
{
  if (!sudoku_is_solved (fewer, shop->solution))
    return FALSE;
  sudoku_layout_clear (&shop->layout);
  sudoku_layout_init (&shop->layout, fewer);
  return is_proved_unique (shop, result);
}

SudokuDesignResult
sudoku_workshop_remove_clues (SudokuWorkshop *shop)
{
  SudokuDesignResult result = prove_unique (shop);
  g_autoptr (GArray) groups = list_groups (shop);

  if (result != SUDOKU_DESIGN_DONE)
    return result;
  while (shop->outcome == SUDOKU_OUTCOME_DONE && groups->len > 0)
    {
      int index = sudoku_random_below (&shop->random, (int)groups->len);
      g_autoptr (SudokuPuzzle) fewer = copy_without (shop, g_array_index (groups, Group, index));

      g_array_remove_index_fast (groups, index);
      if (keeps_its_solution (shop, fewer, &result))
        {
          sudoku_puzzle_free (shop->puzzle);
          shop->puzzle = g_steal_pointer (&fewer);
        }
    }
  return result;
}
