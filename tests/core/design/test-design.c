/* The setter's searches. */
#include "sudoku-clash.h"
#include "sudoku-design.h"
#include "sudoku-test-puzzles.h"
#include "sudoku-workshop.h"

#define THERMO_AND_ARROW                                                                           \
  "{\"size\":9,\"rules\":[{\"rule\":\"thermometer\",\"cells\":[0,1,2,3,4]},"                       \
  "{\"rule\":\"thermometer\",\"cells\":[80,79,78,77]},{\"rule\":\"arrow\",\"cells\":[40,30,20]},"  \
  "{\"rule\":\"arrow\",\"cells\":[54,46,38,39]}]}"

static int
count_solutions (const SudokuPuzzle *puzzle)
{
  SudokuSolutions solutions;

  g_assert_cmpint (sudoku_solve (puzzle, NULL, &solutions), ==, SUDOKU_OUTCOME_DONE);
  return solutions.count;
}

static void
apply (SudokuPuzzle *puzzle, SudokuDesign design)
{
  g_assert_cmpint (sudoku_design_apply (&design, puzzle, NULL), ==, SUDOKU_DESIGN_DONE);
}

static void
assert_refused (const SudokuPuzzle *puzzle, SudokuDesign design, const SudokuWatch *watch,
                SudokuDesignResult result)
{
  g_autoptr (SudokuPuzzle) copy = sudoku_puzzle_copy (puzzle);

  g_assert_cmpint (sudoku_design_apply (&design, copy, watch), ==, result);
  g_assert_true (sudoku_puzzle_equal (copy, puzzle));
}

static void
assert_symmetric (const SudokuPuzzle *puzzle, SudokuSymmetry symmetry)
{
  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    SUDOKU_FOR_EACH_CELL (image, sudoku_symmetry_orbit (symmetry, puzzle->size, cell))
      g_assert_cmpint (puzzle->givens[image] != 0, ==, puzzle->givens[cell] != 0);
}

static void
add_clue (SudokuPuzzle *puzzle, SudokuRule rule, int first, int stride, int n_cells)
{
  SudokuClue clue = { rule, SUDOKU_NO_SUM, .n_cells = n_cells };

  for (int i = 0; i < n_cells; i++)
    clue.cells[i] = first + i * stride;
  sudoku_puzzle_add_clue (puzzle, &clue);
}

/* A 6×6 with two lines, a cage, a dot and a few givens, and mostly with several solutions. */
static SudokuPuzzle *
small_draft (guint64 seed)
{
  SudokuPuzzle *puzzle = sudoku_puzzle_new (6);

  add_clue (puzzle, SUDOKU_RULE_THERMOMETER, 0, 1, 3);
  add_clue (puzzle, seed % 2 == 0 ? SUDOKU_RULE_ARROW : SUDOKU_RULE_RENBAN, 35, -7, 3);
  add_clue (puzzle, SUDOKU_RULE_BLACK_DOT, 12, 6, 2);
  sudoku_puzzle_add_cage (puzzle, sudoku_test_run_of (9, 3), 11);
  apply (puzzle, (SudokuDesign){ SUDOKU_DESIGN_COMPLETE_GRID, .seed = seed });
  g_assert_true (sudoku_is_solved (puzzle, puzzle->givens));
  for (int cell = 0; cell < 36; cell++)
    if ((cell + seed) % 7 != 0)
      puzzle->givens[cell] = 0;
  return puzzle;
}

/* Tries every grid, with nothing of the solver. Returns how many are solutions. */
static int
enumerate (const SudokuPuzzle *puzzle, guint8 *values, SudokuDigits *found)
{
  const guint8 *empty = memchr (values, 0, 36);
  SudokuDigits legal = sudoku_digits_up_to (6);
  int count = 0;

  if (empty == NULL)
    {
      if (!sudoku_is_solved (puzzle, values))
        return 0;
      for (int cell = 0; cell < 36; cell++)
        found[cell] |= sudoku_digit_bit (values[cell]);
      return 1;
    }
  SUDOKU_FOR_EACH_CELL (peer, sudoku_puzzle_peers (puzzle, (int)(empty - values)))
    legal &= values[peer] != 0 ? ~sudoku_digit_bit (values[peer]) : legal;
  SUDOKU_FOR_EACH_DIGIT (digit, legal)
    {
      values[empty - values] = digit;
      count += enumerate (puzzle, values, found);
    }
  values[empty - values] = 0;
  return count;
}

