#include "sudoku-mastery.h"

#define LEAST_IN_MIX 4
#define WEIGHT_MASTERED 1
#define WEIGHT_UNMASTERED 3
#define WEIGHT_OF_MISS 3

void
sudoku_mastery_add (SudokuMastery *mastery, SudokuTechnique technique, gboolean right)
{
  SudokuSkill *skill = &mastery->skills[technique];

  skill->tried++;
  skill->right += right ? 1 : 0;
  skill->streak = right ? skill->streak + 1 : 0;
  skill->misses = (skill->misses << 1 | (right ? 0 : 1)) & ((1U << SUDOKU_MASTERY_STREAK) - 1);
}

static SudokuTechniques
having_at_least (const SudokuMastery *mastery, guint tried, guint streak)
{
  SudokuTechniques found = SUDOKU_NO_TECHNIQUES;

  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++)
    if (mastery->skills[technique].tried >= tried && mastery->skills[technique].streak >= streak)
      sudoku_techniques_add (&found, technique);
  return found;
}

SudokuTechniques
sudoku_mastery_get_mastered (const SudokuMastery *mastery)
{
  return having_at_least (mastery, 1, SUDOKU_MASTERY_STREAK);
}

SudokuTechniques
sudoku_main_path (void)
{
  SudokuTechniques path = SUDOKU_NO_TECHNIQUES;

  for (SudokuTechnique technique = 0; technique < SUDOKU_TECHNIQUE_REVEAL; technique++)
    if (sudoku_technique_fits (technique, 0) && !sudoku_technique_assumes_uniqueness (technique))
      sudoku_techniques_add (&path, technique);
  return path;
}

/* The first of the main path beyond all of @known on it, or else the first that was skipped. */
static gboolean
find_step_on (SudokuTechniques known, SudokuTechnique *next)
{
  SudokuTechniques behind = sudoku_techniques_and (sudoku_main_path (), known);
  SudokuTechniques left = sudoku_techniques_minus (sudoku_main_path (), known);
  SudokuTechniques ahead = left;

  if (!sudoku_techniques_any (left))
    return FALSE;
  if (sudoku_techniques_any (behind))
    ahead = sudoku_techniques_minus (left,
                                     sudoku_techniques_before (sudoku_techniques_last (behind)));
  *next = sudoku_techniques_first (sudoku_techniques_any (ahead) ? ahead : left);
  return TRUE;
}

gboolean
sudoku_mastery_find_next (const SudokuMastery *mastery, SudokuTechnique *next)
{
  SudokuTechniques mastered = sudoku_mastery_get_mastered (mastery);
  SudokuTechniques begun = sudoku_techniques_minus (having_at_least (mastery, 1, 0), mastered);

  if (!sudoku_techniques_any (begun))
    return find_step_on (mastered, next);
  *next = sudoku_techniques_first (begun);
  return TRUE;
}

SudokuTechniques
sudoku_mastery_get_mix (const SudokuMastery *mastery)
{
  SudokuTechniques mix = having_at_least (mastery, 1, 0);
  SudokuTechnique next;

  if (sudoku_mastery_find_next (mastery, &next))
    sudoku_techniques_add (&mix, next);
  while (sudoku_techniques_count (mix) < LEAST_IN_MIX && find_step_on (mix, &next))
    sudoku_techniques_add (&mix, next);
  return mix;
}

static int
weigh (const SudokuSkill *skill)
{
  return skill->streak >= SUDOKU_MASTERY_STREAK
             ? WEIGHT_MASTERED
             : WEIGHT_UNMASTERED + WEIGHT_OF_MISS * sudoku_count_bits (skill->misses);
}

SudokuTechnique
sudoku_mastery_draw (const SudokuMastery *mastery, SudokuRandom *random)
{
  SudokuTechnique drawn = 0;
  int total = 0;

  /* Each takes the place of the one drawn so far by its share of the weight so far. */
  SUDOKU_FOR_EACH_TECHNIQUE (technique, sudoku_mastery_get_mix (mastery))
    {
      int weight = weigh (&mastery->skills[technique]);

      total += weight;
      if (sudoku_random_below (random, total) < weight)
        drawn = technique;
    }
  return drawn;
}
