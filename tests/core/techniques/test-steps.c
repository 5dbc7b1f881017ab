/* Steps on real puzzles: sound under every mix of rules, and true to the grade. */
#include "sudoku-design.h"
#include "sudoku-position.h"
#include "sudoku-random.h"
#include "sudoku-test-puzzles.h"
#include "sudoku-test-steps.h"

/* The position does not know the solution, so no finder can lean on it. */
static void
assert_solve_is_sound (const SudokuPuzzle *puzzle, const SudokuGrade *grade)
{
  g_autoptr (SudokuPosition) position = sudoku_position_new (puzzle, NULL);
  g_autoptr (GPtrArray) steps = sudoku_position_solve (position, SUDOKU_STEPS_LADDER, NULL);
  int counts[SUDOKU_N_TECHNIQUES] = { 0 };

  for (guint i = 0; i < steps->len; i++)
    {
      const SudokuStep *step = steps->pdata[i];
      SudokuLevel level = sudoku_technique_level (step->technique);

      /* Beyond the ladder, finding steps again is slow, so only some positions have it. */
      if (i % 16 == 0 || level < SUDOKU_LEVEL_EXTREME)
        {
          g_autoptr (SudokuStep) afresh = sudoku_position_next_step (position, 0, NULL);

          g_assert_cmpint (afresh->technique, ==, step->technique);
        }
      sudoku_test_assert_sound (position, step, grade->solutions.first);
      if (i % 16 == 0 || (level >= SUDOKU_LEVEL_HARD && level < SUDOKU_LEVEL_EXTREME))
        sudoku_test_assert_all_sound (position, grade->solutions.first, SUDOKU_STEPS_ASSUME_UNIQUE);
      counts[step->technique]++;
      sudoku_position_apply (position, step);
    }
  if (grade->level == SUDOKU_LEVEL_EXTREME)
    return;
  g_assert_true (sudoku_position_is_solved (position));
  g_assert_cmpmem (counts, sizeof counts, grade->technique_counts, sizeof counts);
}

static void
assert_givens_never_harden (const SudokuPuzzle *puzzle, const SudokuGrade *grade)
{
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell += 7)
    {
      SudokuPuzzle more = *puzzle;
      SudokuGrade easier;

      more.givens[cell] = grade->solutions.first[cell];
      sudoku_grade (&more, SUDOKU_GRADE_LEVEL_ONLY, NULL, &easier);
      g_assert_cmpint (easier.solutions.count, ==, 1);
      g_assert_cmpint (easier.level, <=, grade->level);
    }
}

static void
test_variant (gconstpointer data)
{
  for (int seed = 0; seed < 2 * SUDOKU_N_LEVELS; seed++)
    {
      SudokuGrade grade;
      g_autoptr (SudokuPuzzle) puzzle
          = sudoku_test_generate (GPOINTER_TO_INT (data), seed % SUDOKU_N_LEVELS, seed, &grade);

      assert_solve_is_sound (puzzle, &grade);
      assert_givens_never_harden (puzzle, &grade);
    }
}

/* Marks and cages that fit @solution: some without a sum, some touching only at corners. */
static void
add_random_rules (SudokuPuzzle *puzzle, const guint8 *solution, SudokuRandom *random)
{
  int size = puzzle->size;

  for (int i = 0; i < size; i++)
    {
      int cell = sudoku_random_below (random, size * size);
      SudokuCells cage = SUDOKU_NO_CELLS;
      SudokuDigits used = 0;
      int sum = 0;

      puzzle->parity[cell] = solution[cell] % 2 == 0 ? SUDOKU_PARITY_EVEN : SUDOKU_PARITY_ODD;
      for (cell = sudoku_random_below (random, size * size);
           cell < size * size && puzzle->cage_of[cell] == SUDOKU_NO_CAGE
           && !sudoku_digits_has (used, solution[cell]);
           cell
           += sudoku_random_below (random, 2) == 0 ? 1 : size + sudoku_random_below (random, 2))
        {
          sudoku_cells_add (&cage, cell);
          used |= sudoku_digit_bit (solution[cell]);
          sum += solution[cell];
        }
      if (sum > 0)
        sudoku_puzzle_add_cage (puzzle, cage, i % 4 == 0 ? 0 : sum);
    }
}

