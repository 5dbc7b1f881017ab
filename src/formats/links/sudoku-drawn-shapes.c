/* Shapes and text, told by their place: on an edge, at a corner, outside the board or in a cell. */
#include "sudoku-drawing.h"
#include "sudoku-units.h"

#include <math.h>

static double
distance (SudokuDrawnPoint a, SudokuDrawnPoint b)
{
  return hypot (a.row - b.row, a.column - b.column);
}

static gboolean
is_outside (const SudokuDrawing *drawing, SudokuDrawnPoint point)
{
  return MIN (point.row, point.column) < 0 || MAX (point.row, point.column) > drawing->size;
}

/* Returns -1 unless the text is just a number. */
static int
number_of (const SudokuDrawnShape *shape)
{
  const char *at = shape->text;
  int number = sudoku_import_number (&at);

  return *at == '\0' ? number : -1;
}

static gboolean
explain_edge (SudokuDrawing *drawing, const SudokuDrawnShape *shape, SudokuClue clue)
{
  char letter
      = shape->text[0] != '\0' && shape->text[1] == '\0' ? g_ascii_toupper (shape->text[0]) : '\0';
  SudokuClue sign = clue;

  if (shape->text[0] == '\0')
    {
      clue.rule = shape->fill == SUDOKU_HUE_BLACK ? SUDOKU_RULE_BLACK_DOT : SUDOKU_RULE_WHITE_DOT;
      return shape->is_round && MAX (shape->width, shape->height) <= 0.5
             && (shape->fill == SUDOKU_HUE_BLACK || !sudoku_hue_shows (shape->fill))
             && sudoku_drawing_offer (drawing, &clue);
    }
  clue.rule = letter == 'X' ? SUDOKU_RULE_X : SUDOKU_RULE_V;
  if ((letter == 'X' || letter == 'V') && sudoku_drawing_offer (drawing, &clue))
    return TRUE;
  return sudoku_link_read_sign (letter == 'V' ? "v" : shape->text, shape->angle, &sign)
         && sudoku_drawing_offer (drawing, &sign);
}

static gboolean
add_digits (SudokuClue *clue, const char *at, int size)
{
  while (*(at += strspn (at, " ,")) != '\0')
    {
      int digit = size > 9 ? sudoku_import_number (&at) : g_ascii_digit_value (*at++);

      if (digit < 1 || digit > size || clue->n_digits == SUDOKU_MAX_CLUE_DIGITS)
        return FALSE;
      clue->digits[clue->n_digits++] = (guint8)digit;
    }
  return TRUE;
}

/* Its digits may be the ring's own text, or lie on it one by one. */
static gboolean
explain_quadruple (SudokuDrawing *drawing, const SudokuDrawnShape *ring, SudokuClue clue)
{
  double reach = ring->width / 2;

  if (!ring->is_round || !sudoku_hue_shows (ring->border) || ring->width < 0.4 || ring->width > 1)
    return FALSE;
  clue.rule = SUDOKU_RULE_QUADRUPLE;
  SUDOKU_FOR_EACH_DRAWN (SudokuDrawnShape, shape, drawing->shapes)
  if (distance (shape->centre, ring->centre) < reach
      && !add_digits (&clue, shape->text, drawing->size))
    return FALSE;
  if (!sudoku_drawing_offer (drawing, &clue))
    return FALSE;
  SUDOKU_FOR_EACH_DRAWN (SudokuDrawnShape, shape, drawing->shapes)
  shape->is_explained |= distance (shape->centre, ring->centre) < reach && shape->text[0] != '\0';
  return TRUE;
}

static gboolean
explain_parity (SudokuDrawing *drawing, const SudokuDrawnShape *shape, int cell)
{
  int digit = drawing->link->claims->solution[cell];

  if (shape->text[0] != '\0' || shape->fill != SUDOKU_HUE_GREY || shape->width < 0.5
      || shape->width >= 0.9 || shape->width != shape->height
      || (!shape->is_round && shape->angle != 0) || (digit != 0 && digit % 2 != shape->is_round)
      || !sudoku_drawing_may_mean (drawing, SUDOKU_RULE_PARITY, TRUE))
    return FALSE;
  sudoku_link_add_parity (drawing->link, cell,
                          shape->is_round ? SUDOKU_PARITY_ODD : SUDOKU_PARITY_EVEN);
  return TRUE;
}

