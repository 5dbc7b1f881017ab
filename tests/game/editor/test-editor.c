/* The editor's model. */
#include "sudoku-editor.h"
#include "sudoku-place.h"
#include "sudoku-test-puzzles.h"

static SudokuEditor *
blank_editor (SudokuVariant variant)
{
  SudokuPuzzle blank;

  sudoku_puzzle_init_for_mix (&blank, sudoku_mix_of (variant));
  return sudoku_editor_new (sudoku_draft_new (variant, &blank));
}

static guint
count_steps (SudokuEditor *editor)
{
  return sudoku_editor_get_draft (editor)->current;
}

static int
sum_at (SudokuEditor *editor, int cell)
{
  const SudokuPuzzle *puzzle = sudoku_editor_get_puzzle (editor);

  return puzzle->cage_of[cell] == SUDOKU_NO_CAGE ? -1 : puzzle->cage_sums[puzzle->cage_of[cell]];
}

static void
test_undo_every_kind (void)
{
  g_autoptr (SudokuEditor) editor = blank_editor (SUDOKU_VARIANT_CLASSIC);
  g_autoptr (SudokuPuzzle) blank = sudoku_puzzle_new (9);
  g_autoptr (SudokuPuzzle) edited = NULL;

  sudoku_editor_set_givens (editor, sudoku_test_run_of (0, 1), 5, FALSE);
  sudoku_editor_set_cage (editor, sudoku_test_run_of (1, 2), 9);
  sudoku_editor_paint_region (editor, sudoku_test_run_of (3, 1), 0, FALSE);
  sudoku_editor_set_parity (editor, sudoku_test_run_of (4, 3), SUDOKU_PARITY_ODD);
  sudoku_editor_set_switch (editor, SUDOKU_RULE_DIAGONALS, TRUE);
  sudoku_editor_set_title (editor, "Title");
  sudoku_editor_set_author (editor, "Author");
  g_assert_cmpuint (count_steps (editor), ==, 7);
  edited = sudoku_puzzle_copy (sudoku_editor_get_puzzle (editor));

  for (int i = 0; i < 8; i++)
    sudoku_editor_undo (editor);
  g_assert_true (sudoku_puzzle_equal (sudoku_editor_get_puzzle (editor), blank));
  g_assert_null (sudoku_editor_get_puzzle (editor)->title);

  for (int i = 0; i < 8; i++)
    sudoku_editor_redo (editor);
  g_assert_true (sudoku_puzzle_equal (sudoku_editor_get_puzzle (editor), edited));
  g_assert_cmpstr (sudoku_editor_get_puzzle (editor)->author, ==, "Author");
}

static void
test_only_changes_are_steps (void)
{
  g_autoptr (SudokuEditor) editor = blank_editor (SUDOKU_VARIANT_CLASSIC);

  sudoku_editor_set_givens (editor, sudoku_test_run_of (0, 1), 5, FALSE);
  sudoku_editor_undo (editor);
  sudoku_editor_erase_givens (editor, sudoku_test_run_of (0, 9), SUDOKU_SYMMETRY_NONE);
  sudoku_editor_set_cage (editor, SUDOKU_NO_CELLS, 5);
  sudoku_editor_set_title (editor, NULL);
  g_assert_false (sudoku_editor_can_undo (editor));
  g_assert_true (sudoku_editor_can_redo (editor));

  sudoku_editor_set_givens (editor, sudoku_test_run_of (1, 1), 6, FALSE);
  g_assert_false (sudoku_editor_can_redo (editor));
}

static void
test_two_digit_given (void)
{
  g_autoptr (SudokuEditor) editor = blank_editor (SUDOKU_VARIANT_12X12);
  SudokuCells cell = sudoku_test_run_of (0, 1);

  sudoku_editor_set_givens (editor, cell, 1, FALSE);
  sudoku_editor_set_givens (editor, cell, 12, TRUE);
  g_assert_cmpuint (count_steps (editor), ==, 1);

  /* Typed again over itself, it leaves no step. */
  sudoku_editor_set_givens (editor, cell, 1, FALSE);
  sudoku_editor_set_givens (editor, cell, 12, TRUE);
  g_assert_cmpuint (count_steps (editor), ==, 1);

  /* A 1 that was there already is not swallowed. */
  sudoku_editor_set_givens (editor, cell, 1, FALSE);
  sudoku_editor_set_givens (editor, cell, 1, FALSE);
  sudoku_editor_set_givens (editor, cell, 10, TRUE);
  sudoku_editor_undo (editor);
  g_assert_cmpint (sudoku_editor_get_puzzle (editor)->givens[0], ==, 1);
}

