/* What the clues of one shape have in common on the board. Lengths are shares of a cell. */
#pragma once

#include "sudoku-painting.h"

/* Every kind of line has its own, so that they differ by more than colour. */
typedef enum
{
  SUDOKU_TEXTURE_SOLID,
  SUDOKU_TEXTURE_OUTLINED,
  SUDOKU_TEXTURE_SPLIT,      /* along its middle */
  SUDOKU_TEXTURE_PERFORATED, /* by a row of holes */
  SUDOKU_TEXTURE_SEGMENTED,  /* by cuts across it */
} SudokuTexture;

typedef struct
{
  double width;
  SudokuHue hue;
  SudokuTexture texture;
  double bulb; /* the radius of a disc on its first cell, or 0 */
  double lane; /* how far it moves aside where it runs along another kind of line */
} SudokuBand;

/* Whether a step or the editor singles @clue out. */
gboolean sudoku_clue_is_lit (const SudokuPainting *painting, const SudokuClue *clue);
/* @usual, unless @clue is lit. */
SudokuColour sudoku_clue_ink (const SudokuPainting *painting, const SudokuClue *clue,
                              SudokuColour usual);
/* A font size of @share, or more where that would be too small to read. */
double sudoku_clue_text_size (const SudokuPainting *painting, double share);
/* Both are in units. The sum of a cage keeps clear of such a mark. */
double sudoku_corner_text_size (const SudokuPainting *painting);
double sudoku_corner_mark_radius (const SudokuPainting *painting);

void sudoku_paint_band (const SudokuPainting *painting, const SudokuClue *clue,
                        const SudokuBand *band);

/* What a thin line has at each end. */
typedef enum
{
  SUDOKU_END_RING,
  SUDOKU_END_ARROWHEAD,
} SudokuLineEnd;

/* A thin line from a ring on the first cell. */
void sudoku_paint_thin_line (const SudokuPainting *painting, const SudokuClue *clue,
                             SudokuLineEnd end);
/* Adds two barbs to the path, for an arrow that arrives at @tip in the direction @heading. */
void sudoku_arrowhead_path (cairo_t *cr, SudokuPoint tip, double heading, double length);

/* Whether both are of one rule and written at the same place, as a file may have it. */
gboolean sudoku_clues_coincide (const SudokuClue *a, const SudokuClue *b);
/* Where the mark of an edge or a corner goes. Marks that share an edge lie side by side. A lit one
 * gets its halo, which reaches beyond @radius. */
SudokuPoint sudoku_place_mark (const SudokuPainting *painting, const SudokuClue *clue,
                               double radius);
/* A disc of @fill, with an outline unless @edge is transparent. @radius is in units. */
void sudoku_paint_disc (const SudokuPainting *painting, SudokuPoint centre, double radius,
                        SudokuColour fill, SudokuColour edge);
/* The room for a sum in the font size @size. */
cairo_rectangle_t sudoku_outside_sum_box (SudokuPoint centre, double size, double width);
/* The sum of a clue outside the board, in such a @box. A sum that is still missing is "?".
 * Different sums at one place are written together, as "5/7". */
void sudoku_paint_outside_sum (const SudokuPainting *painting, const SudokuClue *clue,
                               cairo_rectangle_t box);