static SudokuDrawnShape *
find_sum_near (const SudokuDrawing *drawing, SudokuDrawnPoint point)
{
  SudokuDrawnShape *nearest = NULL;

  SUDOKU_FOR_EACH_DRAWN (SudokuDrawnShape, shape, drawing->shapes)
  if (is_outside (drawing, shape->centre) && number_of (shape) >= 0
      && distance (shape->centre, point)
             < (nearest != NULL ? distance (nearest->centre, point) : 1))
    nearest = shape;
  return nearest;
}

static gboolean
explain_little_killer (SudokuDrawing *drawing, const SudokuDrawnLine *arrow)
{
  double drop = arrow->end.row - arrow->start.row;
  double drift = arrow->end.column - arrow->start.column;
  int down = drop > 0 ? 1 : -1;
  int across = drift > 0 ? 1 : -1;
  SudokuDrawnShape *sum = find_sum_near (drawing, arrow->start);
  SudokuClue clue = { SUDOKU_RULE_LITTLE_KILLER };

  if (sum == NULL || !arrow->is_straight || !is_outside (drawing, arrow->start)
      || MIN (fabs (drop), fabs (drift)) <= MAX (fabs (drop), fabs (drift)) / 2)
    return FALSE;

  /* It points at a corner of the grid, and the diagonal starts in the cell beyond that. */
  sudoku_link_cross_board (
      &clue, drawing->size, (int)lround (arrow->end.row + 0.2 * down) - (down < 0),
      (int)lround (arrow->end.column + 0.2 * across) - (across < 0), down, across);
  clue.sum = number_of (sum);
  if (!sudoku_drawing_offer (drawing, &clue))
    return FALSE;
  return sum->is_explained = TRUE;
}

static gboolean
explain_sandwich (SudokuDrawing *drawing, const SudokuDrawnShape *shape)
{
  SudokuClue clue = { SUDOKU_RULE_SANDWICH, number_of (shape) };
  int row = (int)floor (shape->centre.row);
  int column = (int)floor (shape->centre.column);
  int down = (row < 0) - (row >= drawing->size);
  int across = (column < 0) - (column >= drawing->size);

  sudoku_link_cross_board (&clue, drawing->size, row + down, column + across, down, across);
  return sudoku_drawing_offer (drawing, &clue);
}

/* The cells that @shape tints, if it keeps to their borders. */
static SudokuCells
shaded_by (const SudokuDrawing *drawing, const SudokuDrawnShape *shape)
{
  double top = shape->centre.row - shape->height / 2;
  double left = shape->centre.column - shape->width / 2;
  SudokuCells cells = SUDOKU_NO_CELLS;

  if (shape->is_round || shape->text[0] != '\0' || !sudoku_hue_shows (shape->fill)
      || shape->angle != 0 || MAX (fabs (top - round (top)), fabs (left - round (left))) > 0.06)
    return cells;
  for (int cell = 0; cell < drawing->size * drawing->size; cell++)
    {
      int row = cell / drawing->size;
      int column = cell % drawing->size;

      if (fabs (row + 0.5 - shape->centre.row) < shape->height / 2
          && fabs (column + 0.5 - shape->centre.column) < shape->width / 2)
        sudoku_cells_add (&cells, cell);
    }
  return cells;
}

/* Shading shows the regions of a jigsaw or units that hidden cages hold, or one extra region, or
 * one in each of its patches.
 */