static void
test_candidates_and_counts (void)
{
  for (guint64 seed = 0; seed < 4; seed++)
    {
      g_autoptr (SudokuPuzzle) puzzle = small_draft (seed);
      SudokuDigits candidates[SUDOKU_MAX_CELLS];
      SudokuDigits expected[36] = { 0 };
      SudokuPuzzle scratch = *puzzle;
      int count;

      g_assert_cmpint (sudoku_design_count_solutions (puzzle, 1000, NULL, &count), ==,
                       SUDOKU_OUTCOME_DONE);
      g_assert_cmpint (count, ==, enumerate (puzzle, scratch.givens, expected));
      g_assert_cmpint (count, >, 1);
      g_assert_cmpint (sudoku_design_find_candidates (puzzle, NULL, candidates), ==,
                       SUDOKU_OUTCOME_DONE);
      g_assert_cmpmem (candidates, sizeof expected, expected, sizeof expected);
    }
}

static void
test_count_stops_at_its_limit (void)
{
  g_autoptr (SudokuPuzzle) blank = sudoku_puzzle_new (4);
  int count;

  sudoku_design_count_solutions (blank, 1000, NULL, &count);
  g_assert_cmpint (count, ==, 288);
  sudoku_design_count_solutions (blank, 100, NULL, &count);
  g_assert_cmpint (count, ==, 100);
}

/* With several solutions, no step may lose any of them, and none is left at the end. */
static void
test_path (void)
{
  for (guint64 seed = 0; seed < 8; seed++)
    {
      g_autoptr (SudokuPuzzle) puzzle = small_draft (seed);
      g_autoptr (GPtrArray) steps = sudoku_design_find_path (puzzle, NULL);
      g_autoptr (SudokuPosition) position = sudoku_position_new (puzzle, NULL);
      g_autoptr (SudokuStep) further = NULL;
      SudokuDigits candidates[SUDOKU_MAX_CELLS];

      g_assert_cmpuint (steps->len, >, 0);
      for (guint i = 0; i < steps->len; i++)
        sudoku_position_apply (position, steps->pdata[i]);
      sudoku_design_find_candidates (puzzle, NULL, candidates);
      for (int cell = 0; cell < 36; cell++)
        {
          int digit = sudoku_position_get_values (position)[cell];
          SudokuDigits left = digit != 0 ? sudoku_digit_bit (digit)
                                         : sudoku_position_get_candidates (position)[cell];

          g_assert_cmphex (candidates[cell] & ~left, ==, 0);
        }
      further = sudoku_position_next_step (position, SUDOKU_STEPS_LADDER, NULL);
      g_assert_true (further == NULL
                     || sudoku_technique_level (further->technique) == SUDOKU_LEVEL_EXTREME);
    }
}

static void
test_from_full_to_minimal (void)
{
  SUDOKU_FOR_EACH_VARIANT (variant, SUDOKU_FIRST_VARIANTS)
    {
      g_autoptr (SudokuPuzzle) puzzle = sudoku_generate_full (sudoku_mix_of (variant), 4, NULL);

      g_assert_cmpint (sudoku_puzzle_variant (puzzle), ==, variant);
      g_assert_true (sudoku_is_solved (puzzle, puzzle->givens));
      apply (puzzle, (SudokuDesign){ SUDOKU_DESIGN_SPARE_GIVENS, SUDOKU_SYMMETRY_NONE, 1 });
      g_assert_cmpint (count_solutions (puzzle), ==, 1);
      for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
        {
          SudokuPuzzle fewer = *puzzle;

          fewer.givens[cell] = 0;
          if (puzzle->givens[cell] != 0)
            g_assert_cmpint (count_solutions (&fewer), ==, 2);
        }
    }
}

