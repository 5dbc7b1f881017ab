/* What the layers of the painter share. */
#pragma once

#include "sudoku-cell-layout.h"
#include "sudoku-glyphs.h"
#include "sudoku-outline.h"
#include "sudoku-overlay.h"

typedef struct
{
  cairo_t *cr;
  const SudokuScene *scene;
  const SudokuPuzzle *puzzle;
  SudokuRules rules; /* that the puzzle has */
  const SudokuPalette *palette;
  const SudokuGeometry *geometry;
  SudokuGlyphs *glyphs;
  /* The marks on the edge below each cell, and on the edge to its right. */
  SudokuRules edge_rules[SUDOKU_MAX_CELLS][2];
  SudokuColour note_ink; /* stronger where notes stand on lines, or are very small */
  SudokuNoteLayout notes;
  SudokuOverlay overlay;
} SudokuPainting;

/* A share of a cell in whole pixels, and no less than a thin line. */
double sudoku_painting_length (const SudokuPainting *painting, double share);
double sudoku_painting_corner_radius (const SudokuPainting *painting);
SudokuPoint sudoku_painting_cell_centre (const SudokuPainting *painting, int cell);
SudokuCells sudoku_painting_all_cells (const SudokuPainting *painting);
/* Adds @cell to the path, with the lines above it and to its left. */
void sudoku_painting_cell_path (const SudokuPainting *painting, int cell);
void sudoku_painting_fill (const SudokuPainting *painting, SudokuCells cells, SudokuColour colour);
/* A border that covers the grid lines around @cells, and reaches @depth further in. */
void sudoku_painting_border (const SudokuPainting *painting, SudokuCells cells, double depth,
                             SudokuColour colour);

/* Adds @digit in the symbols of the scene. It may wait for sudoku_glyphs_flush(). */
void sudoku_painting_add_digit (const SudokuPainting *painting, int digit,
                                const SudokuLabelStyle *style, const cairo_rectangle_t *box);
/* A curve between two notes in the colour that is set: solid if strong, and dashed if weak. */
void sudoku_painting_link (const SudokuPainting *painting, const SudokuLink *link, gboolean arrow);

static inline SudokuCells
sudoku_painting_unit (const SudokuPainting *painting, SudokuUnitKind kind, int index)
{
  return sudoku_puzzle_unit_cells (painting->puzzle, (SudokuUnit){ kind, index });
}

/* What lies between the layers of the rules, from the back. */
void sudoku_paint_cell_colours (const SudokuPainting *painting);
void sudoku_paint_highlights (const SudokuPainting *painting);
void sudoku_paint_step_washes (const SudokuPainting *painting);
void sudoku_paint_glow (const SudokuPainting *painting);
void sudoku_paint_grid (const SudokuPainting *painting);
void sudoku_paint_step_borders (const SudokuPainting *painting);
void sudoku_paint_selection (const SudokuPainting *painting);
void sudoku_paint_player_links (const SudokuPainting *painting);
void sudoku_paint_step_links (const SudokuPainting *painting);
void sudoku_paint_digits (const SudokuPainting *painting);
void sudoku_paint_open_cells (const SudokuPainting *painting);
void sudoku_paint_cell_notes (const SudokuPainting *painting, int cell);
/* Adds a box round each cell's run of centre notes to the path. Returns whether there is any. */
gboolean sudoku_note_runs_path (const SudokuPainting *painting);
void sudoku_paint_margins (const SudokuPainting *painting);
void sudoku_paint_badges (const SudokuPainting *painting);
void sudoku_paint_markers (const SudokuPainting *painting);
