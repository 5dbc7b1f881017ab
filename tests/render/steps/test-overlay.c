/* What a step points out, for every step of real solves. */
#include "sudoku-clash.h"
#include "sudoku-clue-painting.h"
#include "sudoku-ideas.h"
#include "sudoku-overlay.h"
#include "sudoku-painter.h"
#include "sudoku-position.h"
#include "sudoku-step-text.h"
#include "sudoku-test-puzzles.h"
#include "sudoku-test-steps.h"

static void
assert_shows_reason (const SudokuScene *scene)
{
  const SudokuStep *step = scene->step;
  SudokuOverlay overlay;

  sudoku_overlay_init (&overlay, scene);
  g_assert_cmpint (overlay.placement.digit != 0, ==, step->placements->len > 0);
  for (guint i = 0; i < step->eliminations->len; i++)
    {
      SudokuCandidate gone = g_array_index (step->eliminations, SudokuCandidate, i);

      g_assert_true (sudoku_cells_has (&overlay.shown, gone.cell));
      g_assert_true (sudoku_digits_has (overlay.struck[gone.cell], gone.digit));
    }
  for (guint i = 1, number = 0; i < step->turns->len; i++)
    {
      const SudokuTurn *turn = &g_array_index (step->turns, SudokuTurn, i);
      SudokuCandidate forced = sudoku_turn_placement (turn);

      if (sudoku_turn_is_split (turn) || turn->kind == SUDOKU_TURN_DEAD_END)
        {
          g_assert_true (sudoku_cells_equal (overlay.dead_end, turn->cells));
          break;
        }
      if (forced.digit == 0)
        continue;
      g_assert_cmpint (overlay.forced[forced.cell], ==, forced.digit);
      g_assert_cmpuint (overlay.forced_line[forced.cell], ==, ++number);
    }
  for (guint i = 0; i < step->links->len; i++)
    {
      const SudokuLink *link = &g_array_index (step->links, SudokuLink, i);
      int cell = link->to.cell;

      g_assert_true (sudoku_cells_has (&overlay.shown, link->from.cell));
      g_assert_true (sudoku_cells_has (&overlay.shown, cell));
      g_assert_true (
          sudoku_digits_has (overlay.pattern[cell] | overlay.other_pattern[cell], link->to.digit));
    }
  SUDOKU_FOR_EACH_CELL (cell, overlay.witnesses)
    g_assert_cmpint (scene->values[cell], !=, 0);
}

static void
assert_gives_nothing_away (const SudokuScene *scene)
{
  SudokuOverlay overlay;

  sudoku_overlay_init (&overlay, scene);
  g_assert_true (sudoku_cells_any (sudoku_cells_or (overlay.area, overlay.shown))
                 || overlay.digit != 0 || scene->step->technique == SUDOKU_TECHNIQUE_REVEAL);
  g_assert_cmpint (overlay.placement.digit, ==, 0);
  g_assert_null (sudoku_overlay_arithmetic (&overlay, scene));
  for (int cell = 0; cell < SUDOKU_MAX_CELLS; cell++)
    g_assert_cmpint (overlay.struck[cell] | overlay.pattern[cell] | overlay.other_pattern[cell]
                         | overlay.forced[cell],
                     ==, 0);
}

/* After each line, the picture has all that the words speak of, and no conclusion that they lack.
 */
static void
assert_follows_words (SudokuScene scene, const SudokuPosition *position)
{
  g_autoptr (SudokuExplanation) words
      = sudoku_step_explain (scene.step, position, SUDOKU_NOTATION_NUMBERS);
  const SudokuFocus *focus = &scene.focus;
  SudokuOverlay overlay = { 0 };

  scene.has_focus = TRUE;
  for (int n_lines = 1; n_lines <= words->n_lines; n_lines++)
    {
      sudoku_explanation_focus (words, n_lines, &scene.focus);
      sudoku_overlay_init (&overlay, &scene);
      g_assert_true (sudoku_cells_within (focus->notes, overlay.shown));
      g_assert_true (sudoku_cells_within (focus->unmarked, overlay.unmarked));
      SUDOKU_FOR_EACH_CELL (cell, focus->witnesses)
        g_assert_cmpint (sudoku_cells_has (&overlay.witnesses, cell), ==, scene.values[cell] != 0);
      g_assert_cmphex (overlay.regions, ==, focus->regions);
      if (focus->concluded)
        continue;
      g_assert_cmpint (overlay.placement.digit, ==, 0);
      g_assert_cmpint (overlay.n_links, ==, focus->n_links);
      g_assert_cmpmem (overlay.struck, sizeof overlay.struck, focus->struck, sizeof focus->struck);
    }
  assert_shows_reason (&scene);
  if (scene.step->part != SUDOKU_NO_PART && scene.step->technique < SUDOKU_TECHNIQUE_X_WING)
    g_assert_cmpint (overlay.clues[0], ==, scene.step->clue + 1);
}

