/* Contrast as WCAG 2 defines it. It rests on luminance alone, so it holds in greyscale too. */
#include "sudoku-palette.h"

#include <math.h>

static double
linear (double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

static double
luminance (SudokuColour colour)
{
  return 0.2126 * linear (colour.red) + 0.7152 * linear (colour.green)
         + 0.0722 * linear (colour.blue);
}

static double
contrast (SudokuColour a, SudokuColour b)
{
  return (MAX (luminance (a), luminance (b)) + 0.05) / (MIN (luminance (a), luminance (b)) + 0.05);
}

static SudokuColour
over (SudokuColour ground, SudokuColour wash)
{
  return (SudokuColour){ ground.red + (wash.red - ground.red) * wash.alpha,
                         ground.green + (wash.green - ground.green) * wash.alpha,
                         ground.blue + (wash.blue - ground.blue) * wash.alpha, 1 };
}

static gboolean
is_high_contrast (SudokuPaletteKind kind)
{
  return kind == SUDOKU_PALETTE_CONTRAST_LIGHT || kind == SUDOKU_PALETTE_CONTRAST_DARK;
}

/* Notes and sums are small text. The other inks write large digits, or stand on plain ground. */
static void
assert_readable (SudokuPaletteKind kind, SudokuColour ground, gboolean one_wash)
{
  const SudokuPalette *palette = sudoku_palette_get (kind);
  double small = is_high_contrast (kind) ? 7 : 4.5;
  double large = is_high_contrast (kind) ? 4.5 : 3;

  g_assert_cmpfloat (contrast (palette->given, ground), >=, small);
  g_assert_cmpfloat (contrast (palette->sum, ground), >=, small);
  g_assert_cmpfloat (contrast (palette->note, ground), >=, small);
  g_assert_cmpfloat (contrast (palette->entry, ground), >=, one_wash ? small : large);
  g_assert_cmpfloat (contrast (palette->mistake, ground), >=, one_wash ? small : large);
  g_assert_cmpfloat (contrast (palette->pattern, ground), >=, large);
  g_assert_cmpfloat (contrast (palette->other_pattern, ground), >=, large);
  g_assert_cmpfloat (contrast (palette->placement, ground), >=, large);
  g_assert_cmpfloat (contrast (palette->link, ground), >=, large);
  g_assert_cmpfloat (contrast (palette->cage, ground), >=, 3);
}

static void
assert_readable_under_highlights (SudokuPaletteKind kind, SudokuColour wash)
{
  const SudokuPalette *palette = sudoku_palette_get (kind);
  const SudokuColour highlights[] = { palette->peer,
                                      palette->same_digit,
                                      palette->lit,
                                      palette->selection,
                                      palette->mistake_wash,
                                      palette->step_area,
                                      palette->step_other_area,
                                      palette->step_other_cell };
  SudokuColour ground = over (palette->background, wash);

  assert_readable (kind, ground, TRUE);
  assert_readable (kind, over (over (ground, palette->step_area), palette->step_cell), FALSE);
  for (size_t i = 0; i < G_N_ELEMENTS (highlights); i++)
    assert_readable (kind, over (ground, highlights[i]), wash.alpha == 0);
}

static void
test_inks (gconstpointer data)
{
  SudokuPaletteKind kind = GPOINTER_TO_INT (data);
  const SudokuPalette *palette = sudoku_palette_get (kind);

  assert_readable_under_highlights (kind, (SudokuColour){ 0 });
  assert_readable_under_highlights (kind, palette->window);
  assert_readable_under_highlights (kind, palette->parity);
  for (int i = 0; i < SUDOKU_N_REGION_TINTS; i++)
    assert_readable_under_highlights (kind, palette->region_tints[i]);
  for (int i = 0; i < SUDOKU_N_CELL_COLOURS; i++)
    assert_readable_under_highlights (kind, palette->cell_colours[i]);
}

static void
test_lines_and_washes (gconstpointer data)
{
  SudokuPaletteKind kind = GPOINTER_TO_INT (data);
  const SudokuPalette *palette = sudoku_palette_get (kind);
  SudokuColour ground = palette->background;
  SudokuColour selected = over (ground, palette->selection);

  g_assert_cmpfloat (contrast (palette->thick_line, ground), >=, 4.5);
  g_assert_cmpfloat (contrast (palette->thin_line, ground), >=,
                     is_high_contrast (kind) ? 4.5 : 1.6);
  g_assert_cmpfloat (contrast (palette->rule_line, ground), >=, 3);
  g_assert_cmpfloat (contrast (palette->cursor, selected), >=, 3);

  /* A badge has its digit in the colour of the background. */
  g_assert_cmpfloat (contrast (palette->pattern, ground), >=, 4.5);
  g_assert_cmpfloat (contrast (palette->other_pattern, ground), >=, 4.5);
  g_assert_cmpfloat (contrast (palette->placement, ground), >=, 4.5);

  g_assert_cmpfloat (contrast (over (ground, palette->same_digit), ground), >=, 1.2);
  g_assert_cmpfloat (contrast (over (ground, palette->lit), ground), >=, 1.2);
  g_assert_cmpfloat (contrast (over (ground, palette->window), ground), >=, 1.2);
  g_assert_cmpfloat (contrast (over (over (ground, palette->window), palette->selection), selected),
                     >=, 1.1);
}

/* Where there are lines, notes are in the ink of givens. */
static void
test_inks_on_lines (gconstpointer data)
{
  SudokuPaletteKind kind = GPOINTER_TO_INT (data);
  const SudokuPalette *palette = sudoku_palette_get (kind);
  const SudokuColour washes[] = { SUDOKU_NO_COLOUR, palette->selection, palette->step_cell };

  for (int hue = 0; hue < SUDOKU_N_HUES; hue++)
    {
      g_assert_cmpfloat (contrast (palette->hues[hue], palette->background), >=, 1.4);
      for (size_t i = 0; i < G_N_ELEMENTS (washes); i++)
        {
          SudokuColour ground = over (palette->hues[hue], washes[i]);

          g_assert_cmpfloat (contrast (palette->given, ground), >=,
                             is_high_contrast (kind) ? 7 : 4.5);
          g_assert_cmpfloat (contrast (palette->entry, ground), >=,
                             is_high_contrast (kind) ? 4.5 : 3);
        }
    }
  g_assert_cmpfloat (contrast (palette->thin_clue, palette->background), >=, 2);
  g_assert_cmpfloat (contrast (palette->given, palette->thin_clue), >=, 4.5);
}

static void
test_paper_is_grey (void)
{
  const SudokuPalette *palette = sudoku_palette_get (SUDOKU_PALETTE_PAPER);
  const SudokuColour *colours = (const SudokuColour *)palette;

  for (size_t i = 0; i < offsetof (SudokuPalette, corner_radius) / sizeof *colours; i++)
    {
      g_assert_cmpfloat (colours[i].red, ==, colours[i].green);
      g_assert_cmpfloat (colours[i].red, ==, colours[i].blue);
    }
}

int
main (int argc, char **argv)
{
  static const char *const names[SUDOKU_N_PALETTES]
      = { "light", "dark", "contrast-light", "contrast-dark", "paper" };

  g_test_init (&argc, &argv, NULL);
  for (int kind = 0; kind < SUDOKU_N_PALETTES; kind++)
    {
      g_autofree char *inks = g_strdup_printf ("/palette/%s/inks", names[kind]);
      g_autofree char *lines = g_strdup_printf ("/palette/%s/lines-and-washes", names[kind]);
      g_autofree char *on_lines = g_strdup_printf ("/palette/%s/inks-on-lines", names[kind]);

      g_test_add_data_func (on_lines, GINT_TO_POINTER (kind), test_inks_on_lines);
      g_test_add_data_func (inks, GINT_TO_POINTER (kind), test_inks);
      g_test_add_data_func (lines, GINT_TO_POINTER (kind), test_lines_and_washes);
    }
  g_test_add_func ("/palette/paper/is-grey", test_paper_is_grey);
  return g_test_run ();
}
