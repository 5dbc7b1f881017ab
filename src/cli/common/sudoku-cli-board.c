#include "sudoku-cli-board.h"

#include "sudoku-code.h"
#include "sudoku-names.h"
#include "sudoku-symbols.h"

#include <glib/gi18n.h>

#define OFF_BOARD (-2)
#define LINE_WIDTH 80

/* An empty cell shows its mark, or the extra unit that it lies in. */
static char
cell_symbol (const SudokuPuzzle *puzzle, const guint8 *values, int cell)
{
  int diagonal = sudoku_puzzle_unit_at (puzzle, SUDOKU_UNIT_DIAGONAL, cell);

  if (values[cell] != 0)
    return sudoku_symbol_of_digit (values[cell]);
  if (puzzle->parity[cell] != SUDOKU_PARITY_ANY)
    return puzzle->parity[cell] == SUDOKU_PARITY_EVEN ? 'e' : 'o';
  if (diagonal >= 0)
    return diagonal == 0 ? '\\' : '/';
  return sudoku_puzzle_unit_at (puzzle, SUDOKU_UNIT_WINDOW, cell) >= 0 ? ':' : '.';
}

static void
append_box_rule (GString *text, int size, int width)
{
  for (int column = 0; column < size; column++)
    g_string_append (text, column % width == 0 ? "+---" : "--");
  g_string_append (text, "+\n");
}

/* A drawing lacks the listed rules, so it must not read as a puzzle. Version 1.0 would take it for
 * a Classic after refusing the code above it, but a frame of "#" makes its lines comments. */
static void
frame_drawing (GString *text, gsize start, const SudokuPuzzle *puzzle)
{
  if ((sudoku_puzzle_rule_set (puzzle) & SUDOKU_LISTED_RULES) == 0)
    return;
  for (char *line = text->str + start, *end; (end = strchr (line, '\n')) != NULL; line = end + 1)
    *line = end[-1] = '#';
}

static void
append_boxes (GString *text, const SudokuPuzzle *puzzle, const guint8 *values, int width)
{
  gsize start = text->len;
  int size = puzzle->size;

  for (int cell = 0; cell < size * size; cell++)
    {
      if (cell % (size * size / width) == 0)
        append_box_rule (text, size, width);
      if (cell % width == 0)
        g_string_append (text, "| ");
      g_string_append_c (text, cell_symbol (puzzle, values, cell));
      g_string_append (text, cell % size == size - 1 ? " |\n" : " ");
    }
  append_box_rule (text, size, width);
  frame_drawing (text, start, puzzle);
}

typedef struct
{
  const SudokuPuzzle *puzzle;
  gboolean cages; /* or else regions */
} Walls;

static int
group_at (const Walls *walls, int row, int column)
{
  int size = walls->puzzle->size;

  if (MIN (row, column) < 0 || MAX (row, column) >= size)
    return OFF_BOARD;
  return walls->cages ? walls->puzzle->cage_of[row * size + column]
                      : walls->puzzle->regions[row * size + column];
}

static gboolean
has_wall_above (const Walls *walls, int row, int column)
{
  return group_at (walls, row, column) != group_at (walls, row - 1, column);
}

static gboolean
has_wall_left (const Walls *walls, int row, int column)
{
  return group_at (walls, row, column) != group_at (walls, row, column - 1);
}

static char
corner_symbol (const Walls *walls, int row, int column)
{
  gboolean across = has_wall_above (walls, row, column) || has_wall_above (walls, row, column - 1);
  gboolean down = has_wall_left (walls, row, column) || has_wall_left (walls, row - 1, column);

  return " -|+"[across + 2 * down];
}

/* The mark between a cell and the one @back cells before it, or else @plain. */
static char
mark_or (const SudokuPuzzle *puzzle, int cell, int back, char plain)
{
  static const char marks[SUDOKU_N_RULES] = {
    [SUDOKU_RULE_WHITE_DOT] = 'o',
    [SUDOKU_RULE_BLACK_DOT] = '*',
    [SUDOKU_RULE_X] = 'X',
    [SUDOKU_RULE_V] = 'V',
  };

  SUDOKU_FOR_EACH_CLUE (clue, puzzle)
    {
      if (sudoku_rule_info (clue->rule)->shape != SUDOKU_SHAPE_EDGE
          || MAX (clue->cells[0], clue->cells[1]) != cell
          || MIN (clue->cells[0], clue->cells[1]) != cell - back)
        continue;
      if (clue->rule == SUDOKU_RULE_GREATER)
        return (back == 1 ? "><" : "v^")[clue->cells[0] == cell];
      if (marks[clue->rule] != '\0')
        return marks[clue->rule];
    }
  return plain;
}

/* The sum that the wall above a cell carries, or 0. */
static int
sum_at (const Walls *walls, int row, int column)
{
  const SudokuPuzzle *puzzle = walls->puzzle;
  int cage = group_at (walls, row, column);

  if (!walls->cages || cage < 0
      || sudoku_cells_first (sudoku_puzzle_cage_cells (puzzle, cage))
             != row * puzzle->size + column)
    return 0;
  return puzzle->cage_sums[cage];
}

