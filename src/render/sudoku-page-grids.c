#include "sudoku-page-grids.h"

#include "sudoku-code.h"

#include <glib/gi18n.h>

#define MAX_CODE_LINES 2

/* Lengths are in points. */
typedef struct
{
  int per_page;
  int columns;
  double gap;
  double heading_size;
  double caption_size;
} Arrangement;

static const Arrangement arrangements[] = {
  { 1, 1, 0, 15, 10 },
  { 2, 1, 18, 12, 8.5 },
  { 4, 2, 24, 11, 8 },
  { 6, 2, 9, 9.5, 6.5 },
  { SUDOKU_MAX_GRIDS_A_PAGE, 3, 12, 8.5, 6.5 },
};

/* The lines that go with a board, above and below. Any may be NULL. */
typedef struct
{
  PangoLayout *credit;
  PangoLayout *rules;
  PangoLayout *code;
} Captions;

typedef struct
{
  const SudokuPress *press;
  cairo_t *cr;
  const Arrangement *arrangement;
  gboolean as_answers;
  double slot_width;
  double heading_height;
  double credit_height;
  double side; /* of every board on the page */
} Grids;

char *
sudoku_entry_heading (const SudokuBooklet *booklet, int index)
{
  g_autofree char *kind
      = sudoku_puzzle_kind_name (sudoku_booklet_get_entry (booklet, index)->puzzle);

  if (sudoku_booklet_get_count (booklet) == 1 && sudoku_booklet_get_series (booklet) == NULL)
    return g_steal_pointer (&kind);
  /* Translators: the number of a puzzle in a booklet, and its variant, as in "7. Killer" */
  return g_strdup_printf (_ ("%1$d. %2$s"), index + 1, kind);
}

static char *
credit_text (const SudokuPuzzle *puzzle)
{
  if (puzzle->author == NULL || *puzzle->author == '\0')
    return puzzle->title != NULL && *puzzle->title != '\0' ? g_strdup (puzzle->title) : NULL;
  if (puzzle->title == NULL || *puzzle->title == '\0')
    /* Translators: %s is the author of a puzzle */
    return g_strdup_printf (_ ("By %s"), puzzle->author);
  /* Translators: the title of a puzzle, and its author */
  return g_strdup_printf (_ ("%1$s, by %2$s"), puzzle->title, puzzle->author);
}

static PangoLayout *
set_code (const Grids *grids, const SudokuPuzzle *puzzle, SudokuTextStyle style)
{
  g_autofree char *code = NULL;
  g_autoptr (PangoLayout) layout = NULL;

  if (sudoku_puzzle_find_flaw (puzzle, NULL) != SUDOKU_FLAW_NONE)
    return NULL;

  code = sudoku_code_encode (puzzle);
  style.size = MAX (6, style.size * 0.85);
  layout = sudoku_press_set_text (grids->press, code, style, grids->slot_width);
  return pango_layout_get_line_count (layout) <= MAX_CODE_LINES ? g_steal_pointer (&layout) : NULL;
}

static Captions
set_captions (const Grids *grids, const SudokuBookletEntry *entry)
{
  SudokuTextStyle style = { grids->arrangement->caption_size, FALSE, PANGO_ALIGN_CENTER, 0 };
  Captions captions = { NULL };
  g_autofree char *credit = NULL;
  g_autofree char *rules = NULL;

  if (entry == NULL || sudoku_booklet_is_blank (grids->press->booklet))
    return captions;

  if (!grids->as_answers)
    {
      captions.code = set_code (grids, entry->puzzle, style);
      rules = sudoku_puzzle_rules (entry->puzzle, sudoku_press_notation (grids->press));
      captions.rules = sudoku_press_set_text (grids->press, rules, style, grids->slot_width);
    }
  credit = credit_text (entry->puzzle);
  style.size *= 1.15;
  style.max_lines = 2;
  if (credit != NULL)
    captions.credit = sudoku_press_set_text (grids->press, credit, style, grids->slot_width);
  return captions;
}

static void
clear_captions (Captions *captions)
{
  g_clear_object (&captions->credit);
  g_clear_object (&captions->rules);
  g_clear_object (&captions->code);
}

