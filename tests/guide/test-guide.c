#include <locale.h>
#include <string.h>

#include "sudoku-clash.h"
#include "sudoku-guide.h"
#include "sudoku-random.h"
#include "sudoku-solver.h"

#define N_SEEDS 3

static void
assert_plain (const char *text)
{
  g_assert_cmpstr (text, !=, "");
  if (g_regex_match_simple ("candidate|naked|hidden|single|\\bunit|peer|r\\dc\\d|%|\\(null", text,
                            G_REGEX_CASELESS, 0))
    g_error ("jargon in “%s”", text);
}

static SudokuSolutions
solve (SudokuGuide *guide)
{
  SudokuSolutions solutions;
  SudokuScene scene;

  sudoku_guide_get_scene (guide, &scene);
  g_assert_cmpint (sudoku_solve (scene.puzzle, NULL, &solutions), ==, SUDOKU_OUTCOME_DONE);
  g_assert_cmpint (solutions.count, ==, 1);
  return solutions;
}

static gboolean
has_digit (const SudokuScene *scene, int cell, int digit, SudokuUnitKind kind)
{
  SudokuUnit unit = { kind, sudoku_puzzle_unit_at (scene->puzzle, kind, cell) };

  SUDOKU_FOR_EACH_CELL (other, sudoku_puzzle_unit_cells (scene->puzzle, unit))
    if (other != cell && scene->values[other] == digit)
      return TRUE;
  return FALSE;
}

/* Enters a wrong digit, and holds the reply against the board. Returns whether it was the guide's
 * own rule that refused it. */
static gboolean
slip (SudokuGuide *guide, SudokuRule rule, int cell, int digit)
{
  g_autoptr (GArray) clashes = NULL;
  const char *reply;
  SudokuScene scene;
  gboolean in_row;
  gboolean in_column;
  gboolean in_box;

  sudoku_guide_enter (guide, cell, digit);
  sudoku_guide_get_scene (guide, &scene);
  reply = sudoku_guide_get_reply (guide);
  clashes = sudoku_find_clashes (scene.puzzle, scene.values);
  in_row = has_digit (&scene, cell, digit, SUDOKU_UNIT_ROW);
  in_column = !in_row && has_digit (&scene, cell, digit, SUDOKU_UNIT_COLUMN);
  in_box = !in_row && !in_column && rule != SUDOKU_RULE_REGIONS
           && has_digit (&scene, cell, digit, SUDOKU_UNIT_REGION);

  g_assert_cmpint (sudoku_guide_get_answer (guide), ==, SUDOKU_ANSWER_WRONG);
  g_assert_true (sudoku_cells_equal (scene.mistakes, sudoku_cells_of (cell)));
  assert_plain (reply);
  g_assert_nonnull (strchr (reply, '0' + digit));
  g_assert_cmpint (strstr (reply, "in this row") != NULL, ==, in_row);
  g_assert_cmpint (strstr (reply, "in this column") != NULL, ==, in_column);
  g_assert_cmpint (strstr (reply, "in this box") != NULL, ==, in_box);
  g_assert_cmpint (strstr (reply, "breaks no rule yet") != NULL, ==, clashes->len == 0);
  if (strstr (reply, "already") != NULL)
    {
      g_assert_true (sudoku_cells_any (scene.marked));
      SUDOKU_FOR_EACH_CELL (other, scene.marked)
        g_assert_cmpint (scene.values[other], ==, digit);
    }
  if (cell == sudoku_guide_get_cell (guide))
    g_assert_cmpuint (clashes->len, >, 0);
  if (in_row || in_column || in_box || clashes->len == 0)
    return FALSE;
  g_test_message ("  %s", reply);
  return TRUE;
}

