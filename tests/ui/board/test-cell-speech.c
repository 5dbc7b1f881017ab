#include "sudoku-cell-speech.h"

static void
assert_speech (const SudokuScene *scene, int cell, const char *expected)
{
  g_autofree char *speech = sudoku_describe_cell (scene, cell);

  g_assert_cmpstr (speech, ==, expected);
}

static void
test_content (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (12);
  SudokuScene scene;

  puzzle->givens[0] = 11;
  sudoku_scene_init (&scene, puzzle);
  scene.values[1] = 4;
  scene.corner_notes[1] = sudoku_digit_bit (9);
  scene.mistakes = sudoku_cells_of (1);
  scene.corner_notes[16] = sudoku_digit_bit (2) | sudoku_digit_bit (12);
  scene.centre_notes[16] = sudoku_digit_bit (5);
  scene.colours[16] = 3;

  assert_speech (&scene, 0, "Row 1, column 1: 11, given. Box 1.");
  assert_speech (&scene, 1, "Row 1, column 2: 4. Mistake. Box 1.");
  assert_speech (&scene, 16,
                 "Row 2, column 5: empty. Corner notes: 2, 12. Centre notes: 5. Colour 3. Box 2.");

  scene.letters = TRUE;
  assert_speech (&scene, 0, "Row 1, column 1: B, given. Box 1.");

  scene.show_candidates = TRUE;
  scene.light_pairs = TRUE;
  scene.candidates[143] = sudoku_digit_bit (1) | sudoku_digit_bit (10);
  assert_speech (&scene, 143, "Row 12, column 12: empty. Candidates: 1, A. Highlighted. Box 12.");

  scene.hidden = TRUE;
  assert_speech (&scene, 0, "Row 1, column 1: hidden while paused.");
}

static void
test_rules (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  SudokuScene scene;

  puzzle->diagonals = TRUE;
  puzzle->windows = TRUE;
  puzzle->parity[10] = SUDOKU_PARITY_EVEN;
  puzzle->parity[8] = SUDOKU_PARITY_ODD;
  sudoku_puzzle_add_cage (puzzle, sudoku_cells_or (sudoku_cells_of (10), sudoku_cells_of (11)), 7);
  sudoku_puzzle_add_cage (puzzle, sudoku_cells_of (79), 0);
  sudoku_scene_init (&scene, puzzle);

  assert_speech (&scene, 10,
                 "Row 2, column 2: empty. Must be even. Cage 1, 2 cells, sum 7. "
                 "On the diagonal from the top left. Window 1. Box 1.");
  assert_speech (&scene, 8,
                 "Row 1, column 9: empty. Must be odd. On the diagonal from the top right. Box 3.");
  assert_speech (&scene, 40, "Row 5, column 5: empty. On both diagonals. Box 5.");
  assert_speech (&scene, 79, "Row 9, column 8: empty. Cage 2, 1 cell, no sum. Box 9.");

  puzzle->regions[2] = 1;
  puzzle->regions[21] = 0;
  assert_speech (&scene, 2, "Row 1, column 3: empty. Region 2.");
}

static void
test_clues (void)
{
  static const SudokuClue clues[] = {
    { SUDOKU_RULE_THERMOMETER, .n_cells = 2, .cells = { 0, 1 } },
    { SUDOKU_RULE_THERMOMETER, .n_cells = 2, .cells = { 4, 9 } },
    { SUDOKU_RULE_WHITE_DOT, .n_cells = 2, .cells = { 2, 6 } },
    { SUDOKU_RULE_GREATER, .n_cells = 2, .cells = { 3, 2 } },
    { SUDOKU_RULE_QUADRUPLE, 0, 2, { 4, 1 }, 4, { 15, 14, 11, 10 } },
    { SUDOKU_RULE_SANDWICH, 5, .n_cells = 4, .cells = { 12, 13, 14, 15 } },
    { SUDOKU_RULE_LITTLE_KILLER, 7, .n_cells = 2, .cells = { 8, 13 } },
    { SUDOKU_RULE_QUADRUPLE, .n_cells = 1, .cells = { 5 } },
  };
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (4);
  SudokuScene scene;

  for (gsize i = 0; i < G_N_ELEMENTS (clues); i++)
    sudoku_puzzle_add_clue (puzzle, &clues[i]);
  sudoku_scene_init (&scene, puzzle);

  assert_speech (&scene, 4,
                 "Row 2, column 1: empty. Thermometer 2, cell 1 of 2. "
                 "It goes on to row 3, column 2. Box 1.");
  assert_speech (&scene, 2,
                 "Row 1, column 3: empty. White Dot below. "
                 "Less than the cell to the right. Box 2.");
  assert_speech (&scene, 3, "Row 1, column 4: empty. Greater than the cell to the left. Box 2.");
  assert_speech (&scene, 14,
                 "Row 4, column 3: empty. Quadruple at the top right: 1, 4. "
                 "Sandwich in this row. Sum 5. Box 4.");
  assert_speech (&scene, 8,
                 "Row 3, column 1: empty. Little Killer 1, cell 1 of 2. "
                 "It goes on to row 4, column 2. Sum 7. Box 3.");
  assert_speech (&scene, 5, "Row 2, column 2: empty. Box 1.");
}

static void
test_marks_on_notes (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (4);
  SudokuLink link = { { 5, 2 }, { 0, 1 }, TRUE };
  SudokuScene scene;

  sudoku_scene_init (&scene, puzzle);
  scene.symbols = SUDOKU_SYMBOLS_SHAPES;
  scene.centre_notes[0] = sudoku_digit_bit (1);
  scene.note_colours[0][0] = 7;
  scene.ruled_out[0] = sudoku_digit_bit (4);
  scene.links = &link;
  scene.n_links = 1;
  assert_speech (&scene, 0,
                 "Row 1, column 1: empty. Centre notes: circle. Ruled out: star. "
                 "Note circle has colour 7. "
                 "Strong link from circle to the square in row 2, column 2. Box 1.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cell-speech/content", test_content);
  g_test_add_func ("/cell-speech/rules", test_rules);
  g_test_add_func ("/cell-speech/clues", test_clues);
  g_test_add_func ("/cell-speech/marks-on-notes", test_marks_on_notes);
  return g_test_run ();
}
