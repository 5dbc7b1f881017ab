/* A jigsaw's tints. Its walls are part of the grid. */
#include "sudoku-rule-art.h"
#include "sudoku-tints.h"

static void
paint_tints (const SudokuPainting *painting)
{
  /* The washes of a step need the room. */
  double strength = painting->scene->step != NULL ? 0.35 : 1;
  int tints[SUDOKU_MAX_SIZE];

  /* Among tints, the shade of a window would be lost. */
  if (sudoku_puzzle_get_box_shape (painting->puzzle, NULL, NULL) || painting->puzzle->windows)
    return;

  sudoku_choose_region_tints (painting->puzzle, tints);
  for (int region = 0; region < SUDOKU_MAX_SIZE; region++)
    sudoku_painting_fill (
        painting, sudoku_painting_unit (painting, SUDOKU_UNIT_REGION, region),
        sudoku_colour_fade (painting->palette->region_tints[tints[region]], strength));
}

const SudokuRuleArt sudoku_regions_art = { .paint[SUDOKU_LAYER_SHADING] = paint_tints };
