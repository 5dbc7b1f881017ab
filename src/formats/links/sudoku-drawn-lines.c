/* Lines and arrows on the board. Some are told by their circles, and the rest by colour and words.
 */
#include "sudoku-drawing.h"
#include "sudoku-units.h"

#include <math.h>

/* How often a branch may branch again. */
#define N_BRANCHINGS 3

/* The plain lines, and the colour that most setters give each. */
static const struct
{
  SudokuRule rule;
  SudokuHue hue;
} usual_hues[] = {
  { SUDOKU_RULE_RENBAN, SUDOKU_HUE_PURPLE },   { SUDOKU_RULE_WHISPER, SUDOKU_HUE_GREEN },
  { SUDOKU_RULE_REGION_SUM, SUDOKU_HUE_BLUE }, { SUDOKU_RULE_ENTROPIC, SUDOKU_HUE_ORANGE },
  { SUDOKU_RULE_PALINDROME, SUDOKU_HUE_GREY },
};

/* The cells of @path from index @first to its end, or with a @step of -1 to its start. */
static SudokuClue
take_from (const SudokuClue *path, int first, int step, SudokuRule rule)
{
  SudokuClue clue = { rule };

  for (int i = first; i >= 0 && i < path->n_cells; i += step)
    clue.cells[clue.n_cells++] = path->cells[i];
  return clue;
}

static gboolean
is_corner (SudokuDrawnPoint point, int row, int column)
{
  return MAX (fabs (point.row - row), fabs (point.column - column)) <= 0.1;
}

static gboolean
explain_diagonal (SudokuDrawing *drawing, const SudokuDrawnLine *line)
{
  SudokuPuzzle board = { drawing->size, .diagonals = TRUE };
  SudokuDrawnPoint top = line->start.row < line->end.row ? line->start : line->end;
  SudokuDrawnPoint bottom = line->start.row < line->end.row ? line->end : line->start;
  int size = drawing->size;

  for (SudokuUnit unit = { SUDOKU_UNIT_DIAGONAL }; line->is_straight && unit.index < 2;
       unit.index++)
    if (is_corner (top, 0, unit.index * size) && is_corner (bottom, size, size - unit.index * size))
      return sudoku_drawing_offer_unit (drawing, SUDOKU_RULE_DIAGONALS,
                                        sudoku_puzzle_unit_cells (&board, unit));
  return FALSE;
}

/* A thermometer rises both ways from @root, which is mostly one of its ends. */
static gboolean
rise_from (SudokuDrawing *drawing, const SudokuDrawnLine *line, int root)
{
  SudokuClue arms[] = { take_from (&line->path, root, 1, SUDOKU_RULE_THERMOMETER),
                        take_from (&line->path, root, -1, SUDOKU_RULE_THERMOMETER) };

  if (!sudoku_drawing_may_mean (drawing, SUDOKU_RULE_THERMOMETER, TRUE))
    return FALSE;
  for (int i = 0; i < 2; i++)
    if (arms[i].n_cells > 1 && !sudoku_drawing_fits (drawing, &arms[i]))
      return FALSE;
  for (int i = 0; i < 2; i++)
    if (arms[i].n_cells > 1)
      sudoku_link_add_clue (drawing->link, &arms[i]);
  return line->path.n_cells > 1;
}

static gboolean
explain_thermometer (SudokuDrawing *drawing, const SudokuDrawnLine *line)
{
  for (int i = 0; i < line->path.n_cells; i++)
    {
      SudokuDrawnShape *bulb = drawing->circles[line->path.cells[i]];

      if (bulb != NULL && bulb->fill == line->hue && rise_from (drawing, line, i))
        return bulb->is_explained = TRUE;
    }
  return FALSE;
}

