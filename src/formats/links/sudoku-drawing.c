#include "sudoku-drawing.h"

#include "sudoku-part.h"
#include "sudoku-simplify.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Several times what any puzzle has. It bounds the time that matching them up takes. */
#define MAX_DRAWINGS 1000
#define FARTHEST 100.0
/* How far from its cell's centre a line may bend, and may end. */
#define BEND_TOLERANCE 0.3
#define END_TOLERANCE 0.45

static double
get_number (JsonNode *object, const char *key)
{
  return sudoku_json_get_number (sudoku_json_get_member (object, key), 0);
}

static const char *
get_colour (JsonNode *object, const char *key)
{
  return sudoku_json_get_string (sudoku_json_get_member (object, key));
}

static SudokuDrawnPoint
read_point (JsonNode *pair)
{
  double row = sudoku_json_get_number (sudoku_json_get_item (pair, 0), FARTHEST);
  double column = sudoku_json_get_number (sudoku_json_get_item (pair, 1), FARTHEST);

  return (SudokuDrawnPoint){ CLAMP (row, -FARTHEST, FARTHEST),
                             CLAMP (column, -FARTHEST, FARTHEST) };
}

SudokuClue
sudoku_drawing_cells_at (const SudokuDrawing *drawing, SudokuDrawnPoint point, double tolerance)
{
  /* In half cells, so that centres are odd and borders even. */
  int down = (int)lround (2 * point.row);
  int across = (int)lround (2 * point.column);
  SudokuClue clue = { 0 };

  if (MAX (fabs (point.row - down / 2.0), fabs (point.column - across / 2.0)) > tolerance
      || MIN (down, across) < 1 || MAX (down, across) >= 2 * drawing->size)
    return clue;
  for (int row = (down - 1) / 2; row <= down / 2; row++)
    for (int column = (across - 1) / 2; column <= across / 2; column++)
      clue.cells[clue.n_cells++] = (guint8)(row * drawing->size + column);
  return clue;
}

static void
read_shape (SudokuDrawing *drawing, JsonNode *node)
{
  JsonNode *text = sudoku_json_get_member (node, "text");
  SudokuDrawnShape shape = {
    .centre = read_point (sudoku_json_get_member (node, "center")),
    .width = MIN (fabs (get_number (node, "width")), FARTHEST),
    .height = MIN (fabs (get_number (node, "height")), FARTHEST),
    .angle = get_number (node, "angle"),
    .is_round = !sudoku_json_is_empty (sudoku_json_get_member (node, "rounded")),
    .fill = sudoku_hue_of (get_colour (node, "backgroundColor")),
    .border = sudoku_hue_of (get_colour (node, "borderColor")),
    .colour = get_colour (node, "backgroundColor"),
  };
  const char *words = sudoku_json_get_string (text);
  g_autofree char *line = sudoku_clean_line (words, (sizeof shape.text - 1) / 2);

  if (line != NULL)
    {
      sudoku_simplify_text (line);
      g_strlcpy (shape.text, strlen (line) < sizeof shape.text ? line : "?", sizeof shape.text);
    }
  else if (words == NULL && text != NULL)
    g_snprintf (shape.text, sizeof shape.text, "%d", sudoku_json_get_count (text));
  if (shape.text[0] != '\0'
      || (shape.width > 0 && (sudoku_hue_shows (shape.fill) || sudoku_hue_shows (shape.border))))
    g_array_append_val (drawing->shapes, shape);
}

/* Adds the cells up to that of @point, which must lie straight or diagonally ahead. */
static gboolean
extend_path (SudokuClue *path, int size, SudokuDrawnPoint point, double tolerance)
{
  int row = (int)floor (point.row);
  int column = (int)floor (point.column);
  int from = path->n_cells > 0 ? path->cells[path->n_cells - 1] : row * size + column;
  int down = row - from / size;
  int across = column - from % size;
  int n_steps = MAX (ABS (down), ABS (across));

  if (MIN (row, column) < 0 || MAX (row, column) >= size
      || MAX (fabs (point.row - row - 0.5), fabs (point.column - column - 0.5)) > tolerance
      || (down != 0 && across != 0 && ABS (down) != ABS (across))
      || path->n_cells + n_steps > SUDOKU_MAX_CLUE_CELLS)
    return FALSE;
  if (path->n_cells == 0)
    path->cells[path->n_cells++] = (guint8)from;
  for (int step = 1; step <= n_steps; step++)
    path->cells[path->n_cells++] = (guint8)(from + (down * size + across) / n_steps * step);
  return TRUE;
}

