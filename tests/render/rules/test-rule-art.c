/* How the rules look. The tests go by the table of rules, so they cover a new kind too. */
#include "../sudoku-test-image.h"
#include "sudoku-clash.h"
#include "sudoku-close-up.h"
#include "sudoku-part.h"
#include "sudoku-random.h"

#include <string.h>

/* Clues of one shape all get the same cells. */
static SudokuPuzzle *
puzzle_with (SudokuRule rule)
{
  static const SudokuClue clues[] = {
    [SUDOKU_SHAPE_CELLS] = { .n_cells = 9, .cells = { 10, 11, 12, 13, 14, 15, 16, 19, 20 } },
    [SUDOKU_SHAPE_LINE] = { .n_cells = 4, .cells = { 10, 11, 12, 22 } },
    [SUDOKU_SHAPE_EDGE] = { .n_cells = 2, .cells = { 10, 11 } },
    [SUDOKU_SHAPE_CORNER]
    = { .n_digits = 1, .digits = { 4 }, .n_cells = 4, .cells = { 0, 1, 9, 10 } },
    [SUDOKU_SHAPE_OUTSIDE] = { .sum = 12, .n_cells = 9, .cells = { 0, 1, 2, 3, 4, 5, 6, 7, 8 } },
  };
  const SudokuRuleInfo *info = sudoku_rule_info (rule);
  SudokuPuzzle *puzzle = sudoku_puzzle_new (9);
  SudokuClue clue = clues[info->shape];

  if (info->slanted)
    clue = (SudokuClue){ .sum = 12, .n_cells = 3, .cells = { 2, 10, 18 } };
  clue.rule = rule;
  if (info->shape == SUDOKU_SHAPE_SWITCH)
    sudoku_puzzle_set_switch (puzzle, rule, TRUE);
  else
    sudoku_puzzle_add_clue (puzzle, &clue);
  g_assert_cmpint (sudoku_puzzle_find_flaw (puzzle, NULL), ==, SUDOKU_FLAW_NONE);
  return puzzle;
}

static cairo_surface_t *
paint_puzzle (const SudokuPuzzle *puzzle, int lit_clue)
{
  SudokuScene scene;

  sudoku_scene_init (&scene, puzzle);
  /* So that no rule stands out just by moving the board. */
  scene.room_outside = TRUE;
  scene.lit_clue = lit_clue;
  return sudoku_test_paint (&scene);
}

/* Two greys that are close don't count as a difference. */
static void
test_rules_differ_on_paper (void)
{
  g_autoptr (GPtrArray) images
      = g_ptr_array_new_with_free_func ((GDestroyNotify)cairo_surface_destroy);
  g_autoptr (SudokuPuzzle) plain = sudoku_puzzle_new (9);

  g_ptr_array_add (images, paint_puzzle (plain, 0));
  SUDOKU_FOR_EACH_RULE (rule, SUDOKU_LISTED_RULES)
    {
      g_autoptr (SudokuPuzzle) puzzle = puzzle_with (rule);
      cairo_surface_t *image = paint_puzzle (puzzle, 0);

      g_test_message ("%s", sudoku_rule_id (rule));
      for (guint i = 0; i < images->len; i++)
        g_assert_cmpint (sudoku_test_count_changes (images->pdata[i], image, 32), >=, 16);
      g_ptr_array_add (images, image);
    }
}

static void
test_lit_clue_stands_out (void)
{
  SUDOKU_FOR_EACH_RULE (rule, SUDOKU_LISTED_RULES & ~sudoku_rules_of_shape (SUDOKU_SHAPE_SWITCH))
    {
      g_autoptr (SudokuPuzzle) puzzle = puzzle_with (rule);
      g_autoptr (cairo_surface_t) plain = paint_puzzle (puzzle, 0);
      g_autoptr (cairo_surface_t) lit = paint_puzzle (puzzle, 1);

      g_test_message ("%s", sudoku_rule_id (rule));
      g_assert_cmpint (sudoku_test_count_changes (plain, lit, 20), >=, 30);
    }
}

static void
test_marks_share_an_edge (void)
{
  g_autoptr (SudokuPuzzle) puzzle = puzzle_with (SUDOKU_RULE_BLACK_DOT);
  g_autoptr (SudokuPuzzle) plain = sudoku_puzzle_new (9);
  g_autoptr (cairo_surface_t) none = paint_puzzle (plain, 0);
  g_autoptr (cairo_surface_t) one = paint_puzzle (puzzle, 0);
  g_autoptr (cairo_surface_t) two = NULL;

  sudoku_puzzle_add_clue (puzzle,
                          &(SudokuClue){ SUDOKU_RULE_V, .n_cells = 2, .cells = { 11, 10 } });
  two = paint_puzzle (puzzle, 0);
  g_assert_cmpint (sudoku_test_count_changes (none, two, 128), >,
                   sudoku_test_count_changes (none, one, 128) + 15);
}

