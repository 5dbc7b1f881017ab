#include "sudoku-guide.h"

#include <glib/gi18n.h>

#include "sudoku-guide-board.h"
#include "sudoku-guide-words.h"

typedef struct
{
  int cell;
  int digit; /* 0 for none */
  SudokuCells area;
  SudokuCells marked;
} Slip;

struct _SudokuGuide
{
  SudokuGuideBoard board;
  SudokuTask task;
  SudokuAnswer answer;
  Slip slip;

  char *rule_text;
  char *task_text;
  char *reply;
};

static void
set_next_task (SudokuGuide *self)
{
  self->task = sudoku_guide_find_task (&self->board);
  g_free (self->task_text);
  self->task_text = sudoku_guide_say_task (&self->board, &self->task);
}

SudokuGuide *
sudoku_guide_new (SudokuRule rule, SudokuRules company, guint64 seed)
{
  SudokuGuide *self = g_new0 (SudokuGuide, 1);

  sudoku_guide_board_init (&self->board, rule, company, seed);
  self->rule_text = sudoku_guide_say_rule (&self->board);
  set_next_task (self);
  return self;
}

void
sudoku_guide_free (SudokuGuide *self)
{
  sudoku_puzzle_free (self->board.puzzle);
  g_free (self->rule_text);
  g_free (self->task_text);
  g_free (self->reply);
  g_free (self);
}

static int
count_open (SudokuGuide *self)
{
  return sudoku_cells_count (sudoku_guide_open_cells (&self->board));
}

/* The praise takes turns, so that each move is seen and heard to have had its own. */
static char *
keep (SudokuGuide *self, int cell, int digit)
{
  self->answer = SUDOKU_ANSWER_RIGHT;
  sudoku_guide_fill (&self->board, &self->task, cell);
  set_next_task (self);
  if (sudoku_guide_is_done (self))
    return g_strdup (_ ("Solved. Well done!"));
  return g_strdup_printf (
      count_open (self) % 2 == 0 ? _ ("Yes, that was a %d.") : _ ("Right, the %d fits."), digit);
}

static char *
refuse (SudokuGuide *self, int cell, int digit)
{
  g_autoptr (GArray) clashes = sudoku_guide_try_digit (&self->board, cell, digit);
  const SudokuClash *clash;

  self->answer = SUDOKU_ANSWER_WRONG;
  self->slip = (Slip){ cell, digit };
  /* Every move can be deduced, so there is one solution and any other digit leads nowhere. */
  if (clashes->len == 0)
    {
      self->slip.marked = sudoku_cells_of (self->task.cell);
      return g_strdup_printf (_ ("A %d there breaks no rule yet, but it would leave you stuck. The "
                                 "marked cell is easier."),
                              digit);
    }
  clash = &g_array_index (clashes, SudokuClash, 0);
  self->slip.area = sudoku_guide_clash_area (&self->board, clash);
  self->slip.marked = clash->cells;
  return sudoku_guide_say_clash (&self->board, cell, digit, clash);
}

void
sudoku_guide_enter (SudokuGuide *self, int cell, int digit)
{
  g_return_if_fail (cell >= -1 && cell < sudoku_puzzle_n_cells (self->board.puzzle));
  g_return_if_fail (digit >= 0 && digit <= self->board.puzzle->size);

  if (sudoku_guide_is_done (self))
    return;
  g_clear_pointer (&self->reply, g_free);
  self->answer = SUDOKU_ANSWER_NONE;
  self->slip = (Slip){ 0 };

  if (digit == 0)
    return;
  if (cell < 0 || self->board.values[cell] != 0)
    self->reply = g_strdup (_ ("Select an empty cell first."));
  else if (digit == self->board.solution[cell])
    self->reply = keep (self, cell, digit);
  else
    self->reply = refuse (self, cell, digit);
}

const char *
sudoku_guide_get_rule (SudokuGuide *self)
{
  return self->rule_text;
}

const char *
sudoku_guide_get_task (SudokuGuide *self)
{
  return self->task_text;
}

const char *
sudoku_guide_get_reply (SudokuGuide *self)
{
  return self->reply != NULL ? self->reply : "";
}

SudokuAnswer
sudoku_guide_get_answer (SudokuGuide *self)
{
  return self->answer;
}

int
sudoku_guide_get_cell (SudokuGuide *self)
{
  return self->task.kind == SUDOKU_TASK_PLACE || self->task.kind == SUDOKU_TASK_FREE
             ? -1
             : self->task.cell;
}

double
sudoku_guide_get_progress (SudokuGuide *self)
{
  const SudokuPuzzle *puzzle = self->board.puzzle;
  int n_moves = sudoku_puzzle_n_cells (puzzle) - sudoku_puzzle_count_givens (puzzle);

  return 1 - (double)count_open (self) / n_moves;
}

gboolean
sudoku_guide_is_done (SudokuGuide *self)
{
  return count_open (self) == 0;
}

void
sudoku_guide_get_scene (SudokuGuide *self, SudokuScene *scene)
{
  sudoku_scene_init (scene, self->board.puzzle);
  sudoku_scene_set_values (scene, self->board.values);
  scene->peers = self->task.area;
  scene->marked = self->task.blockers;
  if (self->task.kind == SUDOKU_TASK_PLACE)
    {
      scene->lit_digit = self->board.solution[self->task.cell];
      SUDOKU_FOR_EACH_CELL (cell, self->task.area)
        scene->candidates[cell] = sudoku_digit_bit (scene->lit_digit);
    }
  if (self->slip.digit == 0)
    return;
  scene->values[self->slip.cell] = (guint8)self->slip.digit;
  scene->mistakes = sudoku_cells_of (self->slip.cell);
  scene->peers = self->slip.area;
  scene->marked = sudoku_cells_minus (self->slip.marked, scene->mistakes);
}
