#include "sudoku-page-grids.h"

#include "sudoku-page-captions.h"

#include <glib/gi18n.h>

/* Lengths are in points. */
typedef struct
{
  int per_page;
  int columns;
  double gap;
  double heading_size;
  double caption_size;
  double aside; /* the width of the words where they stand beside the board, or 0 */
} Arrangement;

/* With two or six on a page a slot is wider than tall, and words above or below would cost the
 * board a fifth of its side. */
static const Arrangement arrangements[] = {
  { 1, 1, 0, 15, 10, 0 },
  { 2, 1, 24, 14, 9.5, 130 },
  { 4, 2, 24, 11, 8, 0 },
  { 6, 2, 14, 9, 6.5, 56 },
  { SUDOKU_MAX_GRIDS_A_PAGE, 3, 12, 8.5, 6.5, 0 },
};

typedef struct
{
  const SudokuPress *press;
  cairo_t *cr;
  const Arrangement *arrangement;
  gboolean as_answers;
  double slot_width;
  double slot_height;
} Grids;

static void
fill_scene (const Grids *grids, int index, SudokuScene *scene)
{
  const SudokuPageOptions *options = &grids->press->options;
  const SudokuBookletEntry *entry = sudoku_booklet_get_entry (grids->press->booklet, index);

  sudoku_scene_init (scene, entry->puzzle);
  if (grids->as_answers && entry->is_graded)
    sudoku_scene_set_values (scene, entry->solution);
  if (grids->as_answers || index > 0 || !options->show_progress)
    return;

  sudoku_scene_set_values (scene, options->progress.values);
  scene->keypad_notes = options->progress.keypad_notes;
  for (int cell = 0; cell < sudoku_puzzle_n_cells (entry->puzzle); cell++)
    {
      scene->corner_notes[cell] = options->progress.corner_notes[cell];
      scene->centre_notes[cell] = options->progress.centre_notes[cell];
      scene->colours[cell] = options->progress.colours[cell];
    }
}

static void
draw_board (const Grids *grids, int index, double x, double y, double side)
{
  SudokuScene scene;

  if (sudoku_booklet_get_entry (grids->press->booklet, index) == NULL)
    {
      sudoku_set_source_colour (grids->cr, sudoku_palette_get (SUDOKU_PALETTE_PAPER)->peer);
      cairo_rectangle (grids->cr, x, y, side, side);
      cairo_fill (grids->cr);
      return;
    }
  fill_scene (grids, index, &scene);
  sudoku_press_draw_board (grids->press, grids->cr, &scene,
                           &(cairo_rectangle_t){ x, y, side, side });
}

/* The entry at @index if there is anything to say of it yet. */
static const SudokuBookletEntry *
worded_entry (const Grids *grids, int index)
{
  const SudokuBooklet *booklet = grids->press->booklet;

  return sudoku_booklet_is_blank (booklet) ? NULL : sudoku_booklet_get_entry (booklet, index);
}

static SudokuCaption
end_of_captions (const Grids *grids)
{
  return grids->as_answers ? SUDOKU_CAPTION_RULES : SUDOKU_N_CAPTIONS;
}

static const char *
level_text (const Grids *grids, const SudokuBookletEntry *entry)
{
  if (entry->is_graded)
    return sudoku_level_name (entry->level);
  /* Translators: above a draft on the page of answers, which shows only its givens */
  return grids->as_answers ? _ ("No single solution") : "";
}

/* Puts the level at the other end of the line, or with @stacked on the next. Returns the bottom. */
static double
draw_heading (const Grids *grids, int index, double x, double y, double width, gboolean stacked)
{
  const SudokuPress *press = grids->press;
  const SudokuBookletEntry *entry = sudoku_booklet_get_entry (press->booklet, index);
  double size = grids->arrangement->heading_size;
  g_autofree char *heading = sudoku_entry_heading (press->booklet, index);
  g_autoptr (PangoLayout) level = sudoku_press_set_text (
      press, level_text (grids, entry),
      (SudokuTextStyle){ size, FALSE, stacked ? PANGO_ALIGN_LEFT : PANGO_ALIGN_RIGHT, 1 }, width);
  g_autoptr (PangoLayout) name = sudoku_press_set_text (
      press, heading, (SudokuTextStyle){ size, TRUE, PANGO_ALIGN_LEFT, stacked ? 4 : 1 },
      stacked ? width : width - sudoku_text_width (level) - size / 2);
  double bottom;

  /* On one line the two keep their ends, whichever way their script runs. */
  pango_layout_set_auto_dir (name, stacked);
  pango_layout_set_auto_dir (level, stacked);
  bottom = sudoku_text_show (name, grids->cr, x, y);
  return sudoku_text_show (level, grids->cr, x, stacked ? bottom : y);
}

