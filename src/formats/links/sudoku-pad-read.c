/* The parts of a SudokuPad puzzle that say what they mean: givens, regions, cages and metadata. */
#include "sudoku-drawing.h"
#include "sudoku-pad.h"

#include <glib/gi18n-lib.h>

static void
read_cell (SudokuLinkReading *link, JsonNode *node, int cell)
{
  JsonNode *value = sudoku_json_get_member (node, "value");
  JsonNode *given = sudoku_json_get_member (node, "given");
  int digit = sudoku_json_get_count (value);

  /* Translators: these complete “The puzzle has an unsupported rule: …”. */
  if (!sudoku_json_is_empty (sudoku_json_get_member (node, "pencilMarks"))
      || !sudoku_json_is_empty (sudoku_json_get_member (node, "centremarks")))
    sudoku_link_refuse_at (link, _ ("given pencil marks"), cell);
  if ((digit != 0 && sudoku_json_is_empty (value))
      || (given != NULL && sudoku_json_is_empty (given)))
    return;
  if (digit < 1 || digit > link->puzzle->size)
    sudoku_link_refuse_at (link, _ ("a given that is not one of the board’s digits"), cell);
  else
    link->puzzle->givens[cell] = (guint8)digit;
}

/* Returns none if any is off the board. */
static SudokuCells
read_cells (JsonNode *list, int size)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  SUDOKU_FOR_EACH_ITEM (place, list)
    {
      int row = sudoku_json_get_count (sudoku_json_get_item (place, 0));
      int column = sudoku_json_get_count (sudoku_json_get_item (place, 1));

      if (MIN (row, column) < 0 || MAX (row, column) >= size)
        return SUDOKU_NO_CELLS;
      sudoku_cells_add (&cells, row * size + column);
    }
  return cells;
}

static void
read_regions (SudokuLinkReading *link, JsonNode *regions)
{
  SudokuPuzzle *puzzle = link->puzzle;
  SudokuCells covered = SUDOKU_NO_CELLS;
  int n_regions = 0;
  int n_listed = 0;

  /* The last region may be left out, as it follows from the others. */
  memset (puzzle->regions, puzzle->size - 1, sudoku_puzzle_n_cells (puzzle));
  SUDOKU_FOR_EACH_ITEM (region, regions)
    {
      SudokuCells cells = read_cells (region, puzzle->size);

      n_listed += !sudoku_json_is_empty (region);
      if (sudoku_cells_count (cells) != puzzle->size
          || sudoku_cells_any (sudoku_cells_and (cells, covered)))
        continue;
      SUDOKU_FOR_EACH_CELL (cell, cells)
        puzzle->regions[cell] = (guint8)n_regions;
      covered = sudoku_cells_or (covered, cells);
      n_regions++;
    }
  if (n_regions >= puzzle->size - 1 && n_listed == n_regions)
    {
      sudoku_puzzle_renumber (puzzle);
      return;
    }
  /* The drawings are still to be judged, on a board without a flaw. */
  sudoku_puzzle_set_boxes (puzzle, puzzle->size, 1);
  /* Translators: completes “The puzzle has an unsupported rule: …”. */
  sudoku_link_refuse (link, _ ("a board without the usual rows, columns and regions"));
}

/* A hidden cage only serves SudokuPad's own check for repeats. It tells of a unit, if anything. */
static void
read_cage (SudokuLinkReading *link, JsonNode *cage)
{
  JsonNode *list = sudoku_json_get_member (cage, "cells");
  JsonNode *value = sudoku_json_get_member (cage, "value");
  SudokuCells cells = read_cells (list, link->puzzle->size);

  if (sudoku_link_read_note (link, value) || sudoku_json_is_empty (list))
    return;
  if (!sudoku_cells_any (cells))
    /* Translators: completes “The puzzle has an unsupported rule: …”. */
    sudoku_link_refuse (link, _ ("a cage outside the board"));
  else if (!sudoku_json_is_true (sudoku_json_get_member (cage, "hidden")))
    sudoku_link_add_cage (link, cells, value);
  else if (sudoku_cells_count (cells) == link->puzzle->size
           && sudoku_json_is_true (sudoku_json_get_member (cage, "unique")))
    g_array_append_val (link->units, cells);
}

void
sudoku_pad_read (SudokuLinkReading *link, JsonNode *root)
{
  g_auto (GStrv) foreign = NULL;

  link->claims->is_drawn = TRUE;
  if (!sudoku_link_read_grid (link, sudoku_json_get_member (root, "cells"), "cells", read_cell))
    return;
  read_regions (link, sudoku_json_get_member (root, "regions"));
  sudoku_link_read_metadata (link, sudoku_json_get_member (root, "metadata"));
  sudoku_link_read_metadata (link, root);
  SUDOKU_FOR_EACH_ITEM (cage, sudoku_json_get_member (root, "cages"))
    read_cage (link, cage);
  if (!sudoku_json_is_empty (sudoku_json_get_member (root, "triggereffect")))
    sudoku_link_refuse (link, _ ("fog"));
  sudoku_drawing_read (link, root);

  /* Words alone refuse nothing, but they can name what was not understood. */
  foreign = sudoku_prose_foreign_rules (link->causes->len > 0 ? link->prose->str : "");
  for (int i = 0; foreign[i] != NULL; i++)
    sudoku_link_refuse (link, foreign[i]);
}
