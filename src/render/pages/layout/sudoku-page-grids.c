#include "sudoku-page-grids.h"

#include <glib/gi18n.h>

#define MAX_GRIDS 12
/* Clues are kept legible on answers at the cost of paper, but only down to so many a page. */
#define FEWEST_ANSWERS_FOR_CLUES 4
/* A board is not made smaller than this for a code, or to have its words beside it. */
#define AMPLE_SIDE (60 * SUDOKU_POINTS_PER_MM)
/* The least share of their room that words beside a board leave to it. */
#define LEAST_BOARD_SHARE 0.4

/* Lengths are in points. */
typedef struct
{
  int per_page;
  int columns;
  double gap;
  double heading_size;
  double caption_size;
  double aside; /* the least width of the words where they stand beside the board, or 0 */
} Arrangement;

/* With six on a page a slot is wider than tall, and words above or below would cost the board a
 * fifth of its side. */
static const Arrangement arrangements[] = {
  { 1, 1, 0, 15, 10, 0 },
  { 2, 1, 20, 13, 9, 0 },
  { 4, 2, 20, 11, 8, 0 },
  { 6, 2, 14, 9, 6.5, 56 },
  { MAX_GRIDS, 3, 12, 8.5, 6.5, 0 },
};

/* The least side of a cell at which its digit, and the small print of a clue, can be read. */
typedef struct
{
  double digit;
  double clue;
} Legibility;

static const Legibility usual_print = { 12.5, 19 };
static const Legibility large_print = { 26, 50 };

typedef struct
{
  const SudokuPress *press;
  cairo_t *cr;
  const Arrangement *arrangement;
  gboolean as_answers;
  int columns;
  double slot_width;
  double slot_height;

  int count;
  int positions[MAX_GRIDS];
  cairo_rectangle_t slots[MAX_GRIDS];
  SudokuCaptions captions[MAX_GRIDS];
} Grids;

static void
grids_init (Grids *grids, const SudokuPress *press, const Arrangement *arrangement,
            const cairo_rectangle_t *body)
{
  int per_page = arrangement->per_page;
  /* The printer's own dialog may have turned the sheet. */
  int columns = body->width > body->height ? per_page / arrangement->columns : arrangement->columns;
  int rows = per_page / columns;

  *grids = (Grids){
    .press = press,
    .arrangement = arrangement,
    .columns = columns,
    .slot_width = (body->width + arrangement->gap) / columns - arrangement->gap,
    .slot_height = (body->height + arrangement->gap) / rows - arrangement->gap,
  };
}

static double
heading_height (const Grids *grids)
{
  if (sudoku_booklet_is_blank (grids->press->booklet))
    return 0;
  return sudoku_press_type_size (grids->press, grids->arrangement->heading_size) * 1.55;
}

static const Legibility *
get_legibility (const SudokuPress *press)
{
  return press->options.large ? &large_print : &usual_print;
}

static gboolean
clues_are_legible (const SudokuPress *press, SudokuRules rules, int size, double side)
{
  int across = size + ((rules & sudoku_rules_of_shape (SUDOKU_SHAPE_OUTSIDE)) != 0 ? 2 : 0);

  return (rules & ~sudoku_bold_rules ()) == 0 || side / across >= get_legibility (press)->clue;
}

static const Arrangement *
find_arrangement (int per_page)
{
  const Arrangement *arrangement = arrangements;

  while (arrangement->per_page < MIN (per_page, MAX_GRIDS))
    arrangement++;
  return arrangement;
}

static double
answer_side (const SudokuPress *press, const Arrangement *arrangement,
             const cairo_rectangle_t *body)
{
  Grids grids;

  grids_init (&grids, press, arrangement, body);
  return MIN (grids.slot_width, grids.slot_height - heading_height (&grids));
}

static gboolean
answers_fit (const SudokuPress *press, const Arrangement *arrangement,
             const cairo_rectangle_t *body, int first)
{
  int end = MIN (first + arrangement->per_page, sudoku_booklet_get_count (press->booklet));
  double side = answer_side (press, arrangement, body);
  double ample = answer_side (press, find_arrangement (FEWEST_ANSWERS_FOR_CLUES), body);

  for (int position = first; position < end; position++)
    {
      int size;
      SudokuRules rules = sudoku_booklet_get_rules (press->booklet, press->order[position], &size);

      if (side / size < get_legibility (press)->digit
          || (clues_are_legible (press, rules, size, ample)
              && !clues_are_legible (press, rules, size, side)))
        return FALSE;
    }
  return TRUE;
}

