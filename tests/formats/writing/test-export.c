/* Every export reads back as the same puzzle, or says why it can't hold it. */
#include "sudoku-clash.h"
#include "sudoku-export.h"
#include "sudoku-random.h"
#include "sudoku-test-puzzles.h"
#include "sudoku-test-reading.h"

enum
{
  RULE_DIAGONALS = 1 << 0,
  RULE_WINDOWS = 1 << 1,
  RULE_PARITY = 1 << 2,
  RULE_CAGES = 1 << 3,
  RULE_LOOSE_CAGES = 1 << 4, /* with gaps, without sums, or in pieces */
  RULE_OTHER_BOXES = 1 << 5,
  RULE_SCATTERED_REGIONS = 1 << 6,
  N_MIXES = 1 << 7
};

static void
check_exports (const SudokuPuzzle *puzzle, guint rules)
{
  static const guint beyond[SUDOKU_N_EXPORTS] = {
    [SUDOKU_EXPORT_LINE] = N_MIXES - 1,
    [SUDOKU_EXPORT_LINE0] = N_MIXES - 1,
    [SUDOKU_EXPORT_GRID] = N_MIXES - 1,
    [SUDOKU_EXPORT_SDK] = N_MIXES - 1,
    [SUDOKU_EXPORT_SOLO] = RULE_WINDOWS | RULE_PARITY | RULE_LOOSE_CAGES | RULE_SCATTERED_REGIONS,
  };

  for (SudokuExport format = 0; format < SUDOKU_N_EXPORTS; format++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *text = sudoku_export (puzzle, format, &error);
      g_autoptr (SudokuPuzzle) again = NULL;

      if ((rules & beyond[format]) != 0)
        {
          g_assert_error (error, SUDOKU_FORMAT_ERROR, SUDOKU_FORMAT_ERROR_CANNOT_HOLD);
          continue;
        }
      g_assert_no_error (error);
      again = sudoku_test_read_one (text);
      g_assert_true (sudoku_puzzle_equal (puzzle, again));
      if (format == SUDOKU_EXPORT_RECORD || format == SUDOKU_EXPORT_FPUZZLES)
        {
          g_assert_cmpstr (again->title, ==, puzzle->title);
          g_assert_cmpstr (again->author, ==, puzzle->author);
        }
    }
}

static void
test_variants (void)
{
  SUDOKU_FOR_EACH_VARIANT (variant, SUDOKU_FIRST_VARIANTS)
    for (guint64 seed = 0; seed < 4; seed++)
      {
        const SudokuVariantInfo *info = sudoku_variant_info (variant);
        g_autoptr (SudokuPuzzle) puzzle = sudoku_test_generate (variant, seed % 2, seed, NULL);

        check_exports (puzzle,
                       ((info->rules & SUDOKU_HAS (DIAGONALS)) != 0) * RULE_DIAGONALS
                           | ((info->rules & SUDOKU_HAS (WINDOWS)) != 0) * RULE_WINDOWS
                           | ((info->rules & SUDOKU_HAS (PARITY)) != 0) * RULE_PARITY
                           | ((info->rules & SUDOKU_HAS (CAGES)) != 0) * RULE_CAGES
                           | ((info->rules & SUDOKU_HAS (REGIONS)) != 0) * RULE_OTHER_BOXES);
      }
}

/* Runs along the rows, which cover the board. */
static void
add_cages (SudokuPuzzle *puzzle, SudokuRandom *random)
{
  int size = puzzle->size;

  for (int cell = 0; cell < size * size;)
    {
      int count = 1 + sudoku_random_below (random, size - cell % size);
      int sum = count * (count + 1) / 2 + sudoku_random_below (random, count * (size - count) + 1);
      SudokuCells cells = SUDOKU_NO_CELLS;

      for (; count > 0; count--)
        sudoku_cells_add (&cells, cell++);
      sudoku_puzzle_add_cage (puzzle, cells, sum);
    }
}

static void
loosen_cages (SudokuPuzzle *puzzle, int how)
{
  if (how == 0)
    puzzle->cage_sums[1] = 0;
  else if (how == 1)
    sudoku_puzzle_remove_cage (puzzle, 1);
  else
    {
      SudokuCells touching
          = sudoku_cells_or (sudoku_cells_of (0), sudoku_cells_of (puzzle->size + 1));

      sudoku_puzzle_remove_cage (puzzle, puzzle->cage_of[puzzle->size + 1]);
      sudoku_puzzle_remove_cage (puzzle, 0);
      sudoku_puzzle_add_cage (puzzle, touching, 5);
    }
}

static void
add_givens (SudokuPuzzle *puzzle, SudokuRandom *random)
{
  for (int tries = 0; tries < 2 * puzzle->size; tries++)
    {
      int cell = sudoku_random_below (random, sudoku_puzzle_n_cells (puzzle));
      g_autoptr (GArray) clashes = NULL;

      puzzle->givens[cell] = (guint8)(1 + sudoku_random_below (random, puzzle->size));
      clashes = sudoku_find_clashes (puzzle, puzzle->givens);
      if (clashes->len > 0)
        puzzle->givens[cell] = 0;
    }
}