/* Tries every wrong digit, and then the right one. Returns whether the move took the rule. */
static gboolean
play_cell (SudokuGuide *guide, SudokuRule rule, int size, int cell, int right)
{
  double progress = sudoku_guide_get_progress (guide);
  gboolean took_rule = FALSE;

  assert_plain (sudoku_guide_get_task (guide));
  for (int digit = 1; digit <= size; digit++)
    if (digit != right)
      took_rule |= slip (guide, rule, cell, digit);
  g_assert_cmpfloat (sudoku_guide_get_progress (guide), ==, progress);
  sudoku_guide_enter (guide, cell, right);
  g_assert_cmpint (sudoku_guide_get_answer (guide), ==, SUDOKU_ANSWER_RIGHT);
  g_assert_cmpfloat (sudoku_guide_get_progress (guide), >, progress);
  return took_rule;
}

static int
size_of (SudokuRule rule, SudokuRules company)
{
  return rule == SUDOKU_RULE_X || rule == SUDOKU_RULE_ENTROPIC || rule == SUDOKU_RULE_ANTI_KING
                 || rule == SUDOKU_RULE_QUADRUPLE
                 || (rule == SUDOKU_RULE_ALL_WHITE_DOTS && company == 0)
             ? 6
             : 4;
}

static void
follow_rule_guide (SudokuRule rule, SudokuRules company, guint64 seed)
{
  g_autoptr (SudokuGuide) guide = sudoku_guide_new (rule, company, seed);
  SudokuSolutions solutions = solve (guide);
  int n_moves = 0;
  int n_by_rule = 0;
  SudokuScene scene;

  sudoku_guide_get_scene (guide, &scene);
  g_assert_cmpint (scene.puzzle->size, ==, size_of (rule, company));
  g_assert_cmpuint (sudoku_puzzle_rule_set (scene.puzzle) & ~sudoku_guide_topic (rule)->marks, ==,
                    SUDOKU_RULE_BIT (rule));
  assert_plain (sudoku_guide_get_rule (guide));
  for (; !sudoku_guide_is_done (guide); n_moves++)
    {
      int cell = sudoku_guide_get_cell (guide);

      g_assert_cmpint (cell, >=, 0);
      n_by_rule += play_cell (guide, rule, scene.puzzle->size, cell, solutions.first[cell]);
      g_assert_cmpint (n_by_rule, >, 0);
    }
  g_test_message ("%d of %d moves by the rule", n_by_rule, n_moves);
  g_assert_cmpint (n_moves, <=, 7);
  g_assert_cmpint (n_by_rule, >=, 2);
}

static void
test_rule (gconstpointer data)
{
  for (guint64 seed = 1; seed <= N_SEEDS; seed++)
    follow_rule_guide (GPOINTER_TO_INT (data), seed == 2 ? 0 : SUDOKU_ALL_RULES, seed);
}

/* The open cell of the highlighted box that none of the marked digits reaches. */
static int
find_place (SudokuGuide *guide)
{
  SudokuScene scene;
  SudokuCells places;

  sudoku_guide_get_scene (guide, &scene);
  places = sudoku_scene_lit_cells (&scene);
  g_assert_cmpint (sudoku_cells_count (places), >, 1);
  SUDOKU_FOR_EACH_CELL (cell, scene.peers)
    if (scene.values[cell] != 0
        || sudoku_cells_overlap (scene.marked, sudoku_puzzle_peers (scene.puzzle, cell)))
      sudoku_cells_remove (&places, cell);
  g_assert_true (sudoku_cells_is_one (places));
  return sudoku_cells_first (places);
}

static void
test_first_guide (void)
{
  static const char *const lessons[]
      = { "highlighted row", "Columns", "boxes", "both ways", "box needs" };

  for (guint64 seed = 1; seed <= N_SEEDS; seed++)
    {
      g_autoptr (SudokuGuide) guide = sudoku_guide_new (SUDOKU_GUIDE_BASICS, 0, seed);
      SudokuSolutions solutions = solve (guide);

      for (guint i = 0; i < G_N_ELEMENTS (lessons); i++)
        {
          int cell = sudoku_guide_get_cell (guide);

          g_assert_nonnull (strstr (sudoku_guide_get_task (guide), lessons[i]));
          g_assert_cmpint (cell < 0, ==, i + 1 == G_N_ELEMENTS (lessons));
          cell = cell < 0 ? find_place (guide) : cell;
          play_cell (guide, SUDOKU_GUIDE_BASICS, 4, cell, solutions.first[cell]);
        }
      g_assert_nonnull (strstr (sudoku_guide_get_task (guide), "The rest is yours"));
      g_assert_cmpint (sudoku_guide_get_cell (guide), ==, -1);
    }
}

