#include "sudoku-page-captions.h"

#include "sudoku-code.h"
#include "sudoku-page-key.h"

#include <glib/gi18n.h>

#define SMALLEST_CODE_SIZE 6.5
#define SPACING 0.4 /* above each caption, as a share of the size of its type */

char *
sudoku_entry_heading (const SudokuPress *press, int position)
{
  const SudokuBooklet *booklet = press->booklet;
  g_autofree char *kind
      = sudoku_puzzle_kind_name (sudoku_press_get_entry (press, position)->puzzle);

  if (sudoku_booklet_get_count (booklet) == 1 && sudoku_booklet_get_series (booklet) == NULL)
    return g_steal_pointer (&kind);
  /* Translators: the number of a puzzle in a booklet, and its variant, as in "7. Killer" */
  return g_strdup_printf (_ ("%1$d. %2$s"), position + 1, kind);
}

static char *
name_unseen_rules (SudokuRules rules)
{
  GString *names = g_string_new (NULL);

  SUDOKU_FOR_EACH_RULE (rule, rules & sudoku_unseen_rules ())
    g_string_append_printf (names, "%s%s", names->len > 0 ? " · " : "", sudoku_rule_name (rule));
  return g_string_free (names, FALSE);
}

static char *
caption_text (const SudokuPress *press, int position, SudokuCaption caption)
{
  const SudokuPuzzle *puzzle = sudoku_press_get_entry (press, position)->puzzle;

  switch (caption)
    {
    case SUDOKU_CAPTION_TITLE:
      return g_strdup (puzzle->title);
    case SUDOKU_CAPTION_AUTHOR:
      if (puzzle->author == NULL || *puzzle->author == '\0')
        return NULL;
      /* Translators: %s is the author of a puzzle */
      return g_strdup_printf (_ ("By %s"), puzzle->author);
    case SUDOKU_CAPTION_KEY:
      return NULL;
    case SUDOKU_CAPTION_RULES:
      /* A book explains them once. */
      if (press->options.chapters != SUDOKU_CHAPTERS_NONE)
        return name_unseen_rules (sudoku_puzzle_rule_set (puzzle));
      return sudoku_puzzle_rules (puzzle, sudoku_press_notation (press));
    case SUDOKU_CAPTION_ANSWER:
      if (press->answer_pages[position] == 0)
        return NULL;
      return g_strdup_printf (_ ("Answer on page %d"), press->answer_pages[position]);
    default:
      return !press->options.no_codes && sudoku_puzzle_find_flaw (puzzle, NULL) == SUDOKU_FLAW_NONE
                 ? sudoku_code_encode (puzzle)
                 : NULL;
    }
}

void
sudoku_captions_init (SudokuCaptions *captions, const SudokuPress *press, int position,
                      SudokuCaption end, SudokuTextStyle style, double width)
{
  *captions = (SudokuCaptions){ .press = press,
                                .puzzle = sudoku_press_get_entry (press, position)->puzzle,
                                .width = width,
                                .spacing = sudoku_press_type_size (press, style.size) * SPACING };

  if (end > SUDOKU_CAPTION_KEY)
    captions->parts[SUDOKU_CAPTION_KEY] = sudoku_key_new (press, captions->puzzle, style, width);
  for (SudokuCaption caption = 0; caption < end; caption++)
    {
      g_autofree char *text = caption_text (press, position, caption);
      SudokuTextStyle own = style;

      if (text == NULL || *text == '\0')
        continue;
      own.bold = caption == SUDOKU_CAPTION_TITLE;
      if (caption >= SUDOKU_CAPTION_RULES)
        own.max_lines = 0;
      if (caption == SUDOKU_CAPTION_CODE)
        own.size = MAX (SMALLEST_CODE_SIZE, style.size * 0.85);
      captions->parts[caption] = sudoku_press_set_text (press, text, own, width);
      /* A line won't break at a hyphen before a digit, and spaces do as well in a code. */
      if (caption == SUDOKU_CAPTION_CODE
          && pango_layout_get_line_count (captions->parts[caption]) > 1)
        pango_layout_set_text (captions->parts[caption], g_strdelimit (text, "-", ' '), -1);
      if (style.alignment == PANGO_ALIGN_CENTER && own.max_lines == 0)
        sudoku_text_balance (captions->parts[caption]);
    }
}

static char *
forecast_rules (const SudokuPress *press, const SudokuPuzzle *model, SudokuRules rules)
{
  g_autofree char *basic = sudoku_basic_rule_text (model, sudoku_press_notation (press));
  GString *text = g_string_new (basic);

  SUDOKU_FOR_EACH_RULE (rule, rules & ~SUDOKU_HAS (REGIONS))
    {
      g_autofree char *sentence = sudoku_rule_text (rule, model, sudoku_press_notation (press));

      g_string_append_printf (text, " %s", sentence);
    }
  return g_string_free (text, FALSE);
}

double
sudoku_captions_forecast_height (const SudokuPress *press, const SudokuOutline *outline,
                                 SudokuTextStyle style, double width)
{
  g_autoptr (SudokuPuzzle) model = sudoku_puzzle_new (outline->size);
  g_autoptr (PangoLayout) key = sudoku_key_new (press, model, style, width);
  g_autofree char *rules = press->options.chapters != SUDOKU_CHAPTERS_NONE
                               ? name_unseen_rules (outline->rules)
                               : forecast_rules (press, model, outline->rules);
  cairo_rectangle_t place = { .width = width };
  double spacing = sudoku_press_type_size (press, style.size) * SPACING;
  gboolean has_lines_to_tell_apart
      = sudoku_count_bits (outline->rules & sudoku_rules_of_shape (SUDOKU_SHAPE_LINE)) > 1;
  int n_lines = outline->n_labels + has_lines_to_tell_apart
                + (press->options.answers != SUDOKU_ANSWERS_NONE);

  style.max_lines = 0;
  place.y = n_lines * (spacing + sudoku_press_put_text (press, NULL, "", style, place));
  if (key != NULL)
    place.y += spacing + sudoku_text_height (key);
  return *rules != '\0' ? spacing + sudoku_press_put_text (press, NULL, rules, style, place)
                        : place.y;
}

void
sudoku_captions_make_room (SudokuCaptions *captions, double room)
{
  if (sudoku_captions_get_height (captions) > room)
    g_clear_object (&captions->parts[SUDOKU_CAPTION_CODE]);
}

void
sudoku_captions_clear (SudokuCaptions *captions)
{
  for (SudokuCaption caption = 0; caption < SUDOKU_N_CAPTIONS; caption++)
    g_clear_object (&captions->parts[caption]);
}

double
sudoku_captions_get_height (const SudokuCaptions *captions)
{
  double height = 0;

  for (SudokuCaption caption = 0; caption < SUDOKU_N_CAPTIONS; caption++)
    if (captions->parts[caption] != NULL)
      height += captions->spacing + sudoku_text_height (captions->parts[caption]);
  return height;
}

void
sudoku_captions_draw (const SudokuCaptions *captions, cairo_t *cr, double x, double y)
{
  for (SudokuCaption caption = 0; caption < SUDOKU_N_CAPTIONS; caption++)
    {
      PangoLayout *text = captions->parts[caption];
      double left;

      if (text == NULL)
        continue;
      left = x + (captions->width - pango_units_to_double (pango_layout_get_width (text))) / 2;
      y += captions->spacing;
      if (caption == SUDOKU_CAPTION_KEY)
        sudoku_key_draw_pictures (text, captions->press, captions->puzzle, cr, left, y);
      y = sudoku_text_show (text, cr, left, y);
    }
}
