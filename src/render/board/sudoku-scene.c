#include "sudoku-scene.h"

#include "sudoku-names.h"

#include <string.h>

void
sudoku_scene_init (SudokuScene *scene, const SudokuPuzzle *puzzle)
{
  g_return_if_fail (scene != NULL && puzzle != NULL);

  *scene = (SudokuScene){ .puzzle = puzzle, .cursor = SUDOKU_NO_CURSOR };
  sudoku_scene_set_values (scene, puzzle->givens);
}

void
sudoku_scene_set_values (SudokuScene *scene, const guint8 *values)
{
  memcpy (scene->values, values, (size_t)sudoku_puzzle_n_cells (scene->puzzle));
}

void
sudoku_scene_set_candidates (SudokuScene *scene, const SudokuDigits *candidates)
{
  memcpy (scene->candidates, candidates,
          (size_t)sudoku_puzzle_n_cells (scene->puzzle) * sizeof *candidates);
}

const char *
sudoku_scene_digit_name (const SudokuScene *scene, int digit)
{
  if (scene->symbols != SUDOKU_SYMBOLS_DIGITS)
    return sudoku_symbol_name (scene->symbols, digit);
  return sudoku_digit_name (digit,
                            scene->letters ? SUDOKU_NOTATION_LETTERS : SUDOKU_NOTATION_NUMBERS);
}

gboolean
sudoku_scene_has_numbers (const SudokuScene *scene)
{
  return scene->puzzle->size > 9 && !scene->letters && scene->symbols != SUDOKU_SYMBOLS_LETTERS;
}

gboolean
sudoku_scene_is_ruled_out (const SudokuScene *scene, int cell, int digit)
{
  return sudoku_digits_has (
      scene->ruled_out[cell] & ~(scene->centre_notes[cell] | scene->corner_notes[cell]), digit);
}

SudokuRules
sudoku_scene_badges (const SudokuScene *scene)
{
  return scene->no_badges ? 0 : scene->puzzle->switches;
}

SudokuCells
sudoku_scene_lit_cells (const SudokuScene *scene)
{
  SudokuCells lit = SUDOKU_NO_CELLS;

  for (int cell = 0; cell < sudoku_puzzle_n_cells (scene->puzzle); cell++)
    {
      SudokuDigits candidates = scene->values[cell] == 0 ? scene->candidates[cell] : 0;

      if (sudoku_digits_has (candidates, scene->lit_digit)
          || (scene->light_pairs && sudoku_is_two_bits (candidates)))
        sudoku_cells_add (&lit, cell);
    }
  return lit;
}
