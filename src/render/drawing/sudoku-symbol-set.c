#include "sudoku-symbol-set.h"

#include "sudoku-names.h"

#include <glib/gi18n.h>
#include <math.h>

static const char *const ids[SUDOKU_N_SYMBOL_SETS] = { "digits", "letters", "shapes" };

/* Each figure is about as heavy as the circle of radius 1 around (0, 0). */

static void
add_circle (cairo_t *cr)
{
  cairo_arc (cr, 0, 0, 0.92, 0, 2 * G_PI);
}

static void
add_square (cairo_t *cr)
{
  cairo_rectangle (cr, -0.82, -0.82, 1.64, 1.64);
}

static void
add_triangle (cairo_t *cr)
{
  cairo_line_to (cr, 0, -0.95);
  cairo_line_to (cr, 1.02, 0.82);
  cairo_line_to (cr, -1.02, 0.82);
}

static void
add_star (cairo_t *cr)
{
  for (int point = 0; point < 10; point++)
    {
      double radius = point % 2 == 0 ? 1.12 : 0.48;

      cairo_line_to (cr, radius * sin (point * G_PI / 5), 0.09 - radius * cos (point * G_PI / 5));
    }
}

static void
add_heart (cairo_t *cr)
{
  cairo_arc (cr, -0.48, -0.36, 0.52, 0.76 * G_PI, 1.87 * G_PI);
  cairo_arc (cr, 0.48, -0.36, 0.52, 1.13 * G_PI, 0.24 * G_PI);
  cairo_line_to (cr, 0, 0.95);
}

static void
add_diamond (cairo_t *cr)
{
  cairo_line_to (cr, 0, -1.08);
  cairo_line_to (cr, 0.68, 0);
  cairo_line_to (cr, 0, 1.08);
  cairo_line_to (cr, -0.68, 0);
}

static void
add_cross (cairo_t *cr)
{
  for (int arm = 0; arm < 4; arm++)
    {
      cairo_line_to (cr, -0.3, -0.3);
      cairo_line_to (cr, -0.3, -0.95);
      cairo_line_to (cr, 0.3, -0.95);
      cairo_rotate (cr, G_PI / 2);
    }
}

static void
add_moon (cairo_t *cr)
{
  cairo_arc (cr, 0.15, 0, 0.98, 0.3 * G_PI, 1.7 * G_PI);
  cairo_arc_negative (cr, 0.62, 0, 0.8, 1.54 * G_PI, 0.46 * G_PI);
}

static void
add_drop (cairo_t *cr)
{
  cairo_line_to (cr, 0, -1.08);
  cairo_arc (cr, 0, 0.32, 0.68, -0.16 * G_PI, 1.16 * G_PI);
}

static const struct
{
  const char *name;
  void (*add) (cairo_t *cr);
} figures[SUDOKU_N_FIGURES] = {
  { NC_ ("shape", "circle"), add_circle },     { NC_ ("shape", "square"), add_square },
  { NC_ ("shape", "triangle"), add_triangle }, { NC_ ("shape", "star"), add_star },
  { NC_ ("shape", "heart"), add_heart },       { NC_ ("shape", "diamond"), add_diamond },
  { NC_ ("shape", "cross"), add_cross },       { NC_ ("shape", "moon"), add_moon },
  { NC_ ("shape", "drop"), add_drop },
};

const char *
sudoku_symbols_id (SudokuSymbols symbols)
{
  g_return_val_if_fail (symbols < SUDOKU_N_SYMBOL_SETS, NULL);

  return ids[symbols];
}

gboolean
sudoku_symbols_from_id (const char *id, SudokuSymbols *symbols)
{
  for (SudokuSymbols set = 0; set < SUDOKU_N_SYMBOL_SETS; set++)
    if (g_strcmp0 (id, ids[set]) == 0)
      {
        *symbols = set;
        return TRUE;
      }
  return FALSE;
}

char *
sudoku_symbols_refusal (SudokuSymbols symbols, int size, SudokuRules rules)
{
  if (symbols != SUDOKU_SYMBOLS_SHAPES)
    return NULL;
  SUDOKU_FOR_EACH_RULE (rule, rules)
    if (sudoku_rule_info (rule)->needs_numbers)
      /* Translators: %s is a rule, such as "Thermometer" */
      return g_strdup_printf (_ ("Shapes can’t be used here: the rule “%s” needs digits."),
                              sudoku_rule_name (rule));
  if (size > SUDOKU_N_FIGURES)
    return g_strdup_printf (_ ("There are too few shapes for a board larger than %1$d×%1$d."),
                            SUDOKU_N_FIGURES);
  return NULL;
}

const char *
sudoku_symbol_name (SudokuSymbols symbols, int digit)
{
  if (symbols == SUDOKU_SYMBOLS_SHAPES && digit >= 1 && digit <= SUDOKU_N_FIGURES)
    return g_dpgettext2 (NULL, "shape", figures[digit - 1].name);
  return sudoku_digit_name (digit, symbols == SUDOKU_SYMBOLS_LETTERS ? SUDOKU_NOTATION_ALPHABET
                                                                     : SUDOKU_NOTATION_NUMBERS);
}

void
sudoku_figure_path (cairo_t *cr, int digit, double centre_x, double centre_y, double radius)
{
  g_return_if_fail (digit >= 1 && digit <= SUDOKU_N_FIGURES);

  if (radius <= 0)
    return;
  cairo_save (cr);
  cairo_translate (cr, centre_x, centre_y);
  cairo_scale (cr, radius, radius);
  cairo_new_sub_path (cr);
  figures[digit - 1].add (cr);
  cairo_close_path (cr);
  cairo_restore (cr);
}
