#include "sudoku-killer-sums.h"

int
sudoku_selection_cage (const SudokuPuzzle *puzzle, SudokuCells cells)
{
  int first = sudoku_cells_first (cells);
  int cage = first < 0 ? SUDOKU_NO_CAGE : puzzle->cage_of[first];

  if (cage == SUDOKU_NO_CAGE || puzzle->cage_sums[cage] == 0
      || !sudoku_cells_within (cells, sudoku_puzzle_cage_cells (puzzle, cage)))
    return SUDOKU_NO_CAGE;
  return cage;
}

static gboolean
holds_digits (GArray *sets, SudokuDigits digits)
{
  for (guint i = 0; i < sets->len; i++)
    if (g_array_index (sets, SudokuDigits, i) == digits)
      return TRUE;
  return FALSE;
}

GArray *
sudoku_list_combinations (const SudokuPuzzle *puzzle, const SudokuBoard *board, int cage)
{
  GArray *combinations = g_array_new (FALSE, FALSE, sizeof (SudokuCombination));
  SudokuCells cells = sudoku_puzzle_cage_cells (puzzle, cage);
  SudokuDigits placed = 0;
  SudokuDigits candidates[SUDOKU_MAX_CELLS] = { 0 };
  g_autoptr (GArray) all = NULL;
  g_autoptr (GArray) possible = NULL;

  SUDOKU_FOR_EACH_CELL (cell, cells)
    if (board->values[cell] != 0)
      placed |= sudoku_digit_bit (board->values[cell]);
  SUDOKU_FOR_EACH_CELL (cell, cells)
    candidates[cell] = board->values[cell] == 0 ? sudoku_digits_up_to (puzzle->size) & ~placed : 0;
  all = sudoku_cage_combinations (puzzle, cage, board->values, candidates);

  sudoku_board_candidates (board, puzzle, candidates);
  possible = sudoku_cage_combinations (puzzle, cage, board->values, candidates);

  for (guint i = 0; i < all->len; i++)
    {
      SudokuDigits digits = g_array_index (all, SudokuDigits, i);
      SudokuCombination combination
          = { digits, holds_digits (possible, digits), digits | placed,
              sudoku_marks_is_crossed (board->marks, cells, digits | placed) };

      g_array_append_val (combinations, combination);
    }
  return combinations;
}

void
sudoku_fit_candidates_to_sums (const SudokuPuzzle *puzzle, const guint8 *values,
                               SudokuDigits *candidates)
{
  for (int cage = 0; cage < puzzle->n_cages; cage++)
    {
      g_autoptr (GArray) combinations = sudoku_cage_combinations (puzzle, cage, values, candidates);
      SudokuDigits used = 0;

      if (combinations->len == 0)
        continue;
      for (guint i = 0; i < combinations->len; i++)
        used |= g_array_index (combinations, SudokuDigits, i);
      SUDOKU_FOR_EACH_CELL (cell, sudoku_puzzle_cage_cells (puzzle, cage))
        candidates[cell] &= used;
    }
}

/* Takes the filled cells, and their digits, out of @sum. */
static SudokuSum
open_part (SudokuSum sum, const SudokuBoard *board)
{
  SUDOKU_FOR_EACH_CELL (cell, sum.cells)
    if (board->values[cell] != 0)
      {
        sudoku_cells_remove (&sum.cells, cell);
        sum.sum -= board->values[cell];
      }
  return sum;
}

SudokuSum
sudoku_cage_remainder (const SudokuPuzzle *puzzle, const SudokuBoard *board, int cage)
{
  return open_part ((SudokuSum){ sudoku_puzzle_cage_cells (puzzle, cage), puzzle->cage_sums[cage] },
                    board);
}