static gboolean
explain_area (SudokuDrawing *drawing, SudokuCells area)
{
  SudokuCells joined_right = SUDOKU_NO_CELLS;
  SudokuCells joined_down = SUDOKU_NO_CELLS;
  SudokuCells patches[SUDOKU_MAX_CELLS] = { 0 };
  gint16 patch_of[SUDOKU_MAX_CELLS];
  SudokuCells left = area;
  gboolean is_jigsaw = !sudoku_puzzle_has_usual_boxes (drawing->link->puzzle);
  int size = drawing->size;

  SUDOKU_FOR_EACH_DRAWN (SudokuCells, unit, drawing->link->units)
  if (!sudoku_cells_any (sudoku_cells_minus (*unit, area)))
    left = sudoku_cells_minus (left, *unit);
  for (SudokuUnit region = { SUDOKU_UNIT_REGION }; is_jigsaw && region.index < size; region.index++)
    {
      SudokuCells cells = sudoku_puzzle_unit_cells (drawing->link->puzzle, region);

      if (!sudoku_cells_any (sudoku_cells_minus (cells, area)))
        left = sudoku_cells_minus (left, cells);
    }
  if (!sudoku_cells_any (left)
      || sudoku_drawing_offer_unit (drawing, SUDOKU_RULE_EXTRA_REGION, area))
    return TRUE;

  SUDOKU_FOR_EACH_CELL (cell, area)
    {
      if (cell % size < size - 1 && sudoku_cells_has (&area, cell + 1))
        sudoku_cells_add (&joined_right, cell);
      if (cell / size < size - 1 && sudoku_cells_has (&area, cell + size))
        sudoku_cells_add (&joined_down, cell);
    }
  sudoku_import_patches (size, &joined_right, &joined_down, patch_of);
  SUDOKU_FOR_EACH_CELL (cell, area)
    sudoku_cells_add (&patches[patch_of[cell]], cell);
  for (int patch = 0; patch < size * size; patch++)
    if (sudoku_cells_any (patches[patch])
        && !sudoku_drawing_offer_unit (drawing, SUDOKU_RULE_EXTRA_REGION, patches[patch]))
      return FALSE;
  return TRUE;
}

/* Judges together all shading in the colour of @first, and takes the colour from it. */
static void
explain_shading (SudokuDrawing *drawing, const SudokuDrawnShape *first)
{
  g_autoptr (GPtrArray) alike = g_ptr_array_new ();
  SudokuCells area = SUDOKU_NO_CELLS;
  gboolean is_explained;

  SUDOKU_FOR_EACH_DRAWN (SudokuDrawnShape, shape, drawing->shapes)
  if (g_strcmp0 (shape->colour, first->colour) == 0
      && sudoku_cells_any (shaded_by (drawing, shape)))
    {
      area = sudoku_cells_or (area, shaded_by (drawing, shape));
      g_ptr_array_add (alike, shape);
    }
  is_explained = explain_area (drawing, area);
  for (guint i = 0; i < alike->len; i++)
    {
      SudokuDrawnShape *shape = alike->pdata[i];

      shape->is_explained = is_explained;
      shape->fill = SUDOKU_HUE_NONE;
    }
}

static gboolean
explain_shape (SudokuDrawing *drawing, const SudokuDrawnShape *shape)
{
  SudokuClue place = sudoku_drawing_cells_at (drawing, shape->centre, 0.12);

  if (is_outside (drawing, shape->centre))
    return explain_sandwich (drawing, shape);
  if (place.n_cells == 4)
    return explain_quadruple (drawing, shape, place);
  if (place.n_cells == 2)
    return explain_edge (drawing, shape, place);
  return place.n_cells == 1 && explain_parity (drawing, shape, place.cells[0]);
}

void
sudoku_drawing_explain_shapes (SudokuDrawing *drawing)
{
  SUDOKU_FOR_EACH_DRAWN (SudokuDrawnLine, arrow, drawing->arrows)
  arrow->is_explained = arrow->is_explained || explain_little_killer (drawing, arrow);
  SUDOKU_FOR_EACH_DRAWN (SudokuDrawnShape, shape, drawing->shapes)
  if (sudoku_cells_any (shaded_by (drawing, shape)))
    explain_shading (drawing, shape);
  else if (!shape->is_explained && explain_shape (drawing, shape))
    shape->is_explained = TRUE;
}