static void
test_mixes (void)
{
  static const int sizes[] = { 4, 5, 6, 8, 9, 9, 9, 9 };
  SudokuRandom random = { 9 };

  for (int round = 0; round < 32; round++)
    {
      g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (sizes[round % G_N_ELEMENTS (sizes)]);
      SudokuGrade grade;

      puzzle->diagonals = round % 3 == 0;
      puzzle->windows = puzzle->size == 9 && round % 2 == 0;
      sudoku_design_apply (
          &(SudokuDesign){ SUDOKU_DESIGN_MAKE_UNIQUE, SUDOKU_SYMMETRY_NONE, round }, puzzle, NULL);
      sudoku_solve (puzzle, NULL, &grade.solutions);
      add_random_rules (puzzle, grade.solutions.first, &random);
      sudoku_design_apply (
          &(SudokuDesign){ SUDOKU_DESIGN_SPARE_GIVENS, SUDOKU_SYMMETRY_NONE, round }, puzzle, NULL);

      sudoku_grade (puzzle, SUDOKU_GRADE_FULL, NULL, &grade);
      g_assert_cmpint (grade.solutions.count, ==, 1);
      assert_solve_is_sound (puzzle, &grade);
    }
}

static void
assert_explained_to_the_end (const SudokuPuzzle *puzzle, SudokuStepFlags flags, int *counts)
{
  g_autoptr (SudokuPosition) position = NULL;
  g_autoptr (GPtrArray) steps = NULL;
  SudokuSolutions solutions;

  sudoku_solve (puzzle, NULL, &solutions);
  position = sudoku_position_new (puzzle, solutions.first);
  steps = sudoku_position_solve (position, flags, NULL);
  for (guint i = 0; i < steps->len; i++)
    {
      sudoku_test_assert_sound (position, steps->pdata[i], solutions.first);
      sudoku_position_apply (position, steps->pdata[i]);
      counts[((SudokuStep *)steps->pdata[i])->technique]++;
    }
  g_assert_true (sudoku_position_is_solved (position));
}

static void
test_beyond_the_ladder (void)
{
  int counts[SUDOKU_N_TECHNIQUES] = { 0 };

  for (int seed = 0; seed < 40; seed++)
    {
      g_autoptr (SudokuPuzzle) puzzle = sudoku_generate_full (
          sudoku_mix_of (seed % 2 == 0 ? SUDOKU_VARIANT_X : SUDOKU_VARIANT_IRREGULAR), seed, NULL);

      sudoku_design_apply (
          &(SudokuDesign){ SUDOKU_DESIGN_SPARE_GIVENS, SUDOKU_SYMMETRY_NONE, seed }, puzzle, NULL);
      assert_explained_to_the_end (puzzle, SUDOKU_STEPS_LADDER, counts);
    }
  g_assert_cmpint (counts[SUDOKU_TECHNIQUE_FORCING_CHAIN], >, 0);
  g_assert_cmpint (counts[SUDOKU_TECHNIQUE_UNIQUE_RECTANGLE] + counts[SUDOKU_TECHNIQUE_BUG], ==, 0);
}

/* Nothing follows on an empty board. */
static void
test_reveal_is_the_last_resort (void)
{
  g_autoptr (SudokuPuzzle) empty = sudoku_puzzle_new (4);
  int counts[SUDOKU_N_TECHNIQUES] = { 0 };

  assert_explained_to_the_end (empty, SUDOKU_STEPS_LADDER, counts);
  g_assert_cmpint (counts[SUDOKU_TECHNIQUE_REVEAL], >, 0);
  g_assert_cmpint (counts[SUDOKU_TECHNIQUE_FULL_HOUSE], >, 0);
}

