#include "sudoku-page-chapter.h"

#include "sudoku-example.h"

#include <glib/gi18n.h>

/* In points. */
#define HEADING_SIZE 28.0
#define LINE_SIZE 13.0
#define TEXT_SIZE 11.0
#define GAP 18.0
#define SMALLEST_EXAMPLE 172.0

static const SudokuTextStyle heading_style = { HEADING_SIZE, TRUE, PANGO_ALIGN_CENTER, 2 };

static double
contents_top (const SudokuPress *press)
{
  return 2.6 * sudoku_press_type_size (press, HEADING_SIZE);
}

static double
contents_pitch (const SudokuPress *press)
{
  return 1.9 * sudoku_press_type_size (press, LINE_SIZE);
}

int
sudoku_contents_lines_a_page (const SudokuPress *press, const cairo_rectangle_t *body)
{
  return MAX (1, (int)((body->height - contents_top (press)) / contents_pitch (press)));
}

static char *
describe_range (const SudokuChapter *chapter)
{
  if (chapter->count == 1)
    return g_strdup_printf (_ ("Puzzle %d"), chapter->first + 1);
  return g_strdup_printf (_ ("Puzzles %1$d to %2$d"), chapter->first + 1,
                          chapter->first + chapter->count);
}

static void
draw_leader (cairo_t *cr, double from, double to, double y)
{
  static const double dots[] = { 0, 4 };

  if (from >= to)
    return;
  cairo_save (cr);
  cairo_set_dash (cr, dots, G_N_ELEMENTS (dots), 0);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, 0.8);
  /* From the right, so that the dots of all lines stand in columns. */
  cairo_move_to (cr, to, y);
  cairo_line_to (cr, from, y);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_contents_line (const SudokuPress *press, cairo_t *cr, const SudokuContentsLine *line,
                    cairo_rectangle_t place)
{
  double number_width = 2.6 * sudoku_press_type_size (press, LINE_SIZE);
  g_autofree char *number = g_strdup_printf ("%d", line->leaf + 1);
  g_autoptr (PangoLayout) name = sudoku_press_set_text (
      press, line->name, (SudokuTextStyle){ LINE_SIZE, FALSE, PANGO_ALIGN_LEFT, 1 },
      place.width - number_width);

  pango_layout_set_auto_dir (name, FALSE);
  sudoku_text_show (name, cr, place.x, place.y);
  draw_leader (cr, place.x + sudoku_text_width (name) + 6, place.x + place.width - number_width,
               place.y + pango_units_to_double (pango_layout_get_baseline (name)));
  sudoku_press_put_text (press, cr, number,
                         (SudokuTextStyle){ LINE_SIZE, FALSE, PANGO_ALIGN_RIGHT, 1 }, place);
}

void
sudoku_draw_contents (const SudokuPress *press, cairo_t *cr, const cairo_rectangle_t *body,
                      const GArray *lines, int page)
{
  int per_page = sudoku_contents_lines_a_page (press, body);
  cairo_rectangle_t place
      = { body->x + body->width * 0.08, body->y + contents_top (press), body->width * 0.84 };

  sudoku_press_put_text (press, cr, C_ ("book", "Contents"), heading_style, *body);
  for (int i = page * per_page; i < MIN ((page + 1) * per_page, (int)lines->len); i++)
    {
      draw_contents_line (press, cr, &g_array_index (lines, SudokuContentsLine, i), place);
      place.y += contents_pitch (press);
    }
}

/* Returns the bottom. Without @cr it only measures. */
static double
put_chapter_heading (const SudokuPress *press, cairo_t *cr, const SudokuChapter *chapter,
                     cairo_rectangle_t place)
{
  SudokuTextStyle style = { LINE_SIZE, FALSE, PANGO_ALIGN_CENTER };
  g_autofree char *range = describe_range (chapter);

  place.y = sudoku_press_put_text (press, cr, chapter->name, heading_style, place);
  place.y = sudoku_press_put_text (press, cr, range, style, place);
  if (chapter->summary == NULL)
    return place.y;
  place.y += LINE_SIZE / 2;
  style.size = TEXT_SIZE;
  return sudoku_press_put_text (press, cr, chapter->summary, style, place);
}

static void
draw_example (const SudokuPress *press, cairo_t *cr, const SudokuRuleNote *explanation,
              const cairo_rectangle_t *box)
{
  g_autoptr (SudokuExample) example = sudoku_example_new (explanation->model, explanation->shown);
  SudokuScene scene;

  if (example == NULL)
    return;
  sudoku_scene_init (&scene, example->puzzle);
  sudoku_scene_set_values (&scene, example->solution);
  scene.peers = example->shaded;
  sudoku_press_draw_board (press, cr, &scene, box);
}

/* The example stands beside the words, or below them where it has a page to itself. Returns the
 * bottom. Without @cr it only measures. */
