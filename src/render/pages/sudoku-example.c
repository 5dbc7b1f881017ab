/* Clues are proposed at random by their shape alone, and kept where the grid happens to satisfy
 * them. So a new kind of rule needs nothing here. */
#include "sudoku-example.h"

#include "sudoku-clash.h"
#include "sudoku-random.h"

#include <string.h>

#define N_CLUES 3
#define N_PROPOSALS 900
#define LONGEST_LINE 5
#define SHORTEST_LINE 3

typedef struct
{
  SudokuExample *example;
  SudokuPuzzle *puzzle;
  int size;
  SudokuRandom random;
  SudokuCells taken;
} Sketch;

/* Clockwise from the right, so that the even ones share an edge. */
static const int downs[] = { 0, 1, 1, 1, 0, -1, -1, -1 };
static const int acrosses[] = { 1, 1, 0, -1, -1, -1, 0, 1 };

static int
pick (Sketch *sketch, int count)
{
  return sudoku_random_below (&sketch->random, count);
}

/* Returns -1 past the edge. */
static int
step_from (int size, int cell, int heading)
{
  int row = cell / size + downs[heading % 8];
  int column = cell % size + acrosses[heading % 8];

  return MIN (row, column) < 0 || MAX (row, column) >= size ? -1 : row * size + column;
}

/* Adds up to @length cells, turning by @turn after each. Returns whether it stayed on the board. */
static gboolean
walk (const Sketch *sketch, SudokuClue *clue, int cell, int heading, int turn, int length)
{
  for (; cell >= 0 && clue->n_cells < length; heading += turn)
    {
      clue->cells[clue->n_cells++] = (guint8)cell;
      cell = step_from (sketch->size, cell, heading);
    }
  return clue->n_cells == length;
}

/* Within one region, some clues say nothing. */
static gboolean
joins_regions (const Sketch *sketch, const SudokuClue *clue, int other)
{
  return sketch->puzzle->regions[clue->cells[0]] != sketch->puzzle->regions[clue->cells[other]];
}

/* Early attempts are long. */
static gboolean
propose_line (Sketch *sketch, SudokuClue *clue, int cell, int attempt)
{
  int length = LONGEST_LINE - attempt * (LONGEST_LINE - SHORTEST_LINE + 1) / N_PROPOSALS;
  int heading = pick (sketch, 8);

  for (; cell >= 0 && clue->n_cells < length; heading += 7 + pick (sketch, 3))
    {
      clue->cells[clue->n_cells++] = (guint8)cell;
      cell = step_from (sketch->size, cell, heading);
    }
  return clue->n_cells == length && joins_regions (sketch, clue, length - 1);
}

/* From the top: a column, or a diagonal short enough to add up at a glance. */
static gboolean
propose_outside (Sketch *sketch, SudokuClue *clue, int column)
{
  if (!sudoku_rule_info (clue->rule)->slanted)
    return walk (sketch, clue, column, 2, 0, sketch->size);
  walk (sketch, clue, column, column < sketch->size / 2 ? 3 : 1, 0, sketch->size);
  return clue->n_cells >= 2 && clue->n_cells <= 4;
}

static gboolean
propose (Sketch *sketch, SudokuClue *clue, int attempt)
{
  int cell = pick (sketch, sketch->size * sketch->size);

  switch (sudoku_rule_info (clue->rule)->shape)
    {
    case SUDOKU_SHAPE_LINE:
      return propose_line (sketch, clue, cell, attempt);
    case SUDOKU_SHAPE_EDGE:
      return walk (sketch, clue, cell, 2 * pick (sketch, 4), 0, 2);
    case SUDOKU_SHAPE_CORNER:
      return walk (sketch, clue, cell, 0, 2, 4) && joins_regions (sketch, clue, 2);
    case SUDOKU_SHAPE_OUTSIDE:
      return propose_outside (sketch, clue, cell % sketch->size);
    default:
      return walk (sketch, clue, cell, 2 * pick (sketch, 4), 2 * pick (sketch, 2),
                   clue->rule == SUDOKU_RULE_PARITY ? 2 : 2 + pick (sketch, 2));
    }
}