/* @cells has, for each hue, those of the thermometers so far. */
static gboolean
explain_branch (SudokuDrawing *drawing, const SudokuDrawnLine *line, const SudokuCells *cells)
{
  for (int i = 0; i < line->path.n_cells; i++)
    if (sudoku_cells_has (&cells[line->hue], line->path.cells[i]) && rise_from (drawing, line, i))
      return TRUE;
  return FALSE;
}

static void
explain_thermometers (SudokuDrawing *drawing)
{
  SudokuCells cells[SUDOKU_N_HUES] = { 0 };

  for (int round = 0; round <= N_BRANCHINGS; round++)
    SUDOKU_FOR_EACH_DRAWN (SudokuDrawnLine, line, drawing->lines)
  if (!line->is_explained
      && (round == 0 ? explain_thermometer (drawing, line) : explain_branch (drawing, line, cells)))
    {
      line->is_explained = TRUE;
      cells[line->hue] = sudoku_cells_or (cells[line->hue], sudoku_clue_cell_set (&line->path));
    }
}

static SudokuDrawnShape *
ring_at (const SudokuDrawing *drawing, int cell)
{
  SudokuDrawnShape *circle = drawing->circles[cell];

  return circle != NULL && !sudoku_hue_shows (circle->fill) ? circle : NULL;
}

/* It may be filled, like a bulb, only where the words name the rule. */
static SudokuDrawnShape *
between_end_at (const SudokuDrawing *drawing, int cell)
{
  return sudoku_drawing_may_mean (drawing, SUDOKU_RULE_BETWEEN, FALSE) ? drawing->circles[cell]
                                                                       : ring_at (drawing, cell);
}

/* A line may pass through rings, and each stretch between two is then a clue. */
static gboolean
explain_between (SudokuDrawing *drawing, const SudokuClue *path)
{
  SudokuClue clue = { SUDOKU_RULE_BETWEEN, .n_cells = 1, .cells = { path->cells[0] } };

  if (path->n_cells < 3 || between_end_at (drawing, path->cells[0]) == NULL
      || between_end_at (drawing, path->cells[path->n_cells - 1]) == NULL)
    return FALSE;
  for (int i = 1; i < path->n_cells; i++)
    {
      clue.cells[clue.n_cells++] = path->cells[i];
      if (between_end_at (drawing, path->cells[i]) == NULL)
        continue;
      if (!sudoku_drawing_offer (drawing, &clue))
        return FALSE;
      between_end_at (drawing, clue.cells[0])->is_explained
          = between_end_at (drawing, path->cells[i])->is_explained = TRUE;
      clue.cells[0] = path->cells[i];
      clue.n_cells = 1;
    }
  return TRUE;
}

/* An arrow that starts on the shaft of another shares its circle, and the way from there. */
static gboolean
explain_fork (SudokuDrawing *drawing, SudokuDrawnLine *arrow)
{
  SUDOKU_FOR_EACH_DRAWN (SudokuDrawnLine, trunk, drawing->arrows)
  {
    const guint8 *joint = memchr (trunk->path.cells, arrow->path.cells[0], trunk->path.n_cells);
    SudokuClue whole = trunk->path;

    if (!trunk->is_explained || joint == NULL)
      continue;
    whole.n_cells = (int)(joint - trunk->path.cells);
    if (whole.n_cells + arrow->path.n_cells > SUDOKU_MAX_CLUE_CELLS)
      continue;
    memcpy (whole.cells + whole.n_cells, arrow->path.cells, arrow->path.n_cells);
    whole.n_cells += arrow->path.n_cells;
    if (sudoku_drawing_offer (drawing, &whole))
      {
        arrow->path = whole;
        return TRUE;
      }
  }
  return FALSE;
}

