#include "sudoku-glyphs.h"

#include <math.h>

#define DEFAULT_FAMILY "Cantarell,Sans"
#define SHAPING_SIZE 256.0
#define N_CHARACTERS 128
#define MAX_BATCH 128
/* Draws the digits of one number together. */
#define TRACKING (-0.04)

/* Lengths are for a font size of 1. */
typedef struct
{
  cairo_scaled_font_t *font;
  gulong index;
  double advance;
  double ink_left;
  double ink_right;
  double ink_height;
} Glyph;

typedef struct
{
  cairo_scaled_font_t *font;
  double width;
  double height;
  SudokuColour colour;
} Pen;

struct _SudokuGlyphs
{
  PangoContext *context;
  char *family;
  Glyph shaped[2][N_CHARACTERS];

  Pen pen;
  cairo_glyph_t batch[MAX_BATCH];
  int n_batched;
};

SudokuGlyphs *
sudoku_glyphs_new (const char *font_family)
{
  SudokuGlyphs *glyphs = g_new0 (SudokuGlyphs, 1);
  cairo_font_options_t *options = cairo_font_options_create ();

  glyphs->family = g_strdup (font_family != NULL ? font_family : DEFAULT_FAMILY);
  glyphs->context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_SLIGHT);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options (glyphs->context, options);
  pango_context_set_round_glyph_positions (glyphs->context, FALSE);
  cairo_font_options_destroy (options);
  return glyphs;
}

void
sudoku_glyphs_free (SudokuGlyphs *glyphs)
{
  for (int character = 0; character < N_CHARACTERS; character++)
    for (int bold = 0; bold < 2; bold++)
      g_clear_pointer (&glyphs->shaped[bold][character].font, cairo_scaled_font_destroy);
  g_object_unref (glyphs->context);
  g_free (glyphs->family);
  g_free (glyphs);
}