/* Answers are only read, so they can be smaller than puzzles, but are no smaller than need be. */
int
sudoku_answers_a_page (const SudokuPress *press, const cairo_rectangle_t *body, int first)
{
  int wanted = MAX (sudoku_booklet_get_count (press->booklet), MAX (press->options.per_page, 2));
  const Arrangement *arrangement
      = find_arrangement (press->options.large ? MIN (wanted, 4) : wanted);

  while (arrangement > arrangements && !answers_fit (press, arrangement, body, first))
    arrangement--;
  return arrangement->per_page;
}

static void
show_progress (SudokuScene *scene, const SudokuScene *progress)
{
  sudoku_scene_set_values (scene, progress->values);
  scene->keypad_notes = progress->keypad_notes;
  for (int cell = 0; cell < sudoku_puzzle_n_cells (scene->puzzle); cell++)
    {
      scene->corner_notes[cell] = progress->corner_notes[cell];
      scene->centre_notes[cell] = progress->centre_notes[cell];
      scene->colours[cell] = progress->colours[cell];
    }
}

static void
draw_board (const Grids *grids, int position, double x, double y, double side)
{
  const SudokuPress *press = grids->press;
  const SudokuBookletEntry *entry = sudoku_press_get_entry (press, position);
  g_autoptr (SudokuPuzzle) puzzle = NULL;
  SudokuScene scene;

  if (entry == NULL)
    {
      sudoku_set_source_colour (grids->cr, sudoku_palette_get (SUDOKU_PALETTE_PAPER)->peer);
      cairo_rectangle (grids->cr, x, y, side, side);
      cairo_fill (grids->cr);
      return;
    }

  puzzle = sudoku_puzzle_copy (entry->puzzle);
  /* On an answer, clues that are too small to read would only blur the digits. */
  if (grids->as_answers
      && !clues_are_legible (press, sudoku_puzzle_rule_set (puzzle), puzzle->size, side))
    sudoku_puzzle_remove_rules (puzzle, SUDOKU_ALL_RULES & ~sudoku_bold_rules ());
  sudoku_scene_init (&scene, puzzle);
  if (grids->as_answers && entry->is_graded)
    sudoku_scene_set_values (&scene, entry->solution);
  else if (!grids->as_answers && position == 0 && press->options.show_progress)
    show_progress (&scene, &press->options.progress);
  sudoku_press_draw_board (press, grids->cr, &scene, &(cairo_rectangle_t){ x, y, side, side });
}

/* Whether there is anything to say of the grid in @slot yet. */
static gboolean
has_words (const Grids *grids, int slot)
{
  return !sudoku_booklet_is_blank (grids->press->booklet)
         && sudoku_press_get_entry (grids->press, grids->positions[slot]) != NULL;
}

static const char *
level_text (const Grids *grids, const SudokuBookletEntry *entry)
{
  if (entry->is_graded)
    return sudoku_level_name (entry->level);
  /* Translators: above a draft on the page of answers, which shows only its givens */
  return grids->as_answers ? _ ("No single solution") : "";
}

/* Puts the level at the other end of the line, or with @stacked on the next. Returns the bottom.
 * Without @cr it only measures. */
