/* The player's notes, and the candidates that a step shows. */
#include "sudoku-painting.h"

static void
add_note (const SudokuPainting *painting, const SudokuNote *note, gboolean bold,
          SudokuColour colour)
{
  SudokuLabelStyle style
      = { note->size, bold || painting->scene->symbols == SUDOKU_SYMBOLS_SHAPES, colour, TRUE };

  sudoku_painting_add_digit (painting, note->digit, &style, &note->box);
}

static void
paint_plain_note (const SudokuPainting *painting, int cell, const SudokuNote *note, double opacity)
{
  const SudokuScene *scene = painting->scene;
  const SudokuPalette *palette = painting->palette;
  int colour = scene->note_colours[cell][note->digit - 1];
  gboolean stressed = scene->step == NULL
                          ? note->digit == scene->same_digit || note->digit == scene->lit_digit
                          : note->digit == painting->overlay.digit;
  SudokuColour ink = stressed ? palette->entry : painting->note_ink;

  if (colour >= 1 && colour <= SUDOKU_N_CELL_COLOURS)
    {
      SudokuPoint centre = sudoku_box_centre (&note->box);
      double width
          = MIN (note->box.width + note->size * (note->digit > 9 ? 0.2 : 0), note->size * 1.1);
      double height = MIN (note->box.height, note->size * 1.1);

      sudoku_rounded_box_path (
          painting->cr,
          &(cairo_rectangle_t){ centre.x - width / 2, centre.y - height / 2, width, height },
          note->size * 0.2);
      sudoku_set_source_colour (
          painting->cr, sudoku_colour_fade (palette->cell_colours[colour - 1], 2.3 * opacity));
      cairo_fill (painting->cr);
      ink = palette->given;
    }
  add_note (painting, note, stressed, sudoku_colour_fade (ink, opacity));
}

static void
paint_ruled_out (const SudokuPainting *painting, const SudokuNote *note)
{
  SudokuPoint centre = sudoku_box_centre (&note->box);
  double reach = MIN (note->box.width / 2, note->size * (note->digit > 9 ? 0.5 : 0.36));

  cairo_move_to (painting->cr, centre.x - reach, centre.y + note->size * 0.36);
  cairo_line_to (painting->cr, centre.x + reach, centre.y - note->size * 0.36);
  sudoku_set_source_colour (painting->cr, sudoku_colour_fade (painting->palette->mistake, 0.8));
  cairo_set_line_width (painting->cr, note->size * 0.09);
  cairo_stroke (painting->cr);
  add_note (painting, note, FALSE, sudoku_colour_fade (painting->palette->note, 0.5));
}

static cairo_rectangle_t
badge_box (const SudokuPainting *painting, const SudokuNote *note)
{
  SudokuPoint centre = sudoku_box_centre (&note->box);
  double height = MIN (note->size * 1.12, note->box.height * 1.14);
  double width
      = note->digit > 9 && painting->notes.numbers ? MAX (note->box.width * 1.25, height) : height;

  return (cairo_rectangle_t){ centre.x - width / 2, centre.y - height / 2, width, height };
}

/* The two halves of a pattern differ in shape: discs and squares. */
static void
paint_badge (const SudokuPainting *painting, SudokuNote note, SudokuColour colour, gboolean round)
{
  cairo_rectangle_t box = badge_box (painting, &note);

  sudoku_rounded_box_path (painting->cr, &box, box.height * (round ? 0.5 : 0.14));
  sudoku_set_source_colour (painting->cr, colour);
  cairo_fill (painting->cr);
  note.size *= 0.92;
  add_note (painting, &note, TRUE, painting->palette->background);
}

static void
paint_struck (const SudokuPainting *painting, const SudokuNote *note)
{
  cairo_t *cr = painting->cr;
  cairo_rectangle_t box = badge_box (painting, note);

  sudoku_rounded_box_path (cr, &box, box.height / 2);
  sudoku_set_source_colour (cr, painting->palette->background);
  cairo_fill_preserve (cr);
  sudoku_set_source_colour (cr, sudoku_colour_fade (painting->palette->mistake_wash, 1.6));
  cairo_fill (cr);
  cairo_move_to (cr, box.x, box.y + box.height * 0.88);
  cairo_line_to (cr, box.x + box.width, box.y + box.height * 0.12);
  sudoku_set_source_colour (cr, painting->palette->mistake);
  cairo_set_line_width (cr, note->size * 0.08);
  cairo_stroke (cr);
  add_note (painting, note, FALSE, painting->palette->mistake);
}

