/* A solved example of the rule is dug at random, and the dig that teaches best is kept. */
#include "sudoku-guide-board.h"

#include <string.h>

#include "sudoku-example.h"
#include "sudoku-generator.h"
#include "sudoku-random.h"

#define SMALLEST_SIZE 4
#define DIGS_PER_EXAMPLE 12
#define FIRST_GUIDE_MOVES 9
#define MOST_MOVES 7
#define RULE_MOVES 3
#define BEST 100
/* The search stops at the first of these once it has any board that will do. */
#define ENOUGH_EXAMPLES 100
#define MOST_EXAMPLES 5000

static void
add_fixed_clue (SudokuPuzzle *puzzle, SudokuRule rule)
{
  SudokuClue clue = { .rule = rule };

  for (int cell = 0; cell < SMALLEST_SIZE * SMALLEST_SIZE; cell++)
    if (sudoku_guide_topic (rule)->cells >> cell & 1)
      clue.cells[clue.n_cells++] = (guint8)cell;
  sudoku_puzzle_add_clue (puzzle, &clue);
}

/* The generator's grid where that has just the rule, or else one with a few clues laid on it.
 * Returns NULL where this seed's grid doesn't suit the rule. */
static SudokuExample *
make_example (SudokuRule rule, SudokuRules company, guint64 seed)
{
  const SudokuGuideTopic *topic = sudoku_guide_topic (rule);
  gboolean unmarked = sudoku_guide_is_unmarked (rule, company);
  SudokuMix mix = unmarked ? sudoku_mix_make (sudoku_variants_of (SUDOKU_VARIANT_NON_CONSECUTIVE),
                                              topic->unmarked_size)
                           : sudoku_mix_make (sudoku_variants_of (topic->variant),
                                              MAX (topic->size, SMALLEST_SIZE));
  SudokuRules rules = SUDOKU_RULE_BIT (rule) & SUDOKU_ALL_RULES;
  g_autoptr (SudokuPuzzle) full = sudoku_generate_full (mix, seed, NULL);
  SudokuBookletEntry model = { .puzzle = full, .is_graded = TRUE };

  if (full == NULL)
    return NULL;
  sudoku_puzzle_remove_rules (full, SUDOKU_ALL_RULES & ~rules & ~topic->marks);
  memcpy (model.solution, full->givens, sizeof model.solution);
  if (topic->marks == 0 && sudoku_puzzle_rule_set (full) == rules)
    {
      SudokuExample *example = g_new0 (SudokuExample, 1);

      memcpy (example->solution, model.solution, sizeof model.solution);
      example->puzzle = g_steal_pointer (&full);
      return example;
    }

  if (topic->cells != 0)
    add_fixed_clue (full, rule);
  else if ((rules & sudoku_rules_of_shape (SUDOKU_SHAPE_SWITCH)) != 0)
    sudoku_puzzle_set_switch (full, rule, TRUE);
  return sudoku_example_new (&model, rules);
}

static int
pick_cell (SudokuRandom *random, SudokuCells cells)
{
  for (int skipped = sudoku_random_below (random, sudoku_cells_count (cells)); skipped > 0;
       skipped--)
    sudoku_cells_remove (&cells, sudoku_cells_first (cells));
  return sudoku_cells_first (cells);
}

static SudokuCells
filled_cells (const SudokuGuideBoard *board)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (int digit = 1; digit <= board->puzzle->size; digit++)
    cells = sudoku_cells_or (cells, sudoku_guide_cells_with (board, digit));
  return cells;
}

/* Empties a cell, and all that keeps one wrong digit out of it by the usual rules. */
static void
open_choice (SudokuGuideBoard *board, SudokuRandom *random, SudokuCells clue_cells)
{
  int cell = pick_cell (random, sudoku_cells_any (clue_cells) ? clue_cells : filled_cells (board));
  int rival = 1
              + sudoku_random_bit (random, sudoku_digits_up_to (board->puzzle->size)
                                               & ~sudoku_digit_bit (board->solution[cell]));

  board->values[cell] = 0;
  SUDOKU_FOR_EACH_CELL (peer, sudoku_guide_usual_peers (board, cell))
    if (board->values[peer] == rival)
      board->values[peer] = 0;
}

