/* The table of techniques, and the loops that run it. */
#include "sudoku-ladder.h"
#include "sudoku-finders.h"

typedef struct
{
  SudokuLevel level;
  int order;
  const char *id;
  SudokuFinder *find;
  SudokuRules needs; /* it occurs only with one of these; 0 for any puzzle */
} Row;

#define ROW(name, ...) [SUDOKU_TECHNIQUE_##name] = FIELDS (__VA_ARGS__, 0, 0, 0)
#define FIELDS(id, level, finder, order, needs, ...)                                               \
  {                                                                                                \
    SUDOKU_LEVEL_##level, order, id, sudoku_find_##finder, needs                                   \
  }

#define PARTS SUDOKU_LISTED_RULES

static const Row rows[SUDOKU_N_TECHNIQUES] = {
  ROW (FULL_HOUSE, "full-house", BEGINNER, full_house),
  ROW (CAGE_LAST_CELL, "cage-last-cell", BEGINNER, cage_last_cell, 0, SUDOKU_HAS (CAGES)),
  ROW (CLUE_LAST_CELL, "clue-last-cell", BEGINNER, clue_last_cell, 0, PARTS),
  ROW (HIDDEN_SINGLE_BOX, "hidden-single-box", BEGINNER, hidden_single_in_region),

  ROW (HIDDEN_SINGLE, "hidden-single", EASY, hidden_single_elsewhere),
  ROW (NAKED_SINGLE, "naked-single", EASY, naked_single),
  ROW (CAGE_COMBINATION, "cage-combination", EASY, cage_combination, 0, SUDOKU_HAS (CAGES)),
  ROW (CLUE_COMBINATION, "clue-combination", EASY, clue_combination, 0, PARTS),
  ROW (RULE_45, "rule-45", EASY, rule_45, 1, SUDOKU_HAS (CAGES)),

  ROW (HIDDEN_WINDOW, "hidden-window", MEDIUM, hidden_window, 0, SUDOKU_HAS (WINDOWS)),
  ROW (LOCKED_CANDIDATES, "locked-candidates", MEDIUM, locked_candidates),
  ROW (CAGE_LOCKED, "cage-locked", MEDIUM, cage_locked, 0, SUDOKU_HAS (CAGES)),
  ROW (CLUE_TRIPLE, "clue-triple", MEDIUM, clue_triple, 0, PARTS),
  ROW (CLUE_LOCKED, "clue-locked", MEDIUM, clue_locked, 0, PARTS),
  ROW (CLUE_POINTING, "clue-pointing", MEDIUM, clue_pointing, 0, PARTS),
  ROW (CLUE_LONG, "clue-long", MEDIUM, clue_long, 0, PARTS),
  ROW (NAKED_PAIR, "naked-pair", MEDIUM, naked_subset, 2),
  ROW (HIDDEN_PAIR, "hidden-pair", MEDIUM, hidden_subset, 2),
  ROW (RULE_45_PAIR, "rule-45-pair", MEDIUM, rule_45, 2, SUDOKU_HAS (CAGES)),
  ROW (NAKED_TRIPLE, "naked-triple", MEDIUM, naked_subset, 3),
  ROW (HIDDEN_TRIPLE, "hidden-triple", MEDIUM, hidden_subset, 3),

  ROW (UNIQUE_RECTANGLE, "unique-rectangle", HARD, unique_rectangle),
  ROW (BUG, "bug", HARD, bug),
  ROW (HIDDEN_RECTANGLE, "hidden-rectangle", HARD, hidden_rectangle),
  ROW (LAW_OF_LEFTOVERS, "law-of-leftovers", HARD, law_of_leftovers, 0, SUDOKU_HAS (REGIONS)),
  ROW (CAGE_MUST_USE, "cage-must-use", HARD, cage_must_use, 0, SUDOKU_HAS (CAGES)),
  ROW (CLUE_MUST_USE, "clue-must-use", HARD, clue_must_use, 0, PARTS),
  ROW (X_WING, "x-wing", HARD, fish, 2),
  ROW (SKYSCRAPER, "skyscraper", HARD, two_links),
  ROW (TWO_STRING_KITE, "two-string-kite", HARD, two_links),
  ROW (TURBOT_FISH, "turbot-fish", HARD, two_links),
  ROW (EMPTY_RECTANGLE, "empty-rectangle", HARD, empty_rectangle),
  ROW (XY_WING, "xy-wing", HARD, pivot_wing, 2),
  ROW (SWORDFISH, "swordfish", HARD, fish, 3),
  ROW (XYZ_WING, "xyz-wing", HARD, pivot_wing, 3),
  ROW (W_WING, "w-wing", HARD, w_wing),
  ROW (FINNED_X_WING, "finned-x-wing", HARD, finned_fish, 2),
  ROW (RULE_45_TRIPLE, "rule-45-triple", HARD, rule_45, 3, SUDOKU_HAS (CAGES)),
  ROW (NAKED_QUAD, "naked-quad", HARD, naked_subset, 4),
  ROW (HIDDEN_QUAD, "hidden-quad", HARD, hidden_subset, 4),
  ROW (JELLYFISH, "jellyfish", HARD, fish, 4),

  ROW (FINNED_SWORDFISH, "finned-swordfish", EXPERT, finned_fish, 3),
  ROW (WXYZ_WING, "wxyz-wing", EXPERT, wxyz_wing),
  ROW (X_CHAIN, "x-chain", EXPERT, chain, SUDOKU_LINKS_IN_UNITS),
  ROW (XY_CHAIN, "xy-chain", EXPERT, chain, SUDOKU_LINKS_IN_CELLS),
  ROW (RULE_45_QUAD, "rule-45-quad", EXPERT, rule_45, 4, SUDOKU_HAS (CAGES)),

  ROW (AIC, "aic", MASTER, chain, SUDOKU_LINKS_MIXED),
  ROW (ALS_XZ, "als-xz", MASTER, als_xz),

  ROW (FINNED_JELLYFISH, "finned-jellyfish", EXTREME, finned_fish, 4),
  ROW (SUE_DE_COQ, "sue-de-coq", EXTREME, sue_de_coq),
  ROW (GROUPED_AIC, "grouped-aic", EXTREME, grouped_chain, FALSE),
  ROW (ALS_CHAIN, "als-chain", EXTREME, grouped_chain, TRUE),
  ROW (FORCING_CHAIN, "forcing-chain", EXTREME, forcing_chain),
  ROW (REVEAL, "reveal", EXTREME, reveal),
};

