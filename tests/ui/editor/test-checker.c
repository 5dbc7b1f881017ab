/* The live verdict, its insights, and the searches that change a draft. */
#include "sudoku-test-puzzles.h"
#include "sudoku-test-ui.h"
#include "verdict/sudoku-checker.h"
#include "verdict/sudoku-finisher.h"

typedef struct
{
  SudokuEditor *editor;
  SudokuChecker *checker;
  SudokuFinisher *finisher;
} Desk;

static void
desk_clear (Desk *desk)
{
  g_clear_object (&desk->checker);
  g_clear_object (&desk->finisher);
  g_clear_object (&desk->editor);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Desk, desk_clear)

/* Takes @taken. */
static Desk
open_desk (SudokuPuzzle *taken)
{
  g_autoptr (SudokuPuzzle) puzzle = taken;
  Desk desk = { sudoku_editor_new (sudoku_draft_new (sudoku_puzzle_variant (puzzle), puzzle)) };

  desk.checker = sudoku_checker_new (desk.editor);
  desk.finisher = sudoku_finisher_new (desk.editor);
  sudoku_checker_start (desk.checker, SUDOKU_NOTATION_NUMBERS);
  return desk;
}

static const SudokuVerdict *
expect (const Desk *desk, SudokuVerdictKind kind)
{
  SUDOKU_TEST_WAIT_UNTIL (sudoku_checker_is_settled (desk->checker)
                          && !sudoku_finisher_is_busy (desk->finisher));
  g_assert_cmpint (sudoku_checker_get_verdict (desk->checker)->kind, ==, kind);
  return sudoku_checker_get_verdict (desk->checker);
}

static void
put (const Desk *desk, int cell, int digit)
{
  sudoku_editor_set_givens (desk->editor, sudoku_cells_of (cell), digit, FALSE);
}

static SudokuCells
pair (int one, int other)
{
  return sudoku_cells_or (sudoku_cells_of (one), sudoku_cells_of (other));
}

static void
test_clash (void)
{
  g_auto (Desk) desk = open_desk (sudoku_puzzle_new (9));
  const SudokuVerdict *verdict;

  expect (&desk, SUDOKU_VERDICT_EMPTY);
  put (&desk, 9, 7);
  put (&desk, 17, 7);
  verdict = expect (&desk, SUDOKU_VERDICT_NONE);
  g_assert_true (sudoku_cells_equal (verdict->at_fault, pair (9, 17)));
  g_assert_true (g_regex_match_simple ("[Rr]ow 2", verdict->detail, 0, 0));

  /* The search begun after the first 7 must not overrule it. */
  sudoku_test_await_workers ();
  expect (&desk, SUDOKU_VERDICT_NONE);
}

static void
test_blocked_cell (void)
{
  g_auto (Desk) desk = open_desk (sudoku_puzzle_new (4));

  put (&desk, 1, 1);
  put (&desk, 2, 2);
  put (&desk, 3, 3);
  put (&desk, 8, 4);
  g_assert_cmpstr (expect (&desk, SUDOKU_VERDICT_NONE)->detail, ==, "No digit fits in r1c1.");
}

static void
test_hidden_contradiction (void)
{
  g_auto (Desk) desk = open_desk (sudoku_puzzle_new (9));

  sudoku_editor_set_cage (desk.editor, pair (0, 1), 3);
  sudoku_editor_set_cage (desk.editor, pair (4, 5), 4);
  g_assert_true (sudoku_cells_overlap (expect (&desk, SUDOKU_VERDICT_NONE)->at_fault,
                                       sudoku_test_run_of (0, 9)));
}

static void
test_flaws (void)
{
  g_auto (Desk) desk = open_desk (sudoku_puzzle_new (9));

  sudoku_editor_set_cage (desk.editor, pair (0, 1), 18);
  g_assert_true (sudoku_cells_equal (expect (&desk, SUDOKU_VERDICT_FLAWED)->at_fault, pair (0, 1)));
  sudoku_editor_undo (desk.editor);
  sudoku_editor_paint_region (desk.editor, sudoku_cells_of (3), 0, FALSE);
  g_assert_cmpstr (expect (&desk, SUDOKU_VERDICT_FLAWED)->heading, ==, "Unfinished Regions");
}

static void
test_mistyped_sum (void)
{
  g_auto (Desk) desk = open_desk (sudoku_puzzle_new (4));

  for (int cell = 0; cell < 16; cell += 2)
    sudoku_editor_set_cage (desk.editor, pair (cell, cell + 1), cell == 6 ? 7 : 5);
  g_assert_cmpstr (expect (&desk, SUDOKU_VERDICT_NONE)->detail, ==,
                   "The cages add up to 42, but a full grid makes 40.");
}

static void
test_half_typed_sum (void)
{
  g_auto (Desk) desk = open_desk (sudoku_puzzle_new (9));

  sudoku_editor_type_sum (desk.editor, pair (0, 1), 1);
  g_assert_cmpint (sudoku_checker_get_verdict (desk.checker)->kind, ==, SUDOKU_VERDICT_EMPTY);
  expect (&desk, SUDOKU_VERDICT_FLAWED);
}

