/* A quadruple: a ring on a corner, with its digits in one or two lines. Quadruples on one corner
 * share a ring. */
#include "sudoku-rule-art.h"

#define MOST_DIGITS (SUDOKU_MAX_SIZE * SUDOKU_MAX_CLUE_DIGITS)

/* Together they ask for each digit as often as any one of them does. Returns how many @digits that
 * makes, or -1 if a later clue is to show them. */
static int
gather_digits (const SudokuPuzzle *puzzle, const SudokuClue *clue, guint8 *digits)
{
  int most[SUDOKU_MAX_SIZE + 1] = { 0 };
  int n_digits = 0;

  SUDOKU_FOR_EACH_CLUE (other, puzzle)
    if (sudoku_clues_coincide (clue, other))
      {
        int counts[SUDOKU_MAX_SIZE + 1] = { 0 };

        if (other > clue)
          return -1;
        for (int i = 0; i < other->n_digits; i++)
          {
            int digit = other->digits[i];

            if (digit <= SUDOKU_MAX_SIZE && ++counts[digit] > most[digit])
              most[digit] = counts[digit];
          }
      }
  for (int digit = 1; digit <= SUDOKU_MAX_SIZE; digit++)
    for (int i = 0; i < most[digit]; i++)
      digits[n_digits++] = (guint8)digit;
  return n_digits;
}

static void
paint_quadruple (const SudokuPainting *painting, const SudokuClue *clue)
{
  const SudokuPalette *palette = painting->palette;
  double radius = sudoku_corner_mark_radius (painting);
  SudokuPoint centre
      = sudoku_place_mark (painting, clue, radius / painting->geometry->pitch - 0.03);
  guint8 digits[MOST_DIGITS];
  int n_digits = gather_digits (painting->puzzle, clue, digits);
  /* More than four can't hold, and the setter has to see why. */
  int per_line = (int)ceil (sqrt (MAX (n_digits, 4)));
  int n_lines = (n_digits + per_line - 1) / per_line;
  double size = sudoku_corner_text_size (painting) * 2 / per_line;
  double advance = size * (painting->notes.numbers ? 1.06 : 0.68);
  SudokuLabelStyle style = { size, TRUE, palette->sum };

  if (n_digits < 0)
    return;
  sudoku_paint_disc (painting, centre, radius, palette->background, palette->thick_line);
  for (int i = 0; i < n_digits; i++)
    {
      int line = i / per_line;
      int in_line = MIN (per_line, n_digits - per_line * line);
      cairo_rectangle_t box
          = { centre.x + (i % per_line - in_line / 2.0) * advance + advance * 0.08,
              centre.y + (line - n_lines / 2.0) * size * 0.86, advance * 0.84, size * 0.86 };

      sudoku_painting_add_digit (painting, digits[i], &style, &box);
    }
  sudoku_glyphs_flush (painting->glyphs, painting->cr);
}

const SudokuRuleArt sudoku_quadruple_art
    = { .clue_layer = SUDOKU_LAYER_MARKS, .paint_clue = paint_quadruple };
