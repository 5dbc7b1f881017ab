#include "sudoku-test-puzzles.h"

SudokuPuzzle *
sudoku_test_generate (SudokuVariant variant, SudokuLevel level, guint64 seed, SudokuGrade *grade)
{
  SudokuRequest request = { .mix = sudoku_mix_of (variant), .level = level, .seed = seed };
  SudokuPuzzle *puzzle = NULL;
  SudokuGrade unwanted;

  g_assert_cmpint (sudoku_generate (&request, 1, NULL, &puzzle, grade != NULL ? grade : &unwanted),
                   ==, SUDOKU_OUTCOME_DONE);
  return puzzle;
}

SudokuPuzzle *
sudoku_test_puzzle_from_record (const char *record)
{
  g_autoptr (GError) error = NULL;
  SudokuPuzzle *puzzle = sudoku_record_from_string (record, &error);

  g_assert_no_error (error);
  return puzzle;
}

GStrv
sudoku_test_read_data (const char *name)
{
  const char *folder = g_getenv ("SUDOKU_TEST_DATA");
  g_autoptr (GError) error = NULL;
  g_autofree char *path = NULL;
  g_autofree char *text = NULL;

  if (folder == NULL)
    {
      g_test_skip ("SUDOKU_TEST_DATA is not set");
      return NULL;
    }
  path = g_build_filename (folder, name, NULL);
  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return g_strsplit (g_strstrip (text), "\n", -1);
}

SudokuCells
sudoku_test_run_of (int first, int count)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (int cell = first; cell < first + count; cell++)
    sudoku_cells_add (&cells, cell);
  return cells;
}
