/* Puzzles made to order, and requests that cannot be met. */
#include "promises.h"
#include "sudoku-ladder.h"
#include "sudoku-position.h"

/* The techniques of the solve that a player would be shown. */
static SudokuTechniques
techniques_used (const SudokuRequest *request)
{
  g_autoptr (SudokuPuzzle) puzzle = NULL;
  g_autoptr (SudokuPosition) position = NULL;
  g_autoptr (GPtrArray) steps = NULL;
  gboolean assume = sudoku_techniques_overlap (request->techniques, SUDOKU_UNIQUENESS_TECHNIQUES);
  SudokuTechniques used = SUDOKU_NO_TECHNIQUES;
  SudokuGrade grade;

  g_assert_cmpint (sudoku_generate (request, 2, NULL, &puzzle, &grade), ==, SUDOKU_OUTCOME_DONE);
  g_assert_cmpint (grade.level, ==, sudoku_request_level (request));
  position = sudoku_position_new (puzzle, grade.solutions.first);
  steps = sudoku_position_solve (position, assume ? SUDOKU_STEPS_ASSUME_UNIQUE : 0, NULL);
  for (guint i = 0; i < steps->len; i++)
    sudoku_techniques_add (&used, ((SudokuStep *)steps->pdata[i])->technique);
  return used;
}

static void
test_each_technique (gconstpointer data)
{
  SudokuVariant variant = GPOINTER_TO_INT (data);

  for (SudokuTechnique technique = 0; technique <= SUDOKU_TECHNIQUE_ALS_XZ; technique++)
    if (sudoku_technique_occurs_in (technique, variant)
        && !sudoku_technique_is_rare_in (technique, variant))
      {
        SudokuRequest request
            = { sudoku_mix_of (variant), .techniques = sudoku_techniques_of (technique) };

        g_assert_true (sudoku_techniques_within (request.techniques, techniques_used (&request)));
      }
}

static void
test_extreme_patterns (void)
{
  SudokuRequest request = { .seed = 1 };

  for (SudokuTechnique technique = SUDOKU_TECHNIQUE_FINNED_JELLYFISH;
       technique < SUDOKU_TECHNIQUE_FORCING_CHAIN; technique++)
    {
      request.techniques = sudoku_techniques_of (technique);
      request.aim = SUDOKU_AIM_AT_LEVEL;
      g_assert_cmpint (sudoku_request_check (&request, NULL), ==, SUDOKU_REFUSAL_LEVEL);
      request.aim = SUDOKU_AIM_ANYWHERE;
      g_assert_true (sudoku_techniques_has (techniques_used (&request), technique));
    }
  request.techniques = sudoku_techniques_of (SUDOKU_TECHNIQUE_FORCING_CHAIN);
  g_assert_cmpint (sudoku_request_check (&request, NULL), ==, SUDOKU_REFUSAL_LEVEL);
}

static void
test_several_and_only (void)
{
  SudokuTechniques singles = sudoku_techniques_before (SUDOKU_TECHNIQUE_HIDDEN_WINDOW);
  SudokuRequest both
      = { .techniques = SUDOKU_TECHNIQUES (SUDOKU_TECHNIQUE_X_WING, SUDOKU_TECHNIQUE_XY_WING) };
  SudokuRequest only
      = { .techniques = sudoku_techniques_of (SUDOKU_TECHNIQUE_SKYSCRAPER), .only = TRUE };
  SudokuRequest rectangle
      = { .techniques = sudoku_techniques_of (SUDOKU_TECHNIQUE_UNIQUE_RECTANGLE), .only = TRUE };

  g_assert_true (sudoku_techniques_within (both.techniques, techniques_used (&both)));
  g_assert_true (sudoku_techniques_equal (
      sudoku_techniques_minus (techniques_used (&only), singles), only.techniques));
  g_assert_true (sudoku_techniques_equal (
      sudoku_techniques_minus (techniques_used (&rectangle), singles), rectangle.techniques));
}