static double
put_heading (const Grids *grids, cairo_t *cr, int slot, cairo_rectangle_t place, gboolean stacked)
{
  const SudokuPress *press = grids->press;
  const SudokuBookletEntry *entry = sudoku_press_get_entry (press, grids->positions[slot]);
  double size = grids->arrangement->heading_size;
  g_autofree char *heading = sudoku_entry_heading (press, grids->positions[slot]);
  g_autoptr (PangoLayout) level = sudoku_press_set_text (
      press, level_text (grids, entry),
      (SudokuTextStyle){ size, FALSE, stacked ? PANGO_ALIGN_LEFT : PANGO_ALIGN_RIGHT, 1 },
      place.width);
  g_autoptr (PangoLayout) name = sudoku_press_set_text (
      press, heading, (SudokuTextStyle){ size, TRUE, PANGO_ALIGN_LEFT, stacked ? 5 : 1 },
      stacked ? place.width : place.width - sudoku_text_width (level) - size / 2);
  double level_top = place.y + (stacked ? sudoku_text_height (name) : 0);

  /* On one line the two keep their ends, whichever way their script runs. */
  pango_layout_set_auto_dir (name, stacked);
  pango_layout_set_auto_dir (level, stacked);
  if (cr != NULL)
    {
      /* A long name shrinks, and stays on the level's baseline. */
      int drop = stacked ? 0 : pango_layout_get_baseline (level) - pango_layout_get_baseline (name);

      sudoku_text_show (name, cr, place.x, place.y + pango_units_to_double (drop));
      sudoku_text_show (level, cr, place.x, level_top);
    }
  return level_top + sudoku_text_height (level);
}

/* What the name and the level need on one line. */
static double
heading_width (const Grids *grids, int slot)
{
  const SudokuPress *press = grids->press;
  SudokuTextStyle style = { grids->arrangement->heading_size, TRUE };
  g_autofree char *name = sudoku_entry_heading (press, grids->positions[slot]);
  g_autofree char *both = g_strconcat (
      name, level_text (grids, sudoku_press_get_entry (press, grids->positions[slot])), NULL);
  g_autoptr (PangoLayout) line = sudoku_press_set_text (press, both, style, 2 * grids->slot_width);

  return sudoku_text_width (line) + style.size;
}

static void
set_captions (Grids *grids, int slot, SudokuTextStyle style, double width)
{
  sudoku_captions_clear (&grids->captions[slot]);
  sudoku_captions_init (&grids->captions[slot], grids->press, grids->positions[slot],
                        grids->as_answers ? SUDOKU_CAPTION_KEY : SUDOKU_N_CAPTIONS, style, width);
}

/* Returns whether the words fit a column of this @width, if need be without the codes unless
 * @with_codes. */
static gboolean
set_words_beside (Grids *grids, double width, gboolean with_codes)
{
  SudokuTextStyle style = { grids->arrangement->caption_size, FALSE, PANGO_ALIGN_LEFT, 4 };
  gboolean fits = TRUE;

  for (int slot = 0; slot < grids->count; slot++)
    if (has_words (grids, slot))
      {
        double room
            = grids->slot_height
              - put_heading (grids, NULL, slot, (cairo_rectangle_t){ .width = width }, TRUE);

        set_captions (grids, slot, style, width);
        if (!with_codes)
          sudoku_captions_make_room (&grids->captions[slot], room);
        fits = fits && sudoku_captions_get_height (&grids->captions[slot]) <= room;
      }
  return fits;
}

static double
space_beside (const Grids *grids)
{
  return grids->arrangement->heading_size * 0.6;
}

static gboolean
words_go_beside (const Grids *grids, const cairo_rectangle_t *body)
{
  return grids->arrangement->aside > 0 && !grids->as_answers
         && !sudoku_booklet_is_blank (grids->press->booklet) && body->width <= body->height
         && grids->slot_width - space_beside (grids) - grids->arrangement->aside >= AMPLE_SIDE;
}

/* All the boards of a page have one size, so the longest captions decide it. A board gives up a
 * little for a code, and more for its rules. */
static void
draw_with_words_beside (Grids *grids)
{
  double space = space_beside (grids);
  double room = grids->slot_width - space;
  double largest = MAX (1, MIN (grids->slot_height, room - grids->arrangement->aside));
  double side = largest;

  while (!set_words_beside (grids, room - side, side > largest * 0.9)
         && side > room * LEAST_BOARD_SHARE)
    side *= 0.96;

  for (int slot = 0; slot < grids->count; slot++)
    {
      const cairo_rectangle_t *corner = &grids->slots[slot];
      cairo_rectangle_t words
          = { corner->x + side + space, corner->y - space / 3, grids->slot_width - side - space };

      draw_board (grids, grids->positions[slot], corner->x, corner->y, side);
      if (has_words (grids, slot))
        sudoku_captions_draw (&grids->captions[slot], grids->cr, words.x,
                              put_heading (grids, grids->cr, slot, words, TRUE));
    }
}