/* A corner with a quadruple for each word of @words, such as "1 23". */
static cairo_surface_t *
paint_quadruples (const char *words)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  g_auto (GStrv) lists = g_strsplit (words, " ", -1);

  for (char **list = lists; *list != NULL; list++)
    {
      SudokuClue clue = { SUDOKU_RULE_QUADRUPLE, .n_cells = 4, .cells = { 0, 1, 9, 10 } };

      for (const char *digit = *list; *digit != '\0'; digit++)
        clue.digits[clue.n_digits++] = (guint8)(*digit - '0');
      sudoku_puzzle_add_clue (puzzle, &clue);
    }
  return paint_puzzle (puzzle, 0);
}

static int
compare_quadruples (const char *words, const char *other_words)
{
  g_autoptr (cairo_surface_t) image = paint_quadruples (words);
  g_autoptr (cairo_surface_t) other = paint_quadruples (other_words);

  return sudoku_test_count_changes (image, other, 1);
}

static void
test_quadruples_share_a_corner (void)
{
  g_assert_cmpint (compare_quadruples ("1 23", "123"), ==, 0);
  g_assert_cmpint (compare_quadruples ("122 23", "1223"), ==, 0);
  g_assert_cmpint (compare_quadruples ("1234 5", "1234 6"), >, 0);
  g_assert_cmpint (compare_quadruples ("5 1234", "6 1234"), >, 0);
}

static cairo_surface_t *
paint_second_sum (SudokuRule rule, int first, int second)
{
  g_autoptr (SudokuPuzzle) puzzle = puzzle_with (rule);
  SudokuClue clue = *sudoku_puzzle_clue (puzzle, 0);

  sudoku_puzzle_remove_clue (puzzle, 0);
  clue.sum = first;
  sudoku_puzzle_add_clue (puzzle, &clue);
  clue.sum = second;
  sudoku_puzzle_add_clue (puzzle, &clue);
  return paint_puzzle (puzzle, 0);
}

/* Sums that were written over each other would look the same in either order. */
static void
test_sums_share_a_place (void)
{
  SUDOKU_FOR_EACH_RULE (rule, sudoku_rules_of_shape (SUDOKU_SHAPE_OUTSIDE))
    {
      g_autoptr (SudokuPuzzle) puzzle = puzzle_with (rule);
      g_autoptr (cairo_surface_t) once = paint_puzzle (puzzle, 0);
      g_autoptr (cairo_surface_t) twice = paint_second_sum (rule, 12, 12);
      g_autoptr (cairo_surface_t) rising = paint_second_sum (rule, 7, 8);
      g_autoptr (cairo_surface_t) falling = paint_second_sum (rule, 8, 7);

      g_assert_cmpint (sudoku_test_count_changes (once, twice, 96), ==, 0);
      g_assert_cmpint (sudoku_test_count_changes (rising, falling, 96), >, 20);
    }
}

/* The pixels that the editor's ring changes are none of those that a wider sum does. */
static void
test_ring_clears_the_sum (void)
{
  SUDOKU_FOR_EACH_RULE (rule, sudoku_rules_of_shape (SUDOKU_SHAPE_OUTSIDE))
    {
      g_autoptr (SudokuPuzzle) puzzle = puzzle_with (rule);
      SudokuClue clue = *sudoku_puzzle_clue (puzzle, 0);
      g_autoptr (cairo_surface_t) narrow = paint_second_sum (rule, 1, 1);
      g_autoptr (cairo_surface_t) wide = paint_second_sum (rule, 100, 100);
      g_autoptr (cairo_surface_t) ringed = NULL;
      SudokuScene scene;

      sudoku_puzzle_remove_clue (puzzle, 0);
      clue.sum = 1;
      sudoku_puzzle_add_clue (puzzle, &clue);
      sudoku_scene_init (&scene, puzzle);
      scene.room_outside = TRUE;
      scene.marker = clue;
      ringed = sudoku_test_paint (&scene);
      g_assert_cmpint (sudoku_test_count_changes (narrow, ringed, 96), >, 50);
      g_assert_cmpint (sudoku_test_count_changes (wide, ringed, 96), ==,
                       sudoku_test_count_changes (narrow, ringed, 96)
                           + sudoku_test_count_changes (narrow, wide, 96));
    }
}