static void
test_every_symmetry (void)
{
  for (SudokuSymmetry symmetry = 0; symmetry < SUDOKU_N_SYMMETRIES; symmetry++)
    {
      g_autoptr (SudokuPuzzle) puzzle = sudoku_test_puzzle_from_record (THERMO_AND_ARROW);

      puzzle->givens[40] = 7;
      apply (puzzle, (SudokuDesign){ SUDOKU_DESIGN_MAKE_UNIQUE, symmetry, 1 });
      g_assert_cmpint (count_solutions (puzzle), ==, 1);
      g_assert_cmpint (puzzle->givens[40], ==, 7);
      assert_symmetric (puzzle, symmetry);
      apply (puzzle, (SudokuDesign){ SUDOKU_DESIGN_SPARE_GIVENS, symmetry, 1 });
      g_assert_cmpint (count_solutions (puzzle), ==, 1);
      assert_symmetric (puzzle, symmetry);
    }
}

static void
test_take_marks_and_spare_them (void)
{
  static const SudokuRules dots = SUDOKU_HAS (WHITE_DOT) | SUDOKU_HAS (BLACK_DOT);
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (6);
  int n_dots;

  apply (puzzle, (SudokuDesign){ SUDOKU_DESIGN_TAKE_MARKS, .seed = 2, .marks = dots });
  g_assert_cmphex (sudoku_puzzle_rule_set (puzzle), ==, dots);
  apply (puzzle, (SudokuDesign){ SUDOKU_DESIGN_MAKE_UNIQUE, SUDOKU_SYMMETRY_NONE });
  n_dots = sudoku_puzzle_n_clues (puzzle);
  apply (puzzle, (SudokuDesign){ SUDOKU_DESIGN_SPARE_CLUES, SUDOKU_SYMMETRY_NONE });
  g_assert_cmpint (sudoku_puzzle_n_clues (puzzle), <, n_dots);
  g_assert_cmpint (count_solutions (puzzle), ==, 1);
  for (int i = 0; i < sudoku_puzzle_n_clues (puzzle); i++)
    {
      g_autoptr (SudokuPuzzle) fewer = sudoku_puzzle_copy (puzzle);

      sudoku_puzzle_remove_clue (fewer, i);
      g_assert_cmpint (count_solutions (fewer), ==, 2);
    }
}

static void
test_all_marks_given (void)
{
  g_autoptr (SudokuPuzzle) puzzle
      = sudoku_generate_full (sudoku_mix_of (SUDOKU_VARIANT_MINI), 1, NULL);
  int n_dots;

  sudoku_puzzle_set_switch (puzzle, SUDOKU_RULE_ALL_WHITE_DOTS, TRUE);
  g_assert_false (sudoku_is_solved (puzzle, puzzle->givens));
  apply (puzzle, (SudokuDesign){ SUDOKU_DESIGN_TAKE_MARKS,
                                 .marks = SUDOKU_HAS (WHITE_DOT) | SUDOKU_HAS (ALL_WHITE_DOTS) });
  g_assert_true (sudoku_is_solved (puzzle, puzzle->givens));
  n_dots = sudoku_puzzle_n_clues (puzzle);
  apply (puzzle, (SudokuDesign){ SUDOKU_DESIGN_SPARE_CLUES, SUDOKU_SYMMETRY_NONE });
  g_assert_cmpint (sudoku_puzzle_n_clues (puzzle), ==, n_dots);
}

static void
test_clues_go_with_their_images (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (6);

  apply (puzzle, (SudokuDesign){ SUDOKU_DESIGN_TAKE_MARKS, .marks = SUDOKU_HAS (GREATER) });
  g_assert_cmpint (sudoku_puzzle_n_clues (puzzle), ==, 60);
  apply (puzzle, (SudokuDesign){ SUDOKU_DESIGN_MAKE_UNIQUE });
  apply (puzzle, (SudokuDesign){ SUDOKU_DESIGN_SPARE_CLUES, SUDOKU_SYMMETRY_ROTATIONAL });
  g_assert_cmpint (sudoku_puzzle_n_clues (puzzle), <, 60);
  SUDOKU_FOR_EACH_CLUE (clue, puzzle)
    {
      SudokuCells image = sudoku_cells_or (sudoku_cells_of (35 - clue->cells[0]),
                                           sudoku_cells_of (35 - clue->cells[1]));
      int found = 0;

      SUDOKU_FOR_EACH_CLUE (other, puzzle)
        found += sudoku_cells_equal (sudoku_clue_cell_set (other), image);
      g_assert_cmpint (found, ==, 1);
    }
}