static void
draw_heading (const Grids *grids, int index, double x, double y)
{
  const SudokuPress *press = grids->press;
  const SudokuBookletEntry *entry = sudoku_booklet_get_entry (press->booklet, index);
  SudokuTextStyle style = { grids->arrangement->heading_size, FALSE, PANGO_ALIGN_RIGHT, 1 };
  g_autofree char *heading = sudoku_entry_heading (press->booklet, index);
  g_autoptr (PangoLayout) level = sudoku_press_set_text (
      press, entry->is_graded ? sudoku_level_name (entry->level) : "", style, grids->side);
  g_autoptr (PangoLayout) name = NULL;
  double room = grids->side - sudoku_text_width (level) - style.size / 2;

  style.bold = TRUE;
  style.alignment = PANGO_ALIGN_LEFT;
  name = sudoku_press_set_text (press, heading, style, room);
  /* The two keep their sides, whichever way their script runs. */
  pango_layout_set_auto_dir (name, FALSE);
  pango_layout_set_auto_dir (level, FALSE);
  sudoku_text_show (name, grids->cr, x, y);
  sudoku_text_show (level, grids->cr, x, y);
}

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

/* Centres @caption in the slot at @x, and returns the top of the next line. */
static double
draw_caption (const Grids *grids, PangoLayout *caption, double x, double y)
{
  if (caption == NULL)
    return y;

  sudoku_text_balance (caption);
  x += (grids->slot_width - pango_units_to_double (pango_layout_get_width (caption))) / 2;
  return sudoku_text_show (caption, grids->cr, x, y);
}

static void
draw_slot (const Grids *grids, int index, const Captions *captions, double x, double y)
{
  cairo_rectangle_t board
      = { x + (grids->slot_width - grids->side) / 2,
          y + grids->credit_height + grids->heading_height, grids->side, grids->side };
  SudokuScene scene;

  if (sudoku_booklet_get_entry (grids->press->booklet, index) == NULL)
    {
      sudoku_set_source_colour (grids->cr, sudoku_palette_get (SUDOKU_PALETTE_PAPER)->peer);
      cairo_rectangle (grids->cr, board.x, board.y, board.width, board.height);
      cairo_fill (grids->cr);
      return;
    }

  sudoku_text_show (captions->credit, grids->cr, x,
                    y + grids->credit_height - sudoku_text_height (captions->credit));
  if (grids->heading_height > 0)
    draw_heading (grids, index, board.x, y + grids->credit_height);
  fill_scene (grids, index, &scene);
  sudoku_press_draw_board (grids->press, grids->cr, &scene, &board);

  y = board.y + board.height + grids->arrangement->caption_size * 0.45;
  y = draw_caption (grids, captions->rules, x, y);
  draw_caption (grids, captions->code, x, y + grids->arrangement->caption_size * 0.2);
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
  Grids grids = { press, cr, arrangement, as_answers };
  /* The printer's own dialog may have turned the sheet. */
  int columns = body->width > body->height ? per_page / arrangement->columns : arrangement->columns;
  int rows = per_page / columns;
  double slot_height = (body->height + arrangement->gap) / rows - arrangement->gap;
  Captions captions[SUDOKU_MAX_GRIDS_A_PAGE];
  double below = 0;
  double text_height;
  double spare;

  g_return_if_fail (per_page == arrangement->per_page && count <= per_page);

  grids.slot_width = (body->width + arrangement->gap) / columns - arrangement->gap;
  if (!sudoku_booklet_is_blank (press->booklet))
    grids.heading_height = arrangement->heading_size * 1.55;
  for (int i = 0; i < count; i++)
    {
      captions[i] = set_captions (&grids, sudoku_booklet_get_entry (press->booklet, first + i));
      grids.credit_height = MAX (grids.credit_height, sudoku_text_height (captions[i].credit));
      below = MAX (below,
                   sudoku_text_height (captions[i].rules) + sudoku_text_height (captions[i].code));
    }
  text_height
      = grids.credit_height + grids.heading_height + below + arrangement->caption_size * 0.65;
  grids.side = MAX (1, MIN (grids.slot_width, slot_height - text_height));
  spare = slot_height - text_height - grids.side;

  for (int i = 0; i < count; i++)
    {
      int row = i / columns;

      draw_slot (&grids, first + i, &captions[i],
                 body->x + (i % columns) * (grids.slot_width + arrangement->gap),
                 body->y + row * (slot_height + arrangement->gap) + spare * 0.3);
      clear_captions (&captions[i]);
    }
}
