/* Steps that rest on the ways of filling one part of a clue. */
#include "sudoku-reason.h"

void
sudoku_explain_clue (const SudokuReason *r)
{
  sudoku_phrases_say_rule (r->phrases, r->puzzle, r->step->rule);
  sudoku_conclude_with_what_is_left (r);
}