static void
test_take_sums (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_test_puzzle_from_record (THERMO_AND_ARROW);
  int blank = sudoku_puzzle_add_cage (puzzle, sudoku_test_run_of (9, 3), 0);
  int chosen = sudoku_puzzle_add_cage (puzzle, sudoku_test_run_of (63, 2), 16);

  add_clue (puzzle, SUDOKU_RULE_SANDWICH, 5, 9, 9);
  add_clue (puzzle, SUDOKU_RULE_LITTLE_KILLER, 6, 10, 3);
  sudoku_puzzle_add_clue (
      puzzle, &(SudokuClue){ SUDOKU_RULE_QUADRUPLE, .n_cells = 4, .cells = { 33, 34, 42, 43 } });
  assert_refused (puzzle, (SudokuDesign){ SUDOKU_DESIGN_MAKE_UNIQUE }, NULL, SUDOKU_DESIGN_FLAWED);

  apply (puzzle, (SudokuDesign){ SUDOKU_DESIGN_TAKE_SUMS });
  g_assert_cmpint (sudoku_puzzle_find_flaw (puzzle, NULL), ==, SUDOKU_FLAW_NONE);
  g_assert_cmpint (puzzle->cage_sums[blank], >, 0);
  g_assert_cmpint (puzzle->cage_sums[chosen], ==, 16);
  g_assert_cmpint (sudoku_puzzle_count_givens (puzzle), ==, 0);

  /* On a full grid, a wrong sum is put right. */
  apply (puzzle, (SudokuDesign){ SUDOKU_DESIGN_COMPLETE_GRID });
  puzzle->cage_sums[chosen] = 3;
  apply (puzzle, (SudokuDesign){ SUDOKU_DESIGN_TAKE_SUMS });
  g_assert_true (sudoku_is_solved (puzzle, puzzle->givens));
}

static SudokuLevel
level_of (const SudokuPuzzle *puzzle)
{
  SudokuGrade grade;

  g_assert_cmpint (sudoku_grade (puzzle, SUDOKU_GRADE_LEVEL_ONLY, NULL, &grade), ==,
                   SUDOKU_OUTCOME_DONE);
  g_assert_cmpint (grade.solutions.count, ==, 1);
  return grade.level;
}

static void
test_tune (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_test_puzzle_from_record (THERMO_AND_ARROW);

  /* Up through the levels, and down again. */
  for (int step = 0; step < 2 * SUDOKU_N_LEVELS - 1; step++)
    {
      SudokuLevel level = SUDOKU_N_LEVELS - 1 - ABS (SUDOKU_N_LEVELS - 1 - step);
      g_autoptr (SudokuPuzzle) before = sudoku_puzzle_copy (puzzle);

      apply (puzzle, (SudokuDesign){ SUDOKU_DESIGN_TUNE, .seed = step, .level = level });
      g_assert_cmpint (level_of (puzzle), ==, level);
      g_assert_cmpint (sudoku_puzzle_n_clues (puzzle), ==, 4);
      assert_symmetric (puzzle, SUDOKU_SYMMETRY_ROTATIONAL);

      /* A puzzle that has the level already is left as it is. */
      memcpy (before->givens, puzzle->givens, sizeof before->givens);
      apply (puzzle, (SudokuDesign){ SUDOKU_DESIGN_TUNE, .level = level });
      g_assert_true (sudoku_puzzle_equal (puzzle, before));
    }
}

static void
test_levels_out_of_reach (void)
{
  g_autoptr (SudokuPuzzle) killer
      = sudoku_test_generate (SUDOKU_VARIANT_KILLER, SUDOKU_LEVEL_MEDIUM, 1, NULL);
  g_autoptr (SudokuPuzzle) tiny = sudoku_puzzle_new (4);
  SudokuDesign master = { SUDOKU_DESIGN_TUNE, .level = SUDOKU_LEVEL_MASTER };

  assert_refused (killer, master, NULL, SUDOKU_DESIGN_TOO_EASY);
  assert_refused (tiny, master, NULL, SUDOKU_DESIGN_OVER_BUDGET);
}