/* Some tools draw a greater-than sign as a small, bent line. It is kept as the text that it shows.
 */
static gboolean
read_chevron (SudokuDrawing *drawing, const SudokuDrawnLine *line, SudokuDrawnPoint tip)
{
  SudokuDrawnPoint mouth
      = { (line->start.row + line->end.row) / 2, (line->start.column + line->end.column) / 2 };
  double down = tip.row - mouth.row;
  double across = tip.column - mouth.column;
  SudokuDrawnShape sign = { { tip.row - down / 2, tip.column - across / 2 }, .text = ">" };

  if (MIN (fabs (down), fabs (across)) > 0.02 || hypot (down, across) < 0.05
      || hypot (down, across) > 0.5
      || hypot (mouth.row - line->end.row, mouth.column - line->end.column) > 0.3)
    return FALSE;
  sign.angle = 90 * round (atan2 (down, across) / G_PI_2);
  g_array_append_val (drawing->shapes, sign);
  return TRUE;
}

static void
read_line (SudokuDrawing *drawing, JsonNode *node, GArray *lines)
{
  JsonNode *points = sudoku_json_get_member (node, "wayPoints");
  guint count = sudoku_json_get_length (points);
  SudokuDrawnLine line = {
    .start = read_point (sudoku_json_get_item (points, 0)),
    .end = read_point (sudoku_json_get_item (points, count - 1)),
    .hue = sudoku_hue_of (get_colour (node, "color")),
    .colour = get_colour (node, "color"),
    .is_straight = count == 2,
  };
  gboolean is_freehand = sudoku_json_get_member (node, "d") != NULL;
  gboolean is_on_cells = TRUE;

  if (count == 3 && sudoku_hue_shows (line.hue)
      && read_chevron (drawing, &line, read_point (sudoku_json_get_item (points, 1))))
    return;
  for (guint i = 0; is_on_cells && i < count; i++)
    is_on_cells
        = extend_path (&line.path, drawing->size, read_point (sudoku_json_get_item (points, i)),
                       i == 0 || i == count - 1 ? END_TOLERANCE : BEND_TOLERANCE);
  if (!is_on_cells)
    line.path.n_cells = 0;
  /* A white line through cells is the edging of another. Elsewhere it rubs something out. */
  if (is_freehand
      || (count > 1 && (is_on_cells ? sudoku_hue_shows (line.hue) : line.hue != SUDOKU_HUE_NONE)))
    g_array_append_val (lines, line);
}

gboolean
sudoku_drawing_may_mean (const SudokuDrawing *drawing, SudokuRule rule, gboolean looks_usual)
{
  return (drawing->prose.named & SUDOKU_RULE_BIT (rule)) != 0
         || (looks_usual
             && (drawing->link->claims->has_solution || drawing->link->prose->len == 0));
}

gboolean
sudoku_drawing_fits (const SudokuDrawing *drawing, const SudokuClue *clue)
{
  const SudokuClaims *claims = drawing->link->claims;

  return sudoku_clue_find_flaw (clue, drawing->size) == SUDOKU_FLAW_NONE
         && (!claims->has_solution
             || sudoku_clue_can_hold (drawing->link->puzzle, clue, claims->solution));
}

gboolean
sudoku_drawing_offer (SudokuDrawing *drawing, const SudokuClue *clue)
{
  if (!sudoku_drawing_may_mean (drawing, clue->rule, TRUE) || !sudoku_drawing_fits (drawing, clue))
    return FALSE;
  sudoku_link_add_clue (drawing->link, clue);
  return TRUE;
}

gboolean
sudoku_drawing_offer_unit (SudokuDrawing *drawing, SudokuRule rule, SudokuCells cells)
{
  SudokuDigits seen = 0;

  SUDOKU_FOR_EACH_CELL (cell, cells)
    {
      SudokuDigits digit = sudoku_digit_bit (drawing->link->claims->solution[cell]);

      if ((seen & digit) != 0)
        return FALSE;
      seen |= digit;
    }
  if (sudoku_cells_count (cells) != drawing->size || !sudoku_drawing_may_mean (drawing, rule, TRUE))
    return FALSE;
  g_array_append_val (drawing->link->units, cells);
  return TRUE;
}