/* Returns the height of the longest. */
static double
set_words_below (Grids *grids, double above)
{
  SudokuTextStyle style = { grids->arrangement->caption_size, FALSE, PANGO_ALIGN_CENTER, 2 };
  double spare = grids->slot_height - above - grids->slot_width;
  double affordable = MIN (grids->slot_height / 3, grids->slot_height - above - AMPLE_SIDE);
  /* In large print a code never costs the board any of its size. */
  double room = grids->press->options.large ? spare : MAX (spare, affordable);
  double below = 0;

  for (int slot = 0; slot < grids->count; slot++)
    if (has_words (grids, slot))
      {
        set_captions (grids, slot, style, grids->slot_width);
        sudoku_captions_make_room (&grids->captions[slot], room);
        below = MAX (below, sudoku_captions_get_height (&grids->captions[slot]));
      }
  return below;
}

static void
draw_with_words_below (Grids *grids)
{
  double above = heading_height (grids);
  double below = set_words_below (grids, above);
  double side = MAX (1, MIN (grids->slot_width, grids->slot_height - above - below));
  double spare = grids->slot_height - above - side;

  for (int slot = 0; slot < grids->count; slot++)
    {
      const cairo_rectangle_t *corner = &grids->slots[slot];
      double x = corner->x + (grids->slot_width - side) / 2;
      double y = corner->y + MAX (0, MIN (spare / 5, spare - below));

      if (has_words (grids, slot))
        {
          double width = MIN (grids->slot_width, MAX (side, heading_width (grids, slot)));

          put_heading (grids, grids->cr, slot,
                       (cairo_rectangle_t){ x - (width - side) / 2, y, width }, FALSE);
        }
      draw_board (grids, grids->positions[slot], x, y + above, side);
      sudoku_captions_draw (&grids->captions[slot], grids->cr, corner->x, y + above + side);
    }
}

double
sudoku_forecast_board_side (const SudokuPress *press, const cairo_rectangle_t *body, int per_page,
                            const SudokuOutline *outline, gboolean as_answers)
{
  const Arrangement *arrangement = find_arrangement (per_page);
  SudokuTextStyle style = { arrangement->caption_size };
  double room;
  double side;
  Grids grids;

  if (as_answers || sudoku_booklet_is_blank (press->booklet))
    return answer_side (press, arrangement, body);

  grids_init (&grids, press, arrangement, body);
  if (!words_go_beside (&grids, body))
    return MIN (grids.slot_width,
                grids.slot_height - heading_height (&grids)
                    - sudoku_captions_forecast_height (press, outline, style, grids.slot_width));

  room = grids.slot_width - space_beside (&grids);
  side = MIN (grids.slot_height, room - arrangement->aside);
  while (sudoku_captions_forecast_height (press, outline, style, room - side)
         > grids.slot_height - 2 * heading_height (&grids))
    {
      if (side <= room * LEAST_BOARD_SHARE)
        return 0;
      side *= 0.96;
    }
  return side;
}

void
sudoku_draw_grids (const SudokuPress *press, cairo_t *cr, const cairo_rectangle_t *body,
                   int per_page, int first, int count, gboolean as_answers)
{
  const Arrangement *arrangement = find_arrangement (per_page);
  gboolean repeats = press->options.copies && !as_answers;
  Grids grids;

  g_return_if_fail (per_page == arrangement->per_page && count <= per_page);

  grids_init (&grids, press, arrangement, body);
  grids.cr = cr;
  grids.as_answers = as_answers;
  grids.count = repeats ? per_page : count;
  for (int slot = 0; slot < grids.count; slot++)
    {
      int row = slot / grids.columns;

      grids.positions[slot] = repeats ? first : first + slot;
      grids.slots[slot].x = body->x + slot % grids.columns * (grids.slot_width + arrangement->gap);
      grids.slots[slot].y = body->y + row * (grids.slot_height + arrangement->gap);
    }

  if (words_go_beside (&grids, body))
    draw_with_words_beside (&grids);
  else
    draw_with_words_below (&grids);
  for (int slot = 0; slot < grids.count; slot++)
    sudoku_captions_clear (&grids.captions[slot]);
}