static void
test_forcing_chains (void)
{
  SudokuTechniques on_the_way = SUDOKU_NO_TECHNIQUES;
  int n_turns[SUDOKU_TURN_DEAD_END + 1] = { 0 };

  for (int round = 0; round < SUDOKU_N_VARIANTS + 12; round++)
    {
      guint8 solution[SUDOKU_MAX_CELLS];
      g_autoptr (SudokuPosition) position = sudoku_test_hard_position (
          round < SUDOKU_N_VARIANTS ? round : SUDOKU_VARIANT_KILLER, round, solution);
      g_autoptr (GPtrArray) steps
          = sudoku_test_refute_candidates (position, round < SUDOKU_N_VARIANTS ? 4 : 1);

      for (guint i = 0; i < steps->len; i++)
        {
          const SudokuStep *step = steps->pdata[i];

          sudoku_test_assert_sound (position, step, solution);
          for (guint j = 0; j < step->turns->len; j++)
            {
              const SudokuTurn *turn = &g_array_index (step->turns, SudokuTurn, j);

              n_turns[turn->kind]++;
              if (turn->step != NULL)
                sudoku_techniques_add (&on_the_way, turn->step->technique);
            }
        }
    }
  for (gsize kind = 0; kind < G_N_ELEMENTS (n_turns); kind++)
    g_assert_cmpint (n_turns[kind], >, 0);
  SUDOKU_FOR_EACH_TECHNIQUE (technique, SUDOKU_TECHNIQUES (SUDOKU_TECHNIQUE_CAGE_COMBINATION,
                                                           SUDOKU_TECHNIQUE_CLUE_COMBINATION,
                                                           SUDOKU_TECHNIQUE_LOCKED_CANDIDATES,
                                                           SUDOKU_TECHNIQUE_NAKED_PAIR,
                                                           SUDOKU_TECHNIQUE_RULE_45_PAIR))
    g_assert_true (sudoku_techniques_has (on_the_way, technique));
}

static void
test_assuming_unique (void)
{
  int n_variants = sudoku_variants_count (SUDOKU_FIRST_VARIANTS);
  int counts[SUDOKU_N_TECHNIQUES] = { 0 };

  for (int seed = 0; seed < 60 * n_variants; seed++)
    {
      g_autoptr (SudokuPuzzle) puzzle
          = sudoku_test_generate (seed % n_variants, SUDOKU_LEVEL_HARD, seed, NULL);

      assert_explained_to_the_end (puzzle, SUDOKU_STEPS_ASSUME_UNIQUE, counts);
    }
  g_assert_cmpint (counts[SUDOKU_TECHNIQUE_UNIQUE_RECTANGLE], >, 20);
  g_assert_cmpint (counts[SUDOKU_TECHNIQUE_BUG], >, 5);
}

static guint
count_steps_before_placing (const SudokuPosition *start)
{
  g_autoptr (SudokuPosition) position = sudoku_position_copy (start);

  for (guint count = 1;; count++)
    {
      g_autoptr (SudokuStep) step = sudoku_position_next_step (position, 0, NULL);

      if (step->placements->len > 0)
        return count;
      sudoku_position_apply (position, step);
    }
}

static void
test_detours_are_dropped (void)
{
  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    {
      guint n_dropped = 0;

      for (int seed = 0; seed < 3; seed++)
        {
          SudokuGrade grade;
          g_autoptr (SudokuPuzzle) puzzle
              = sudoku_test_generate (variant, SUDOKU_LEVEL_EXPERT, seed, &grade);
          g_autoptr (SudokuPosition) position = sudoku_position_new (puzzle, grade.solutions.first);

          while (!sudoku_position_is_solved (position))
            {
              g_autoptr (GPtrArray) steps = sudoku_position_steps_to_placement (position, 0, NULL);

              n_dropped += count_steps_before_placing (position) - steps->len;
              for (guint i = 0; i < steps->len; i++)
                {
                  const SudokuStep *step = steps->pdata[i];

                  g_assert_cmpuint (step->placements->len, ==, i + 1 == steps->len);
                  sudoku_test_assert_sound (position, step, grade.solutions.first);
                  sudoku_position_apply (position, step);
                }
            }
        }
      g_assert_cmpuint (n_dropped, >, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (int variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    {
      g_autofree char *path = g_strdup_printf ("/steps/sound/%s", sudoku_variant_id (variant));

      g_test_add_data_func (path, GINT_TO_POINTER (variant), test_variant);
    }
  g_test_add_func ("/steps/sound/mixes", test_mixes);
  g_test_add_func ("/steps/beyond-the-ladder", test_beyond_the_ladder);
  g_test_add_func ("/steps/reveal-is-the-last-resort", test_reveal_is_the_last_resort);
  g_test_add_func ("/steps/forcing-chains", test_forcing_chains);
  g_test_add_func ("/steps/assuming-unique", test_assuming_unique);
  g_test_add_func ("/steps/detours-are-dropped", test_detours_are_dropped);
  return g_test_run ();
}
