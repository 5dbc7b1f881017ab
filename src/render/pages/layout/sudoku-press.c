#include "sudoku-press.h"

#include "sudoku-label.h"

#include <math.h>

/* In points. The margins are wider than what any common printer leaves out. */
#define WIDEST_MARGIN 36.0
#define NARROWEST_MARGIN 24.0
#define SMALLEST_TYPE 6.0
#define SMALLEST_LARGE_TYPE 16.0

void
sudoku_press_init (SudokuPress *press, SudokuBooklet *booklet, const SudokuPageOptions *options,
                   SudokuPageSize leaf)
{
  int count = sudoku_booklet_get_count (booklet);

  *press = (SudokuPress){
    .booklet = sudoku_booklet_ref (booklet),
    .options = *options,
    .title = sudoku_clean_label (options->title),
    .margin = CLAMP (leaf.width * 0.065, NARROWEST_MARGIN, WIDEST_MARGIN),
    .order = g_new0 (int, count),
    .answer_pages = g_new0 (int, count),
    .painter = sudoku_painter_new (NULL),
    .fonts = sudoku_glyphs_new (NULL),
  };
  press->options.title = press->title;
  press->options.size = (SudokuPageSize){ leaf.width - options->gutter, leaf.height };
  press->options.copies = options->copies && count == 1;
  if (options->large)
    press->options.per_page = 1;
  if (sudoku_booklet_is_blank (booklet))
    {
      press->options.symbols = SUDOKU_SYMBOLS_DIGITS;
      press->options.answers = SUDOKU_ANSWERS_NONE;
      press->options.chapters = SUDOKU_CHAPTERS_NONE;
    }
}

void
sudoku_press_clear (SudokuPress *press)
{
  sudoku_glyphs_free (press->fonts);
  sudoku_painter_free (press->painter);
  g_free (press->answer_pages);
  g_free (press->order);
  g_free (press->title);
  sudoku_booklet_unref (press->booklet);
}

const SudokuBookletEntry *
sudoku_press_get_entry (const SudokuPress *press, int position)
{
  return sudoku_booklet_get_entry (press->booklet, press->order[position]);
}

double
sudoku_press_type_size (const SudokuPress *press, double size)
{
  double share = press->options.size.width / sudoku_paper_size (SUDOKU_PAPER_A4).width;

  /* Half the paper is still read from the same distance, so type shrinks less than the page. */
  return MAX (size * MIN (1, sqrt (share)),
              press->options.large ? SMALLEST_LARGE_TYPE : MIN (size, SMALLEST_TYPE + 0.5));
}

static PangoLayout *
set_at_size (const SudokuPress *press, const char *text, SudokuTextStyle style, double width)
{
  PangoLayout *layout = sudoku_glyphs_create_layout (press->fonts, style.size, style.bold);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_text (layout, text != NULL ? text : "", -1);
  pango_layout_set_width (layout, pango_units_from_double (MAX (width, 1)));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment (layout, style.alignment);
  return layout;
}

PangoLayout *
sudoku_press_set_text (const SudokuPress *press, const char *text, SudokuTextStyle style,
                       double width)
{
  g_autofree char *line = style.max_lines > 0 ? sudoku_clean_label (text) : g_strdup (text);
  PangoLayout *layout;
  double smallest;

  style.size = sudoku_press_type_size (press, style.size);
  smallest = MAX (press->options.large ? SMALLEST_LARGE_TYPE : SMALLEST_TYPE, style.size * 0.65);
  layout = set_at_size (press, line, style, width);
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

double
sudoku_press_put_text (const SudokuPress *press, cairo_t *cr, const char *text,
                       SudokuTextStyle style, cairo_rectangle_t place)
{
  g_autoptr (PangoLayout) layout = sudoku_press_set_text (press, text, style, place.width);

  return cr != NULL ? sudoku_text_show (layout, cr, place.x, place.y)
                    : place.y + sudoku_text_height (layout);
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

SudokuRules
sudoku_bold_rules (void)
{
  return sudoku_rules_of_shape (SUDOKU_SHAPE_SWITCH) | SUDOKU_HAS (REGIONS) | SUDOKU_HAS (PARITY);
}

SudokuRules
sudoku_unseen_rules (void)
{
  return SUDOKU_LISTED_RULES & sudoku_rules_of_shape (SUDOKU_SHAPE_SWITCH);
}

SudokuNotation
sudoku_press_notation (const SudokuPress *press)
{
  if (press->options.symbols == SUDOKU_SYMBOLS_SHAPES)
    return SUDOKU_NOTATION_SHAPES;
  if (press->options.symbols == SUDOKU_SYMBOLS_LETTERS)
    return SUDOKU_NOTATION_ALPHABET;
  return press->options.letters ? SUDOKU_NOTATION_LETTERS : SUDOKU_NOTATION_NUMBERS;
}

void
sudoku_press_draw_board (const SudokuPress *press, cairo_t *cr, SudokuScene *scene,
                         const cairo_rectangle_t *box)
{
  SudokuGeometry geometry;

  scene->letters = press->options.letters;
  scene->symbols = press->options.symbols;
  scene->large = press->options.large;
  /* The captions say what the badges would. */
  scene->no_badges = TRUE;
  geometry = sudoku_geometry_fit (scene, box->width, box->height, SUDOKU_SCALE_VECTOR);
  cairo_save (cr);
  cairo_translate (cr, box->x, box->y);
  sudoku_painter_draw (press->painter, cr, scene, sudoku_palette_get (SUDOKU_PALETTE_PAPER),
                       &geometry);
  cairo_restore (cr);
}
