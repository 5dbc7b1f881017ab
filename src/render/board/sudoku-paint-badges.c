/* The badges of the rules that nothing on the board shows. */
#include "sudoku-names.h"
#include "sudoku-rule-art.h"

/* Shares of a badge's height. */
#define TEXT_SIZE 0.6
#define ICON_WIDTH 1.25
#define END_PADDING 0.45
#define SPACING 0.3

/* With no dots on the board, players know the rule by the name of its variant. */
static const char *
badge_name (const SudokuPainting *painting, SudokuRule rule)
{
  if (rule == SUDOKU_RULE_ALL_WHITE_DOTS
      && (painting->rules & (SUDOKU_HAS (WHITE_DOT) | SUDOKU_HAS (BLACK_DOT))) == 0)
    return sudoku_variant_name (SUDOKU_VARIANT_NON_CONSECUTIVE);
  return sudoku_rule_name (rule);
}

static PangoLayout *
lay_out_name (const SudokuPainting *painting, SudokuRule rule, double height, double *width)
{
  PangoLayout *layout = sudoku_glyphs_create_layout (painting->glyphs, height * TEXT_SIZE, FALSE);
  int units;

  pango_layout_set_text (layout, badge_name (painting, rule), -1);
  pango_layout_get_size (layout, &units, NULL);
  *width = (double)units / PANGO_SCALE + height * END_PADDING;
  return layout;
}

static void
paint_icon (const SudokuPainting *painting, SudokuRule rule, SudokuPoint centre, double radius)
{
  cairo_t *cr = painting->cr;

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, radius, radius);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  sudoku_set_source_colour (cr, painting->palette->given);
  sudoku_rule_art (rule)->paint_icon (painting);
  cairo_restore (cr);
}

/* @box has the badge's left end. Returns its width. */
static double
paint_badge (const SudokuPainting *painting, SudokuRule rule, cairo_rectangle_t box, gboolean named)
{
  cairo_t *cr = painting->cr;
  g_autoptr (PangoLayout) name
      = named ? lay_out_name (painting, rule, box.height, &box.width) : NULL;
  double icon_width = box.height * ICON_WIDTH;

  box.width += icon_width;
  sudoku_rounded_box_path (cr, &box, box.height / 2);
  sudoku_set_source_colour (cr, painting->palette->background);
  cairo_fill_preserve (cr);
  sudoku_set_source_colour (cr, painting->palette->thin_line);
  cairo_set_line_width (cr, painting->geometry->thin);
  cairo_stroke (cr);
  paint_icon (painting, rule, (SudokuPoint){ box.x + icon_width / 2, box.y + box.height / 2 },
              box.height * 0.35);

  if (named)
    {
      cairo_move_to (cr, box.x + icon_width,
                     box.y + box.height * (1 + TEXT_SIZE * SUDOKU_DIGIT_HEIGHT) / 2);
      sudoku_set_source_colour (cr, painting->palette->given);
      pango_cairo_show_layout_line (cr, pango_layout_get_line_readonly (name, 0));
      cairo_new_path (cr);
    }
  return box.width;
}

/* A thumbnail has its badges on its corner. */
static void
paint_emblems (const SudokuPainting *painting, SudokuRules rules)
{
  const cairo_rectangle_t *board = &painting->geometry->extent;
  double radius = board->width * MIN (0.22, 0.44 / sudoku_count_bits (rules));
  SudokuPoint centre
      = { board->x + board->width * 0.98 - radius, board->y + board->height * 0.98 - radius };

  SUDOKU_FOR_EACH_RULE (rule, rules)
    {
      sudoku_paint_disc (painting, centre, radius, painting->palette->background,
                         painting->palette->thick_line);
      paint_icon (painting, rule, centre, radius * 0.66);
      centre.x -= radius * 2.1;
    }
}

void
sudoku_paint_badges (const SudokuPainting *painting)
{
  const SudokuGeometry *geometry = painting->geometry;
  SudokuRules rules = sudoku_scene_badges (painting->scene);
  double height = sudoku_geometry_snap (geometry, geometry->footer * 0.78);
  double width = height * (sudoku_count_bits (rules) * (ICON_WIDTH + SPACING) - SPACING);
  double names_width = 0;
  cairo_rectangle_t box = { .height = height };
  gboolean named;

  /* Where there are clues to see, a badge would only hide them. */
  if (painting->scene->thumbnail && sudoku_puzzle_n_clues (painting->puzzle) == 0)
    paint_emblems (painting, rules);
  if (painting->scene->thumbnail || height <= 0)
    return;

  SUDOKU_FOR_EACH_RULE (rule, rules)
    {
      double name_width;

      g_object_unref (lay_out_name (painting, rule, height, &name_width));
      names_width += name_width;
    }
  named = width + names_width <= geometry->board.width;
  box.x = sudoku_box_centre (&geometry->board).x - (width + (named ? names_width : 0)) / 2;
  box.y = geometry->extent.y + geometry->extent.height - height - geometry->thin / 2;
  SUDOKU_FOR_EACH_RULE (rule, rules)
    box.x += paint_badge (painting, rule, box, named) + height * SPACING;
}
