/* KSudoku's saves. They number cells column by column. */
#include "sudoku-units.h"
#include "sudoku-xml.h"

#include <glib/gi18n-lib.h>

#define SPACES " \t\r\n"
#define OPERATOR_NONE 0
#define OPERATOR_ADD 4

typedef struct
{
  SudokuPuzzle *puzzle; /* from the graph to the end of the puzzle */
  GError *error;        /* the first; the rest of the puzzle is then passed over */
  guint64 line;
  GArray *houses; /* SudokuCells */
  gboolean has_lines;
  gboolean has_boxes;
  gboolean has_values;
  int cage_sum;
} Save;

static gpointer
create (void)
{
  Save *save = g_new0 (Save, 1);

  save->houses = g_array_new (FALSE, FALSE, sizeof (SudokuCells));
  return save;
}

static void
destroy (gpointer state)
{
  Save *save = state;

  sudoku_puzzle_free (save->puzzle);
  g_clear_error (&save->error);
  g_array_unref (save->houses);
  g_free (save);
}

static gboolean
fail_damaged (const char *element, GError **error)
{
  return sudoku_fail_invalid (error, _ ("The KSudoku file has no valid “%s”."), element);
}

static int
get_number (const SudokuElement *element, const char *name)
{
  const char *text = sudoku_element_attribute (element, name);

  return text == NULL ? -1 : sudoku_import_number (&text);
}

static gboolean
has_value (const SudokuElement *element, const char *name, const char *value)
{
  const char *text = sudoku_element_attribute (element, name);

  return text != NULL && g_ascii_strcasecmp (text, value) == 0;
}

static int
cell_of_index (int index, int size)
{
  return index % size * size + index / size;
}

static gboolean
start_graph (Save *save, const SudokuElement *graph, GError **error)
{
  int size = get_number (graph, "order");

  save->puzzle = g_new0 (SudokuPuzzle, 1);
  save->line = graph->line;
  save->has_lines = save->has_boxes = has_value (graph, "type", "sudoku");
  save->has_values = FALSE;
  g_array_set_size (save->houses, 0);

  if (has_value (graph, "type", "roxdoku") || get_number (graph, "sizeZ") > 1)
    /* Translators: completes “The puzzle has an unsupported rule: …”. */
    return sudoku_fail_rule (error, _ ("three dimensions (Roxdoku)"));
  if (get_number (graph, "sizeX") > size || get_number (graph, "sizeY") > size)
    /* Translators: completes “The puzzle has an unsupported rule: …”. */
    return sudoku_fail_rule (error, _ ("several overlapping grids (Samurai)"));
  if (has_value (graph, "specific-type", "Mathdoku"))
    return sudoku_fail_rule (error, "Mathdoku");
  return sudoku_import_start (save->puzzle, size, error);
}

static void
start (gpointer state, const SudokuElement *element, SudokuSink *sink)
{
  Save *save = state;

  if (strcmp (element->name, "graph") == 0 && save->puzzle == NULL)
    start_graph (save, element, &save->error);
  if (save->puzzle == NULL || save->error != NULL)
    return;

  if (strcmp (element->name, "sudokugroups") == 0)
    {
      save->has_lines = TRUE;
      save->has_boxes |= get_number (element, "withblocks") != 0;
    }
  else if (strcmp (element->name, "cage") == 0)
    {
      int operation = get_number (element, "operator");

      save->cage_sum = get_number (element, "value");
      if (operation < 0 || save->cage_sum <= 0)
        fail_damaged ("cage", &save->error);
      else if (operation != OPERATOR_NONE && operation != OPERATOR_ADD)
        sudoku_fail_rule (&save->error, "Mathdoku");
    }
}

static gboolean
read_cells (const SudokuElement *element, int size, SudokuCells *cells, GError **error)
{
  for (const char *at = element->text; *(at += strspn (at, SPACES)) != '\0';)
    {
      int index = sudoku_import_number (&at);

      if (index < 0 || index >= size * size)
        return fail_damaged (element->name, error);
      sudoku_cells_add (cells, cell_of_index (index, size));
    }
  return TRUE;
}