PangoLayout *
sudoku_glyphs_create_layout (SudokuGlyphs *glyphs, double size, gboolean bold)
{
  PangoLayout *layout = pango_layout_new (glyphs->context);
  PangoFontDescription *font = pango_font_description_new ();

  pango_font_description_set_family (font, glyphs->family);
  pango_font_description_set_weight (font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
  return layout;
}

static void
shape (SudokuGlyphs *glyphs, char character, gboolean bold, Glyph *glyph)
{
  g_autoptr (PangoLayout) layout = sudoku_glyphs_create_layout (glyphs, SHAPING_SIZE, bold);
  const double unit = SHAPING_SIZE * PANGO_SCALE;
  const PangoGlyphItem *run;
  PangoRectangle ink;
  PangoRectangle logical;

  pango_layout_set_text (layout, &character, 1);
  run = pango_layout_get_line_readonly (layout, 0)->runs->data;
  /* A system without any font. */
  if (run->item->analysis.font == NULL)
    return;

  pango_glyph_string_extents (run->glyphs, run->item->analysis.font, &ink, &logical);
  glyph->font = cairo_scaled_font_reference (
      pango_cairo_font_get_scaled_font (PANGO_CAIRO_FONT (run->item->analysis.font)));
  glyph->index = run->glyphs->glyphs[0].glyph;
  glyph->advance = logical.width / unit + TRACKING;
  glyph->ink_left = ink.x / unit;
  glyph->ink_right = (ink.x + ink.width) / unit;
  glyph->ink_height = ink.height / unit;
}

static const Glyph *
look_up (SudokuGlyphs *glyphs, char character, gboolean bold)
{
  Glyph *glyph = &glyphs->shaped[bold ? 1 : 0][(guchar)character % N_CHARACTERS];

  if (glyph->font == NULL)
    shape (glyphs, character, bold, glyph);
  return glyph;
}

static double
font_size (SudokuGlyphs *glyphs, const SudokuLabelStyle *style)
{
  return style->size * SUDOKU_DIGIT_HEIGHT / MAX (look_up (glyphs, '7', FALSE)->ink_height, 0.5);
}

static double
ink_width (SudokuGlyphs *glyphs, const char *label, gboolean bold)
{
  double width = -look_up (glyphs, label[0], bold)->ink_left;

  for (; label[1] != '\0'; label++)
    width += look_up (glyphs, *label, bold)->advance;
  return width + look_up (glyphs, *label, bold)->ink_right;
}

double
sudoku_glyphs_measure (SudokuGlyphs *glyphs, const char *label, const SudokuLabelStyle *style)
{
  return ink_width (glyphs, label, style->bold) * font_size (glyphs, style);
}

void
sudoku_glyphs_flush (SudokuGlyphs *glyphs, cairo_t *cr)
{
  cairo_matrix_t matrix;

  if (glyphs->n_batched == 0)
    return;

  cairo_matrix_init_scale (&matrix, glyphs->pen.width, glyphs->pen.height);
  cairo_set_scaled_font (cr, glyphs->pen.font);
  cairo_set_font_matrix (cr, &matrix);
  sudoku_set_source_colour (cr, glyphs->pen.colour);
  cairo_show_glyphs (cr, glyphs->batch, glyphs->n_batched);
  glyphs->n_batched = 0;
}

static gboolean
pens_equal (const Pen *a, const Pen *b)
{
  return a->font == b->font && a->width == b->width && a->height == b->height
         && a->colour.red == b->colour.red && a->colour.green == b->colour.green
         && a->colour.blue == b->colour.blue && a->colour.alpha == b->colour.alpha;
}

void
sudoku_glyphs_add (SudokuGlyphs *glyphs, cairo_t *cr, const char *label,
                   const SudokuLabelStyle *style, const cairo_rectangle_t *box)
{
  double size = font_size (glyphs, style);
  double width = ink_width (glyphs, label, style->bold);
  double widest = style->alike && label[1] != '\0'
                      ? MAX (width, ink_width (glyphs, "10", style->bold))
                      : width;
  Pen pen = { .width = size, .height = size, .colour = style->colour };
  double baseline = box->y + (box->height + style->size * SUDOKU_DIGIT_HEIGHT) / 2;
  double x;

  /* In coarse steps, as cairo renders a font anew for every width. */
  if (widest * size > box->width)
    pen.width = size * floor (10 * box->width / (widest * size)) / 10;
  if (pen.width <= 0)
    return;

  x = box->x + (box->width - width * pen.width) / 2
      - look_up (glyphs, label[0], style->bold)->ink_left * pen.width;
  for (; *label != '\0'; label++)
    {
      const Glyph *glyph = look_up (glyphs, *label, style->bold);

      if (glyph->font == NULL)
        continue;
      pen.font = glyph->font;
      if (glyphs->n_batched == MAX_BATCH || !pens_equal (&pen, &glyphs->pen))
        sudoku_glyphs_flush (glyphs, cr);
      glyphs->pen = pen;
      glyphs->batch[glyphs->n_batched++] = (cairo_glyph_t){ glyph->index, x, baseline };
      x += glyph->advance * pen.width;
    }
}

void
sudoku_glyphs_add_symbol (SudokuGlyphs *glyphs, cairo_t *cr, SudokuSymbols symbols, int digit,
                          const SudokuLabelStyle *style, const cairo_rectangle_t *box)
{
  double radius = MIN (style->size * 0.47, MIN (box->width, box->height) * 0.44);
  SudokuColour inside = style->colour;

  if (symbols != SUDOKU_SYMBOLS_SHAPES || digit < 1 || digit > SUDOKU_N_FIGURES)
    {
      sudoku_glyphs_add (glyphs, cr, sudoku_symbol_name (symbols, digit), style, box);
      return;
    }

  cairo_save (cr);
  sudoku_figure_path (cr, digit, box->x + box->width / 2, box->y + box->height / 2, radius);
  inside.alpha *= style->bold ? 1 : 0.16;
  sudoku_set_source_colour (cr, inside);
  cairo_fill_preserve (cr);
  sudoku_set_source_colour (cr, style->colour);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, radius * (style->bold ? 0.08 : 0.14));
  cairo_stroke (cr);
  cairo_restore (cr);
}