/* The pixels that a line darkens, with @notes in one of its cells. */
static int
count_ink (SudokuRule rule, SudokuDigits notes)
{
  g_autoptr (SudokuPuzzle) puzzle = puzzle_with (rule);
  g_autoptr (cairo_surface_t) with = NULL;
  g_autoptr (cairo_surface_t) without = NULL;
  SudokuScene scene;

  sudoku_scene_init (&scene, puzzle);
  scene.centre_notes[11] = notes;
  with = sudoku_test_paint (&scene);
  /* The same kind of clue elsewhere keeps the layout. */
  sudoku_puzzle_remove_clue (puzzle, 0);
  sudoku_puzzle_add_clue (puzzle, &(SudokuClue){ rule, .n_cells = 3, .cells = { 70, 71, 80 } });
  without = sudoku_test_paint (&scene);
  return sudoku_test_count_changes (with, without, 48);
}

static void
test_thin_lines_fade_behind_notes (void)
{
  g_assert_cmpint (count_ink (SUDOKU_RULE_ARROW, 0x41), <, count_ink (SUDOKU_RULE_ARROW, 0) - 20);
  g_assert_cmpint (count_ink (SUDOKU_RULE_BETWEEN, 0x41), <,
                   count_ink (SUDOKU_RULE_BETWEEN, 0) - 20);
}

/* A run from a random cell in a random direction: now and then it has the shape of its rule. */
static SudokuClue
random_clue (SudokuRule rule, int size, SudokuRandom *random)
{
  const int steps[] = { 0, 1, -1, size, -size, size + 1, size - 1, 1 - size };
  int step = steps[sudoku_random_below (random, G_N_ELEMENTS (steps))];
  int cell
      = sudoku_random_below (random, sudoku_random_below (random, 2) == 0 ? size : size * size);
  SudokuClue clue = {
    rule, sudoku_random_below (random, 300) - 1, sudoku_random_below (random, 5), { 0, 1, 16, 200 }
  };
  int length = sudoku_random_below (random, 2) == 0 ? size : sudoku_random_below (random, 5);

  for (; clue.n_cells < length && cell >= 0 && cell < SUDOKU_MAX_CELLS; cell += step)
    clue.cells[clue.n_cells++] = (guint8)cell;
  if (sudoku_rule_info (rule)->shape == SUDOKU_SHAPE_CORNER && clue.n_cells == 4)
    memcpy (clue.cells + 1,
            (guint8[]){ clue.cells[0] + 1, clue.cells[0] + size, clue.cells[0] + size + 1 }, 3);
  return clue;
}

static void
assert_within_extent (const SudokuScene *scene, cairo_surface_t *image)
{
  SudokuGeometry geometry = sudoku_geometry_fit (scene, SUDOKU_TEST_SIDE, SUDOKU_TEST_SIDE, 1);
  const cairo_rectangle_t *extent = &geometry.extent;

  g_assert_cmpfloat (MIN (extent->x, extent->y), >=, 0);
  g_assert_cmpfloat (extent->x + extent->width, <=, SUDOKU_TEST_SIDE);
  g_assert_cmpfloat (extent->y + extent->height, <=, SUDOKU_TEST_SIDE);
  for (int y = 0; y < SUDOKU_TEST_SIDE; y++)
    for (int x = 0; x < SUDOKU_TEST_SIDE; x++)
      if (x < extent->x || x >= extent->x + extent->width || y < extent->y
          || y >= extent->y + extent->height)
        g_assert_cmphex (sudoku_test_pixel (image, x, y), ==, 0);
}

static void
test_drafts_stay_within_their_room (void)
{
  SudokuRandom random = { 11 };

  for (int size = SUDOKU_MIN_SIZE; size <= SUDOKU_MAX_SIZE; size++)
    {
      g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (size);
      g_autoptr (cairo_surface_t) image = NULL;
      SudokuScene scene;

      SUDOKU_FOR_EACH_RULE (rule, SUDOKU_LISTED_RULES)
        if (sudoku_rule_info (rule)->shape == SUDOKU_SHAPE_SWITCH)
          sudoku_puzzle_set_switch (puzzle, rule, sudoku_random_below (&random, 2));
        else
          for (int i = 0; i < 12; i++)
            {
              SudokuClue clue = random_clue (rule, size, &random);

              sudoku_puzzle_add_clue (puzzle, &clue);
            }
      sudoku_scene_init (&scene, puzzle);
      scene.lit_clue = sudoku_random_below (&random, 300);
      scene.thumbnail = size % 5 == 0;
      image = sudoku_test_paint_scaled (&scene, size % SUDOKU_N_PALETTES, 1);
      assert_within_extent (&scene, image);
    }
}