/* Takes each little killer whose open cells all lie in @rest out of it, and adds what they make. */
static void
add_little_killers (const SudokuPuzzle *puzzle, const SudokuBoard *board, SudokuCells *rest,
                    int *sum)
{
  SUDOKU_FOR_EACH_CLUE (clue, puzzle)
    if (clue->rule == SUDOKU_RULE_LITTLE_KILLER)
      {
        SudokuSum open = open_part ((SudokuSum){ sudoku_clue_cell_set (clue), clue->sum }, board);

        if (sudoku_cells_any (open.cells) && sudoku_cells_within (open.cells, *rest))
          {
            *sum += open.sum;
            *rest = sudoku_cells_minus (*rest, open.cells);
          }
      }
}

/* Adds the digits of @cells to @sum, and the cages whose open cells are all among them. */
static gboolean
add_digits_and_cages (const SudokuPuzzle *puzzle, const SudokuBoard *board, SudokuCells cells,
                      int *sum)
{
  SudokuSum rest = open_part ((SudokuSum){ cells, 0 }, board);

  *sum -= rest.sum;
  add_little_killers (puzzle, board, &rest.cells, sum);
  while (sudoku_cells_any (rest.cells))
    {
      int cage = sudoku_selection_cage (puzzle, sudoku_cells_of (sudoku_cells_first (rest.cells)));
      SudokuSum open;

      if (cage == SUDOKU_NO_CAGE)
        return FALSE;
      open = sudoku_cage_remainder (puzzle, board, cage);
      if (!sudoku_cells_within (open.cells, rest.cells))
        return FALSE;
      *sum += open.sum;
      rest.cells = sudoku_cells_minus (rest.cells, open.cells);
    }
  return TRUE;
}

gboolean
sudoku_selection_sum (const SudokuPuzzle *puzzle, const SudokuBoard *board, SudokuCells cells,
                      int *sum)
{
  *sum = 0;
  if (add_digits_and_cages (puzzle, board, cells, sum))
    return TRUE;

  for (SudokuUnitKind kind = 0; kind < SUDOKU_N_UNIT_KINDS; kind++)
    {
      SudokuCells rest = cells;

      if (kind == SUDOKU_UNIT_HIDDEN_WINDOW)
        continue;
      *sum = 0;
      for (int index = 0; index < sudoku_puzzle_count_units (puzzle, kind); index++)
        {
          SudokuCells unit = sudoku_puzzle_unit_cells (puzzle, (SudokuUnit){ kind, index });

          if (sudoku_cells_within (unit, rest))
            {
              *sum += sudoku_unit_total (puzzle->size);
              rest = sudoku_cells_minus (rest, unit);
            }
        }
      if (add_digits_and_cages (puzzle, board, rest, sum))
        return TRUE;
    }
  return FALSE;
}

gboolean
sudoku_selection_leftovers (const SudokuPuzzle *puzzle, const SudokuBoard *board, SudokuCells cells,
                            SudokuUnitKind kind, SudokuLeftovers *leftovers)
{
  SudokuCells area = SUDOKU_NO_CELLS;
  SudokuSum innies;

  g_return_val_if_fail (kind <= SUDOKU_UNIT_REGION, FALSE);

  *leftovers = (SudokuLeftovers){ .kind = kind };
  SUDOKU_FOR_EACH_CELL (cell, cells)
    leftovers->units |= 1U << sudoku_puzzle_unit_at (puzzle, kind, cell);
  if (leftovers->units == 0)
    return FALSE;

  SUDOKU_FOR_EACH_BIT (index, leftovers->units)
    {
      area = sudoku_cells_or (area, sudoku_puzzle_unit_cells (puzzle, (SudokuUnit){ kind, index }));
      leftovers->total += sudoku_unit_total (puzzle->size);
    }
  /* Without a cage inside, the innies would only repeat the total. */
  innies = sudoku_area_innies (puzzle, area);
  if (!sudoku_cells_equal (innies.cells, area))
    leftovers->innies = open_part (innies, board);
  leftovers->outies = open_part (sudoku_area_outies (puzzle, area), board);
  return sudoku_cells_any (leftovers->innies.cells) || sudoku_cells_any (leftovers->outies.cells);
}