static double
put_explanation (const SudokuPress *press, cairo_t *cr, const SudokuRuleNote *explanation,
                 const cairo_rectangle_t *body, double top)
{
  gboolean is_below = press->options.large || explanation->is_alone;
  PangoAlignment alignment = is_below ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT;
  double side = MIN (body->width * 0.52, MAX (SMALLEST_EXAMPLE, body->height * 0.275));
  cairo_rectangle_t board = { body->x, top, side, side };
  cairo_rectangle_t words = { body->x + side + GAP, top, body->width - side - GAP };

  if (is_below)
    words = (cairo_rectangle_t){ body->x, top, body->width };
  words.y = sudoku_press_put_text (press, cr, explanation->name,
                                   (SudokuTextStyle){ LINE_SIZE, TRUE, alignment }, words);
  words.y = sudoku_press_put_text (press, cr, explanation->text,
                                   (SudokuTextStyle){ TEXT_SIZE, FALSE, alignment }, words);
  if (is_below)
    {
      side = press->options.large ? MIN (body->width, body->height - (words.y - top) - GAP)
                                  : MIN (body->width * 0.7, body->height * 0.5);
      side = MAX (1, side);
      board = (cairo_rectangle_t){ body->x + (body->width - side) / 2, words.y + GAP, side, side };
    }
  if (cr != NULL)
    draw_example (press, cr, explanation, &board);
  return MAX (words.y, board.y + side);
}

/* Nothing on a board shows a switch, so a reader would take it to hold for the whole chapter. */
static char *
describe_rule (const SudokuPress *press, const SudokuPuzzle *puzzle, SudokuRule rule)
{
  g_autofree char *text = sudoku_rule_text (rule, puzzle, sudoku_press_notation (press));

  if ((sudoku_unseen_rules () & SUDOKU_RULE_BIT (rule)) == 0)
    return g_steal_pointer (&text);
  /* Translators: in a book. %s is a rule, as a whole sentence. */
  return g_strdup_printf (_ ("%s This holds only for puzzles that have its name below them."),
                          text);
}

/* Takes over the text of @explanation. The same rule may need other words at another size. */
static void
explain_if_new (GArray *explanations, SudokuRuleNote explanation, GHashTable *explained)
{
  if (explanation.text == NULL || !g_hash_table_add (explained, g_strdup (explanation.text)))
    g_free (explanation.text);
  else
    g_array_append_val (explanations, explanation);
}

static void
explain_puzzle (const SudokuPress *press, const SudokuBookletEntry *entry, GArray *explanations,
                GHashTable *explained)
{
  explain_if_new (
      explanations,
      (SudokuRuleNote){ entry, 0, _ ("How to Play"),
                        sudoku_basic_rule_text (entry->puzzle, sudoku_press_notation (press)) },
      explained);
  SUDOKU_FOR_EACH_RULE (rule, sudoku_puzzle_rule_set (entry->puzzle) & ~SUDOKU_HAS (REGIONS))
    explain_if_new (explanations,
                    (SudokuRuleNote){ entry, SUDOKU_RULE_BIT (rule), sudoku_rule_name (rule),
                                      describe_rule (press, entry->puzzle, rule) },
                    explained);
}

static void
clear_explanation (gpointer data)
{
  g_free (((SudokuRuleNote *)data)->text);
}

GArray *
sudoku_plan_explanations (const SudokuPress *press, const SudokuChapter *chapter,
                          const cairo_rectangle_t *body, GHashTable *explained)
{
  GArray *explanations = g_array_new (FALSE, FALSE, sizeof (SudokuRuleNote));
  double top = put_chapter_heading (press, NULL, chapter, *body) + GAP;
  int page = 0;

  g_array_set_clear_func (explanations, clear_explanation);
  for (int i = 0; i < chapter->count; i++)
    explain_puzzle (press, sudoku_press_get_entry (press, chapter->first + i), explanations,
                    explained);

  for (guint i = 0; i < explanations->len; i++)
    {
      SudokuRuleNote *explanation = &g_array_index (explanations, SudokuRuleNote, i);
      double height;

      explanation->is_alone = explanations->len == 1;
      height = put_explanation (press, NULL, explanation, body, 0);
      if (top > body->y && top + height > body->y + body->height + 0.01)
        {
          page++;
          top = body->y;
        }
      explanation->page = page;
      explanation->top = top;
      top += height + GAP;
    }
  return explanations;
}

void
sudoku_draw_opening (const SudokuPress *press, cairo_t *cr, const cairo_rectangle_t *body,
                     const SudokuChapter *chapter, const GArray *explanations, int page)
{
  cairo_rectangle_t place = *body;

  if (explanations->len == 0 || g_array_index (explanations, SudokuRuleNote, 0).page > 0)
    place.y += body->height * 0.3;
  if (page == 0)
    put_chapter_heading (press, cr, chapter, place);
  for (guint i = 0; i < explanations->len; i++)
    {
      const SudokuRuleNote *explanation = &g_array_index (explanations, SudokuRuleNote, i);

      if (explanation->page == page)
        put_explanation (press, cr, explanation, body, explanation->top);
    }
}