static void
test_room_only_where_needed (void)
{
  g_autoptr (SudokuPuzzle) puzzle = puzzle_with (SUDOKU_RULE_SANDWICH);
  SudokuScene scene;
  SudokuSides sides;

  sudoku_scene_init (&scene, puzzle);
  sides = sudoku_scene_margins (&scene);
  g_assert_cmpfloat (sides.left, ==, SUDOKU_OUTSIDE_ROOM);
  g_assert_cmpfloat (sides.top + sides.right + sides.bottom, ==, 0);

  /* A little killer on the same side gets a row of its own. */
  sudoku_puzzle_add_clue (
      puzzle, &(SudokuClue){ SUDOKU_RULE_LITTLE_KILLER, 5, .n_cells = 2, .cells = { 9, 1 } });
  sudoku_puzzle_set_switch (puzzle, SUDOKU_RULE_ANTI_KING, TRUE);
  g_assert_cmpfloat (sudoku_scene_margins (&scene).left, ==, 2 * SUDOKU_OUTSIDE_ROOM);
  g_assert_cmpfloat (sudoku_scene_margins (&scene).bottom, >, 0);
  scene.no_badges = TRUE;
  g_assert_cmpfloat (sudoku_scene_margins (&scene).bottom, ==, 0);
}

static void
test_close_ups_keep_their_rules (void)
{
  g_autoptr (SudokuPainter) painter = sudoku_painter_new (NULL);

  for (SudokuVariant variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    {
      g_autoptr (SudokuPuzzle) puzzle = NULL;
      g_autoptr (GArray) clashes = NULL;
      g_autoptr (cairo_surface_t) image = NULL;
      cairo_t *cr;

      if (!sudoku_has_close_up (variant))
        {
          g_assert_true (sudoku_variants_has (SUDOKU_FIRST_VARIANTS, variant));
          continue;
        }
      puzzle = sudoku_close_up_puzzle (variant);
      clashes = sudoku_find_clashes (puzzle, puzzle->givens);
      g_test_message ("%s", sudoku_variant_id (variant));
      g_assert_cmpint (sudoku_puzzle_find_flaw (puzzle, NULL), ==, SUDOKU_FLAW_NONE);
      g_assert_cmpuint (clashes->len, ==, 0);
      g_assert_cmphex (sudoku_puzzle_rule_set (puzzle) & ~sudoku_variant_info (variant)->rules, ==,
                       0);
      SUDOKU_FOR_EACH_CLUE (clue, puzzle)
        g_assert_true (sudoku_clue_can_hold (puzzle, clue, puzzle->givens));

      image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 80, 80);
      cr = cairo_create (image);
      sudoku_draw_close_up (painter, cr, variant, sudoku_palette_get (SUDOKU_PALETTE_LIGHT), 72, 1);
      cairo_destroy (cr);
      g_assert_cmphex (sudoku_test_pixel (image, 40, 40) >> 24, ==, 0xff);
      g_assert_cmphex (sudoku_test_pixel (image, 72, 40), ==, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rule-art/rules-differ-on-paper", test_rules_differ_on_paper);
  g_test_add_func ("/rule-art/lit-clue-stands-out", test_lit_clue_stands_out);
  g_test_add_func ("/rule-art/thin-lines-fade-behind-notes", test_thin_lines_fade_behind_notes);
  g_test_add_func ("/rule-art/marks-share-an-edge", test_marks_share_an_edge);
  g_test_add_func ("/rule-art/quadruples-share-a-corner", test_quadruples_share_a_corner);
  g_test_add_func ("/rule-art/sums-share-a-place", test_sums_share_a_place);
  g_test_add_func ("/rule-art/ring-clears-the-sum", test_ring_clears_the_sum);
  g_test_add_func ("/rule-art/drafts-stay-within-their-room", test_drafts_stay_within_their_room);
  g_test_add_func ("/rule-art/room-only-where-needed", test_room_only_where_needed);
  g_test_add_func ("/rule-art/close-ups-keep-their-rules", test_close_ups_keep_their_rules);
  return g_test_run ();
}
