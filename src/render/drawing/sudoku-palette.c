#include "sudoku-palette.h"

#define WASH(hex, alpha)                                                                           \
  {                                                                                                \
    (((hex) >> 16) & 0xff) / 255.0, (((hex) >> 8) & 0xff) / 255.0, ((hex)&0xff) / 255.0, alpha     \
  }
#define INK(hex) WASH (hex, 1)

#define REGION_TINTS(alpha)                                                                        \
  {                                                                                                \
    WASH (0xf5c211, 1.2 * (alpha)), WASH (0x2ec27e, alpha), WASH (0xc061cb, alpha),                \
        WASH (0xff7043, alpha), WASH (0x26b5ce, alpha), WASH (0x9a9996, 0.4 * (alpha)),            \
  }

/* Yellow and orange turn to mud in the dark. */
#define DARK_REGION_TINTS(alpha)                                                                   \
  {                                                                                                \
    WASH (0x6b7bff, alpha), WASH (0x2ec27e, 0.8 * (alpha)), WASH (0xc061cb, alpha),                \
        WASH (0xff5c72, 0.85 * (alpha)), WASH (0x26b5e8, 0.9 * (alpha)),                           \
        WASH (0x9a9996, 0.3 * (alpha)),                                                            \
  }

/* Red, orange, yellow, green, teal, blue, purple, pink, grey. */
#define CELL_COLOURS(alpha)                                                                        \
  {                                                                                                \
    WASH (0xf6514c, alpha), WASH (0xff8c1a, alpha), WASH (0xdcb800, alpha),                        \
        WASH (0x3fb950, alpha), WASH (0x14b8b0, alpha), WASH (0x4a90f0, alpha),                    \
        WASH (0xa06cf0, alpha), WASH (0xf062b0, alpha), WASH (0x8b8e98, alpha),                    \
  }