/* Cages and parity marks are not kept among a puzzle's clues. */
static void
add_to_puzzle (SudokuPuzzle *puzzle, SudokuClue *clue, const guint8 *solution)
{
  const SudokuRuleInfo *info = sudoku_rule_info (clue->rule);
  int sum = 0;

  for (int i = 0; i < clue->n_cells; i++)
    {
      guint8 digit = solution[clue->cells[i]];

      sum += digit;
      if (clue->rule == SUDOKU_RULE_PARITY)
        puzzle->parity[clue->cells[i]] = digit % 2 == 0 ? SUDOKU_PARITY_EVEN : SUDOKU_PARITY_ODD;
      if (info->has_digits && i > 0)
        clue->digits[clue->n_digits++] = digit;
    }
  if (clue->rule == SUDOKU_RULE_CAGES)
    sudoku_puzzle_add_cage (puzzle, sudoku_clue_cell_set (clue), sum);
  else if (clue->rule != SUDOKU_RULE_PARITY)
    {
      if (info->has_sum)
        clue->sum = sudoku_clue_read_sum (clue, puzzle->size, solution);
      *clue = sudoku_clue_normalize (clue);
      sudoku_puzzle_add_clue (puzzle, clue);
    }
}

static gboolean
holds (const SudokuPuzzle *puzzle, const guint8 *solution)
{
  return sudoku_puzzle_find_flaw (puzzle, NULL) == SUDOKU_FLAW_NONE
         && sudoku_is_solved (puzzle, solution);
}

/* Keeps @clue if it holds, and then keeps later ones at a distance. */
static gboolean
try_clue (Sketch *sketch, SudokuClue *clue)
{
  const guint8 *solution = sketch->example->solution;
  SudokuCells cells = sudoku_clue_cell_set (clue);
  g_autoptr (SudokuPuzzle) trial = NULL;

  if (sudoku_cells_any (sudoku_cells_and (cells, sketch->taken)))
    return FALSE;
  trial = sudoku_puzzle_copy (sketch->puzzle);
  add_to_puzzle (trial, clue, solution);
  if (!holds (trial, solution))
    return FALSE;

  SUDOKU_FOR_EACH_CELL (cell, cells)
    {
      trial->givens[cell] = solution[cell];
      sudoku_cells_add (&sketch->taken, cell);
      for (int heading = 0; heading < 8; heading += 2)
        if (step_from (sketch->size, cell, heading) >= 0)
          sudoku_cells_add (&sketch->taken, step_from (sketch->size, cell, heading));
    }
  sudoku_puzzle_free (sketch->puzzle);
  sketch->puzzle = g_steal_pointer (&trial);
  return TRUE;
}

static void
lay_clues (Sketch *sketch, SudokuRule rule, int wanted)
{
  for (int attempt = 0; attempt < N_PROPOSALS && wanted > 0; attempt++)
    {
      SudokuClue clue = { .rule = rule };

      if (propose (sketch, &clue, attempt) && try_clue (sketch, &clue))
        wanted--;
    }
}

/* For the switches which say that no mark is missing. */
static void
mark_every_edge (Sketch *sketch, SudokuRules marks)
{
  const guint8 *solution = sketch->example->solution;

  for (int edge = 0; edge < 2 * sketch->size * sketch->size; edge++)
    SUDOKU_FOR_EACH_RULE (rule, marks)
      {
        SudokuClue clue = { .rule = rule };

        if (walk (sketch, &clue, edge / 2, edge % 2 * 2, 0, 2)
            && sudoku_rule_relates (rule, sketch->size, solution[clue.cells[0]],
                                    solution[clue.cells[1]]))
          {
            sudoku_puzzle_add_clue (sketch->puzzle, &clue);
            break;
          }
      }
}