static void
test_title_is_one_step (void)
{
  g_autoptr (SudokuEditor) editor = blank_editor (SUDOKU_VARIANT_CLASSIC);

  sudoku_editor_set_title (editor, "A");
  sudoku_editor_set_title (editor, "A ");
  sudoku_editor_set_title (editor, "A <b>");
  g_assert_cmpuint (count_steps (editor), ==, 1);
  g_assert_cmpstr (sudoku_editor_get_puzzle (editor)->title, ==, "A <b>");
}

static void
test_symmetric_erase (void)
{
  g_autoptr (SudokuEditor) editor = blank_editor (SUDOKU_VARIANT_CLASSIC);

  sudoku_editor_set_givens (editor, sudoku_test_run_of (0, 81), 1, FALSE);
  g_assert_true (sudoku_editor_has_shown_full_grid (editor));
  sudoku_editor_erase_givens (editor, sudoku_test_run_of (1, 1), SUDOKU_SYMMETRY_ROTATIONAL);
  g_assert_cmpint (sudoku_editor_get_puzzle (editor)->givens[79], ==, 0);
  g_assert_cmpint (sudoku_puzzle_count_givens (sudoku_editor_get_puzzle (editor)), ==, 79);
  g_assert_true (sudoku_editor_has_shown_full_grid (editor));
}

/* Each possible sum is finished by its last key and no sooner, so typing needs no Enter. */
static void
test_every_sum (void)
{
  for (int n_cells = 1; n_cells <= 9; n_cells++)
    {
      int least;
      int most;

      sudoku_sum_range (9, n_cells, &least, &most);
      for (int sum = least; sum <= most; sum++)
        {
          g_autoptr (SudokuEditor) editor = blank_editor (SUDOKU_VARIANT_KILLER);
          SudokuCells cells = sudoku_test_run_of (0, n_cells);

          sudoku_editor_set_cage (editor, cells, 0);
          if (sum >= 10)
            g_assert_false (sudoku_editor_type_sum (editor, cells, sum / 10));
          g_assert_true (sudoku_editor_type_sum (editor, cells, sum % 10));
          g_assert_cmpint (sum_at (editor, 0), ==, sum);
          g_assert_cmpint (sudoku_puzzle_find_flaw (sudoku_editor_get_puzzle (editor), NULL), ==,
                           SUDOKU_FLAW_NONE);
          g_assert_cmpuint (count_steps (editor), ==, 1);
        }
    }
}

static void
test_impossible_sum (void)
{
  g_autoptr (SudokuEditor) editor = blank_editor (SUDOKU_VARIANT_KILLER);
  SudokuCells pair = sudoku_test_run_of (0, 2);

  g_assert_false (sudoku_editor_type_sum (editor, pair, 2));
  g_assert_false (sudoku_editor_type_sum (editor, pair, 0));
  g_assert_cmpint (sum_at (editor, 0), ==, 20);

  g_assert_true (sudoku_editor_type_sum (editor, pair, 9));
  g_assert_cmpint (sum_at (editor, 0), ==, 9);
}

static void
test_three_digit_sum (void)
{
  g_autoptr (SudokuPuzzle) blank = sudoku_puzzle_new (16);
  g_autoptr (SudokuEditor) editor
      = sudoku_editor_new (sudoku_draft_new (SUDOKU_VARIANT_CUSTOM, blank));

  g_assert_false (sudoku_editor_type_sum (editor, sudoku_test_run_of (0, 16), 1));
  g_assert_false (sudoku_editor_type_sum (editor, sudoku_test_run_of (0, 16), 3));
  g_assert_true (sudoku_editor_type_sum (editor, sudoku_test_run_of (0, 16), 6));
  g_assert_cmpint (sum_at (editor, 0), ==, 136);
}

static void
test_cage_selection (void)
{
  g_autoptr (SudokuEditor) editor = blank_editor (SUDOKU_VARIANT_KILLER);

  sudoku_editor_set_cage (editor, sudoku_test_run_of (0, 3), 12);
  sudoku_editor_end_step (editor);
  sudoku_editor_set_cage (editor, sudoku_test_run_of (3, 2), 0);
  g_assert_true (sudoku_cells_equal (sudoku_editor_cage_for (editor, sudoku_test_run_of (1, 1)),
                                     sudoku_test_run_of (0, 3)));
  g_assert_true (sudoku_cells_equal (sudoku_editor_cage_for (editor, sudoku_test_run_of (1, 2)),
                                     sudoku_test_run_of (1, 2)));
  g_assert_cmpint (sudoku_editor_next_cell_without_sum (editor, 80), ==, 3);

  sudoku_editor_remove_cages (editor, sudoku_test_run_of (2, 2));
  g_assert_cmpint (sudoku_editor_get_puzzle (editor)->n_cages, ==, 0);
}