static const SudokuPalette palettes[SUDOKU_N_PALETTES] = {
  [SUDOKU_PALETTE_LIGHT] = {
    .background = INK (0xffffff),
    .region_tints = REGION_TINTS (0.13),
    .window = WASH (0x6f6a85, 0.15),
    .parity = WASH (0x5e5c70, 0.16),
    .cell_colours = CELL_COLOURS (0.26),
    .peer = WASH (0x3570b8, 0.085),
    .same_digit = WASH (0x3584e4, 0.22),
    .lit = WASH (0x26b570, 0.24),
    .selection = WASH (0x4a9bf5, 0.3),
    .glow = WASH (0xf8cc2c, 0.62),
    .mistake_wash = WASH (0xed333b, 0.14),
    .step_area = WASH (0x3584e4, 0.12),
    .step_other_area = WASH (0xf5a211, 0.14),
    .step_cell = WASH (0x4a9bf5, 0.2),
    .step_other_cell = WASH (0xf5b211, 0.3),
    .thin_line = INK (0xc4c6cf),
    .thick_line = INK (0x3d3f4d),
    .rule_line = INK (0x908da3),
    .cage = INK (0x585a69),
    .cursor = INK (0x1c71d8),
    .hues = { INK (0xcfd0d6), INK (0xe9b8f2), INK (0x94e3a1), INK (0x9fd3fb), INK (0xffc9a0) },
    .thin_clue = INK (0xb0b1bd),
    .given = INK (0x21222c),
    .entry = INK (0x1456ad),
    .note = INK (0x474a59),
    .sum = INK (0x21222c),
    .mistake = INK (0xb3121f),
    .pattern = INK (0x1659b5),
    .other_pattern = INK (0x8f4700),
    .placement = INK (0x0d6638),
    .link = INK (0x7a32a0),
    .corner_radius = 0.14,
  },
  [SUDOKU_PALETTE_DARK] = {
    .background = INK (0x1d1e23),
    .region_tints = DARK_REGION_TINTS (0.13),
    .window = WASH (0xb8b2d6, 0.14),
    .parity = WASH (0xc0bfd0, 0.17),
    .cell_colours = CELL_COLOURS (0.24),
    .peer = WASH (0x8fb4e8, 0.09),
    .same_digit = WASH (0x3584e4, 0.3),
    .lit = WASH (0x26b570, 0.26),
    .selection = WASH (0x2f7de0, 0.4),
    .glow = WASH (0x2ec27e, 0.5),
    .mistake_wash = WASH (0xed333b, 0.2),
    .step_area = WASH (0x4a90f0, 0.16),
    .step_other_area = WASH (0xf5a211, 0.12),
    .step_cell = WASH (0x3584e4, 0.26),
    .step_other_cell = WASH (0xe59a0a, 0.22),
    .thin_line = INK (0x474954),
    .thick_line = INK (0x9a9dad),
    .rule_line = INK (0x7b7990),
    .cage = INK (0xaeb1bf),
    .cursor = INK (0x78aeed),
    .hues = { INK (0x535561), INK (0x683c7a), INK (0x22613a), INK (0x24527f), INK (0x7a4a26) },
    .thin_clue = INK (0x686a78),
    .given = INK (0xf4f4f7),
    .entry = INK (0x9ccaff),
    .note = INK (0xcdd0db),
    .sum = INK (0xf4f4f7),
    .mistake = INK (0xffa39a),
    .pattern = INK (0x8fc1ff),
    .other_pattern = INK (0xffc266),
    .placement = INK (0x7de8a5),
    .link = INK (0xe0a8f5),
    .corner_radius = 0.14,
  },
  [SUDOKU_PALETTE_CONTRAST_LIGHT] = {
    .background = INK (0xffffff),
    .region_tints = REGION_TINTS (0.13),
    .window = WASH (0x000000, 0.14),
    .parity = WASH (0x000000, 0.14),
    .cell_colours = CELL_COLOURS (0.3),
    .peer = WASH (0x3570b8, 0.13),
    .same_digit = WASH (0x3584e4, 0.3),
    .lit = WASH (0x26b570, 0.34),
    .selection = WASH (0x4a9bf5, 0.36),
    .glow = WASH (0xf8cc2c, 0.62),
    .mistake_wash = WASH (0xed333b, 0.18),
    .step_area = WASH (0x3584e4, 0.15),
    .step_other_area = WASH (0xf5a211, 0.2),
    .step_cell = WASH (0x4a9bf5, 0.24),
    .step_other_cell = WASH (0xf5b211, 0.38),
    .thin_line = INK (0x6e6e6e),
    .thick_line = INK (0x000000),
    .rule_line = INK (0x595959),
    .cage = INK (0x000000),
    .cursor = INK (0x0040b0),
    .hues = { INK (0xc4c4c4), INK (0xe3a8ee), INK (0x7fdb8f), INK (0x8cc9fa), INK (0xffbb88) },
    .thin_clue = INK (0x9a9a9a),
    .given = INK (0x000000),
    .entry = INK (0x002d8a),
    .note = INK (0x111111),
    .sum = INK (0x000000),
    .mistake = INK (0x7d0009),
    .pattern = INK (0x002d8a),
    .other_pattern = INK (0x5c2b00),
    .placement = INK (0x00401e),
    .link = INK (0x560a7d),
    .corner_radius = 0.14,
    .rims = TRUE,
  },
  [SUDOKU_PALETTE_CONTRAST_DARK] = {
    .background = INK (0x000000),
    .region_tints = DARK_REGION_TINTS (0.19),
    .window = WASH (0xffffff, 0.17),
    .parity = WASH (0xffffff, 0.17),
    .cell_colours = CELL_COLOURS (0.28),
    .peer = WASH (0x8fb4e8, 0.17),
    .same_digit = WASH (0x3584e4, 0.4),
    .lit = WASH (0x26b570, 0.33),
    .selection = WASH (0x2f7de0, 0.48),
    .glow = WASH (0x2ec27e, 0.5),
    .mistake_wash = WASH (0xed333b, 0.3),
    .step_area = WASH (0x4a90f0, 0.24),
    .step_other_area = WASH (0xf5a211, 0.18),
    .step_cell = WASH (0x3584e4, 0.3),
    .step_other_cell = WASH (0xe59a0a, 0.26),
    .thin_line = INK (0x8c8c8c),
    .thick_line = INK (0xffffff),
    .rule_line = INK (0xa6a6a6),
    .cage = INK (0xffffff),
    .cursor = INK (0x8fc7ff),
    .hues = { INK (0x383838), INK (0x522466), INK (0x083c1c), INK (0x0d3560), INK (0x562e0e) },
    .thin_clue = INK (0x6e6e6e),
    .given = INK (0xffffff),
    .entry = INK (0xb8dcff),
    .note = INK (0xffffff),
    .sum = INK (0xffffff),
    .mistake = INK (0xffc7c0),
    .pattern = INK (0xb8dcff),
    .other_pattern = INK (0xffd68f),
    .placement = INK (0x9cf5bd),
    .link = INK (0xf0c9ff),
    .corner_radius = 0.14,
    .rims = TRUE,
  },
  /* Regions go without tints: greys would pass for windows, and pencil shows best on white. */
  [SUDOKU_PALETTE_PAPER] = {
    .background = INK (0xffffff),
    .window = WASH (0x000000, 0.14),
    .parity = WASH (0x000000, 0.15),
    .cell_colours = {
      WASH (0, 0.12), WASH (0, 0.12), WASH (0, 0.12), WASH (0, 0.12), WASH (0, 0.12),
      WASH (0, 0.12), WASH (0, 0.12), WASH (0, 0.12), WASH (0, 0.12),
    },
    .peer = WASH (0x000000, 0.1),
    .same_digit = WASH (0x000000, 0.14),
    .lit = WASH (0x000000, 0.14),
    .selection = WASH (0x000000, 0.18),
    .glow = WASH (0x000000, 0.1),
    .mistake_wash = WASH (0x000000, 0.05),
    .step_area = WASH (0x000000, 0.08),
    .step_other_area = WASH (0x000000, 0.05),
    .step_cell = WASH (0x000000, 0.11),
    .step_other_cell = WASH (0x000000, 0.06),
    .thin_line = INK (0x666666),
    .thick_line = INK (0x000000),
    .rule_line = INK (0x808080),
    .cage = INK (0x000000),
    .cursor = INK (0x000000),
    .hues = { INK (0xcccccc), INK (0xd9d9d9), INK (0xbdbdbd), INK (0xb8b8b8), INK (0xc4c4c4) },
    .thin_clue = INK (0x999999),
    .given = INK (0x000000),
    .entry = INK (0x333333),
    .note = INK (0x262626),
    .sum = INK (0x000000),
    .mistake = INK (0x000000),
    .pattern = INK (0x000000),
    .other_pattern = INK (0x474747),
    .placement = INK (0x000000),
    .link = INK (0x333333),
  },
};

const SudokuPalette *
sudoku_palette_get (SudokuPaletteKind kind)
{
  g_return_val_if_fail (kind < SUDOKU_N_PALETTES, &palettes[SUDOKU_PALETTE_LIGHT]);

  return &palettes[kind];
}

const SudokuPalette *
sudoku_palette_for_screen (gboolean dark, gboolean high_contrast)
{
  if (high_contrast)
    return &palettes[dark ? SUDOKU_PALETTE_CONTRAST_DARK : SUDOKU_PALETTE_CONTRAST_LIGHT];
  return &palettes[dark ? SUDOKU_PALETTE_DARK : SUDOKU_PALETTE_LIGHT];
}

void
sudoku_set_source_colour (cairo_t *cr, SudokuColour colour)
{
  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, colour.alpha);
}

SudokuColour
sudoku_colour_mix (SudokuColour from, SudokuColour to, double share)
{
  return (SudokuColour){ from.red + (to.red - from.red) * share,
                         from.green + (to.green - from.green) * share,
                         from.blue + (to.blue - from.blue) * share,
                         from.alpha + (to.alpha - from.alpha) * share };
}
