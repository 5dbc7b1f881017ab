#include "promises.h"

#include "sudoku-clash.h"
#include "sudoku-ladder.h"

SudokuPuzzle *
generate (const SudokuRequest *request, int n_threads, SudokuGrade *grade)
{
  SudokuPuzzle *puzzle = NULL;
  SudokuGrade unwanted;

  g_assert_cmpint (
      sudoku_generate (request, n_threads, NULL, &puzzle, grade != NULL ? grade : &unwanted), ==,
      SUDOKU_OUTCOME_DONE);
  return puzzle;
}

SudokuMix
mix_named (const char *id, int size)
{
  SudokuMix mix;

  g_assert_true (sudoku_mix_from_id (id, size, &mix));
  return mix;
}

void
assert_symmetric (const SudokuPuzzle *puzzle, SudokuSymmetry symmetry)
{
  int last = puzzle->size - 1;

  for (int row = 0; row <= last; row++)
    for (int column = 0; column <= last; column++)
      {
        const int images[SUDOKU_N_SYMMETRIES][2] = {
          { last - row, last - column },
          { column, last - row },
          { row, last - column },
          { column, row },
          { row, column },
        };

        g_assert_cmpint (puzzle->givens[row * puzzle->size + column] != 0, ==,
                         puzzle->givens[images[symmetry][0] * puzzle->size + images[symmetry][1]]
                             != 0);
      }
}

/* The level and the pacing, from the tiers' own stalls and not from the grade. */
void
assert_level (const SudokuPuzzle *puzzle, SudokuLevel level)
{
  g_autofree SudokuLayout *layout = g_new (SudokuLayout, 1);
  SudokuSearch search;
  SudokuGrid grid;
  int n_empty;

  sudoku_layout_init (layout, puzzle);
  sudoku_grid_init (&grid, layout, puzzle->givens);
  sudoku_search_init (&search, &grid, NULL);
  n_empty = grid.n_open;
  if (level > SUDOKU_LEVEL_BEGINNER)
    g_assert_false (
        sudoku_ladder_close (&search, sudoku_ladder_up_to (layout, level - 1), layout->all_cells));
  if (level >= SUDOKU_LEVEL_MEDIUM)
    {
      g_assert_cmpint (n_empty - grid.n_open, >=, 2);
      g_assert_cmpint (100 * grid.n_open, >=, 40 * n_empty);
    }
  sudoku_ladder_close (&search, sudoku_ladder_up_to (layout, level), layout->all_cells);
  g_assert_true (sudoku_is_solved (puzzle, grid.values));
  sudoku_layout_clear (layout);
}

void
assert_grade_is_reproduced (const SudokuPuzzle *puzzle, const SudokuGrade *grade)
{
  SudokuGrade again;

  sudoku_grade (puzzle, SUDOKU_GRADE_FULL, NULL, &again);
  g_assert_cmpint (grade->solutions.count, ==, 1);
  g_assert_true (sudoku_is_solved (puzzle, grade->solutions.first));
  g_assert_cmpint (again.level, ==, grade->level);
  g_assert_cmpint (again.score, ==, grade->score);
  g_assert_cmpmem (&again.pacing, sizeof again.pacing, &grade->pacing, sizeof grade->pacing);
  g_assert_cmpmem (again.technique_counts, sizeof again.technique_counts, grade->technique_counts,
                   sizeof grade->technique_counts);
}

static void
assert_each_part_matters (const SudokuPuzzle *puzzle, SudokuMix mix)
{
  SUDOKU_FOR_EACH_VARIANT (part, sudoku_variants_and (mix.parts, sudoku_mixable_variants ()))
    {
      g_autoptr (SudokuPuzzle) rest = sudoku_puzzle_copy (puzzle);
      SudokuSolutions solutions;

      if (part == SUDOKU_VARIANT_IRREGULAR)
        continue;
      sudoku_puzzle_remove_rules (rest, sudoku_variant_all_rules (part));
      g_assert_cmpint (sudoku_solve (rest, NULL, &solutions), ==, SUDOKU_OUTCOME_DONE);
      g_assert_cmpint (solutions.count, ==, 2);
    }
}

SudokuPuzzle *
generate_and_check (const SudokuRequest *request)
{
  SudokuGrade grade;
  SudokuPuzzle *puzzle = generate (request, 1, &grade);
  SudokuMix like;

  g_assert_cmpint (sudoku_puzzle_find_flaw (puzzle, NULL), ==, SUDOKU_FLAW_NONE);
  g_assert_true (sudoku_mix_like (puzzle, &like));
  g_assert_true (sudoku_mix_equal (like, request->mix));
  assert_symmetric (puzzle, request->symmetry);
  assert_each_part_matters (puzzle, request->mix);
  assert_grade_is_reproduced (puzzle, &grade);
  if (request->aim == SUDOKU_AIM_AT_LEVEL)
    {
      g_assert_cmpint (grade.level, ==, request->level);
      assert_level (puzzle, request->level);
    }
  return puzzle;
}