static void
test_insights_follow_edits (void)
{
  g_auto (Desk) desk = open_desk (sudoku_puzzle_new (4));

  sudoku_checker_want (desk.checker, SUDOKU_INSIGHT_CANDIDATES);
  sudoku_editor_set_cage (desk.editor, pair (0, 1), 3);
  sudoku_test_await_workers ();
  g_assert_cmphex (sudoku_checker_get_insight (desk.checker)->candidates[2], ==, 0xc);

  sudoku_checker_want (desk.checker, SUDOKU_INSIGHT_PATH);
  sudoku_test_await_workers ();
  g_assert_cmpuint (sudoku_checker_get_insight (desk.checker)->path->len, >, 0);
  put (&desk, 2, 1);
  expect (&desk, SUDOKU_VERDICT_NONE);
  g_assert_null (sudoku_checker_get_insight (desk.checker));
}

static void
test_several (void)
{
  g_auto (Desk) open = open_desk (sudoku_puzzle_new (9));
  g_auto (Desk) desk = open_desk (sudoku_puzzle_new (4));
  const SudokuVerdict *verdict;

  put (&desk, 0, 1);
  put (&open, 0, 1);
  g_assert_cmpstr (expect (&open, SUDOKU_VERDICT_SEVERAL)->heading, ==, "1000 Solutions or More");
  verdict = expect (&desk, SUDOKU_VERDICT_SEVERAL);
  g_assert_cmpstr (verdict->heading, ==, "72 Solutions");
  g_assert_cmpint (sudoku_cells_count (verdict->differing), >=, 4);
  SUDOKU_FOR_EACH_CELL (cell, verdict->differing)
    g_assert_cmpint (verdict->grade.solutions.first[cell], !=,
                     verdict->grade.solutions.second[cell]);
}

static void
test_design (gconstpointer variant)
{
  g_auto (Desk) desk
      = open_desk (sudoku_generate_full (sudoku_mix_of (GPOINTER_TO_INT (variant)), 1, NULL));
  const SudokuVerdict *verdict;
  const SudokuPuzzle *puzzle;
  SudokuCells givens = SUDOKU_NO_CELLS;

  expect (&desk, SUDOKU_VERDICT_FULL);
  sudoku_finisher_start (desk.finisher, (SudokuDesign){ SUDOKU_DESIGN_SPARE_GIVENS });
  verdict = expect (&desk, SUDOKU_VERDICT_UNIQUE);
  g_assert_true (g_str_has_suffix (verdict->heading, sudoku_level_name (verdict->grade.level)));
  g_assert_cmpuint (sudoku_editor_get_draft (desk.editor)->current, ==, 1);

  puzzle = sudoku_editor_get_puzzle (desk.editor);
  for (int cell = 0, last = sudoku_puzzle_n_cells (puzzle) - 1; cell <= last; cell++)
    {
      g_assert_cmpint (puzzle->givens[cell] == 0, ==, puzzle->givens[last - cell] == 0);
      if (puzzle->givens[cell] != 0)
        sudoku_cells_add (&givens, cell);
    }
  if (!sudoku_cells_any (givens))
    return;

  sudoku_editor_erase_givens (desk.editor, sudoku_cells_of (sudoku_cells_first (givens)),
                              SUDOKU_SYMMETRY_ROTATIONAL);
  expect (&desk, SUDOKU_VERDICT_SEVERAL);
  sudoku_finisher_start (desk.finisher, (SudokuDesign){ SUDOKU_DESIGN_MAKE_UNIQUE });
  expect (&desk, SUDOKU_VERDICT_UNIQUE);
}

static void
test_edit_overrules_design (void)
{
  g_auto (Desk) desk = open_desk (sudoku_puzzle_new (9));

  sudoku_finisher_start (desk.finisher, (SudokuDesign){ SUDOKU_DESIGN_MAKE_UNIQUE });
  put (&desk, 0, 1);
  expect (&desk, SUDOKU_VERDICT_SEVERAL);
  sudoku_test_await_workers ();
  g_assert_cmpint (sudoku_puzzle_count_givens (sudoku_editor_get_puzzle (desk.editor)), ==, 1);

  /* Nor does a search outlive Cancel, or its finisher. */
  sudoku_finisher_start (desk.finisher, (SudokuDesign){ SUDOKU_DESIGN_COMPLETE_GRID });
  sudoku_finisher_cancel (desk.finisher);
  sudoku_test_await_workers ();
  sudoku_finisher_start (desk.finisher, (SudokuDesign){ SUDOKU_DESIGN_MAKE_UNIQUE });
  g_clear_object (&desk.finisher);
  sudoku_test_await_workers ();
  g_assert_cmpint (sudoku_puzzle_count_givens (sudoku_editor_get_puzzle (desk.editor)), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/checker/clash", test_clash);
  g_test_add_func ("/checker/blocked-cell", test_blocked_cell);
  g_test_add_func ("/checker/hidden-contradiction", test_hidden_contradiction);
  g_test_add_func ("/checker/flaws", test_flaws);
  g_test_add_func ("/checker/mistyped-sum", test_mistyped_sum);
  g_test_add_func ("/checker/half-typed-sum", test_half_typed_sum);
  g_test_add_func ("/checker/insights-follow-edits", test_insights_follow_edits);
  g_test_add_func ("/checker/several", test_several);
  g_test_add_func ("/checker/edit-overrules-design", test_edit_overrules_design);
  SUDOKU_FOR_EACH_VARIANT (variant,
                           SUDOKU_VARIANTS (SUDOKU_VARIANT_CLASSIC, SUDOKU_VARIANT_KILLER,
                                            SUDOKU_VARIANT_IRREGULAR, SUDOKU_VARIANT_THERMO))
    {
      g_autofree char *path = g_strconcat ("/checker/design/", sudoku_variant_id (variant), NULL);

      g_test_add_data_func (path, GINT_TO_POINTER (variant), test_design);
    }
  return g_test_run ();
}
