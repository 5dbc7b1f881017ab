/* The colours of a board. */
#pragma once

#include "sudoku-scene.h"

#include <cairo.h>

#define SUDOKU_N_REGION_TINTS 6

typedef struct
{
  double red;
  double green;
  double blue;
  double alpha;
} SudokuColour;

#define SUDOKU_NO_COLOUR ((SudokuColour){ 0 })

/* Of the lines that digits stand on. */
typedef enum
{
  SUDOKU_HUE_GREY,
  SUDOKU_HUE_PURPLE,
  SUDOKU_HUE_GREEN,
  SUDOKU_HUE_BLUE,
  SUDOKU_HUE_PEACH,
  SUDOKU_N_HUES
} SudokuHue;

typedef enum
{
  SUDOKU_PALETTE_LIGHT,
  SUDOKU_PALETTE_DARK,
  SUDOKU_PALETTE_CONTRAST_LIGHT,
  SUDOKU_PALETTE_CONTRAST_DARK,
  SUDOKU_PALETTE_PAPER, /* black and greys */
  SUDOKU_N_PALETTES
} SudokuPaletteKind;

typedef struct
{
  SudokuColour background;

  /* Washes, which are translucent so that they show through each other. */
  SudokuColour region_tints[SUDOKU_N_REGION_TINTS];
  SudokuColour window;
  SudokuColour parity;
  SudokuColour cell_colours[SUDOKU_N_CELL_COLOURS];
  SudokuColour peer;
  SudokuColour same_digit;
  SudokuColour lit;
  SudokuColour selection;
  SudokuColour glow;
  SudokuColour mistake_wash;
  SudokuColour step_area;
  SudokuColour step_other_area;
  SudokuColour step_cell;
  SudokuColour step_other_cell;

  /* Lines. */
  SudokuColour thin_line;
  SudokuColour thick_line;
  SudokuColour rule_line; /* diagonals, and the edges of windows and parity marks */
  SudokuColour cage;
  SudokuColour cursor;
  SudokuColour hues[SUDOKU_N_HUES];
  SudokuColour thin_clue; /* arrows and between lines */

  /* Inks. The last five also fill discs, with the digit on them in the background's colour. */
  SudokuColour given;
  SudokuColour entry;
  SudokuColour note;
  SudokuColour sum;
  SudokuColour mistake;
  SudokuColour pattern;
  SudokuColour other_pattern;
  SudokuColour placement;
  SudokuColour link;

  double corner_radius; /* of the board, as a share of a cell */
  gboolean rims;        /* around every line that digits stand on, which itself must stay faint */
} SudokuPalette;

const SudokuPalette *sudoku_palette_get (SudokuPaletteKind kind);
const SudokuPalette *sudoku_palette_for_screen (gboolean dark, gboolean high_contrast);

void sudoku_set_source_colour (cairo_t *cr, SudokuColour colour);
/* @share of the way from @from to @to. */
SudokuColour sudoku_colour_mix (SudokuColour from, SudokuColour to, double share);

static inline SudokuColour
sudoku_colour_fade (SudokuColour colour, double opacity)
{
  colour.alpha *= opacity;
  return colour;
}