static void
test_pattern (void)
{
  static const char heart[] = "........."
                              ".xx...xx."
                              "x..x.x..x"
                              "x...x...x"
                              "x.x...x.x"
                              ".x..x..x."
                              "..x...x.."
                              "x..x.x..x"
                              "....x....";
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  SudokuDesign design = { SUDOKU_DESIGN_PATTERN };

  puzzle->givens[0] = 5;
  for (int cell = 0; cell < 81; cell++)
    if (heart[cell] == 'x')
      sudoku_cells_add (&design.pattern, cell);
  apply (puzzle, design);
  g_assert_cmpint (count_solutions (puzzle), ==, 1);
  for (int cell = 0; cell < 81; cell++)
    g_assert_cmpint (puzzle->givens[cell] != 0, ==, heart[cell] == 'x');
}

static gboolean
always (gpointer data)
{
  return TRUE;
}

/* With no budget for a long search, what a short one can't prove spare stays. */
static void
test_hard_proofs_lose_no_progress (void)
{
  g_autoptr (SudokuPuzzle) full
      = sudoku_generate_full (sudoku_mix_of (SUDOKU_VARIANT_NON_CONSECUTIVE), 5, NULL);
  g_autoptr (SudokuWorkshop) shop = sudoku_workshop_new (full, 1, NULL);
  SudokuDesign design = { SUDOKU_DESIGN_SPARE_GIVENS, SUDOKU_SYMMETRY_NONE };

  shop->design = &design;
  shop->budget = 0;
  g_assert_cmpint (sudoku_workshop_remove_givens (shop), ==, SUDOKU_DESIGN_PARTLY_DONE);
  g_assert_cmpint (shop->outcome, ==, SUDOKU_OUTCOME_DONE);
  g_assert_cmpint (sudoku_puzzle_count_givens (shop->puzzle), <, 20);
  g_assert_cmpint (count_solutions (shop->puzzle), ==, 1);
}

static void
test_failures_change_nothing (void)
{
  static const SudokuWatch cancelled = { always };
  g_autoptr (SudokuPuzzle) open = sudoku_test_puzzle_from_record (THERMO_AND_ARROW);
  g_autoptr (SudokuPuzzle) broken = sudoku_puzzle_copy (open);

  add_clue (broken, SUDOKU_RULE_THERMOMETER, 1, -1, 2);
  for (SudokuDesignKind kind = 0; kind <= SUDOKU_DESIGN_PATTERN; kind++)
    {
      SudokuDesign design
          = { kind, .pattern = sudoku_test_run_of (0, 40), .marks = SUDOKU_HAS (X) };

      assert_refused (broken, design, NULL, SUDOKU_DESIGN_NO_SOLUTION);
      assert_refused (open, design, &cancelled, SUDOKU_DESIGN_CANCELLED);
    }
  assert_refused (open, (SudokuDesign){ SUDOKU_DESIGN_SPARE_CLUES }, NULL,
                  SUDOKU_DESIGN_NOT_UNIQUE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/design/candidates-and-counts", test_candidates_and_counts);
  g_test_add_func ("/design/count-stops-at-its-limit", test_count_stops_at_its_limit);
  g_test_add_func ("/design/path", test_path);
  g_test_add_func ("/design/from-full-to-minimal", test_from_full_to_minimal);
  g_test_add_func ("/design/every-symmetry", test_every_symmetry);
  g_test_add_func ("/design/take-marks-and-spare-them", test_take_marks_and_spare_them);
  g_test_add_func ("/design/all-marks-given", test_all_marks_given);
  g_test_add_func ("/design/clues-go-with-their-images", test_clues_go_with_their_images);
  g_test_add_func ("/design/take-sums", test_take_sums);
  g_test_add_func ("/design/tune", test_tune);
  g_test_add_func ("/design/levels-out-of-reach", test_levels_out_of_reach);
  g_test_add_func ("/design/pattern", test_pattern);
  g_test_add_func ("/design/hard-proofs-lose-no-progress", test_hard_proofs_lose_no_progress);
  g_test_add_func ("/design/failures-change-nothing", test_failures_change_nothing);
  return g_test_run ();
}
