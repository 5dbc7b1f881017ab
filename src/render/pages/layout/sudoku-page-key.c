#include "sudoku-page-key.h"

#include <string.h>

#define GAP_MARK "\uFFFC"
#define NO_BREAK_SPACE "\u00A0"
#define SAMPLE_CELLS 3

static int
count_shapes (const SudokuPress *press, const SudokuPuzzle *puzzle)
{
  return press->options.symbols == SUDOKU_SYMBOLS_SHAPES ? puzzle->size : 0;
}

/* A lone kind of line can't be mistaken. */
static SudokuRules
lines_to_tell_apart (const SudokuPuzzle *puzzle)
{
  SudokuRules lines = sudoku_puzzle_rule_set (puzzle) & sudoku_rules_of_shape (SUDOKU_SHAPE_LINE);

  return sudoku_count_bits (lines) > 1 ? lines : 0;
}

static void
add_gap (GString *text, PangoAttrList *attributes, double width, double height)
{
  PangoRectangle box = { 0, pango_units_from_double (-0.75 * height),
                         pango_units_from_double (width), pango_units_from_double (height) };
  PangoAttribute *shape = pango_attr_shape_new (&box, &box);

  shape->start_index = (guint)text->len;
  g_string_append (text, GAP_MARK);
  shape->end_index = (guint)text->len;
  pango_attr_list_insert (attributes, shape);
}

PangoLayout *
sudoku_key_new (const SudokuPress *press, const SudokuPuzzle *puzzle, SudokuTextStyle style,
                double width)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  double size = sudoku_press_type_size (press, style.size);
  PangoLayout *key;

  for (int i = 0; i < count_shapes (press, puzzle); i++)
    add_gap (text, attributes, 3 * size, 2.3 * size);
  SUDOKU_FOR_EACH_RULE (rule, lines_to_tell_apart (puzzle))
    {
      g_auto (GStrv) words = g_strsplit (sudoku_rule_name (rule), " ", -1);
      g_autofree char *name = g_strjoinv (NO_BREAK_SPACE, words);

      if (text->len > 0)
        g_string_append (text, "    ");
      add_gap (text, attributes, SAMPLE_CELLS * 1.8 * size, 1.8 * size);
      /* Beside a board, the name has to go under its sample. */
      g_string_append_printf (text, "%s%s", width < 16 * size ? " " : NO_BREAK_SPACE, name);
    }
  if (text->len == 0)
    return NULL;

  style.max_lines = 0;
  key = sudoku_press_set_text (press, text->str, style, width);
  pango_layout_set_attributes (key, attributes);
  return key;
}

/* A few cells of an empty board that has just this line. */
static void
draw_sample (const SudokuPress *press, cairo_t *cr, SudokuRule rule, cairo_rectangle_t box)
{
  g_autoptr (SudokuPuzzle) puzzle = sudoku_puzzle_new (9);
  SudokuClue clue = { .rule = rule, .n_cells = SAMPLE_CELLS, .cells = { 12, 13, 14 } };
  double pitch = box.width / SAMPLE_CELLS;
  SudokuScene scene;

  sudoku_puzzle_add_clue (puzzle, &clue);
  sudoku_scene_init (&scene, puzzle);
  cairo_save (cr);
  cairo_rectangle (cr, box.x + 0.1 * pitch, box.y + 0.1 * pitch, box.width - 0.2 * pitch,
                   0.86 * pitch);
  cairo_clip (cr);
  sudoku_press_draw_board (
      press, cr, &scene,
      &(cairo_rectangle_t){ box.x - 3 * pitch, box.y - pitch, 9 * pitch, 9 * pitch });
  cairo_restore (cr);
}

void
sudoku_key_draw_pictures (PangoLayout *key, const SudokuPress *press, const SudokuPuzzle *puzzle,
                          cairo_t *cr, double x, double y)
{
  const char *text = pango_layout_get_text (key);
  SudokuRules lines = lines_to_tell_apart (puzzle);
  int digit = 0;

  for (const char *gap = strstr (text, GAP_MARK); gap != NULL; gap = strstr (gap + 1, GAP_MARK))
    {
      PangoRectangle place;
      cairo_rectangle_t box;

      pango_layout_index_to_pos (key, (int)(gap - text), &place);
      box = (cairo_rectangle_t){ x + pango_units_to_double (MIN (place.x, place.x + place.width)),
                                 y + pango_units_to_double (place.y),
                                 pango_units_to_double (ABS (place.width)),
                                 pango_units_to_double (place.height) };
      if (++digit <= count_shapes (press, puzzle))
        sudoku_painter_draw_symbol (press->painter, cr, SUDOKU_SYMBOLS_SHAPES, digit,
                                    sudoku_palette_get (SUDOKU_PALETTE_PAPER)->given, &box);
      else
        {
          draw_sample (press, cr, __builtin_ctzll (lines), box);
          lines &= lines - 1;
        }
    }
}