static void
assert_paints (SudokuPainter *painter, const SudokuScene *scene)
{
  SudokuGeometry geometry = sudoku_geometry_fit (scene, 300, 300, 1);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 300, 300);
  cairo_t *cr = cairo_create (image);

  sudoku_painter_draw (painter, cr, scene, sudoku_palette_get (SUDOKU_PALETTE_LIGHT), &geometry);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
}

static void
check_solve (SudokuPainter *painter, const SudokuPuzzle *puzzle, const guint8 *solution)
{
  g_autoptr (SudokuPosition) position = sudoku_position_new (puzzle, solution);
  g_autoptr (GPtrArray) steps = sudoku_position_solve (position, SUDOKU_STEPS_ASSUME_UNIQUE, NULL);
  SudokuScene scene;

  sudoku_scene_init (&scene, puzzle);
  scene.coordinates = TRUE;
  g_assert_cmpuint (steps->len, >, 0);
  for (guint i = 0; i < steps->len; i++)
    {
      sudoku_scene_set_values (&scene, sudoku_position_get_values (position));
      sudoku_scene_set_candidates (&scene, sudoku_position_get_candidates (position));
      scene.step = g_ptr_array_index (steps, i);
      scene.step_view = SUDOKU_STEP_VIEW_WHERE;
      assert_gives_nothing_away (&scene);
      scene.step_view = SUDOKU_STEP_VIEW_WHY;
      assert_shows_reason (&scene);
      assert_follows_words (scene, position);
      assert_paints (painter, &scene);
      sudoku_position_apply (position, scene.step);
    }
}

static void
test_every_step (void)
{
  g_autoptr (SudokuPainter) painter = sudoku_painter_new (NULL);
  g_autoptr (SudokuPuzzle) empty = sudoku_puzzle_new (4);
  g_autoptr (SudokuPuzzle) extreme = sudoku_test_puzzle_from_record (
      "{\"variant\":\"x\",\"givens\":\".14.....2...5.2..1........53.2....7........9.....2...4"
      "4....3..9.........6..8.....\"}");
  SudokuGrade grade;

  SUDOKU_FOR_EACH_VARIANT (variant, SUDOKU_FIRST_VARIANTS)
    for (SudokuLevel level = SUDOKU_LEVEL_MEDIUM; level <= SUDOKU_LEVEL_EXPERT; level++)
      {
        g_autoptr (SudokuPuzzle) puzzle = sudoku_test_generate (variant, level, 1, &grade);

        check_solve (painter, puzzle, grade.solutions.first);
      }
  g_assert_cmpint (sudoku_grade (extreme, SUDOKU_GRADE_FULL, NULL, &grade), ==,
                   SUDOKU_OUTCOME_DONE);
  g_assert_cmpint (grade.technique_counts[SUDOKU_TECHNIQUE_FORCING_CHAIN], >, 0);
  check_solve (painter, extreme, grade.solutions.first);
  /* Here digits have to be revealed. */
  sudoku_solve (empty, NULL, &grade.solutions);
  check_solve (painter, empty, grade.solutions.first);
}

/* Each line of the words is one turn, and the digit that it forces bears its number. */
static void
assert_follows_turns (SudokuScene scene, const SudokuPosition *position)
{
  g_autoptr (SudokuExplanation) words
      = sudoku_step_explain (scene.step, position, SUDOKU_NOTATION_NUMBERS);
  SudokuOverlay at_split = { 0 };
  SudokuOverlay overlay;

  scene.has_focus = TRUE;
  for (int i = 1; i < (int)scene.step->turns->len; i++)
    {
      const SudokuTurn *turn = &g_array_index (scene.step->turns, SudokuTurn, i);
      SudokuCandidate forced = sudoku_turn_placement (turn);
      g_autofree char *tag = NULL;

      sudoku_explanation_focus (words, i + 1, &scene.focus);
      sudoku_overlay_init (&overlay, &scene);
      if (sudoku_turn_is_split (turn))
        at_split = overlay;
      if (turn->kind == SUDOKU_TURN_CASE)
        g_assert_true (
            sudoku_cells_within (overlay.cells, sudoku_cells_or (at_split.cells, turn->cells)));
      if (forced.digit == 0)
        continue;
      tag = g_strdup_printf ("(%d) ", overlay.forced_line[forced.cell]);
      g_assert_cmpint (overlay.forced[forced.cell], ==, forced.digit);
      g_assert_true (g_str_has_prefix (words->lines[i].text, tag));
    }
}