static void
test_regions (void)
{
  g_autoptr (SudokuEditor) editor = blank_editor (SUDOKU_VARIANT_IRREGULAR);

  sudoku_editor_paint_region (editor, sudoku_test_run_of (0, 9), 0, FALSE);
  g_assert_cmpint (sudoku_editor_get_puzzle (editor)->regions[8], ==, 0);
  sudoku_editor_reset_regions (editor, sudoku_test_run_of (0, 9));
  g_assert_true (sudoku_puzzle_has_usual_boxes (sudoku_editor_get_puzzle (editor)));
}

static void
test_history_limit (void)
{
  g_autoptr (SudokuEditor) editor = blank_editor (SUDOKU_VARIANT_CLASSIC);

  for (int i = 0; i < SUDOKU_EDITOR_MAX_STEPS + 10; i++)
    sudoku_editor_set_givens (editor, sudoku_test_run_of (0, 1), 1 + i % 2, FALSE);
  g_assert_cmpuint (count_steps (editor), ==, SUDOKU_EDITOR_MAX_STEPS);
  g_assert_cmpint (sudoku_editor_get_puzzle (editor)->givens[0], ==, 2);
}

static void
test_cut_cage_loses_its_sum (void)
{
  g_autoptr (SudokuEditor) editor = blank_editor (SUDOKU_VARIANT_KILLER);

  sudoku_editor_set_cage (editor, sudoku_test_run_of (0, 3), 12);
  sudoku_editor_set_cage (editor, sudoku_test_run_of (5, 2), 9);
  sudoku_editor_end_step (editor);
  sudoku_editor_type_sum (editor, sudoku_test_run_of (2, 2), 7);
  g_assert_cmpint (sum_at (editor, 0), ==, 0);
  g_assert_cmpint (sum_at (editor, 2), ==, 7);
  g_assert_cmpint (sum_at (editor, 5), ==, 9);
  sudoku_editor_undo (editor);
  g_assert_cmpint (sum_at (editor, 0), ==, 12);
}

static const SudokuClue *
only_clue (SudokuEditor *editor)
{
  g_assert_cmpint (sudoku_puzzle_n_clues (sudoku_editor_get_puzzle (editor)), ==, 1);
  return sudoku_puzzle_clue (sudoku_editor_get_puzzle (editor), 0);
}

static void
test_line_is_one_step (void)
{
  static const int walk[] = { 1, 11, 40, 12, 11, 20 };
  g_autoptr (SudokuEditor) editor = blank_editor (SUDOKU_VARIANT_THERMO);
  SudokuClue line = { SUDOKU_RULE_THERMOMETER, .n_cells = 1 };

  for (gsize i = 0; i < G_N_ELEMENTS (walk); i++)
    if (sudoku_line_step (&line, 9, walk[i]))
      sudoku_editor_draw_line (editor, &line);
  g_assert_cmpmem (only_clue (editor)->cells, only_clue (editor)->n_cells, "\0\1\13\24", 4);
  g_assert_cmpuint (count_steps (editor), ==, 1);

  /* Drawn back to its start, it leaves nothing. */
  line.n_cells = 1;
  sudoku_editor_draw_line (editor, &line);
  g_assert_cmpuint (count_steps (editor), ==, 0);
}

static void
test_marks (void)
{
  g_autoptr (SudokuEditor) editor = blank_editor (SUDOKU_VARIANT_KROPKI);
  SudokuClue edge = sudoku_place_beside (SUDOKU_RULE_GREATER, 9, 10, SUDOKU_SIDE_TOP);

  sudoku_editor_toggle_mark (editor, &edge);
  g_assert_cmpint (only_clue (editor)->cells[0], ==, 10);
  sudoku_editor_toggle_mark (editor, &edge);
  g_assert_cmpint (only_clue (editor)->cells[0], ==, 1);
  sudoku_editor_toggle_mark (editor, &edge);

  /* One dot replaces the other, but a V stands beside it. */
  edge.rule = SUDOKU_RULE_WHITE_DOT;
  sudoku_editor_toggle_mark (editor, &edge);
  edge.rule = SUDOKU_RULE_BLACK_DOT;
  sudoku_editor_toggle_mark (editor, &edge);
  g_assert_cmpint (only_clue (editor)->rule, ==, SUDOKU_RULE_BLACK_DOT);
  edge.rule = SUDOKU_RULE_V;
  sudoku_editor_toggle_mark (editor, &edge);
  g_assert_cmpint (sudoku_puzzle_n_clues (sudoku_editor_get_puzzle (editor)), ==, 2);
}