static SudokuPuzzle *
make_mix (int size, guint rules, SudokuRandom *random)
{
  SudokuPuzzle *puzzle = sudoku_puzzle_new (size);
  int last = size * size - 1;
  int width;
  int height;

  sudoku_usual_box_shape (size, &width, &height);
  if (rules & RULE_OTHER_BOXES)
    sudoku_puzzle_set_boxes (puzzle, width == height ? size : height, width == height ? 1 : width);
  if (rules & RULE_SCATTERED_REGIONS)
    {
      puzzle->regions[0] = puzzle->regions[last];
      puzzle->regions[last] = 0;
    }
  puzzle->diagonals = (rules & RULE_DIAGONALS) != 0;
  puzzle->windows = (rules & RULE_WINDOWS) != 0;
  for (int cell = 0; (rules & RULE_PARITY) && cell <= last; cell += 3)
    puzzle->parity[cell] = (guint8)(SUDOKU_PARITY_EVEN + sudoku_random_below (random, 2));
  if (rules & (RULE_CAGES | RULE_LOOSE_CAGES))
    add_cages (puzzle, random);
  if (rules & RULE_LOOSE_CAGES)
    loosen_cages (puzzle, sudoku_random_below (random, 3));
  add_givens (puzzle, random);
  puzzle->title = g_strdup ("Größe <9> & \"数独\" 😀");
  puzzle->author = g_strdup ("A. N. Other");
  return puzzle;
}

static void
test_mixes (void)
{
  SudokuRandom random = { 1 };

  for (int size = SUDOKU_MIN_SIZE; size <= SUDOKU_MAX_SIZE; size++)
    for (guint rules = 0; rules < N_MIXES; rules++)
      {
        g_autoptr (SudokuPuzzle) puzzle = NULL;
        int width;
        int height;
        gboolean has_boxes = sudoku_usual_box_shape (size, &width, &height);

        if ((rules & RULE_WINDOWS) && width != height)
          continue;
        puzzle = make_mix (size, rules, &random);
        check_exports (puzzle, has_boxes ? rules : rules | RULE_OTHER_BOXES);
      }
}

static void
test_empty_boards (void)
{
  static const int sizes[] = { 4, 6, 8, 9, 10, 12, 14, 15, 16 };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (sizes[i]);

      check_exports (puzzle, 0);
    }
}

static void
test_written_forms (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_test_read_one (TINY);
  g_autofree char *grid = sudoku_export (puzzle, SUDOKU_EXPORT_GRID, NULL);
  g_autofree char *zeros = sudoku_export (puzzle, SUDOKU_EXPORT_LINE0, NULL);
  g_autofree char *rows = sudoku_export (puzzle, SUDOKU_EXPORT_SDK, NULL);
  g_autofree char *solo = sudoku_export (puzzle, SUDOKU_EXPORT_SOLO, NULL);

  g_assert_cmpstr (grid, ==, "1 . | . 4\n. 4 | . .\n----+----\n. . | 2 .\n2 . | . 3");
  g_assert_cmpstr (zeros, ==, "1004040000202003");
  g_assert_cmpstr (rows, ==, "1..4\n.4..\n..2.\n2..3");
  g_assert_cmpstr (solo, ==, "2x2:1b4a4d2a2b3");
}

static void
test_solo_caveat (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_test_read_one ("2x2k:p,__a_____acaaaaa,9_3_7c7b8a6d");

  g_assert_null (sudoku_export_caveat (puzzle, SUDOKU_EXPORT_SOLO));
  sudoku_puzzle_add_cage (puzzle, sudoku_cells_of (0), 4);
  g_assert_nonnull (strstr (sudoku_export_caveat (puzzle, SUDOKU_EXPORT_SOLO), "one cell"));
  g_assert_null (sudoku_export_caveat (puzzle, SUDOKU_EXPORT_FPUZZLES));
}

static void
test_flaw_is_refused (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);

  puzzle->regions[0] = 1;
  for (SudokuExport format = 0; format < SUDOKU_N_EXPORTS; format++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (sudoku_export (puzzle, format, &error));
      g_assert_cmpstr (error->message, ==, "Region 1 has 8 cells, but needs 9.");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export/variants", test_variants);
  g_test_add_func ("/export/mixes", test_mixes);
  g_test_add_func ("/export/empty-boards", test_empty_boards);
  g_test_add_func ("/export/written-forms", test_written_forms);
  g_test_add_func ("/export/solo-caveat", test_solo_caveat);
  g_test_add_func ("/export/flaw-is-refused", test_flaw_is_refused);
  return g_test_run ();
}