static void
assert_minimal (const SudokuPuzzle *puzzle, SudokuSymmetry symmetry)
{
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    if (puzzle->givens[cell] != 0)
      {
        SudokuPuzzle fewer = *puzzle;
        SudokuSolutions solutions;

        SUDOKU_FOR_EACH_CELL (image, sudoku_symmetry_orbit (symmetry, puzzle->size, cell))
          fewer.givens[image] = 0;
        sudoku_solve (&fewer, NULL, &solutions);
        g_assert_cmpint (solutions.count, ==, 2);
      }
}

static void
test_minimal (void)
{
  SUDOKU_FOR_EACH_VARIANT (variant, SUDOKU_FIRST_VARIANTS)
    for (SudokuLevel level = SUDOKU_LEVEL_EASY; level <= SUDOKU_LEVEL_HARD; level++)
      {
        SudokuRequest request = { sudoku_mix_of (variant), level, .minimal = TRUE };
        g_autoptr (SudokuPuzzle) puzzle = NULL;
        SudokuGrade grade;

        if (level == SUDOKU_LEVEL_HARD)
          request.symmetry = SUDOKU_SYMMETRY_NONE;
        g_assert_cmpint (sudoku_generate (&request, 2, NULL, &puzzle, &grade), ==,
                         SUDOKU_OUTCOME_DONE);
        g_assert_cmpint (grade.level, ==, level);
        assert_minimal (puzzle, request.symmetry);
      }
}