static void
dig (SudokuGuideBoard *board, SudokuRandom *random, SudokuCells clue_cells)
{
  memcpy (board->values, board->solution, sizeof board->values);
  if (board->rule == SUDOKU_GUIDE_BASICS)
    for (int i = 0; i < FIRST_GUIDE_MOVES; i++)
      board->values[pick_cell (random, filled_cells (board))] = 0;
  else
    while (sudoku_cells_count (sudoku_guide_open_cells (board)) < MOST_MOVES - 1)
      open_choice (board, random, clue_cells);
}

/* Plays @board from @lesson on. Returns how many moves taught something, or -1 if it sticks. */
static int
count_lessons (SudokuGuideBoard board, SudokuTaskKind lesson)
{
  int count = 0;

  board.lesson = lesson;
  for (SudokuTask task; (task = sudoku_guide_find_task (&board)).cell >= 0;)
    {
      count += task.needs_rule || task.kind < SUDOKU_TASK_FREE;
      sudoku_guide_fill (&board, &task, task.cell);
    }
  return sudoku_cells_any (sudoku_guide_open_cells (&board)) ? -1 : count;
}

/* From 0, which won't do, to BEST. A plain first move counts for more than many by the rule. */
static int
rate (const SudokuGuideBoard *board)
{
  SudokuTask first;
  int count;

  /* The second play shows that a player who skips the lessons never sticks. */
  if (board->rule == SUDOKU_GUIDE_BASICS)
    return count_lessons (*board, SUDOKU_TASK_ROW) == SUDOKU_TASK_FREE
                   && count_lessons (*board, SUDOKU_TASK_FREE) == 0
               ? BEST
               : 0;
  if (sudoku_cells_count (sudoku_guide_open_cells (board)) > MOST_MOVES)
    return 0;
  first = sudoku_guide_find_task (board);
  count = first.needs_rule ? count_lessons (*board, SUDOKU_TASK_RULE) : 0;
  return count < 2 ? 0 : BEST - 2 * first.n_unknown - (count < RULE_MOVES);
}

/* Replaces @best if some dig of @example rates above @rating. Returns the new rating. */
static int
dig_example (SudokuGuideBoard *best, int rating, const SudokuExample *example, SudokuRandom *random)
{
  SudokuGuideBoard board = { best->rule, example->puzzle };
  SudokuCells clue_cells = SUDOKU_NO_CELLS;

  memcpy (board.solution, example->solution, sizeof board.solution);
  memcpy (board.values, example->puzzle->givens, sizeof board.values);
  /* An example gives the digits of its clues, or else a single one. */
  if (sudoku_cells_count (filled_cells (&board)) > 1)
    clue_cells = filled_cells (&board);

  for (int i = 0; i < DIGS_PER_EXAMPLE && rating < BEST; i++)
    {
      int rated;

      dig (&board, random, clue_cells);
      rated = rate (&board);
      if (rated <= rating)
        continue;
      rating = rated;
      g_clear_pointer (&best->puzzle, sudoku_puzzle_free);
      *best = board;
      best->puzzle = sudoku_puzzle_copy (example->puzzle);
      memcpy (best->puzzle->givens, board.values, sizeof board.values);
    }
  return rating;
}

static void
drop_idle_clues (SudokuGuideBoard *board, int rating)
{
  for (int index = sudoku_puzzle_n_clues (board->puzzle) - 1; index >= 0; index--)
    {
      SudokuClue clue = *sudoku_puzzle_clue (board->puzzle, index);

      /* The absence of a mark would be a clue. */
      if (clue.rule != board->rule)
        continue;
      sudoku_puzzle_remove_clue (board->puzzle, index);
      if (rate (board) < rating)
        sudoku_puzzle_add_clue (board->puzzle, &clue);
    }
}

void
sudoku_guide_board_init (SudokuGuideBoard *board, SudokuRule rule, SudokuRules company,
                         guint64 seed)
{
  SudokuRandom random = { seed };
  int rating = 0;

  *board = (SudokuGuideBoard){ rule };
  for (int i = 0; rating < BEST && i < (rating > 0 ? ENOUGH_EXAMPLES : MOST_EXAMPLES); i++)
    {
      g_autoptr (SudokuExample) example
          = make_example (rule, company, sudoku_random_next (&random));

      if (example != NULL)
        rating = dig_example (board, rating, example, &random);
    }
  if (rating == 0)
    g_error ("The row of “%s” makes no guide", sudoku_guide_id (rule));
  drop_idle_clues (board, rating);
}
