/* Killers look like those of the newspapers. */
#include "promises.h"
#include "sudoku-attempt.h"

/* Sets @sizes to the number of cages of each size. */
static void
check_cages (const SudokuRequest *request, int *sizes)
{
  g_autoptr (SudokuPuzzle) puzzle = generate (request, 1, NULL);

  for (int cell = 0; cell < sudoku_puzzle_n_cells (puzzle); cell++)
    g_assert_cmpint (puzzle->cage_of[cell], !=, SUDOKU_NO_CAGE);
  for (int cage = 0; cage < puzzle->n_cages; cage++)
    {
      SudokuCells cells = sudoku_puzzle_cage_cells (puzzle, cage);
      SudokuCells image = sudoku_symmetry_image_of_cells (request->symmetry, puzzle->size, cells);

      g_assert_true (sudoku_cells_connected (cells, puzzle->size));
      g_assert_true (sudoku_cells_equal (
          image, sudoku_puzzle_cage_cells (puzzle, puzzle->cage_of[sudoku_cells_first (image)])));
      sizes[sudoku_cells_count (cells)]++;
    }
  g_assert_cmpint (2 * (sizes[2] + sizes[3] + sizes[4]), >, puzzle->n_cages);
  g_assert_cmpint (sudoku_puzzle_count_givens (puzzle) > 0, ==,
                   request->level == SUDOKU_LEVEL_BEGINNER);
}

static void
test_symmetries (void)
{
  for (SudokuSymmetry symmetry = 0; symmetry < SUDOKU_N_SYMMETRIES; symmetry++)
    for (SudokuLevel level = 0; level <= SUDOKU_LEVEL_MEDIUM; level++)
      {
        int sizes[SUDOKU_MAX_SIZE + 1] = { 0 };

        check_cages (&(SudokuRequest){ mix_named ("killer", 0), level, symmetry, .seed = 5 },
                     sizes);
        for (int size = level <= SUDOKU_LEVEL_EASY ? 5 : 6; size <= SUDOKU_MAX_SIZE; size++)
          g_assert_cmpint (sizes[size], ==, 0);
      }
}

static void
test_lone_and_large (void)
{
  enum
  {
    COUNT = 36
  };
  int with_lone = 0;
  int with_large = 0;

  for (int index = 0; index < COUNT; index++)
    {
      int sizes[SUDOKU_MAX_SIZE + 1] = { 0 };

      check_cages (&(SudokuRequest){ mix_named ("killer", 0), SUDOKU_LEVEL_HARD, .index = index },
                   sizes);
      with_lone += sizes[1] > 0;
      with_large += sizes[6] + sizes[7] > 0;
    }
  g_assert_cmpint (with_lone, <=, COUNT / 3);
  g_assert_cmpint (with_large, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cages/symmetries", test_symmetries);
  g_test_add_func ("/cages/lone-and-large", test_lone_and_large);
  return g_test_run ();
}
