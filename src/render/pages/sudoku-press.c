#include "sudoku-press.h"

static PangoLayout *
set_at_size (const SudokuPress *press, const char *text, SudokuTextStyle style, double width)
{
  PangoLayout *layout = sudoku_glyphs_create_layout (press->fonts, style.size, style.bold);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_text (layout, text, -1);
  pango_layout_set_width (layout, pango_units_from_double (MAX (width, 1)));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment (layout, style.alignment);
  return layout;
}

/* A title from a file may hold anything. */
static char *
one_paragraph (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *line = g_string_new (NULL);

  for (const char *next = valid; *next != '\0'; next = g_utf8_next_char (next))
    {
      gunichar character = g_utf8_get_char (next);
      GUnicodeType type = g_unichar_type (character);
      gboolean breaks = type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR
                        || type == G_UNICODE_PARAGRAPH_SEPARATOR;

      g_string_append_unichar (line, breaks ? ' ' : character);
    }
  return g_string_free (line, FALSE);
}

PangoLayout *
sudoku_press_set_text (const SudokuPress *press, const char *text, SudokuTextStyle style,
                       double width)
{
  g_autofree char *line = style.max_lines > 0 ? one_paragraph (text) : g_strdup (text);
  PangoLayout *layout = set_at_size (press, line, style, width);
  double smallest = MAX (6, style.size * 0.65);

  if (style.max_lines == 0)
    return layout;

  while (pango_layout_get_line_count (layout) > style.max_lines && style.size * 0.93 >= smallest)
    {
      style.size *= 0.93;
      g_object_unref (layout);
      layout = set_at_size (press, line, style, width);
    }
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_height (layout, -style.max_lines);
  return layout;
}

void
sudoku_text_balance (PangoLayout *text)
{
  int n_lines = pango_layout_get_line_count (text);
  int width = pango_layout_get_width (text);
  int step = MAX (1, width / 16);

  while (n_lines > 1 && width > step && pango_layout_get_line_count (text) == n_lines)
    pango_layout_set_width (text, width -= step);
  if (pango_layout_get_line_count (text) != n_lines)
    pango_layout_set_width (text, width + step);
}

double
sudoku_text_width (PangoLayout *text)
{
  int width;

  pango_layout_get_size (text, &width, NULL);
  return pango_units_to_double (width);
}

double
sudoku_text_height (PangoLayout *text)
{
  int height;

  pango_layout_get_size (text, NULL, &height);
  return pango_units_to_double (height);
}

double
sudoku_text_show (PangoLayout *text, cairo_t *cr, double x, double y)
{

  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_move_to (cr, x, y);
  pango_cairo_show_layout (cr, text);
  cairo_new_path (cr);
  return y + sudoku_text_height (text);
}

void
sudoku_draw_rule (cairo_t *cr, double x, double y, double width)
{
  sudoku_set_source_colour (cr, sudoku_palette_get (SUDOKU_PALETTE_PAPER)->thin_line);
  cairo_set_line_width (cr, 0.5);
  cairo_move_to (cr, x, y);
  cairo_rel_line_to (cr, width, 0);
  cairo_stroke (cr);
}

SudokuNotation
sudoku_press_notation (const SudokuPress *press)
{
  return press->options.letters ? SUDOKU_NOTATION_LETTERS : SUDOKU_NOTATION_NUMBERS;
}

void
sudoku_press_draw_board (const SudokuPress *press, cairo_t *cr, SudokuScene *scene,
                         const cairo_rectangle_t *box)
{
  SudokuGeometry geometry
      = sudoku_geometry_fit (scene, box->width, box->height, SUDOKU_SCALE_VECTOR);

  scene->letters = press->options.letters;
  cairo_save (cr);
  cairo_translate (cr, box->x, box->y);
  sudoku_painter_draw (press->painter, cr, scene, sudoku_palette_get (SUDOKU_PALETTE_PAPER),
                       &geometry);
  cairo_restore (cr);
}
