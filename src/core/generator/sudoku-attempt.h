/* One numbered try at a request, and its stages. Private to the engine. */
#pragma once

#include "sudoku-exact.h"
#include "sudoku-generator.h"
#include "sudoku-ladder.h"
#include "sudoku-random.h"

typedef struct
{
  const SudokuRequest *request;
  const SudokuVariantInfo *variant; /* the first of the mix */
  SudokuRules rules;                /* to lay */
  const SudokuWatch *watch;
  int number;
  SudokuAim aim;
  SudokuLevel level; /* Master where the aim is no one level */
  SudokuRandom random;
  gint64 work; /* so far, in units of some tens of nanoseconds */
  gint64 most_work;

  SudokuPuzzle puzzle;
  int largest_cage;
  SudokuCells
      crossed; /* the corners that something lies on, each by the cell above and left of it */
  SudokuLayout layout;
  SudokuTechniques tiers[SUDOKU_LEVEL_EXTREME + 1]; /* each with those below it; no forcing */
  SudokuTechniques allowed;                         /* the puzzle must yield to these */
  SudokuFillingCache *fillings;                     /* or NULL */
  SudokuGrade grade; /* its first solution is the full grid from the start */
} SudokuAttempt;

/* Makes a full grid and lays the rules on it, with every cell given. Returns FALSE where that
 * failed on its budget. Either way, clear @attempt afterwards. */
gboolean sudoku_attempt_start (SudokuAttempt *attempt, const SudokuRequest *request, int number,
                               const SudokuWatch *watch);
void sudoku_attempt_clear (SudokuAttempt *attempt);
/* Looks for a random full grid for the rules so far. Only a success changes the solution. */
SudokuOutcome sudoku_attempt_fill (SudokuAttempt *attempt, gint64 guesses, gboolean *filled);
/* Turns the regions of @puzzle, of any size, into irregular ones. Returns FALSE where more than one
 * is still a rectangle. They may have no filling. */
gboolean sudoku_draw_jigsaw (SudokuPuzzle *puzzle, SudokuRandom *random);
/* Whether release 1.0 knew @request. Its puzzles must then stay as they were, to the last digit. */
gboolean sudoku_request_is_pinned (const SudokuRequest *request);
/* Sets what is allowed, once the layout has all its rules. */
void sudoku_attempt_allow_techniques (SudokuAttempt *attempt);

/* Each of these searches for a while, and returns whether the puzzle now meets the request. The
 * first takes whichever of the others suits the rules. */
gboolean sudoku_attempt_finish (SudokuAttempt *attempt);
gboolean sudoku_attempt_choose_givens (SudokuAttempt *attempt);
gboolean sudoku_attempt_choose_cages (SudokuAttempt *attempt);
gboolean sudoku_attempt_choose_clues (SudokuAttempt *attempt);
/* For a Classic 9×9 of any level and any number of givens. */
gboolean sudoku_attempt_dig_plain (SudokuAttempt *attempt);

/* The ladder and the exact solver, with their work added to that of the attempt. */
gboolean sudoku_attempt_close (SudokuAttempt *attempt, SudokuSearch *search,
                               SudokuTechniques techniques, SudokuCells goal);
SudokuOutcome sudoku_attempt_search (SudokuAttempt *attempt, SudokuExact *exact,
                                     const SudokuGrid *grid, SudokuSolutions *solutions);
/* Whether a search of @guesses proves that every solution of @grid has the usual digits in @cells.
 */
gboolean sudoku_attempt_proves (SudokuAttempt *attempt, const SudokuGrid *grid, SudokuCells cells,
                                int guesses);
/* The cells in which two solutions of @grid differ, or none if a search of @guesses finds no two.
 */
SudokuCells sudoku_attempt_find_ambiguity (SudokuAttempt *attempt, const SudokuGrid *grid,
                                           int guesses);
/* Sets the level of the grade, and leaves it without a trace. */
void sudoku_attempt_grade_level (SudokuAttempt *attempt);

static inline gboolean
sudoku_attempt_is_over (const SudokuAttempt *attempt)
{
  return attempt->work > attempt->most_work || sudoku_watch_is_cancelled (attempt->watch);
}

/* How many givens the puzzle has too many, or as a negative number, too few. */
static inline int
sudoku_attempt_excess_givens (const SudokuAttempt *attempt)
{
  const SudokuGivensRange *range = &attempt->request->givens;
  int count = range->counted ? sudoku_puzzle_count_givens (&attempt->puzzle) : 0;

  return range->counted ? count - CLAMP (count, range->fewest, range->most) : 0;
}

typedef struct
{
  int cost;             /* how far the puzzle is from the request; 0 when it meets it */
  SudokuCells unsolved; /* where the allowed techniques leave cells open */
  gboolean ambiguous;   /* the second solution of the grade is then another one */
  gboolean overdone; /* more givens would not help: it has spare ones, is too easy, or has an idle
                        rule */
} SudokuJudgement;

/* How many of @n_empty cells must still be open when the tier below stalls. */
int sudoku_attempt_wall (const SudokuAttempt *attempt, int n_empty);

/* The wrong number of givens, and any fault that is found without a trace, costs at least this. */
#define SUDOKU_COST_OF_WRONG_COUNT 100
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