static gboolean
read_values (const char *at, SudokuPuzzle *puzzle, GError **error)
{
  for (int index = 0; index < sudoku_puzzle_n_cells (puzzle); index++, at++)
    {
      int digit;

      at += strspn (at, SPACES);
      digit = *at == '_' ? 0 : g_ascii_tolower (*at) - 'a';
      if (digit < 0 || digit > puzzle->size)
        return fail_damaged ("values", error);
      puzzle->givens[cell_of_index (index, puzzle->size)] = (guint8)digit;
    }
  return at[strspn (at, SPACES)] == '\0' || fail_damaged ("values", error);
}

static int
count_lines (const SudokuPuzzle *puzzle, SudokuCells house)
{
  int count = 0;

  for (SudokuUnit line = { SUDOKU_UNIT_ROW }; line.kind <= SUDOKU_UNIT_COLUMN; line.kind++)
    for (line.index = 0; line.index < puzzle->size; line.index++)
      count += sudoku_cells_equal (house, sudoku_puzzle_unit_cells (puzzle, line));
  return count;
}

/* The regions are the first houses, other than lines, that go on to tile the board. */
static gboolean
find_regions (const Save *save, guint first)
{
  const SudokuCells *houses = (const SudokuCells *)(gconstpointer)save->houses->data;
  SudokuPuzzle *puzzle = save->puzzle;
  SudokuCells covered = SUDOKU_NO_CELLS;
  int n_regions = 0;

  for (guint i = first; i < save->houses->len; i++)
    if (!sudoku_cells_overlap (houses[i], covered) && count_lines (puzzle, houses[i]) == 0)
      {
        SUDOKU_FOR_EACH_CELL (cell, houses[i])
          puzzle->regions[cell] = (guint8)n_regions;
        covered = sudoku_cells_or (covered, houses[i]);
        n_regions++;
      }
  return n_regions == puzzle->size && sudoku_cells_count (covered) == n_regions * n_regions;
}

static gboolean
finish_puzzle (Save *save, GError **error)
{
  const SudokuCells *houses = (const SudokuCells *)(gconstpointer)save->houses->data;
  gboolean has_regions = save->has_boxes && sudoku_puzzle_has_usual_boxes (save->puzzle);
  int n_lines = 0;

  if (!save->has_values)
    return fail_damaged ("values", error);
  for (guint i = 0; i < save->houses->len; i++)
    {
      n_lines += count_lines (save->puzzle, houses[i]);
      has_regions = has_regions || find_regions (save, i);
    }
  if (!has_regions || (!save->has_lines && n_lines < 2 * save->puzzle->size))
    /* Translators: completes “The puzzle has an unsupported rule: …”. */
    return sudoku_fail_rule (error, _ ("a board without the usual rows, columns and regions"));
  sudoku_puzzle_renumber (save->puzzle);
  return sudoku_import_extra_units (save->puzzle, save->houses, error);
}

static void
end_part (Save *save, const SudokuElement *element, GError **error)
{
  SudokuCells cells = SUDOKU_NO_CELLS;
  int size = save->puzzle->size;

  if (strcmp (element->name, "values") == 0)
    save->has_values = read_values (element->text, save->puzzle, error);
  else if (strcmp (element->name, "cage") == 0 && read_cells (element, size, &cells, error))
    sudoku_import_cage (save->puzzle, cells, save->cage_sum, error);
  else if (strcmp (element->name, "clique") == 0 && read_cells (element, size, &cells, error))
    {
      if (save->houses->len == SUDOKU_MAX_UNITS + SUDOKU_MAX_SIZE)
        fail_damaged ("graph", error);
      g_array_append_val (save->houses, cells);
    }
  else if (strcmp (element->name, "puzzle") == 0)
    finish_puzzle (save, error);
}

static void
end (gpointer state, const SudokuElement *element, SudokuSink *sink)
{
  Save *save = state;

  if (save->puzzle == NULL)
    return;
  if (save->error == NULL)
    end_part (save, element, &save->error);
  if (strcmp (element->name, "puzzle") == 0)
    sudoku_sink_add (sink, save->line, 0, g_steal_pointer (&save->puzzle),
                     g_steal_pointer (&save->error));
}

const SudokuXmlFormat sudoku_ksudoku_format = { "ksudoku", create, destroy, start, end };