static void
test_forcing_chains (void)
{
  int n_split = 0;

  SUDOKU_FOR_EACH_VARIANT (variant, sudoku_variants_before (SUDOKU_N_VARIANTS))
    {
      guint8 solution[SUDOKU_MAX_CELLS];
      g_autoptr (SudokuPosition) position = sudoku_test_hard_position (variant, 1, solution);
      g_autoptr (GPtrArray) steps = sudoku_test_refute_candidates (position, 11);
      SudokuScene scene;

      sudoku_scene_init (&scene, sudoku_position_get_puzzle (position));
      sudoku_scene_set_values (&scene, sudoku_position_get_values (position));
      sudoku_scene_set_candidates (&scene, sudoku_position_get_candidates (position));
      scene.step_view = SUDOKU_STEP_VIEW_WHY;
      for (guint i = 0; i < steps->len; i++)
        {
          scene.step = steps->pdata[i];
          assert_shows_reason (&scene);
          assert_follows_turns (scene, position);
          for (guint j = 0; j < scene.step->turns->len; j++)
            n_split += sudoku_turn_is_split (&g_array_index (scene.step->turns, SudokuTurn, j));
        }
    }
  g_assert_cmpint (n_split, >, 0);
}

static void
test_steps_of_clues (void)
{
  g_autoptr (SudokuPainter) painter = sudoku_painter_new (NULL);
  SudokuGrade grade;

  SUDOKU_FOR_EACH_VARIANT (
      variant,
      sudoku_variants_minus (sudoku_variants_before (SUDOKU_N_VARIANTS), SUDOKU_FIRST_VARIANTS))
    {
      g_autoptr (SudokuPuzzle) puzzle
          = sudoku_test_generate (variant, SUDOKU_LEVEL_MEDIUM, 1, &grade);

      check_solve (painter, puzzle, grade.solutions.first);
    }
}

static void
test_hidden_window_is_shown (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  g_autoptr (SudokuStep) step = sudoku_step_new (SUDOKU_TECHNIQUE_LOCKED_CANDIDATES);
  /* r9c8 sees r4c8 along their column, but r5c7 only in the hidden window of rows 1, 5 and 9. */
  SudokuCandidate gone = { 79, 7 };
  SudokuOverlay overlay;
  SudokuScene scene;

  puzzle->windows = TRUE;
  step->digit = 7;
  step->cells = sudoku_cells_or (sudoku_cells_of (34), sudoku_cells_of (42));
  g_array_append_val (step->eliminations, gone);
  sudoku_scene_init (&scene, puzzle);
  scene.step = step;
  scene.step_view = SUDOKU_STEP_VIEW_WHY;

  sudoku_overlay_init (&overlay, &scene);
  g_assert_cmpint (sudoku_cells_count (overlay.unmarked), ==, 9);
  g_assert_true (sudoku_cells_has (&overlay.unmarked, 42));
  g_assert_true (sudoku_cells_has (&overlay.unmarked, 79));

  sudoku_cells_remove (&step->cells, 42);
  sudoku_overlay_init (&overlay, &scene);
  g_assert_false (sudoku_cells_any (overlay.unmarked));
}

static void
add_cage (SudokuPuzzle *puzzle, int first, int last, int sum)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (int cell = first; cell <= last; cell++)
    sudoku_cells_add (&cells, cell);
  sudoku_puzzle_add_cage (puzzle, cells, sum);
}