static void
explain_arrows (SudokuDrawing *drawing)
{
  SUDOKU_FOR_EACH_DRAWN (SudokuDrawnLine, arrow, drawing->arrows)
  {
    SudokuDrawnShape *circle = drawing->circles[arrow->path.cells[0]];

    arrow->path.rule = SUDOKU_RULE_ARROW;
    if (circle != NULL && sudoku_drawing_offer (drawing, &arrow->path))
      arrow->is_explained = circle->is_explained = TRUE;
  }
  SUDOKU_FOR_EACH_DRAWN (SudokuDrawnLine, arrow, drawing->arrows)
  if (!arrow->is_explained && arrow->path.n_cells > 1
      && ring_at (drawing, arrow->path.cells[0]) == NULL)
    arrow->is_explained = explain_fork (drawing, arrow);
}

static gboolean
is_open_and_alike (const SudokuDrawnLine *line, const SudokuDrawnLine *first)
{
  return !line->is_explained && line->path.n_cells > 0
         && g_strcmp0 (line->colour, first->colour) == 0;
}

/* A region-sum line must not be cut inside a region, so a loop is opened at a border. */
static SudokuClue
read_as (const SudokuDrawing *drawing, const SudokuClue *path, SudokuRule rule)
{
  const guint8 *regions = drawing->link->puzzle->regions;
  SudokuClue clue = take_from (path, 0, 1, rule);
  int start = 1;

  if (rule != SUDOKU_RULE_REGION_SUM || path->cells[0] != path->cells[path->n_cells - 1])
    return clue;
  clue.n_cells--;
  while (start < clue.n_cells && regions[path->cells[start]] == regions[path->cells[0]])
    start++;
  for (int i = 0; i < clue.n_cells; i++)
    clue.cells[i] = path->cells[(start + i) % clue.n_cells];
  return clue;
}

/* How much speaks for all lines in the colour of @first being of the kind @index. 0 rules it out.
 */
static int
weigh_kind (const SudokuDrawing *drawing, const SudokuDrawnLine *first, gsize index)
{
  SudokuRule rule = usual_hues[index].rule;
  gboolean is_usual = usual_hues[index].hue == first->hue;

  if (!sudoku_drawing_may_mean (drawing, rule, is_usual))
    return 0;
  SUDOKU_FOR_EACH_DRAWN (SudokuDrawnLine, line, drawing->lines)
  if (is_open_and_alike (line, first))
    {
      SudokuClue clue = read_as (drawing, &line->path, rule);

      if (!sudoku_drawing_fits (drawing, &clue))
        return 0;
    }
  return 4 * ((drawing->prose.by_hue[first->hue] & SUDOKU_RULE_BIT (rule)) != 0)
         + 2 * ((drawing->prose.named & SUDOKU_RULE_BIT (rule)) != 0) + is_usual;
}

/* Lines of one colour mean one thing. Where two kinds are as likely, neither is taken. */
static void
explain_colour (SudokuDrawing *drawing, const SudokuDrawnLine *first)
{
  SudokuRule best = SUDOKU_N_RULES;
  int most = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (usual_hues); i++)
    {
      int weight = weigh_kind (drawing, first, i);

      if (weight >= most)
        best = weight > most ? usual_hues[i].rule : SUDOKU_N_RULES;
      most = MAX (most, weight);
    }
  SUDOKU_FOR_EACH_DRAWN (SudokuDrawnLine, line, drawing->lines)
  if (is_open_and_alike (line, first))
    {
      SudokuClue clue = read_as (drawing, &line->path, best);

      line->is_explained = best != SUDOKU_N_RULES;
      if (line->is_explained)
        sudoku_link_add_clue (drawing->link, &clue);
      line->path.n_cells = 0;
    }
}

void
sudoku_drawing_explain_lines (SudokuDrawing *drawing)
{
  explain_arrows (drawing);
  explain_thermometers (drawing);
  SUDOKU_FOR_EACH_DRAWN (SudokuDrawnLine, line, drawing->lines)
  if (!line->is_explained)
    line->is_explained = explain_diagonal (drawing, line) || explain_between (drawing, &line->path);
  SUDOKU_FOR_EACH_DRAWN (SudokuDrawnLine, line, drawing->lines)
  if (is_open_and_alike (line, line))
    explain_colour (drawing, line);
}
