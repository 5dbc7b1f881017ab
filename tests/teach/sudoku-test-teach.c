#include "sudoku-test-teach.h"

#include "sudoku-design.h"
#include "sudoku-random.h"
#include "sudoku-test-puzzles.h"

SudokuGame *
sudoku_test_generated_game (SudokuVariant variant, SudokuLevel level, guint64 seed)
{
  SudokuGrade grade;
  g_autoptr (SudokuPuzzle) puzzle = sudoku_test_generate (variant, level, seed, &grade);

  return sudoku_game_new (puzzle, grade.solutions.first, grade.level);
}

SudokuGame *
sudoku_test_graded_game (const char *record)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_test_puzzle_from_record (record);
  SudokuGrade grade;

  g_assert_cmpint (sudoku_grade (puzzle, SUDOKU_GRADE_LEVEL_ONLY, NULL, &grade), ==,
                   SUDOKU_OUTCOME_DONE);
  return sudoku_game_new (puzzle, grade.solutions.first, grade.level);
}

SudokuLevel
sudoku_test_level_for (SudokuVariant variant, int turn)
{
  if (sudoku_variants_has (SUDOKU_MODERN_VARIANTS, variant))
    return SUDOKU_LEVEL_EASY + (variant + turn) % 2;
  return (variant + turn) % SUDOKU_N_LEVELS;
}

/* @full has every digit given. Cages lie along rows, so they repeat no digit. */
static void
add_cages (SudokuPuzzle *full, SudokuRandom *random)
{
  for (int row = 0; row < full->size; row++)
    {
      int length = 2 + sudoku_random_below (random, 3);
      int first = row * full->size + sudoku_random_below (random, full->size - length + 1);
      SudokuCells cells = SUDOKU_NO_CELLS;
      int sum = 0;

      for (int cell = first; cell < first + length; cell++)
        {
          sudoku_cells_add (&cells, cell);
          sum += full->givens[cell];
        }
      sudoku_puzzle_add_cage (full, cells, row == 0 ? 0 : sum);
    }
}

static void
add_parity (SudokuPuzzle *full, SudokuRandom *random)
{
  for (int cell = 0; cell < sudoku_puzzle_n_cells (full); cell++)
    if (sudoku_random_below (random, 6) == 0)
      full->parity[cell] = full->givens[cell] % 2 == 0 ? SUDOKU_PARITY_EVEN : SUDOKU_PARITY_ODD;
}

static SudokuGame *
dig (SudokuPuzzle *full, guint64 seed)
{
  SudokuGrade grade;

  g_assert_cmpint (
      sudoku_design_apply (
          &(SudokuDesign){ SUDOKU_DESIGN_SPARE_GIVENS, SUDOKU_SYMMETRY_NONE, seed }, full, NULL),
      ==, SUDOKU_OUTCOME_DONE);
  g_assert_cmpint (sudoku_grade (full, SUDOKU_GRADE_LEVEL_ONLY, NULL, &grade), ==,
                   SUDOKU_OUTCOME_DONE);
  g_assert_cmpint (grade.solutions.count, ==, 1);
  return sudoku_game_new (full, grade.solutions.first, grade.level);
}

SudokuGame *
sudoku_test_mixed_game (int mix, guint64 seed)
{
  static const SudokuVariant bases[SUDOKU_TEST_N_MIXES]
      = { SUDOKU_VARIANT_CLASSIC, SUDOKU_VARIANT_MINI,    SUDOKU_VARIANT_IRREGULAR,
          SUDOKU_VARIANT_X,       SUDOKU_VARIANT_WINDOKU, SUDOKU_VARIANT_12X12 };
  g_autoptr (SudokuPuzzle) full = sudoku_generate_full (sudoku_mix_of (bases[mix]), seed, NULL);
  SudokuRandom random = { seed };

  add_cages (full, &random);
  add_parity (full, &random);
  return dig (full, seed);
}

static gboolean
needs_forcing_chain (SudokuGame *game)
{
  g_autoptr (SudokuPosition) position
      = sudoku_position_new (sudoku_game_get_puzzle (game), sudoku_game_get_solution (game));
  g_autoptr (GPtrArray) steps = sudoku_position_solve (position, SUDOKU_STEPS_LADDER, NULL);

  for (guint i = 0; i < steps->len; i++)
    if (((const SudokuStep *)steps->pdata[i])->technique == SUDOKU_TECHNIQUE_FORCING_CHAIN)
      return TRUE;
  return FALSE;
}

SudokuGame *
sudoku_test_extreme_game (gboolean cages)
{
  for (guint64 seed = 1; seed < 1000; seed++)
    {
      g_autoptr (SudokuPuzzle) full
          = sudoku_generate_full (sudoku_mix_of (SUDOKU_VARIANT_CLASSIC), seed, NULL);
      g_autoptr (SudokuGame) game = NULL;
      SudokuRandom random = { seed };

      if (cages)
        add_cages (full, &random);
      game = dig (full, seed);
      if (sudoku_game_get_level (game) == SUDOKU_LEVEL_EXTREME && needs_forcing_chain (game))
        return g_steal_pointer (&game);
    }
  g_assert_not_reached ();
}

int
sudoku_test_first_empty_cell (SudokuGame *game)
{
  int cell = 0;

  while (sudoku_game_get_board (game)->values[cell] != 0)
    cell++;
  return cell;
}

int
sudoku_test_wrong_digit (SudokuGame *game, int cell)
{
  return sudoku_game_get_solution (game)[cell] % sudoku_game_get_puzzle (game)->size + 1;
}
