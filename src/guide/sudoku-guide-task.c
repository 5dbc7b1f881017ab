#include "sudoku-guide-task.h"

#include <string.h>

G_STATIC_ASSERT ((int)SUDOKU_TASK_ROW == SUDOKU_UNIT_ROW
                 && (int)SUDOKU_TASK_COLUMN == SUDOKU_UNIT_COLUMN
                 && (int)SUDOKU_TASK_BOX == SUDOKU_UNIT_REGION);

SudokuCells
sudoku_guide_cells_with (const SudokuGuideBoard *board, int digit)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (int cell = 0; cell < sudoku_puzzle_n_cells (board->puzzle); cell++)
    if (board->values[cell] == digit)
      sudoku_cells_add (&cells, cell);
  return cells;
}

SudokuCells
sudoku_guide_open_cells (const SudokuGuideBoard *board)
{
  return sudoku_guide_cells_with (board, 0);
}

SudokuDigits
sudoku_guide_digits_in (const SudokuGuideBoard *board, SudokuCells cells)
{
  SudokuDigits digits = 0;

  SUDOKU_FOR_EACH_CELL (cell, cells)
    digits |= sudoku_digit_bit (board->values[cell]);
  return digits;
}

static int
count_open_in (const SudokuGuideBoard *board, SudokuCells cells)
{
  return sudoku_cells_count (sudoku_cells_and (cells, sudoku_guide_open_cells (board)));
}

static SudokuDigits
digits_missing_from (const SudokuGuideBoard *board, SudokuCells cells)
{
  return sudoku_digits_up_to (board->puzzle->size) & ~sudoku_guide_digits_in (board, cells);
}

static SudokuCells
unit_of (const SudokuGuideBoard *board, SudokuUnitKind kind, int cell)
{
  return sudoku_puzzle_unit_cells (
      board->puzzle, (SudokuUnit){ kind, sudoku_puzzle_unit_at (board->puzzle, kind, cell) });
}

static SudokuCells
cross_of (const SudokuGuideBoard *board, int cell)
{
  return sudoku_cells_or (unit_of (board, SUDOKU_UNIT_ROW, cell),
                          unit_of (board, SUDOKU_UNIT_COLUMN, cell));
}

SudokuCells
sudoku_guide_usual_peers (const SudokuGuideBoard *board, int cell)
{
  if (board->rule == SUDOKU_RULE_REGIONS)
    return cross_of (board, cell);
  return sudoku_cells_or (cross_of (board, cell), unit_of (board, SUDOKU_UNIT_REGION, cell));
}

GArray *
sudoku_guide_try_digit (const SudokuGuideBoard *board, int cell, int digit)
{
  guint8 values[SUDOKU_MAX_CELLS];

  memcpy (values, board->values, sizeof values);
  values[cell] = (guint8)digit;
  return sudoku_find_clashes (board->puzzle, values);
}

SudokuCells
sudoku_guide_clash_area (const SudokuGuideBoard *board, const SudokuClash *clash)
{
  if (clash->kind == SUDOKU_CLASH_UNIT_REPEAT)
    return sudoku_puzzle_unit_cells (board->puzzle, clash->unit);
  if (clash->cage != SUDOKU_NO_CAGE)
    return sudoku_puzzle_cage_cells (board->puzzle, clash->cage);
  if (clash->kind == SUDOKU_CLASH_CLUE
      || (clash->kind == SUDOKU_CLASH_SIGHT && clash->clue != SUDOKU_NO_CLUE))
    return sudoku_clue_cell_set (sudoku_puzzle_clue (board->puzzle, clash->clue));
  return clash->cells;
}

/* A repeat in a cage or on a line teaches nothing of what sets it apart. */
static gboolean
is_beside_the_point (const SudokuGuideBoard *board, const SudokuClash *clash)
{
  return (clash->kind == SUDOKU_CLASH_CLUE && clash->rule != board->rule)
         || (clash->kind == SUDOKU_CLASH_SIGHT && clash->clue != SUDOKU_NO_CLUE)
         || clash->kind == SUDOKU_CLASH_CAGE_REPEAT;
}

