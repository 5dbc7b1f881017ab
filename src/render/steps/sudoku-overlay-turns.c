/* A forcing chain on the board: what has been supposed and forced so far, and what the last line
 * looks at. Of a split it shows the case in hand, and none once all have failed. */
#include "sudoku-overlay.h"

static void
show_effect (SudokuOverlay *overlay, const SudokuTurn *turn, int number)
{
  SudokuCandidate placed = sudoku_turn_placement (turn);

  if (placed.digit != 0)
    {
      overlay->forced[placed.cell] = placed.digit;
      overlay->forced_line[placed.cell] = number;
      sudoku_cells_add (&overlay->cells, placed.cell);
    }
  else if (turn->kind == SUDOKU_TURN_CASE)
    SUDOKU_FOR_EACH_CELL (cell, turn->cells)
      overlay->earlier[cell] |= ~turn->digits;

  for (guint i = 0; turn->step != NULL && i < turn->step->eliminations->len; i++)
    {
      SudokuCandidate gone = g_array_index (turn->step->eliminations, SudokuCandidate, i);

      overlay->earlier[gone.cell] |= sudoku_digit_bit (gone.digit);
      sudoku_cells_add (&overlay->shown, gone.cell);
    }
}

/* Returns the last turn that is shown. */
static const SudokuTurn *
show_effects (SudokuOverlay *overlay, const GArray *turns, gboolean concluded)
{
  const SudokuTurn *first = &g_array_index (turns, SudokuTurn, 0);
  const SudokuTurn *last = first + CLAMP (overlay->n_links, 1, (int)turns->len) - 1;
  const SudokuTurn *last_case = last;
  gboolean past_split = FALSE;
  int number = 0;

  while (last_case > first && last_case->kind != SUDOKU_TURN_CASE)
    last_case--;
  for (const SudokuTurn *turn = first + 1; turn <= last; turn++)
    {
      number += sudoku_turn_placement (turn).digit != 0;
      if (!past_split || turn >= last_case)
        show_effect (overlay, turn, number);
      past_split |= sudoku_turn_is_split (turn);
      if (past_split && concluded)
        return turn;
    }
  return last;
}

static SudokuCells
cells_looked_at (const SudokuPuzzle *puzzle, const SudokuTurn *turn)
{
  const SudokuStep *step = turn->step;

  if (step == NULL)
    return turn->cells;
  if (step->cage != SUDOKU_NO_CAGE)
    return sudoku_puzzle_cage_cells (puzzle, step->cage);
  if (step->units->len == 1 && step->total == 0)
    return sudoku_puzzle_unit_cells (puzzle, g_array_index (step->units, SudokuUnit, 0));
  return sudoku_cells_or (step->cells, step->other_cells);
}

static void
strike_seen (SudokuOverlay *overlay, const SudokuPuzzle *puzzle, SudokuCandidate placed)
{
  SUDOKU_FOR_EACH_CELL (cell, sudoku_puzzle_peers (puzzle, placed.cell))
    overlay->earlier[cell] |= sudoku_digit_bit (placed.digit);
}

void
sudoku_overlay_follow_turns (SudokuOverlay *overlay, const SudokuScene *scene)
{
  const GArray *turns = scene->step->turns;
  SudokuCandidate supposed = sudoku_turn_placement (&g_array_index (turns, SudokuTurn, 0));
  gboolean concluded = !scene->has_focus || scene->focus.concluded;
  const SudokuTurn *last;
  SudokuCells looked_at;

  overlay->cells = sudoku_cells_of (supposed.cell);
  overlay->pattern[supposed.cell] |= sudoku_digit_bit (supposed.digit);
  last = show_effects (overlay, turns, concluded);
  looked_at = cells_looked_at (scene->puzzle, last);
  if (concluded || last->kind == SUDOKU_TURN_DEAD_END)
    overlay->dead_end = looked_at;
  else
    overlay->area = overlay->outlined = looked_at;
  overlay->shown = sudoku_cells_or (overlay->shown, looked_at);

  strike_seen (overlay, scene->puzzle, supposed);
  SUDOKU_FOR_EACH_CELL (cell, overlay->cells)
    if (overlay->forced[cell] != 0)
      strike_seen (overlay, scene->puzzle, (SudokuCandidate){ cell, overlay->forced[cell] });
  for (int cell = 0; cell < sudoku_puzzle_n_cells (scene->puzzle); cell++)
    overlay->earlier[cell]
        &= sudoku_cells_has (&overlay->shown, cell) ? scene->candidates[cell] : 0;
}
