/* The generator's table of rules. */
#include "sudoku-laying.h"

#define CLUES .choose = sudoku_attempt_choose_clues
#define LINES(percent, fewest, most)                                                               \
  { NULL, sudoku_lay_lines }, CLUES, .cover = (percent), .shortest = (fewest), .longest = (most)
#define READ(func)                                                                                 \
  {                                                                                                \
    NULL, NULL, (func)                                                                             \
  }
#define MARKS(all)                                                                                 \
  { NULL, sudoku_bend_to_few_marks, sudoku_lay_marks }, CLUES, .cover = 100, .complete_with = (all)
#define GIVENS(beginner, easy, most) .floors = { (beginner), (easy) }, .most_givens = (most)
#define SUMS(percent) READ (sudoku_lay_outside_sums), CLUES, .cover = (percent)
#define ALL_MARKS                                                                                  \
  {                                                                                                \
    sudoku_await_marks, NULL, sudoku_complete_marks                                                \
  }
#define PACE(run, medium, above) .longer_run = (run), .more_steps = { (medium), (above) }

/* Clues, like cages, take several eliminations for each placement. docs/generating.md has the
 * measurements behind the paces. */
static const SudokuLaying rows[SUDOKU_N_RULES] = {
  [SUDOKU_RULE_REGIONS]
  = { { sudoku_draw_regions, sudoku_bend_regions }, .is_frame = TRUE, .floors = { 34, 26 } },
  [SUDOKU_RULE_CAGES]
  = { READ (sudoku_lay_cages), sudoku_attempt_choose_cages, .floors = { 20, 14 }, PACE (20, 0, 0) },
  [SUDOKU_RULE_DIAGONALS] = { .floors = { 32, 25 } },
  [SUDOKU_RULE_WINDOWS] = { .floors = { 30, 24 } },
  [SUDOKU_RULE_PARITY] = { READ (sudoku_lay_parity), .floors = { 30, 23 } },

  /* clang-format off */
  [SUDOKU_RULE_THERMOMETER] = { LINES (62, 3, 6), GIVENS (26, 16, 12), PACE (30, 0, 0) },
  [SUDOKU_RULE_ARROW] = { LINES (72, 3, 4), GIVENS (24, 16, 12), PACE (16, 6, 0) },
  [SUDOKU_RULE_RENBAN] = { LINES (62, 3, 6), GIVENS (26, 18, 16), PACE (16, 12, 0) },
  [SUDOKU_RULE_WHISPER] = { LINES (52, 3, 7), GIVENS (26, 18, 16), PACE (20, 6, 0) },
  [SUDOKU_RULE_REGION_SUM] = { LINES (64, 3, 7), GIVENS (26, 18, 16), PACE (16, 6, 0) },
  [SUDOKU_RULE_PALINDROME] = { LINES (48, 4, 8), GIVENS (26, 20, 20), PACE (16, 0, 0) },

  [SUDOKU_RULE_WHITE_DOT] = { MARKS (SUDOKU_HAS (ALL_WHITE_DOTS)), GIVENS (24, 14, 12), PACE (40, 0, 0) },
  [SUDOKU_RULE_BLACK_DOT] = { MARKS (SUDOKU_HAS (ALL_BLACK_DOTS)) },
  [SUDOKU_RULE_X] = { MARKS (SUDOKU_HAS (ALL_XV)), GIVENS (24, 16, 12), PACE (50, 0, 0) },
  [SUDOKU_RULE_V] = { MARKS (SUDOKU_HAS (ALL_XV)) },
  [SUDOKU_RULE_GREATER] = { MARKS (0), GIVENS (24, 14, 12), PACE (60, 0, 0) },
  [SUDOKU_RULE_QUADRUPLE] = { READ (sudoku_lay_corners), CLUES, .cover = 50, GIVENS (26, 16, 16), PACE (16, 16, 0) },
  [SUDOKU_RULE_LITTLE_KILLER] = { SUMS (99), .shortest = 2, .longest = 7, GIVENS (28, 20, 16), PACE (10, 6, 0) },
  [SUDOKU_RULE_SANDWICH] = { SUMS (200), GIVENS (28, 18, 12), PACE (10, 16, 0) },
  /* clang-format on */

  [SUDOKU_RULE_ANTI_KNIGHT] = { .floors = { 26, 20 } },
  [SUDOKU_RULE_ANTI_KING] = { .floors = { 30, 24 } },
  [SUDOKU_RULE_ALL_WHITE_DOTS] = { ALL_MARKS, CLUES, .floors = { 28, 18 }, PACE (30, 0, 0) },
  [SUDOKU_RULE_ALL_BLACK_DOTS] = { ALL_MARKS },
  [SUDOKU_RULE_ALL_XV] = { ALL_MARKS },
};

const SudokuLaying *
sudoku_laying (SudokuRule rule)
{
  return &rows[rule];
}

int
sudoku_laying_cover (const SudokuAttempt *attempt, SudokuRule rule)
{
  int n_parts = MAX (sudoku_variants_count (attempt->request->mix.parts), 1);
  int cover = rows[rule].cover * 3 / (1 + 2 * n_parts);

  return attempt->level <= SUDOKU_LEVEL_EASY && rows[rule].cover < 100 ? cover * 3 / 4 : cover;
}

int
sudoku_laying_most_givens (const SudokuAttempt *attempt)
{
  const SudokuRequest *request = attempt->request;
  int most = attempt->layout.n_cells / 2;

  if (request->givens.counted)
    return request->givens.most;
  if (sudoku_mix_is_preset (request->mix) && attempt->level > SUDOKU_LEVEL_EASY && !request->only)
    SUDOKU_FOR_EACH_RULE (rule, attempt->rules)
      if (rows[rule].most_givens > 0)
        most = rows[rule].most_givens;
  return most;
}

void
sudoku_laying_turn (const SudokuAttempt *attempt, SudokuClue *clue)
{
  for (int i = 0; i < clue->n_cells; i++)
    clue->cells[i] = (guint8)sudoku_symmetry_image (attempt->request->symmetry,
                                                    attempt->layout.size, clue->cells[i]);
}
