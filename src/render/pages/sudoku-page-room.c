#include "sudoku-page-room.h"

#include "sudoku-page-grids.h"
#include "sudoku-page-plan.h"
#include "sudoku-page-steps.h"

#include <glib/gi18n.h>

/* In points. */
#define LARGE_DIGIT 28
#define LARGE_DIGIT_ABOVE_9 16

/* In millimetres. Six 16×16s on a sheet of Letter are small, but people print them. */
static double
least_cell (const SudokuOutline *outline)
{
  if (outline->size > 9)
    return 4;
  return (outline->rules & ~sudoku_bold_rules ()) != 0 ? 5.5 : 4.5;
}

/* Returns the side of a cell on a board that fills a square of @side. */
static double
measure_cell (const SudokuPress *press, const SudokuOutline *outline, double side, double *digit)
{
  g_autoptr (SudokuPuzzle) model = sudoku_puzzle_new (outline->size);
  SudokuGeometry geometry;
  SudokuScene scene;

  /* Digits make way for sums. */
  if ((outline->rules & SUDOKU_HAS (CAGES)) != 0)
    sudoku_puzzle_add_cage (model, sudoku_cells_of (0), 1);
  sudoku_scene_init (&scene, model);
  scene.large = press->options.large;
  scene.letters = press->options.letters;
  scene.symbols = press->options.symbols;
  scene.room_outside = (outline->rules & sudoku_rules_of_shape (SUDOKU_SHAPE_OUTSIDE)) != 0;
  geometry = sudoku_geometry_fit (&scene, MAX (side, 1), MAX (side, 1), SUDOKU_SCALE_VECTOR);
  *digit = sudoku_digit_size (&scene, &geometry);
  return geometry.pitch;
}

static const char *
advice (const SudokuPageOptions *options, int per_page)
{
  if (per_page > 1)
    return _ ("Put fewer grids on a page, or choose larger paper.");
  if (options->fold || options->gutter > 0)
    return _ ("Choose larger paper, or do without the fold or the gutter.");
  return _ ("Choose larger paper, or leave off the title, the name line or the footer.");
}

static gboolean
check_cells (const SudokuPress *press, const SudokuOutline *outline, double side, int per_page,
             GError **error)
{
  double digit;

  if (measure_cell (press, outline, side, &digit) >= least_cell (outline) * SUDOKU_POINTS_PER_MM)
    return TRUE;
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE,
               /* Translators: a number; a whole sentence of advice */
               _ ("The cells would be under %1$g mm wide, which is too small to use. %2$s"),
               least_cell (outline), advice (&press->options, per_page));
  return FALSE;
}

static gboolean
check_large_digits (const SudokuPress *press, const SudokuOutline *outline, double side,
                    GError **error)
{
  int least = outline->size > 9 ? LARGE_DIGIT_ABOVE_9 : LARGE_DIGIT;
  double digit;

  measure_cell (press, outline, side, &digit);
  if (digit >= least)
    return TRUE;
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE,
               /* Translators: a size of type; a whole sentence of advice */
               _ ("The digits would be under %1$d points, which is no large print. %2$s"), least,
               advice (&press->options, 1));
  return FALSE;
}

static gboolean
check_outline (const SudokuPress *press, const SudokuOutline *outline, GError **error)
{
  /* Answers go fewer to a page by themselves. */
  gboolean as_answers = press->options.answers == SUDOKU_ANSWERS_ONLY;
  int per_page = as_answers ? 1 : press->options.per_page;
  char running_head[] = "";
  SudokuChapter chapter = { .name = running_head };
  SudokuLeaf leaf = { as_answers ? SUDOKU_LEAF_ANSWERS : SUDOKU_LEAF_PUZZLES, .chapter = &chapter };
  cairo_rectangle_t body = sudoku_leaf_draw_header (&leaf, press, NULL);
  double side = sudoku_forecast_board_side (press, &body, per_page, outline, as_answers);

  if (press->options.large ? !check_large_digits (press, outline, side, error)
                           : !check_cells (press, outline, side, per_page, error))
    return FALSE;
  return !sudoku_booklet_has_steps (press->booklet)
         || check_cells (press, outline, body.width * SUDOKU_PANEL_BOARD_SHARE, 1, error);
}

gboolean
sudoku_check_room (const SudokuPress *press, GError **error)
{
  g_autoptr (GHashTable) checked = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int i = 0; i < sudoku_booklet_get_count (press->booklet); i++)
    {
      SudokuOutline outline = { .n_labels = sudoku_booklet_count_labels (press->booklet, i) };

      outline.rules = sudoku_booklet_get_rules (press->booklet, i, &outline.size);
      if (g_hash_table_add (checked, g_strdup_printf ("%d %d %" G_GUINT64_FORMAT, outline.size,
                                                      outline.n_labels, (guint64)outline.rules))
          && !check_outline (press, &outline, error))
        return FALSE;
    }
  return TRUE;
}
