/* The first stage of a hint. It says where to look, and leaves the finding to the player: so it
 * names a box where the step is in a cell, and either a digit or a place, never both. */
#include "sudoku-reason.h"

static const char *
in_regions_of (const SudokuReason *r, SudokuCells cells)
{
  g_autoptr (GArray) regions = sudoku_units_through (r->puzzle, SUDOKU_UNIT_REGION, cells);

  return in_units (r, regions);
}

/* The question is about the candidates in the area that it has named. */
static void
show_candidates (const SudokuReason *r)
{
  line_focus (r)->notes = line_focus (r)->area;
}

static void
show_all_candidates (const SudokuReason *r)
{
  for (int cell = 0; cell < sudoku_puzzle_n_cells (r->puzzle); cell++)
    sudoku_cells_add (&line_focus (r)->notes, cell);
}

void
sudoku_look_in_unit (const SudokuReason *r)
{
  /* Translators: place */
  SAY (r, _ ("Which digit is missing %s?"), in_unit (r, step_unit (r, 0)));
}

void
sudoku_look_for_single (const SudokuReason *r)
{
  /* Translators: place */
  SAY (r, _ ("Which digit has only one place left %s?"), in_unit (r, step_unit (r, 0)));
}

void
sudoku_look_for_cell (const SudokuReason *r)
{
  /* Translators: place */
  SAY (r, _ ("Which cell %s has only one digit left?"),
       in_regions_of (r, sudoku_cells_of (step_placement (r).cell)));
}

void
sudoku_look_in_hidden_window (const SudokuReason *r)
{
  /* Translators: place */
  SAY (r, _ ("Each digit appears once %s too. What follows?"), in_unit (r, step_unit (r, 0)));
}

void
sudoku_look_for_digit (const SudokuReason *r)
{
  /* Translators: digit */
  SAY (r, _ ("Follow the digit %s across the board. Where does it have few places left?"),
       a_digit (r, r->step->digit));
  line_focus (r)->digit = r->step->digit;
  show_all_candidates (r);
}

void
sudoku_look_at_cage (const SudokuReason *r)
{
  /* Translators: subject */
  SAY (r, _ ("How can %s make its sum?"), sudoku_phrase_cage (r->phrases, r->step->cage));
}

void
sudoku_look_at_clue (const SudokuReason *r)
{
  const SudokuStep *step = r->step;

  if (step->clue == SUDOKU_NO_CLUE)
    /* Translators: place */
    SAY (r, _ ("Which digits can’t stand side by side %s?"), in_regions_of (r, step->other_cells));
  else if (step->other_clue != SUDOKU_NO_CLUE)
    /* Translators: place */
    SAY (r, _ ("Two marks share a cell %s. What do they allow together?"),
         in_regions_of (r, step->other_cells));
  else
    /* Translators: subject, such as "the arrow at r1c1" */
    SAY (r, _ ("What does %s allow?"), sudoku_phrase_clue (r->phrases, r->puzzle, step->clue));
}

void
sudoku_look_at_area (const SudokuReason *r)
{
  /* Translators: place */
  SAY (r, _ ("Add up the cages %s. What is left over?"), in_units (r, r->step->units));
}

void
sudoku_look_at_candidates (const SudokuReason *r)
{
  /* Translators: place */
  SAY (r, _ ("Compare the candidates of the empty cells %s."), in_unit (r, step_unit (r, 0)));
  show_candidates (r);
}

void
sudoku_look_at_places (const SudokuReason *r)
{
  /* Translators: place */
  SAY (r, _ ("Which digits have only a few places left %s?"), in_unit (r, step_unit (r, 0)));
  show_candidates (r);
}

void
sudoku_look_at_leftovers (const SudokuReason *r)
{
  /* Translators: place ("in rows 1 and 2") */
  SAY (r, _ ("Look at the cells %s. Which regions cover nearly the same ones?"),
       in_units (r, r->step->units));
}

void
sudoku_look_at_cells (const SudokuReason *r)
{
  /* Translators: place ("in boxes 1 and 2") */
  SAY (r, _ ("Compare the cells with few candidates %s."),
       in_regions_of (r, sudoku_cells_or (r->step->cells, r->step->other_cells)));
  show_candidates (r);
}

static void
look_for_chain_from (const SudokuReason *r, int cell)
{
  /* Translators: place */
  SAY (r, _ ("A chain starts %s. Suppose something about a candidate there, and see what follows."),
       in_regions_of (r, sudoku_cells_of (cell)));
  show_all_candidates (r);
}

void
sudoku_look_at_chain (const SudokuReason *r)
{
  look_for_chain_from (r, step_link (r, 0).from.cell);
}

void
sudoku_look_at_assumption (const SudokuReason *r)
{
  look_for_chain_from (r, g_array_index (r->step->eliminations, SudokuCandidate, 0).cell);
}

void
sudoku_look_at_odd_cell (const SudokuReason *r)
{
  SAY (r, _ ("Count the candidates in each empty cell. Which cell is the odd one out?"));
  show_all_candidates (r);
}

void
sudoku_look_nowhere (const SudokuReason *r)
{
  int cell = step_placement (r).cell;

  /* Translators: cell */
  SAY (r, _ ("No short argument was found here. The digit at %s can be revealed instead."),
       a_cell (r, cell));
  line_focus (r)->area = sudoku_cells_of (cell);
}
