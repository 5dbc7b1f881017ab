#include "sudoku-page-frame.h"

#include <glib/gi18n.h>
#include <string.h>

/* In points. */
#define FOOTER_SIZE 7.0
#define FOOTER_DROP 4.0 /* how far it reaches into the margin */
#define RUNNING_HEAD_SIZE 9.0
#define GAP 8.0

static cairo_rectangle_t
line_at (const SudokuPress *press, double y)
{
  return (cairo_rectangle_t){ press->margin, y, press->options.size.width - 2 * press->margin };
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

double
sudoku_draw_name_line (const SudokuPress *press, cairo_t *cr, double y)
{
  double type_size = sudoku_press_type_size (press, 10);
  cairo_rectangle_t line = line_at (press, y + 1.9 * type_size);

  if (cr != NULL)
    {
      /* Translators: on a worksheet, before a line to write on */
      draw_blank (press, cr, C_ ("worksheet", "Name"), line.x, line.y, line.width * 0.62);
      /* Translators: on a worksheet, before a line to write on */
      draw_blank (press, cr, C_ ("worksheet", "Date"), line.x + line.width * 0.66, line.y,
                  line.width * 0.34);
    }
  return line.y + 0.4 * type_size;
}

/* A line that ended in the dashes of an option would be typed in wrongly. */
static void
keep_options_whole (PangoLayout *command)
{
  g_autoptr (PangoAttrList) attributes
      = pango_attr_list_copy (pango_layout_get_attributes (command));
  const char *text = pango_layout_get_text (command);

  for (const char *name = strstr (text, "--"); name != NULL; name = strstr (name + 2, "--"))
    {
      PangoAttribute *whole = pango_attr_allow_breaks_new (FALSE);

      whole->start_index = name - text;
      whole->end_index = whole->start_index + strcspn (name, " ");
      pango_attr_list_insert (attributes, whole);
    }
  pango_layout_set_attributes (command, attributes);
}

/* The command holds all that the puzzles depend on. Returns the bottom. */
static double
put_recipe (const SudokuPress *press, cairo_t *cr, PangoAlignment alignment, double y)
{
  const SudokuSeries *series = sudoku_booklet_get_series (press->booklet);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, series->request.seed);
  g_autofree char *options = sudoku_series_to_options (series);
  g_autofree char *command = g_strconcat ("sudoku-cli print ", options, NULL);
  /* Translators: the number from which a booklet was made, and the version of the program */
  g_autofree char *origin = g_strdup_printf (_ ("Seed %1$s · Sudoku %2$s"), seed, PACKAGE_VERSION);
  cairo_rectangle_t beside_number = line_at (press, y);
  double number_width = 9 * sudoku_press_type_size (press, FOOTER_SIZE);
  g_autoptr (PangoLayout) words = sudoku_press_set_text (
      press, command, (SudokuTextStyle){ FOOTER_SIZE - 0.5, FALSE, alignment },
      beside_number.width);

  beside_number.width -= number_width;
  if (alignment == PANGO_ALIGN_RIGHT)
    beside_number.x += number_width;
  if (cr != NULL)
    sudoku_draw_rule (cr, press->margin, y - 2, line_at (press, y).width);
  y = sudoku_press_put_text (press, cr, origin, (SudokuTextStyle){ FOOTER_SIZE, FALSE, alignment },
                             beside_number);
  keep_options_whole (words);
  return cr != NULL ? sudoku_text_show (words, cr, press->margin, y)
                    : y + sudoku_text_height (words);
}

static gboolean
has_recipe (const SudokuPress *press)
{
  return !press->options.no_footer && sudoku_booklet_get_series (press->booklet) != NULL;
}

static double
footer_top (const SudokuPress *press)
{
  double height = has_recipe (press) ? put_recipe (press, NULL, PANGO_ALIGN_LEFT, 0)
                                     : 1.6 * sudoku_press_type_size (press, RUNNING_HEAD_SIZE);

  return press->options.size.height - press->margin + FOOTER_DROP - height;
}

void
sudoku_draw_footer (const SudokuPress *press, cairo_t *cr, int page, int n_pages)
{
  const SudokuPageOptions *options = &press->options;
  gboolean is_book = options->chapters != SUDOKU_CHAPTERS_NONE;
  /* Where pages face each other, the number goes to the outer edge. */
  gboolean at_left = page % 2 == 1 && (is_book || options->fold || options->gutter > 0);
  g_autofree char *number = is_book ? g_strdup_printf ("%d", page + 1)
                                    : g_strdup_printf (_ ("Page %1$d of %2$d"), page + 1, n_pages);
  double y = footer_top (press);

  if (has_recipe (press))
    put_recipe (press, cr, at_left ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT, y);
  sudoku_press_put_text (press, cr, number,
                         (SudokuTextStyle){ has_recipe (press) ? FOOTER_SIZE : RUNNING_HEAD_SIZE,
                                            FALSE, at_left ? PANGO_ALIGN_LEFT : PANGO_ALIGN_RIGHT,
                                            1 },
                         line_at (press, y));
}

cairo_rectangle_t
sudoku_get_printed_area (const SudokuPress *press)
{
  cairo_rectangle_t area = line_at (press, press->margin);

  area.height = footer_top (press) - GAP - area.y;
  return area;
}

/* A book does not shout its title on every page. */
static double
put_running_head (const SudokuPress *press, cairo_t *cr, const char *chapter, double y)
{
  const char *title = press->options.title;
  g_autofree char *both
      = title != NULL && chapter != NULL ? g_strconcat (title, " · ", chapter, NULL) : NULL;
  const char *text = title != NULL ? title : chapter;

  if (text == NULL)
    return y;
  return sudoku_press_put_text (
      press, cr, both != NULL ? both : text,
      (SudokuTextStyle){ RUNNING_HEAD_SIZE, FALSE, PANGO_ALIGN_CENTER, 1 }, line_at (press, y));
}

cairo_rectangle_t
sudoku_draw_header (const SudokuPress *press, cairo_t *cr, const char *chapter, const char *section,
                    gboolean with_name)
{
  const SudokuPageOptions *options = &press->options;
  gboolean is_book = options->chapters != SUDOKU_CHAPTERS_NONE;
  cairo_rectangle_t body = sudoku_get_printed_area (press);
  double y = body.y;

  if (is_book)
    y = put_running_head (press, cr, chapter, y);
  else if (options->title != NULL)
    y = sudoku_press_put_text (
        press, cr, options->title,
        (SudokuTextStyle){ options->per_page == 6 ? 14 : 17, TRUE, PANGO_ALIGN_CENTER, 2 },
        line_at (press, y));
  if (section != NULL)
    y = sudoku_press_put_text (
        press, cr, section,
        (SudokuTextStyle){ 13, is_book || options->title == NULL, PANGO_ALIGN_CENTER, 1 },
        line_at (press, y));
  if (with_name && options->name_line)
    y = sudoku_draw_name_line (press, cr, y);
  if (y > body.y)
    y += GAP;
  body.height -= y - body.y;
  body.y = y;
  return body;
}