static void
draw_with_words_beside (const Grids *grids, int index, double x, double y)
{
  const Arrangement *arrangement = grids->arrangement;
  const SudokuBookletEntry *entry = worded_entry (grids, index);
  SudokuTextStyle style = { arrangement->caption_size, FALSE, PANGO_ALIGN_LEFT, 4 };
  double space = arrangement->heading_size * 0.6;
  double side = MAX (1, MIN (grids->slot_height, grids->slot_width - arrangement->aside - space));
  double width = grids->slot_width - side - space;
  SudokuCaptions captions;
  double top;

  y += (grids->slot_height - side) / 2;
  draw_board (grids, index, x, y, side);
  if (entry == NULL)
    return;

  x += side + space;
  top = draw_heading (grids, index, x, y - space / 3, width, TRUE);
  sudoku_captions_init (&captions, grids->press, entry, end_of_captions (grids), style, width,
                        y + side - top);
  sudoku_captions_draw (&captions, grids->cr, x, top);
  sudoku_captions_clear (&captions);
}

/* All the boards of a page have one size, so the longest captions decide it. */
static void
draw_with_words_below (const Grids *grids, int first, int count, const cairo_rectangle_t *slots)
{
  SudokuTextStyle style = { grids->arrangement->caption_size, FALSE, PANGO_ALIGN_CENTER, 2 };
  SudokuCaptions captions[SUDOKU_MAX_GRIDS_A_PAGE] = { 0 };
  double above = sudoku_booklet_is_blank (grids->press->booklet)
                     ? 0
                     : grids->arrangement->heading_size * 1.55;
  double below = 0;
  double side;

  for (int i = 0; i < count; i++)
    if (worded_entry (grids, first + i) != NULL)
      {
        sudoku_captions_init (&captions[i], grids->press, worded_entry (grids, first + i),
                              end_of_captions (grids), style, grids->slot_width,
                              grids->slot_height / 4);
        below = MAX (below, sudoku_captions_get_height (&captions[i]));
      }
  side = MAX (1, MIN (grids->slot_width, grids->slot_height - above - below));

  for (int i = 0; i < count; i++)
    {
      double x = slots[i].x + (grids->slot_width - side) / 2;
      double y = slots[i].y
                 + MAX (0, MIN ((grids->slot_height - above - side) / 5,
                                grids->slot_height - above - side - below));

      if (worded_entry (grids, first + i) != NULL)
        draw_heading (grids, first + i, x, y, side, FALSE);
      draw_board (grids, first + i, x, y + above, side);
      sudoku_captions_draw (&captions[i], grids->cr, slots[i].x, y + above + side);
      sudoku_captions_clear (&captions[i]);
    }
}

static const Arrangement *
find_arrangement (int per_page)
{
  const Arrangement *arrangement = arrangements;

  while (arrangement->per_page < MIN (per_page, SUDOKU_MAX_GRIDS_A_PAGE))
    arrangement++;
  return arrangement;
}

void
sudoku_draw_grids (const SudokuPress *press, cairo_t *cr, const cairo_rectangle_t *body,
                   int per_page, int first, int count, gboolean as_answers)
{
  const Arrangement *arrangement = find_arrangement (per_page);
  /* The printer's own dialog may have turned the sheet. */
  int columns = body->width > body->height ? per_page / arrangement->columns : arrangement->columns;
  int rows = per_page / columns;
  double across = (body->width + arrangement->gap) / columns;
  double down = (body->height + arrangement->gap) / rows;
  Grids grids
      = { press, cr, arrangement, as_answers, across - arrangement->gap, down - arrangement->gap };
  cairo_rectangle_t slots[SUDOKU_MAX_GRIDS_A_PAGE];

  g_return_if_fail (per_page == arrangement->per_page && count <= per_page);

  for (int i = 0; i < count; i++)
    {
      int row = i / columns;

      slots[i]
          = (cairo_rectangle_t){ .x = body->x + (i % columns) * across, .y = body->y + row * down };
    }

  if (arrangement->aside == 0 || as_answers || sudoku_booklet_is_blank (press->booklet)
      || body->width > body->height)
    draw_with_words_below (&grids, first, count, slots);
  else
    for (int i = 0; i < count; i++)
      draw_with_words_beside (&grids, first + i, slots[i].x, slots[i].y);
}