/* The model's solution with its digits renamed keeps most rules, and needs no search. */
static gboolean
fill_grid (Sketch *sketch, const SudokuBookletEntry *model)
{
  SudokuRules marks
      = sudoku_puzzle_rule_set (model->puzzle) & sudoku_rules_of_shape (SUDOKU_SHAPE_EDGE);
  guint8 *solution = sketch->example->solution;
  guint8 names[SUDOKU_MAX_SIZE + 1] = { 0 };
  SudokuSolutions solutions;

  /* Sattolo's shuffle, which leaves no digit its own name. */
  for (int digit = 1; digit <= sketch->size; digit++)
    {
      int other = digit > 1 ? 1 + pick (sketch, digit - 1) : 1;

      names[digit] = names[other];
      names[other] = (guint8)digit;
    }
  for (int cell = 0; model->is_graded && cell < sketch->size * sketch->size; cell++)
    solution[cell] = names[model->solution[cell]];
  if (model->is_graded && !holds (sketch->puzzle, solution))
    mark_every_edge (sketch, marks);
  if (holds (sketch->puzzle, solution))
    return TRUE;

  sudoku_puzzle_remove_rules (sketch->puzzle, marks);
  if (sudoku_puzzle_find_flaw (sketch->puzzle, NULL) != SUDOKU_FLAW_NONE
      || sudoku_solve (sketch->puzzle, NULL, &solutions) != SUDOKU_OUTCOME_DONE
      || solutions.count == 0)
    return FALSE;
  memcpy (solution, solutions.first, sizeof solutions.first);
  return TRUE;
}

static SudokuCells
cells_seen (const SudokuPuzzle *puzzle, int cell)
{
  guint8 values[SUDOKU_MAX_CELLS] = { 0 };
  SudokuDigits candidates[SUDOKU_MAX_CELLS];
  SudokuCells seen = SUDOKU_NO_CELLS;

  values[cell] = 1;
  sudoku_legal_candidates (puzzle, values, candidates);
  for (int other = 0; other < sudoku_puzzle_n_cells (puzzle); other++)
    if (other != cell && !sudoku_digits_has (candidates[other], 1))
      sudoku_cells_add (&seen, other);
  return seen;
}

/* From the corner of a box, where a king reaches other boxes, and on a diagonal and a window. */
static void
show_sight (Sketch *sketch, SudokuRules rules)
{
  int cell = sketch->size / 3 * (sketch->size + 1);
  g_autoptr (SudokuPuzzle) bare = sudoku_puzzle_copy (sketch->puzzle);
  SudokuCells shaded = cells_seen (sketch->puzzle, cell);

  sudoku_puzzle_remove_rules (bare, rules);
  if (rules != 0)
    shaded = sudoku_cells_minus (shaded, cells_seen (bare, cell));
  sketch->example->shaded = shaded;
  if (sudoku_cells_any (shaded))
    sketch->puzzle->givens[cell] = sketch->example->solution[cell];
}

SudokuExample *
sudoku_example_new (const SudokuBookletEntry *model, SudokuRules rules)
{
  /* These say only which cells differ, so they are taken over as they lie. */
  SudokuRules kept
      = (rules & (sudoku_rules_of_shape (SUDOKU_SHAPE_SWITCH) | SUDOKU_HAS (EXTRA_REGION)))
        | SUDOKU_HAS (REGIONS);
  g_autoptr (SudokuExample) example = g_new0 (SudokuExample, 1);
  Sketch sketch = { example, sudoku_puzzle_copy (model->puzzle), model->puzzle->size };
  gboolean filled;

  sketch.random.state = rules;
  memset (sketch.puzzle->givens, 0, sizeof sketch.puzzle->givens);
  sudoku_puzzle_remove_rules (sketch.puzzle, SUDOKU_ALL_RULES & ~kept);
  filled = fill_grid (&sketch, model);
  if (filled && (rules & ~kept) == 0)
    show_sight (&sketch, rules & ~SUDOKU_HAS (REGIONS));
  SUDOKU_FOR_EACH_RULE (rule, filled ? rules & ~kept : 0)
    lay_clues (&sketch, rule, MAX (1, N_CLUES / sudoku_count_bits (rules & ~kept)));
  example->puzzle = sketch.puzzle;
  return filled ? g_steal_pointer (&example) : NULL;
}

void
sudoku_example_free (SudokuExample *example)
{
  sudoku_puzzle_free (example->puzzle);
  g_free (example);
}