static void
assert_arithmetic (SudokuScene *scene, const SudokuStep *step, const char *expected)
{
  g_autofree char *text = NULL;
  SudokuOverlay overlay;

  scene->step = step;
  scene->step_view = SUDOKU_STEP_VIEW_WHY;
  sudoku_legal_candidates (scene->puzzle, scene->values, scene->candidates);
  sudoku_overlay_init (&overlay, scene);
  text = sudoku_overlay_arithmetic (&overlay, scene);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_arithmetic (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  g_autoptr (SudokuStep) rule = sudoku_step_new (SUDOKU_TECHNIQUE_RULE_45);
  g_autoptr (SudokuStep) cage = sudoku_step_new (SUDOKU_TECHNIQUE_CAGE_COMBINATION);
  SudokuUnit top_row = { SUDOKU_UNIT_ROW, 0 };
  SudokuScene scene;

  add_cage (puzzle, 0, 2, 9);
  add_cage (puzzle, 3, 7, 29);
  sudoku_puzzle_add_cage (puzzle, sudoku_cells_or (sudoku_cells_of (8), sudoku_cells_of (17)), 11);
  sudoku_scene_init (&scene, puzzle);

  g_array_append_val (rule->units, top_row);
  rule->total = rule->sum = 7;
  assert_arithmetic (&scene, rule, "45 − (9 + 29) = 7");
  rule->outies = TRUE;
  rule->total = rule->sum = 4;
  assert_arithmetic (&scene, rule, "(9 + 29 + 11) − 45 = 4");

  cage->cage = 0;
  cage->sum = 9;
  assert_arithmetic (&scene, cage, "9 = 1+2+6 = 1+3+5 = 2+3+4");
  scene.values[0] = 2;
  cage->sum = 7;
  assert_arithmetic (&scene, cage, "9 − 2 = 7 = 1+6 = 3+4");
}

static void
assert_clue_arithmetic (SudokuClue clue, const char *values, const char *expected)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  g_autoptr (SudokuStep) step = sudoku_step_new (SUDOKU_TECHNIQUE_CLUE_COMBINATION);
  SudokuScene scene;

  clue.n_cells = (int)strlen (values);
  for (int i = 0; i < clue.n_cells; i++)
    puzzle->givens[clue.cells[i]] = (guint8)(values[i] - '0');
  step->part = 0;
  step->clue = sudoku_puzzle_add_clue (puzzle, &clue);
  step->other_cells = sudoku_clue_cell_set (&clue);
  sudoku_scene_init (&scene, puzzle);
  assert_arithmetic (&scene, step, expected);
}

static void
test_arithmetic_of_clues (void)
{
  SudokuClue row = { SUDOKU_RULE_ARROW, 12, .cells = { 0, 1, 2, 3, 4, 5, 6, 7, 8 } };

  assert_clue_arithmetic (row, "030", "r1c1 = 3 + r1c3");
  row.rule = SUDOKU_RULE_REGION_SUM;
  assert_clue_arithmetic (row, "12080", "1 + 2 + r1c3 = 8 + r1c5");
  row.rule = SUDOKU_RULE_SANDWICH;
  assert_clue_arithmetic (row, "090410000", "12 = r1c3 + 4");
  assert_clue_arithmetic (row, "090400000", NULL);
  row.rule = SUDOKU_RULE_THERMOMETER;
  assert_clue_arithmetic (row, "030", NULL);
  assert_clue_arithmetic ((SudokuClue){ SUDOKU_RULE_LITTLE_KILLER, 9, .cells = { 1, 9 } }, "00",
                          "9 = r1c2 + r2c1");
}

static void
test_a_run_of_signs_is_lit (void)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_test_puzzle_from_record (
      "{\"size\":9,\"rules\":[{\"rule\":\"greater\",\"cells\":[0,1]},"
      "{\"rule\":\"greater\",\"cells\":[1,2]},{\"rule\":\"greater\",\"cells\":[40,41]}]}");
  g_autoptr (SudokuPosition) position = sudoku_position_new (puzzle, NULL);
  g_autoptr (SudokuStep) step = sudoku_position_next_step (position, SUDOKU_STEPS_LADDER, NULL);
  g_autoptr (SudokuStep) run = sudoku_step_widen (step, position);
  SudokuScene scene;
  SudokuPainting painting = { .scene = &scene, .puzzle = puzzle };

  sudoku_scene_init (&scene, puzzle);
  scene.step = run;
  scene.step_view = SUDOKU_STEP_VIEW_WHY;
  sudoku_overlay_init (&painting.overlay, &scene);
  for (int i = 0; i < 3; i++)
    g_assert_cmpint (sudoku_clue_is_lit (&painting, sudoku_puzzle_clue (puzzle, i)), ==, i < 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/overlay/forcing-chains", test_forcing_chains);
  g_test_add_func ("/overlay/every-step", test_every_step);
  g_test_add_func ("/overlay/hidden-window-is-shown", test_hidden_window_is_shown);
  g_test_add_func ("/overlay/arithmetic", test_arithmetic);
  g_test_add_func ("/overlay/steps-of-clues", test_steps_of_clues);
  g_test_add_func ("/overlay/arithmetic-of-clues", test_arithmetic_of_clues);
  g_test_add_func ("/overlay/a-run-of-signs-is-lit", test_a_run_of_signs_is_lit);
  return g_test_run ();
}