static gboolean
settle_by_rule (const SudokuGuideBoard *board, SudokuTask *task)
{
  SudokuDigits wrong = task->options & ~sudoku_digit_bit (board->solution[task->cell]);

  SUDOKU_FOR_EACH_DIGIT (digit, wrong)
    {
      g_autoptr (GArray) clashes = sudoku_guide_try_digit (board, task->cell, digit);
      const SudokuClash *clash;
      SudokuCells area;

      if (clashes->len == 0)
        return FALSE;
      clash = &g_array_index (clashes, SudokuClash, 0);
      area = sudoku_guide_clash_area (board, clash);
      task->area = sudoku_cells_or (task->area, area);
      task->needs_rule |= !is_beside_the_point (board, clash);
      if (clash->kind != SUDOKU_CLASH_UNIT_REPEAT)
        task->n_unknown = MAX (task->n_unknown, count_open_in (board, area) - 1);
    }
  return wrong != 0;
}

/* The box must have several open cells, or there would be nothing to find. */
static gboolean
settle_by_place (const SudokuGuideBoard *board, SudokuTask *task)
{
  SudokuCells same = sudoku_guide_cells_with (board, board->solution[task->cell]);
  SudokuCells others;

  task->area = unit_of (board, SUDOKU_UNIT_REGION, task->cell);
  others = sudoku_cells_and (task->area, sudoku_guide_open_cells (board));
  sudoku_cells_remove (&others, task->cell);
  SUDOKU_FOR_EACH_CELL (other, others)
    {
      if (!sudoku_cells_overlap (same, cross_of (board, other)))
        return FALSE;
      task->blockers
          = sudoku_cells_or (task->blockers, sudoku_cells_and (same, cross_of (board, other)));
    }
  return sudoku_cells_any (others);
}

static gboolean
settle_by_crossing (const SudokuGuideBoard *board, SudokuTask *task)
{
  task->area = cross_of (board, task->cell);
  for (SudokuUnitKind kind = SUDOKU_UNIT_ROW; kind <= SUDOKU_UNIT_COLUMN; kind++)
    if (sudoku_is_one_bit (digits_missing_from (board, unit_of (board, kind, task->cell))))
      return FALSE;
  return sudoku_is_one_bit (digits_missing_from (board, task->area));
}

static gboolean
settle (const SudokuGuideBoard *board, SudokuTask *task)
{
  switch (task->kind)
    {
    case SUDOKU_TASK_ROW:
    case SUDOKU_TASK_COLUMN:
    case SUDOKU_TASK_BOX:
      task->area = unit_of (board, (SudokuUnitKind)task->kind, task->cell);
      return sudoku_is_one_bit (digits_missing_from (board, task->area));
    case SUDOKU_TASK_CROSSING:
      return settle_by_crossing (board, task);
    case SUDOKU_TASK_PLACE:
      return settle_by_place (board, task);
    case SUDOKU_TASK_RULE:
      return settle_by_rule (board, task);
    default:
      return sudoku_is_one_bit (task->options);
    }
}

/* Lower is better. A clue is plainest with its other cells filled. */
static int
rank (const SudokuGuideBoard *board, const SudokuTask *task)
{
  if (task->kind == SUDOKU_TASK_PLACE)
    return -count_open_in (board, task->area);
  return task->needs_rule ? task->n_unknown : SUDOKU_MAX_CELLS;
}

static SudokuTask
find_of_kind (const SudokuGuideBoard *board, SudokuTaskKind kind)
{
  SudokuTask best = { SUDOKU_TASK_NONE, -1 };

  SUDOKU_FOR_EACH_CELL (cell, sudoku_guide_open_cells (board))
    {
      SudokuTask task
          = { kind, cell, digits_missing_from (board, sudoku_guide_usual_peers (board, cell)) };

      if (settle (board, &task) && (best.cell < 0 || rank (board, &task) < rank (board, &best)))
        best = task;
    }
  return best;
}

SudokuTask
sudoku_guide_find_task (const SudokuGuideBoard *board)
{
  gboolean basics = board->rule == SUDOKU_GUIDE_BASICS;
  SudokuTaskKind kind = basics ? board->lesson : SUDOKU_TASK_RULE;
  SudokuTask task = find_of_kind (board, kind);

  /* A player who runs ahead may have left nothing of a lesson. */
  while (task.cell < 0 && kind < (basics ? SUDOKU_TASK_FREE : SUDOKU_TASK_PLAIN))
    task = find_of_kind (board, ++kind);
  return task;
}

void
sudoku_guide_fill (SudokuGuideBoard *board, const SudokuTask *task, int cell)
{
  board->values[cell] = board->solution[cell];
  board->lesson = MIN (task->kind + (cell == task->cell), SUDOKU_TASK_FREE);
}