static void
append_wall_line (GString *text, const Walls *walls, int row)
{
  for (int column = 0; column < walls->puzzle->size; column++)
    {
      gsize end = text->len + strlen ("+----");
      int sum = sum_at (walls, row, column);

      g_string_append_c (text, corner_symbol (walls, row, column));
      /* The first sum of the board leaves "+-" whole, which marks a drawing. */
      g_string_append_c (text, has_wall_above (walls, row, column) ? '-' : ' ');
      if (sum != 0)
        sudoku_append_number (text, sum);
      while (text->len < end)
        g_string_append_c (text, has_wall_above (walls, row, column) ? '-' : ' ');
      /* Above the digit, unless a sum is there. */
      if (sum < 100)
        {
          char *place = text->str + end - (sum > 9 ? 1 : 2);

          *place = mark_or (walls->puzzle, row * walls->puzzle->size + column, walls->puzzle->size,
                            *place);
        }
    }
  g_string_append_c (text, corner_symbol (walls, row, walls->puzzle->size));
  g_string_append_c (text, '\n');
}

static void
append_walls (GString *text, const Walls *walls, const guint8 *values)
{
  gsize start = text->len;
  int size = walls->puzzle->size;

  for (int row = 0; row < size; row++)
    {
      append_wall_line (text, walls, row);
      for (int column = 0; column < size; column++)
        {
          g_string_append_c (text, mark_or (walls->puzzle, row * size + column, 1,
                                            has_wall_left (walls, row, column) ? '|' : ' '));
          g_string_append (text, "  ");
          g_string_append_c (text, cell_symbol (walls->puzzle, values, row * size + column));
          g_string_append_c (text, ' ');
        }
      g_string_append (text, "|\n");
    }
  append_wall_line (text, walls, size);
  frame_drawing (text, start, walls->puzzle);
}

void
sudoku_cli_append_board (GString *text, const SudokuPuzzle *puzzle, const guint8 *values)
{
  int width;

  /* Marks need the wider drawing. */
  if (sudoku_puzzle_get_box_shape (puzzle, &width, NULL)
      && (sudoku_puzzle_rule_set (puzzle) & sudoku_rules_of_shape (SUDOKU_SHAPE_EDGE)) == 0)
    append_boxes (text, puzzle, values, width);
  else
    append_walls (text, &(Walls){ puzzle, FALSE }, values);
}

/* "r1c1-r1c2-r2c3", "r4c4>r4c5", "r1c1..r2c2 (1 4 4)" or "r1c3..r3c1 (17)". */
static char *
write_clue (const SudokuPuzzle *puzzle, const SudokuClue *clue)
{
  const SudokuRuleInfo *info = sudoku_rule_info (clue->rule);
  SudokuClue normal = sudoku_clue_normalize (clue);
  gboolean ends_only = info->shape == SUDOKU_SHAPE_CORNER || info->shape == SUDOKU_SHAPE_OUTSIDE;
  const char *joint = clue->rule == SUDOKU_RULE_GREATER ? ">" : "-";
  GString *text = g_string_new (NULL);

  for (int i = 0; i < normal.n_cells; i++)
    {
      g_autofree char *name = sudoku_cell_name (puzzle, normal.cells[i]);

      if (i == 0)
        g_string_append (text, name);
      else if (!ends_only || i == normal.n_cells - 1)
        g_string_append_printf (text, "%s%s", ends_only ? ".." : joint, name);
    }
  if (info->has_sum)
    g_string_append_printf (text, " (%d)", clue->sum);
  for (int i = 0; i < normal.n_digits; i++)
    g_string_append_printf (text, "%s%c%s", i == 0 ? " (" : " ",
                            sudoku_symbol_of_digit (normal.digits[i]),
                            i == normal.n_digits - 1 ? ")" : "");
  return g_string_free (text, FALSE);
}

/* Every line starts with the name of the rule, so that none reads as a row of a puzzle. */
static void
append_clues (GString *text, const SudokuPuzzle *puzzle)
{
  g_autoptr (GArray) clues = sudoku_puzzle_sorted_clues (puzzle);
  gsize line_start = text->len;

  for (guint i = 0; i < clues->len; i++)
    {
      const SudokuClue *clue = &g_array_index (clues, SudokuClue, i);
      g_autofree char *written = write_clue (puzzle, clue);

      if (i > 0 && clue[-1].rule == clue->rule
          && text->len - line_start + strlen (written) + 2 <= LINE_WIDTH)
        {
          g_string_append_printf (text, ", %s", written);
          continue;
        }
      if (i > 0)
        g_string_append_c (text, '\n');
      line_start = text->len;
      g_string_append_printf (text, "%s: %s", sudoku_rule_name (clue->rule), written);
    }
  if (clues->len > 0)
    g_string_append_c (text, '\n');
}

void
sudoku_cli_append_puzzle (GString *text, const SudokuPuzzle *puzzle, const SudokuGrade *grade,
                          const char *remark)
{
  g_autofree char *kind = sudoku_puzzle_kind_name (puzzle);
  g_autofree char *rules = sudoku_puzzle_rules (puzzle, SUDOKU_NOTATION_LETTERS);

  g_string_append_printf (text, "%s · %s", kind, sudoku_level_name (grade->level));
  if (grade->has_trace)
    {
      g_string_append (text, " · ");
      g_string_append_printf (text, _ ("Score %d"), grade->score);
    }
  if (remark != NULL)
    g_string_append_printf (text, " · %s", remark);
  g_string_append_printf (text, "\n%s\n", rules);
  append_clues (text, puzzle);
  sudoku_code_append (text, puzzle);
  g_string_append_c (text, '\n');

  if (puzzle->n_cages > 0)
    append_walls (text, &(Walls){ puzzle, TRUE }, puzzle->givens);
  if (puzzle->n_cages == 0 || !sudoku_puzzle_has_usual_boxes (puzzle))
    sudoku_cli_append_board (text, puzzle, puzzle->givens);
}
