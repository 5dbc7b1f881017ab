#include "sudoku-page-cover.h"

#include "sudoku-example.h"
#include "sudoku-page-frame.h"

#include <glib/gi18n.h>
#include <stdlib.h>

/* More names than this would crowd the cover. */
#define MAX_LISTED 8

static double
put_list (const SudokuPress *press, cairo_t *cr, GPtrArray *names, cairo_rectangle_t place)
{
  g_autofree char *text = NULL;

  if (names->len == 0)
    return place.y;
  if (names->len > MAX_LISTED)
    text = g_strdup_printf (ngettext ("%u variant", "%u variants", names->len), names->len);
  else
    {
      g_ptr_array_add (names, NULL);
      text = g_strjoinv (" · ", (GStrv)names->pdata);
    }
  place.y += 4;
  return sudoku_press_put_text (press, cr, text,
                                (SudokuTextStyle){ 12, FALSE, PANGO_ALIGN_CENTER, 3 }, place);
}

static double
put_variants_and_levels (const SudokuPress *press, cairo_t *cr, const SudokuSeries *series,
                         cairo_rectangle_t place)
{
  g_autoptr (GPtrArray) variants = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();
  guint levels_used = 0;

  for (guint64 i = 0; i < series->count; i++)
    {
      SudokuRequest request = sudoku_series_get_request (series, i);

      if (i < (guint64)series->n_mixes)
        g_ptr_array_add (variants, sudoku_mix_name (request.mix));
      if (request.aim == SUDOKU_AIM_AT_LEVEL)
        levels_used |= 1U << sudoku_request_level (&request);
    }
  SUDOKU_FOR_EACH_BIT (level, levels_used)
    g_ptr_array_add (levels, (gpointer)sudoku_level_name (level));
  place.y = put_list (press, cr, variants, place);
  return put_list (press, cr, levels, place);
}

/* A board of the first puzzle's kind, with a diamond of digits that is no puzzle of the book. */
static void
draw_emblem (const SudokuPress *press, cairo_t *cr, const SudokuBookletEntry *first,
             const cairo_rectangle_t *box)
{
  SudokuRules rules = press->options.large ? 0 : sudoku_puzzle_rule_set (first->puzzle);
  int size = first->puzzle->size;
  g_autoptr (SudokuExample) example = sudoku_example_new (first, rules);
  SudokuScene scene;

  if (example == NULL)
    return;
  for (int cell = 0; cell < size * size; cell++)
    {
      int distance = abs (2 * (cell / size) - size + 1) + abs (2 * (cell % size) - size + 1);

      example->puzzle->givens[cell] = distance / 2 == size / 2 ? example->solution[cell] : 0;
    }
  sudoku_scene_init (&scene, example->puzzle);
  sudoku_press_draw_board (press, cr, &scene, box);
}

void
sudoku_draw_cover (const SudokuPress *press, cairo_t *cr)
{
  const SudokuPageOptions *options = &press->options;
  const SudokuSeries *series = sudoku_booklet_get_series (press->booklet);
  const SudokuBookletEntry *first = sudoku_press_get_entry (press, 0);
  int count = sudoku_booklet_get_count (press->booklet);
  g_autofree char *contents
      = g_strdup_printf (sudoku_booklet_is_blank (press->booklet)
                             ? ngettext ("%d blank grid", "%d blank grids", (gulong)count)
                             : ngettext ("%d puzzle", "%d puzzles", (gulong)count),
                         count);
  cairo_rectangle_t place = sudoku_get_printed_area (press);
  double bottom = options->size.height * 0.85;
  double side;

  place.y = options->size.height * 0.14;
  place.y
      = sudoku_press_put_text (press, cr, options->title != NULL ? options->title : _ ("Sudoku"),
                               (SudokuTextStyle){ 40, TRUE, PANGO_ALIGN_CENTER, 3 }, place)
        + 8;
  place.y = sudoku_press_put_text (press, cr, contents,
                                   (SudokuTextStyle){ 18, FALSE, PANGO_ALIGN_CENTER, 1 }, place)
            + 6;
  if (series != NULL)
    place.y = put_variants_and_levels (press, cr, series, place);

  place.y += options->size.height * 0.045;
  side = MIN (MIN (place.width, options->size.height * 0.36), bottom - place.y);
  if (first != NULL && side > 0)
    draw_emblem (press, cr, first,
                 &(cairo_rectangle_t){ (options->size.width - side) / 2, place.y, side, side });
  if (options->name_line)
    sudoku_draw_name_line (press, cr, bottom);
}
