/* A quadruple: a ring on a corner, with its digits in one or two lines. */
#include "sudoku-rule-art.h"

static void
paint_quadruple (const SudokuPainting *painting, const SudokuClue *clue)
{
  const SudokuPalette *palette = painting->palette;
  double pitch = painting->geometry->pitch;
  double size = sudoku_corner_text_size (painting);
  double radius = sudoku_corner_mark_radius (painting);
  double advance = size * (painting->notes.numbers ? 1.06 : 0.68);
  SudokuPoint centre = sudoku_place_mark (painting, clue, radius / pitch - 0.03);
  SudokuLabelStyle style = { size, TRUE, palette->sum };
  SudokuClue sorted = sudoku_clue_normalize (clue);
  int n_lines = (sorted.n_digits + 1) / 2;

  sudoku_paint_disc (painting, centre, radius, palette->background, palette->thick_line);
  for (int i = 0; i < sorted.n_digits; i++)
    {
      int line = i / 2;
      int in_line = MIN (2, sorted.n_digits - 2 * line);
      cairo_rectangle_t box
          = { centre.x + (i % 2 - in_line / 2.0) * advance + advance * 0.08,
              centre.y + (line - n_lines / 2.0) * size * 0.86, advance * 0.84, size * 0.86 };

      if (sorted.digits[i] >= 1 && sorted.digits[i] <= SUDOKU_MAX_SIZE)
        sudoku_painting_add_digit (painting, sorted.digits[i], &style, &box);
    }
  sudoku_glyphs_flush (painting->glyphs, painting->cr);
}

const SudokuRuleArt sudoku_quadruple_art
    = { .clue_layer = SUDOKU_LAYER_MARKS, .paint_clue = paint_quadruple };