static void
find_circles (SudokuDrawing *drawing)
{
  SUDOKU_FOR_EACH_DRAWN (SudokuDrawnShape, shape, drawing->shapes)
  {
    SudokuClue place = sudoku_drawing_cells_at (drawing, shape->centre, 0.1);
    SudokuDrawnShape **circle = &drawing->circles[place.cells[0]];

    if (place.n_cells != 1 || !shape->is_round || shape->text[0] != '\0'
        || MIN (shape->width, shape->height) < 0.4 || MAX (shape->width, shape->height) > 1)
      continue;
    /* Each branch of a thermometer or an arrow may bring its own. */
    if (*circle == NULL)
      *circle = shape;
    else
      shape->is_explained = (*circle)->fill == shape->fill && (*circle)->border == shape->border;
  }
}

static void
refuse_at (SudokuDrawing *drawing, const char *cause, SudokuDrawnPoint point)
{
  int last = drawing->size - 1;

  sudoku_link_refuse_at (drawing->link, cause,
                         CLAMP ((int)point.row, 0, last) * drawing->size
                             + CLAMP ((int)point.column, 0, last));
}

static const char *
name_shape (const SudokuDrawing *drawing, const SudokuDrawnShape *shape)
{
  /* Translators: these complete “The puzzle has an unsupported rule: …”. */
  if (MIN (shape->centre.row, shape->centre.column) < 0
      || MAX (shape->centre.row, shape->centre.column) > drawing->size)
    return _ ("an unexplained clue outside the board");
  if (shape->text[0] != '\0')
    return _ ("unexplained text");
  if (shape->is_round)
    return shape->width <= 0.5 ? _ ("an unexplained dot") : _ ("an unexplained circle");
  return shape->width < 0.9 ? _ ("an unexplained square") : _ ("unexplained shading");
}

static void
refuse_the_rest (SudokuDrawing *drawing)
{
  SUDOKU_FOR_EACH_DRAWN (SudokuDrawnLine, line, drawing->lines)
  if (!line->is_explained)
    /* Translators: these complete “The puzzle has an unsupported rule: …”. */
    refuse_at (drawing, _ ("an unexplained line"), line->start);
  SUDOKU_FOR_EACH_DRAWN (SudokuDrawnLine, arrow, drawing->arrows)
  if (!arrow->is_explained)
    refuse_at (drawing, _ ("an unexplained arrow"), arrow->start);
  SUDOKU_FOR_EACH_DRAWN (SudokuDrawnShape, shape, drawing->shapes)
  if (!shape->is_explained)
    refuse_at (drawing, name_shape (drawing, shape), shape->centre);
}

void
sudoku_drawing_read (SudokuLinkReading *link, JsonNode *root)
{
  g_autoptr (GArray) shapes = g_array_new (FALSE, FALSE, sizeof (SudokuDrawnShape));
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (SudokuDrawnLine));
  g_autoptr (GArray) arrows = g_array_new (FALSE, FALSE, sizeof (SudokuDrawnLine));
  SudokuDrawing drawing
      = { link, link->puzzle->size, sudoku_prose_read (link->prose->str), shapes, lines, arrows };

  SUDOKU_FOR_EACH_ITEM (node, sudoku_json_get_member (root, "underlays"))
    read_shape (&drawing, node);
  SUDOKU_FOR_EACH_ITEM (node, sudoku_json_get_member (root, "overlays"))
    read_shape (&drawing, node);
  SUDOKU_FOR_EACH_ITEM (node, sudoku_json_get_member (root, "lines"))
    read_line (&drawing, node, lines);
  SUDOKU_FOR_EACH_ITEM (node, sudoku_json_get_member (root, "arrows"))
    read_line (&drawing, node, arrows);

  if (shapes->len + lines->len + arrows->len <= MAX_DRAWINGS)
    {
      find_circles (&drawing);
      sudoku_drawing_explain_lines (&drawing);
      sudoku_drawing_explain_shapes (&drawing);
    }
  refuse_the_rest (&drawing);
}