static void
test_clue_techniques (void)
{
  static const struct
  {
    SudokuVariant variant;
    SudokuTechnique technique;
  } cases[] = {
    { SUDOKU_VARIANT_XV, SUDOKU_TECHNIQUE_CLUE_LAST_CELL },
    { SUDOKU_VARIANT_THERMO, SUDOKU_TECHNIQUE_CLUE_COMBINATION },
    { SUDOKU_VARIANT_WHISPER, SUDOKU_TECHNIQUE_CLUE_TRIPLE },
    { SUDOKU_VARIANT_RENBAN, SUDOKU_TECHNIQUE_CLUE_LOCKED },
    { SUDOKU_VARIANT_KROPKI, SUDOKU_TECHNIQUE_CLUE_POINTING },
    { SUDOKU_VARIANT_SANDWICH, SUDOKU_TECHNIQUE_CLUE_LONG },
    { SUDOKU_VARIANT_ARROW, SUDOKU_TECHNIQUE_CLUE_MUST_USE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      SudokuRequest request = { sudoku_mix_of (cases[i].variant),
                                .techniques = sudoku_techniques_of (cases[i].technique) };

      g_assert_true (sudoku_techniques_within (request.techniques, techniques_used (&request)));
    }
  g_assert_false (sudoku_technique_occurs_in (SUDOKU_TECHNIQUE_CLUE_TRIPLE, SUDOKU_VARIANT_ARROW));
  g_assert_false (sudoku_technique_occurs_in (SUDOKU_TECHNIQUE_CLUE_LOCKED, SUDOKU_VARIANT_THERMO));
  g_assert_false (
      sudoku_technique_occurs_in (SUDOKU_TECHNIQUE_CLUE_POINTING, SUDOKU_VARIANT_PALINDROME));
  g_assert_false (sudoku_technique_occurs_in (SUDOKU_TECHNIQUE_CLUE_LONG, SUDOKU_VARIANT_THERMO));
  g_assert_false (
      sudoku_technique_occurs_in (SUDOKU_TECHNIQUE_CLUE_LOCKED, SUDOKU_VARIANT_SANDWICH));
  g_assert_false (
      sudoku_technique_occurs_in (SUDOKU_TECHNIQUE_CLUE_LAST_CELL, SUDOKU_VARIANT_ANTI_KING));
}

static void
test_givens (void)
{
  static const struct
  {
    const char *id;
    int fewest;
    int most;
    int level;
    SudokuSymmetry symmetry;
  } cases[] = {
    { "classic", 41, 41, -1 },
    { "classic", 31, 31, -1 },
    { "classic", 23, 23, -1 },
    { "classic", 80, 200, -1 },
    { "classic", 0, 26, -1 },
    { "classic", 37, 37, -1, SUDOKU_SYMMETRY_QUARTER },
    { "classic", 35, 35, -1, SUDOKU_SYMMETRY_MIRROR },
    { "classic", 41, 41, SUDOKU_LEVEL_HARD },
    { "classic", 25, 26, SUDOKU_LEVEL_BEGINNER },
    { "mini", 13, 13, -1, SUDOKU_SYMMETRY_NONE },
    { "killer", 10, 10, SUDOKU_LEVEL_EASY },
    { "killer", 0, 0, -1 },
    { "thermo", 20, 20, SUDOKU_LEVEL_MEDIUM },
    { "greater-than", 0, 0, -1 },
    { "arrow", 15, 15, -1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      SudokuRequest request
          = { mix_named (cases[i].id, 0), MAX (cases[i].level, 0), cases[i].symmetry,
              .aim = cases[i].level < 0 ? SUDOKU_AIM_ON_LADDER : SUDOKU_AIM_AT_LEVEL,
              .givens = { TRUE, cases[i].fewest, cases[i].most } };
      g_autoptr (SudokuPuzzle) puzzle = NULL;

      g_test_message ("%s %d", cases[i].id, cases[i].fewest);
      puzzle = generate_and_check (&request);
      g_assert_cmpint (sudoku_puzzle_count_givens (puzzle), >=, cases[i].fewest);
      g_assert_cmpint (sudoku_puzzle_count_givens (puzzle), <=, cases[i].most);
    }
  g_assert_cmpint (sudoku_request_check (&(SudokuRequest){ .givens = { TRUE, 0, 16 } }, NULL), ==,
                   SUDOKU_REFUSAL_GIVENS);
  g_assert_cmpint (sudoku_request_check (&(SudokuRequest){ .givens = { TRUE, 81, 81 } }, NULL), ==,
                   SUDOKU_REFUSAL_GIVENS);
  g_assert_cmpint (sudoku_request_check (&(SudokuRequest){ .symmetry = SUDOKU_SYMMETRY_QUARTER,
                                                           .givens = { TRUE, 30, 31 } },
                                         NULL),
                   ==, SUDOKU_REFUSAL_GIVENS_SYMMETRY);
}

/* The Classic has a fast path, and the grader is the plain one. */
static void
test_any_level (void)
{
  guint levels = 0;

  for (int index = 0; index < 120; index++)
    {
      SudokuRequest request
          = { mix_named (index < 110 ? "classic" : "x", 0),
              .symmetry = index % 2 == 0 ? SUDOKU_SYMMETRY_NONE : SUDOKU_SYMMETRY_ROTATIONAL,
              .minimal = TRUE, .aim = SUDOKU_AIM_ANYWHERE, .index = index };
      SudokuGrade grade;
      SudokuGrade plain;
      g_autoptr (SudokuPuzzle) puzzle = generate (&request, 1, &grade);

      sudoku_grade (puzzle, SUDOKU_GRADE_LEVEL_ONLY, NULL, &plain);
      g_assert_cmpint (plain.solutions.count, ==, 1);
      g_assert_cmpmem (plain.solutions.first, 81, grade.solutions.first, 81);
      g_assert_cmpint (plain.level, ==, grade.level);
      assert_minimal (puzzle, request.symmetry);
      levels |= 1U << grade.level;
    }
  g_assert_cmpint (sudoku_count_bits (levels), >=, 6);
  g_assert_true ((levels >> SUDOKU_LEVEL_EXTREME) != 0);
}

static void
test_refusals (void)
{
  SudokuTechnique culprit;

  g_assert_cmpint (sudoku_request_check (&(SudokuRequest){ .techniques = SUDOKU_TECHNIQUES (
                                                               SUDOKU_TECHNIQUE_AIC,
                                                               SUDOKU_TECHNIQUE_LAW_OF_LEFTOVERS) },
                                         &culprit),
                   ==, SUDOKU_REFUSAL_TECHNIQUE);
  g_assert_cmpint (culprit, ==, SUDOKU_TECHNIQUE_LAW_OF_LEFTOVERS);
  g_assert_cmpint (sudoku_request_check (&(SudokuRequest){ sudoku_mix_of (SUDOKU_VARIANT_MINI),
                                                           .techniques = sudoku_techniques_of (
                                                               SUDOKU_TECHNIQUE_JELLYFISH) },
                                         NULL),
                   ==, SUDOKU_REFUSAL_TECHNIQUE);
  g_assert_cmpint (
      sudoku_request_check (&(SudokuRequest){ sudoku_mix_of (SUDOKU_VARIANT_CUSTOM) }, NULL), ==,
      SUDOKU_REFUSAL_VARIANT);
  g_assert_cmpint (sudoku_request_check (&(SudokuRequest){ .level = SUDOKU_LEVEL_EXTREME }, NULL),
                   ==, SUDOKU_REFUSAL_LEVEL);
  g_assert_cmpint (sudoku_request_check (&(SudokuRequest){ .only = TRUE }, NULL), ==,
                   SUDOKU_REFUSAL_ONLY_WITHOUT_TECHNIQUE);
  g_assert_cmpint (
      sudoku_request_check (
          &(SudokuRequest){ sudoku_mix_of (SUDOKU_VARIANT_KILLER), .minimal = TRUE }, NULL),
      ==, SUDOKU_REFUSAL_MINIMAL);
}

static void
note_progress (int thousandths, gpointer highest)
{
  *(int *)highest = MAX (*(int *)highest, thousandths);
}

static gboolean
has_progressed (gpointer highest)
{
  return *(int *)highest >= 2;
}

static SudokuRequest
hopeless_request (void)
{
  return (SudokuRequest){
    sudoku_mix_of (SUDOKU_VARIANT_MINI),
    .symmetry = SUDOKU_SYMMETRY_QUARTER,
    .techniques = SUDOKU_TECHNIQUES (SUDOKU_TECHNIQUE_SWORDFISH, SUDOKU_TECHNIQUE_NAKED_TRIPLE),
    .only = TRUE,
    .max_attempts = 1000,
  };
}

static void
test_cancel (void)
{
  SudokuRequest hopeless = hopeless_request ();
  int highest = 0;
  SudokuWatch watch = { has_progressed, note_progress, &highest };
  SudokuPuzzle *puzzle = NULL;
  SudokuGrade grade;

  g_assert_cmpint (sudoku_generate (&hopeless, 1, &watch, &puzzle, &grade), ==,
                   SUDOKU_OUTCOME_CANCELLED);
  g_assert_cmpint (highest, ==, 2);
  g_assert_null (puzzle);
}

static void
test_budget (void)
{
  SudokuRequest hopeless = hopeless_request ();
  int highest = 0;
  SudokuWatch watch = { NULL, note_progress, &highest };
  SudokuPuzzle *puzzle = NULL;
  SudokuGrade grade;

  g_assert_cmpint (sudoku_generate (&hopeless, 1, &watch, &puzzle, &grade), ==,
                   SUDOKU_OUTCOME_OVER_BUDGET);
  g_assert_cmpint (highest, ==, 999);
  g_assert_null (puzzle);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  SUDOKU_FOR_EACH_VARIANT (variant, SUDOKU_FIRST_VARIANTS)
    {
      g_autofree char *path
          = g_strdup_printf ("/requests/techniques/%s", sudoku_variant_id (variant));

      g_test_add_data_func (path, GINT_TO_POINTER (variant), test_each_technique);
    }
  g_test_add_func ("/requests/extreme-patterns", test_extreme_patterns);
  g_test_add_func ("/requests/several-and-only", test_several_and_only);
  g_test_add_func ("/requests/minimal", test_minimal);
  g_test_add_func ("/requests/clue-techniques", test_clue_techniques);
  g_test_add_func ("/requests/givens", test_givens);
  g_test_add_func ("/requests/any-level", test_any_level);
  g_test_add_func ("/requests/refusals", test_refusals);
  g_test_add_func ("/requests/cancel", test_cancel);
  g_test_add_func ("/requests/budget", test_budget);
  return g_test_run ();
}