static const char *const level_ids[]
    = { "beginner", "easy", "medium", "hard", "expert", "master", "extreme" };

const char *
sudoku_level_id (SudokuLevel level)
{
  g_return_val_if_fail (level < G_N_ELEMENTS (level_ids), NULL);

  return level_ids[level];
}

gboolean
sudoku_level_from_id (const char *id, SudokuLevel *level)
{
  for (guint i = 0; i < G_N_ELEMENTS (level_ids); i++)
    if (g_strcmp0 (id, level_ids[i]) == 0)
      {
        *level = i;
        return TRUE;
      }
  return FALSE;
}

const char *
sudoku_technique_id (SudokuTechnique technique)
{
  g_return_val_if_fail (technique < SUDOKU_N_TECHNIQUES, NULL);

  return rows[technique].id;
}

gboolean
sudoku_technique_from_id (const char *id, SudokuTechnique *technique)
{
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    if (g_strcmp0 (id, rows[i].id) == 0)
      {
        *technique = i;
        return TRUE;
      }
  return FALSE;
}

SudokuLevel
sudoku_technique_level (SudokuTechnique technique)
{
  return rows[technique].level;
}

gboolean
sudoku_technique_assumes_uniqueness (SudokuTechnique technique)
{
  return sudoku_techniques_has (SUDOKU_UNIQUENESS_TECHNIQUES, technique);
}

gboolean
sudoku_technique_fits (SudokuTechnique technique, SudokuRules rules)
{
  if (sudoku_technique_assumes_uniqueness (technique))
    return (rules & ~SUDOKU_RULES_FOR_UNIQUENESS) == 0;
  if (rows[technique].needs == PARTS)
    return (rules & sudoku_rules_with_parts ()) != 0;
  return rows[technique].needs == 0 || (rows[technique].needs & rules) != 0;
}

SudokuTechniques
sudoku_ladder_among (const SudokuLayout *layout, SudokuTechniques techniques)
{
  SUDOKU_FOR_EACH_TECHNIQUE (technique, techniques)
    if (rows[technique].needs == PARTS ? layout->parts == NULL
                                       : !sudoku_technique_fits (technique, layout->rules))
      sudoku_techniques_remove (&techniques, technique);
  return techniques;
}

SudokuTechniques
sudoku_ladder_up_to (const SudokuLayout *layout, SudokuLevel level)
{
  int end = 0;

  while (end < SUDOKU_N_TECHNIQUES && rows[end].level <= level)
    end++;
  return sudoku_ladder_among (layout, sudoku_techniques_minus (sudoku_techniques_before (end),
                                                               SUDOKU_UNIQUENESS_TECHNIQUES));
}

gboolean
sudoku_ladder_run (SudokuSearch *search, SudokuTechnique technique)
{
  int n_before = search->n_steps;

  search->technique = technique;
  search->stopped = search->grid->broken;
  if (!search->stopped)
    rows[technique].find (search, rows[technique].order);
  if (!search->stopped)
    search->exhausted_at[technique] = search->survey.clock;
  return search->n_steps > n_before;
}

gboolean
sudoku_ladder_run_simplest (SudokuSearch *search, SudokuTechniques techniques)
{
  SUDOKU_FOR_EACH_TECHNIQUE (technique, techniques)
    if (sudoku_ladder_run (search, technique))
      return TRUE;
  return FALSE;
}

/* The order of steps does not change where they stall, so the cheap techniques take turns without
 * starting over after each find. Naked singles are by far the cheapest, and come between turns. */
gboolean
sudoku_ladder_close (SudokuSearch *search, SudokuTechniques techniques, SudokuCells goal)
{
  const SudokuGrid *grid = search->grid;
  SudokuTechniques cheap
      = sudoku_techniques_and (techniques, sudoku_techniques_before (SUDOKU_TECHNIQUE_RULE_45));
  SudokuTechniques untried = cheap;
  SudokuTechniques turn = cheap;

  while (!grid->broken && sudoku_cells_overlap (grid->open, goal))
    {
      SudokuTechnique technique;

      if (!sudoku_techniques_any (untried))
        {
          if (!sudoku_ladder_run_simplest (search, sudoku_techniques_minus (techniques, cheap)))
            return FALSE;
          untried = cheap;
          continue;
        }
      if (!sudoku_techniques_any (turn))
        turn = cheap;
      technique = sudoku_techniques_has (untried, SUDOKU_TECHNIQUE_NAKED_SINGLE)
                      ? SUDOKU_TECHNIQUE_NAKED_SINGLE
                      : sudoku_techniques_take (&turn);
      if (!sudoku_techniques_has (untried, technique))
        continue;
      sudoku_techniques_remove (&untried, technique);
      if (sudoku_ladder_run (search, technique))
        untried = cheap;
    }
  return !grid->broken;
}
