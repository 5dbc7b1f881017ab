/* Explains SudokuPad's drawings as rules. A drawing only suggests a rule: the setter's words must
 * name it, or else it must look as usual, and a stored solution must keep it. Places are in cells
 * from the top left corner, so the first cell's centre is at 0.5, 0.5. */
#pragma once

#include "sudoku-link-reading.h"
#include "sudoku-prose.h"

typedef struct
{
  double row;
  double column;
} SudokuDrawnPoint;

/* A circle, a rectangle or some text. */
typedef struct
{
  SudokuDrawnPoint centre;
  double width;
  double height;
  double angle;
  gboolean is_round;
  SudokuHue fill;
  SudokuHue border;
  const char *colour; /* of the fill, as written */
  char text[24];
  gboolean is_explained;
} SudokuDrawnShape;

/* A line, or an arrow. */
typedef struct
{
  SudokuDrawnPoint start;
  SudokuDrawnPoint end;
  SudokuClue path; /* without cells unless it runs through their centres */
  SudokuHue hue;
  const char *colour;
  gboolean is_straight;
  gboolean is_explained;
} SudokuDrawnLine;

typedef struct
{
  SudokuLinkReading *link;
  int size;
  SudokuProse prose;
  GArray *shapes; /* SudokuDrawnShape */
  GArray *lines;  /* SudokuDrawnLine */
  GArray *arrows; /* SudokuDrawnLine */
  /* The circle that is centred in each cell, or NULL. */
  SudokuDrawnShape *circles[SUDOKU_MAX_CELLS];
} SudokuDrawing;

#define SUDOKU_FOR_EACH_DRAWN(Type, each, array)                                                   \
  for (Type *each = (Type *)(gpointer)(array)->data;                                               \
       (array)->len > 0 && each < (Type *)(gpointer)(array)->data + (array)->len; each++)

/* Adds the rules that are drawn in @root, and refuses whatever is left. */
void sudoku_drawing_read (SudokuLinkReading *link, JsonNode *root);

/* Whether the words allow for @rule, which is drawn in its usual way or not. */
gboolean sudoku_drawing_may_mean (const SudokuDrawing *drawing, SudokuRule rule,
                                  gboolean looks_usual);
/* Whether @clue is well formed, and any stored solution keeps it. */
gboolean sudoku_drawing_fits (const SudokuDrawing *drawing, const SudokuClue *clue);
/* Adds @clue, which looks as usual, if both of those agree. */
gboolean sudoku_drawing_offer (SudokuDrawing *drawing, const SudokuClue *clue);
/* Likewise for cells that hold every digit once. */
gboolean sudoku_drawing_offer_unit (SudokuDrawing *drawing, SudokuRule rule, SudokuCells cells);

/* The cells that meet at @point: one at a centre, two at an edge, four at a corner, else none. */
SudokuClue sudoku_drawing_cells_at (const SudokuDrawing *drawing, SudokuDrawnPoint point,
                                    double tolerance);

void sudoku_drawing_explain_lines (SudokuDrawing *drawing);
/* After the lines, which have the first claim to circles. */
void sudoku_drawing_explain_shapes (SudokuDrawing *drawing);

static inline gboolean
sudoku_hue_shows (SudokuHue hue)
{
  return hue != SUDOKU_HUE_NONE && hue != SUDOKU_HUE_WHITE;
}