static void
paint_candidates (const SudokuPainting *painting, int cell)
{
  const SudokuOverlay *overlay = &painting->overlay;
  const SudokuPalette *palette = painting->palette;

  SUDOKU_FOR_EACH_DIGIT (digit, painting->scene->candidates[cell] | overlay->struck[cell]
                                    | painting->scene->ruled_out[cell] | overlay->earlier[cell])
    {
      SudokuNote note = sudoku_keypad_note (&painting->notes, cell, digit);

      if (sudoku_digits_has (overlay->struck[cell], digit))
        paint_struck (painting, &note);
      else if (!sudoku_digits_has (painting->scene->candidates[cell] & ~overlay->earlier[cell],
                                   digit))
        paint_ruled_out (painting, &note);
      else if ((overlay->placement.cell == cell && overlay->placement.digit == digit)
               || sudoku_cells_has (&overlay->settled, cell))
        paint_badge (painting, note, palette->placement, FALSE);
      else if (sudoku_digits_has (overlay->other_pattern[cell], digit))
        paint_badge (painting, note, palette->other_pattern, FALSE);
      else if (sudoku_digits_has (overlay->pattern[cell], digit))
        paint_badge (painting, note, palette->pattern, TRUE);
      else
        paint_plain_note (painting, cell, &note, 1);
    }
}

/* The player's notes step back while a hint shows its own. */
static void
paint_player_notes (const SudokuPainting *painting, int cell)
{
  const SudokuScene *scene = painting->scene;
  gboolean faded = scene->step != NULL && scene->step_view == SUDOKU_STEP_VIEW_WHY;
  SudokuNote notes[SUDOKU_MAX_NOTES];
  int n_notes = sudoku_lay_out_notes (&painting->notes, cell, notes);

  for (int i = 0; i < n_notes; i++)
    if (scene->ruled_out[cell] != 0 && sudoku_scene_is_ruled_out (scene, cell, notes[i].digit))
      paint_ruled_out (painting, &notes[i]);
    else
      paint_plain_note (painting, cell, &notes[i], faded ? 0.55 : 1);
}

void
sudoku_paint_cell_notes (const SudokuPainting *painting, int cell)
{
  const SudokuScene *scene = painting->scene;

  if (scene->show_candidates || sudoku_cells_has (&painting->overlay.shown, cell))
    paint_candidates (painting, cell);
  else if ((scene->corner_notes[cell] | scene->centre_notes[cell] | scene->ruled_out[cell]) != 0)
    paint_player_notes (painting, cell);
}

/* A keypad of notes has gaps for a line to pass through, and a run of centre notes has none. */
static gboolean
find_run (const SudokuPainting *painting, int cell, cairo_rectangle_t *box)
{
  const SudokuScene *scene = painting->scene;
  SudokuNote notes[SUDOKU_MAX_NOTES];
  SudokuPoint low = { G_MAXDOUBLE, G_MAXDOUBLE };
  SudokuPoint high = { 0, 0 };
  int n_notes;

  if (scene->values[cell] != 0 || scene->centre_notes[cell] == 0 || scene->keypad_notes
      || scene->step != NULL)
    return FALSE;
  n_notes = sudoku_lay_out_notes (&painting->notes, cell, notes);
  for (const SudokuNote *note = notes; note < notes + n_notes; note++)
    {
      low = (SudokuPoint){ MIN (low.x, note->box.x), MIN (low.y, note->box.y) };
      high = (SudokuPoint){ MAX (high.x, note->box.x + note->box.width),
                            MAX (high.y, note->box.y + note->box.height) };
    }
  *box = (cairo_rectangle_t){ low.x, low.y, high.x - low.x, high.y - low.y };
  return n_notes > 0;
}

gboolean
sudoku_note_runs_path (const SudokuPainting *painting)
{
  gboolean any = FALSE;
  cairo_rectangle_t box;

  for (int cell = 0; cell < sudoku_puzzle_n_cells (painting->puzzle); cell++)
    if (find_run (painting, cell, &box))
      {
        cairo_rectangle (painting->cr, box.x, box.y, box.width, box.height);
        any = TRUE;
      }
  return any;
}
