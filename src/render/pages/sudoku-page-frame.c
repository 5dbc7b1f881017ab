#include "sudoku-page-frame.h"

#include <glib/gi18n.h>

/* In points. The margin is wider than what any common printer leaves out. */
#define MARGIN 36.0
#define FOOTER_HEIGHT 22.0
#define FOOTER_SIZE 7.0
#define HEADER_GAP 8.0

static double
printed_width (const SudokuPress *press)
{
  return press->options.size.width - 2 * MARGIN;
}

static double
put_text (const SudokuPress *press, cairo_t *cr, const char *text, SudokuTextStyle style, double y)
{
  g_autoptr (PangoLayout) layout
      = sudoku_press_set_text (press, text, style, printed_width (press));

  return cr != NULL ? sudoku_text_show (layout, cr, MARGIN, y) : y + sudoku_text_height (layout);
}

static void
draw_blank (const SudokuPress *press, cairo_t *cr, const char *label, double x, double y,
            double width)
{
  g_autoptr (PangoLayout) text = sudoku_press_set_text (
      press, label, (SudokuTextStyle){ .size = 10, .max_lines = 1 }, width / 2);
  double indent = sudoku_text_width (text) + 6;

  pango_layout_set_auto_dir (text, FALSE);
  sudoku_text_show (text, cr, x, y - pango_units_to_double (pango_layout_get_baseline (text)));
  sudoku_draw_rule (cr, x + indent, y + 1, width - indent);
}

static double
put_name_line (const SudokuPress *press, cairo_t *cr, double y)
{
  double width = printed_width (press);

  y += 19;
  if (cr != NULL)
    {
      /* Translators: on a worksheet, before a line to write on */
      draw_blank (press, cr, C_ ("worksheet", "Name"), MARGIN, y, width * 0.62);
      /* Translators: on a worksheet, before a line to write on */
      draw_blank (press, cr, C_ ("worksheet", "Date"), MARGIN + width * 0.66, y, width * 0.34);
    }
  return y + 4;
}

cairo_rectangle_t
sudoku_draw_header (const SudokuPress *press, cairo_t *cr, const char *section, gboolean with_name)
{
  const SudokuPageOptions *options = &press->options;
  double y = MARGIN;

  if (options->title != NULL)
    y = put_text (
        press, cr, options->title,
        (SudokuTextStyle){ options->per_page == 6 ? 14 : 17, TRUE, PANGO_ALIGN_CENTER, 2 }, y);
  if (section != NULL)
    y = put_text (press, cr, section,
                  (SudokuTextStyle){ 13, options->title == NULL, PANGO_ALIGN_CENTER, 1 }, y);
  if (with_name && options->name_line)
    y = put_name_line (press, cr, y);
  if (y > MARGIN)
    y += HEADER_GAP;
  return (cairo_rectangle_t){ MARGIN, y, printed_width (press),
                              options->size.height - MARGIN - FOOTER_HEIGHT - y };
}

/* The command holds all that the puzzles depend on, and the dialog has a field for each part. */
static void
draw_recipe (const SudokuPress *press, cairo_t *cr, const SudokuSeries *series, double y)
{
  SudokuTextStyle style = { .size = FOOTER_SIZE, .max_lines = 1 };
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, series->request.seed);
  g_autofree char *options = sudoku_series_to_options (series);
  g_autofree char *command = g_strconcat ("sudoku-cli print ", options, NULL);
  /* Translators: the number from which a booklet was made, and the version of the program */
  g_autofree char *origin = g_strdup_printf (_ ("Seed %1$s · Sudoku %2$s"), seed, PACKAGE_VERSION);

  y = put_text (press, cr, origin, style, y);
  put_text (press, cr, command, (SudokuTextStyle){ .size = FOOTER_SIZE - 0.5 }, y);
}

void
sudoku_draw_footer (const SudokuPress *press, cairo_t *cr, int page, int n_pages)
{
  const SudokuSeries *series = sudoku_booklet_get_series (press->booklet);
  double y = press->options.size.height - MARGIN - FOOTER_HEIGHT + 8;
  g_autofree char *number = g_strdup_printf (_ ("Page %1$d of %2$d"), page + 1, n_pages);

  if (series != NULL)
    {
      sudoku_draw_rule (cr, MARGIN, y - 2, printed_width (press));
      draw_recipe (press, cr, series, y);
    }
  put_text (press, cr, number, (SudokuTextStyle){ FOOTER_SIZE, FALSE, PANGO_ALIGN_RIGHT, 1 }, y);
}

static double
put_list (const SudokuPress *press, cairo_t *cr, GStrvBuilder *builder, double y)
{
  g_auto (GStrv) names = g_strv_builder_end (builder);
  g_autofree char *text = g_strjoinv (" · ", names);

  return put_text (press, cr, text, (SudokuTextStyle){ 12, FALSE, PANGO_ALIGN_CENTER, 2 }, y + 4);
}

static double
put_contents (const SudokuPress *press, cairo_t *cr, const SudokuSeries *series, double y)
{
  g_autoptr (GStrvBuilder) variants = g_strv_builder_new ();
  g_autoptr (GStrvBuilder) levels = g_strv_builder_new ();
  SudokuVariants variants_used = SUDOKU_NO_VARIANTS;
  guint levels_used = 0;

  for (guint64 i = 0; i < series->count; i++)
    {
      SudokuRequest request = sudoku_series_get_request (series, i);

      variants_used = sudoku_variants_or (variants_used, request.mix.parts);
      levels_used |= 1U << sudoku_request_level (&request);
    }
  SUDOKU_FOR_EACH_VARIANT (variant, variants_used)
    g_strv_builder_add (variants, sudoku_variant_name (variant));
  SUDOKU_FOR_EACH_BIT (level, levels_used)
    g_strv_builder_add (levels, sudoku_level_name (level));
  return put_list (press, cr, levels, put_list (press, cr, variants, y + 6));
}

void
sudoku_draw_cover (const SudokuPress *press, cairo_t *cr)
{
  const SudokuPageOptions *options = &press->options;
  const SudokuSeries *series = sudoku_booklet_get_series (press->booklet);
  const SudokuBookletEntry *first = sudoku_booklet_get_entry (press->booklet, 0);
  int count = sudoku_booklet_get_count (press->booklet);
  g_autofree char *contents
      = g_strdup_printf (sudoku_booklet_is_blank (press->booklet)
                             ? ngettext ("%d blank grid", "%d blank grids", (gulong)count)
                             : ngettext ("%d puzzle", "%d puzzles", (gulong)count),
                         count);
  double side = options->size.height * 0.32;
  double y = put_text (press, cr, options->title != NULL ? options->title : _ ("Sudoku"),
                       (SudokuTextStyle){ 40, TRUE, PANGO_ALIGN_CENTER, 3 },
                       options->size.height * 0.14);

  y = put_text (press, cr, contents, (SudokuTextStyle){ 18, FALSE, PANGO_ALIGN_CENTER, 1 }, y + 8);
  if (series != NULL)
    y = put_contents (press, cr, series, y);
  if (first != NULL)
    {
      cairo_rectangle_t box = { (options->size.width - side) / 2, y + 36, side, side };
      SudokuScene scene;

      sudoku_scene_init (&scene, first->puzzle);
      sudoku_press_draw_board (press, cr, &scene, &box);
    }
  if (options->name_line)
    put_name_line (press, cr, options->size.height - MARGIN - FOOTER_HEIGHT - 50);
}