static void
test_clue_numbers (void)
{
  g_autoptr (SudokuEditor) editor = blank_editor (SUDOKU_VARIANT_SANDWICH);
  SudokuClue row = sudoku_place_beside (SUDOKU_RULE_SANDWICH, 9, 10, SUDOKU_SIDE_LEFT);
  SudokuClue corner = sudoku_place_at_point (SUDOKU_RULE_QUADRUPLE, 9, 1.2, 0.9);

  for (int sum = 0; sum <= 35; sum++)
    {
      if (sum >= 10)
        sudoku_editor_type_clue_sum (editor, &row, sum / 10);
      sudoku_editor_type_clue_sum (editor, &row, sum % 10);
      sudoku_editor_end_step (editor);
      g_assert_cmpint (only_clue (editor)->sum, ==, sum);
    }
  g_assert_cmpuint (count_steps (editor), ==, 36);
  sudoku_editor_remove_clue (editor, 0);

  /* Typed again, the list starts afresh, even with the digit that it had. */
  sudoku_editor_type_clue_digit (editor, &corner, 4, FALSE);
  sudoku_editor_end_step (editor);
  sudoku_editor_type_clue_digit (editor, &corner, 4, FALSE);
  sudoku_editor_type_clue_digit (editor, &corner, 7, FALSE);
  g_assert_cmpmem (only_clue (editor)->digits, only_clue (editor)->n_digits, "\4\7", 2);
  g_assert_cmpmem (only_clue (editor)->cells, 4, "\0\1\11\12", 4);
}

/* It is sound, and pointing at where it is written finds it again. */
static void
check_place (SudokuClue place, int size)
{
  SudokuClue turned = sudoku_place_turn (&place, size);
  gboolean found = FALSE;
  double column;
  double row;

  sudoku_place_get_point (&place, size, &column, &row);
  for (int lean = -1; lean <= 1; lean += 2)
    {
      SudokuClue pointed
          = sudoku_place_at_point (place.rule, size, column + lean * 0.1, row + lean * 0.1);

      found |= sudoku_cells_equal (sudoku_clue_cell_set (&pointed), sudoku_clue_cell_set (&place));
    }
  g_assert_true (found);
  turned.n_digits = turned.digits[0] = 1;
  turned.sum
      = turned.n_cells == size && !sudoku_rule_info (place.rule)->slanted ? 0 : 2 * turned.n_cells;
  g_assert_cmpint (sudoku_clue_find_flaw (&turned, size), ==, SUDOKU_FLAW_NONE);
}

static void
test_every_place (void)
{
  SudokuRules rules = sudoku_rules_of_shape (SUDOKU_SHAPE_EDGE)
                      | sudoku_rules_of_shape (SUDOKU_SHAPE_CORNER)
                      | sudoku_rules_of_shape (SUDOKU_SHAPE_OUTSIDE);

  SUDOKU_FOR_EACH_RULE (rule, rules)
    for (int i = 0; i < 36 * SUDOKU_N_SIDES; i++)
      {
        SudokuClue place = sudoku_place_beside (rule, 6, i / SUDOKU_N_SIDES, i % SUDOKU_N_SIDES);

        if (place.n_cells == 0)
          {
            g_assert_cmpint (sudoku_rule_info (rule)->shape, ==, SUDOKU_SHAPE_EDGE);
            continue;
          }
        g_assert_nonnull (memchr (place.cells, i / SUDOKU_N_SIDES, place.n_cells));
        check_place (place, 6);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/editor/undo-every-kind", test_undo_every_kind);
  g_test_add_func ("/editor/only-changes-are-steps", test_only_changes_are_steps);
  g_test_add_func ("/editor/two-digit-given", test_two_digit_given);
  g_test_add_func ("/editor/title-is-one-step", test_title_is_one_step);
  g_test_add_func ("/editor/symmetric-erase", test_symmetric_erase);
  g_test_add_func ("/editor/every-sum", test_every_sum);
  g_test_add_func ("/editor/impossible-sum", test_impossible_sum);
  g_test_add_func ("/editor/three-digit-sum", test_three_digit_sum);
  g_test_add_func ("/editor/cage-selection", test_cage_selection);
  g_test_add_func ("/editor/regions", test_regions);
  g_test_add_func ("/editor/history-limit", test_history_limit);
  g_test_add_func ("/editor/cut-cage-loses-its-sum", test_cut_cage_loses_its_sum);
  g_test_add_func ("/editor/line-is-one-step", test_line_is_one_step);
  g_test_add_func ("/editor/marks", test_marks);
  g_test_add_func ("/editor/clue-numbers", test_clue_numbers);
  g_test_add_func ("/editor/every-place", test_every_place);
  return g_test_run ();
}