/* A player who ignores the tasks is still answered truly, and always has a task. */
static void
test_any_order (void)
{
  SudokuRandom random = { 1 };

  for (SudokuRule rule = 0; rule <= SUDOKU_GUIDE_BASICS; rule++)
    {
      g_autoptr (SudokuGuide) guide = sudoku_guide_new (rule, SUDOKU_ALL_RULES, 1);
      SudokuSolutions solutions = solve (guide);
      guint8 order[SUDOKU_MAX_CELLS];
      SudokuScene scene;

      sudoku_guide_get_scene (guide, &scene);
      sudoku_random_order (&random, order, sudoku_puzzle_n_cells (scene.puzzle));
      for (int i = 0; i < sudoku_puzzle_n_cells (scene.puzzle); i++)
        if (scene.values[order[i]] == 0)
          {
            g_assert_true (rule == SUDOKU_GUIDE_BASICS || sudoku_guide_get_cell (guide) >= 0);
            play_cell (guide, rule, scene.puzzle->size, order[i], solutions.first[order[i]]);
          }
      g_assert_true (sudoku_guide_is_done (guide));
      assert_plain (sudoku_guide_get_task (guide));
    }
}

static void
test_entries_that_are_no_move (void)
{
  g_autoptr (SudokuGuide) guide = sudoku_guide_new (SUDOKU_GUIDE_BASICS, 0, 1);
  int cell = sudoku_guide_get_cell (guide);
  int wrong = solve (guide).first[cell] % 4 + 1;
  SudokuScene before;
  SudokuScene after;

  sudoku_guide_get_scene (guide, &before);
  sudoku_guide_enter (guide, cell, wrong);
  sudoku_guide_enter (guide, cell, 0);
  g_assert_cmpstr (sudoku_guide_get_reply (guide), ==, "");
  sudoku_guide_enter (guide, -1, 1);
  g_assert_cmpstr (sudoku_guide_get_reply (guide), ==, "Select an empty cell first.");
  sudoku_guide_enter (guide, cell ^ 1, 1);
  g_assert_cmpstr (sudoku_guide_get_reply (guide), ==, "Select an empty cell first.");
  sudoku_guide_get_scene (guide, &after);
  g_assert_cmpmem (before.values, sizeof before.values, after.values, sizeof after.values);
  g_assert_false (sudoku_cells_any (after.mistakes));
}

static void
test_title_follows_the_game (void)
{
  g_assert_cmpstr (sudoku_guide_title (SUDOKU_RULE_ALL_WHITE_DOTS, 0), ==, "Non-Consecutive");
  g_assert_cmpstr (sudoku_guide_title (SUDOKU_RULE_ALL_WHITE_DOTS, SUDOKU_HAS (WHITE_DOT)), !=,
                   "Non-Consecutive");
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/guide/first", test_first_guide);
  for (SudokuRule rule = 0; rule < SUDOKU_N_RULES; rule++)
    {
      g_autofree char *path = g_strconcat ("/guide/rule/", sudoku_rule_id (rule), NULL);

      g_test_add_data_func (path, GINT_TO_POINTER (rule), test_rule);
    }
  g_test_add_func ("/guide/any-order", test_any_order);
  g_test_add_func ("/guide/entries-that-are-no-move", test_entries_that_are_no_move);
  g_test_add_func ("/guide/title-follows-the-game", test_title_follows_the_game);
  return g_test_run ();
}
