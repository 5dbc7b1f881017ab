/* One numbered try at a request, and its stages. Private to the engine. */
#pragma once

#include "sudoku-generator.h"
#include "sudoku-ladder.h"
#include "sudoku-random.h"

typedef struct
{
  const SudokuRequest *request;
  const SudokuVariantInfo *variant;
  SudokuRules rules; /* of the mix */
  const SudokuWatch *watch;
  SudokuLevel level;
  SudokuRandom random;

  SudokuPuzzle puzzle;
  SudokuLayout layout;
  SudokuTechniques tiers[SUDOKU_N_LEVELS]; /* each with those below it */
  SudokuTechniques allowed;                /* the puzzle must yield to these */
  SudokuFillingCache *fillings;            /* or NULL */
  SudokuGrade grade;                       /* its first solution is the full grid from the start */
} SudokuAttempt;

/* Makes the regions, the full grid and the parity marks, with every cell given. Returns FALSE where
 * the regions could not be filled on the budget. */
gboolean sudoku_attempt_start (SudokuAttempt *attempt, const SudokuRequest *request, int number,
                               const SudokuWatch *watch);
void sudoku_draw_jigsaw (SudokuPuzzle *puzzle, SudokuRandom *random);
/* Sets what is allowed, once the layout has all its rules. */
void sudoku_attempt_allow_techniques (SudokuAttempt *attempt);

/* Each of these searches for a while, and returns whether the puzzle now meets the request. The
 * first takes whichever of the others suits the rules. */
gboolean sudoku_attempt_finish (SudokuAttempt *attempt);
gboolean sudoku_attempt_choose_givens (SudokuAttempt *attempt);
gboolean sudoku_attempt_choose_cages (SudokuAttempt *attempt);

typedef struct
{
  int cost;             /* how far the puzzle is from the request; 0 when it meets it */
  SudokuCells unsolved; /* where the allowed techniques leave cells open */
  gboolean ambiguous;   /* the second solution of the grade is then another one */
} SudokuJudgement;

/* It outweighs the steps of any techniques that the request forbids. */
#define SUDOKU_COST_OF_MISSING_TECHNIQUE 40

/* Stops early once the cost is sure to pass @max_cost. At a cost of 0 the grade is complete. */
SudokuJudgement sudoku_attempt_judge (SudokuAttempt *attempt, gboolean known_solvable,
                                      int max_cost);

static inline const guint8 *
sudoku_attempt_solution (const SudokuAttempt *attempt)
{
  return attempt->grade.solutions.first;
}

static inline void
sudoku_attempt_give (SudokuAttempt *attempt, SudokuCells cells, gboolean given)
{
  SUDOKU_FOR_EACH_CELL (cell, cells)
    attempt->puzzle.givens[cell] = given ? sudoku_attempt_solution (attempt)[cell] : 0;
}

/* The cell above, below, left or right, or -1 off the board. */
static inline int
sudoku_neighbour (int size, int cell, int direction)
{
  switch (direction)
    {
    case 0:
      return cell >= size ? cell - size : -1;
    case 1:
      return cell < size * (size - 1) ? cell + size : -1;
    case 2:
      return cell % size > 0 ? cell - 1 : -1;
    default:
      return cell % size < size - 1 ? cell + 1 : -1;
    }
}

gboolean sudoku_cells_connected (SudokuCells cells, int size);
/* @cells must not be empty. */
int sudoku_random_cell (SudokuRandom *random, SudokuCells cells);
