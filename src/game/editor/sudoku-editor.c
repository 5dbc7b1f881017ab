#include "sudoku-editor-private.h"

#include <string.h>

G_DEFINE_FINAL_TYPE (SudokuEditor, sudoku_editor, G_TYPE_OBJECT)

static guint changed_signal;

const SudokuDraft *
sudoku_editor_get_draft (SudokuEditor *self)
{
  return self->draft;
}

const SudokuPuzzle *
sudoku_editor_get_puzzle (SudokuEditor *self)
{
  return g_ptr_array_index (self->draft->states, self->draft->current);
}

gboolean
sudoku_editor_has_shown_full_grid (SudokuEditor *self)
{
  for (guint i = 0; i < self->draft->states->len; i++)
    {
      const SudokuPuzzle *state = g_ptr_array_index (self->draft->states, i);

      if (sudoku_puzzle_count_givens (state) == sudoku_puzzle_n_cells (state))
        return TRUE;
    }
  return FALSE;
}

/* Stricter than sudoku_puzzle_equal(), as the numbers of regions show while they are painted. */
static gboolean
is_current (SudokuEditor *self, const SudokuPuzzle *puzzle)
{
  const SudokuPuzzle *current = sudoku_editor_get_puzzle (self);

  return sudoku_puzzle_equal (puzzle, current)
         && memcmp (puzzle->regions, current->regions, sizeof puzzle->regions) == 0
         && g_strcmp0 (puzzle->title, current->title) == 0
         && g_strcmp0 (puzzle->author, current->author) == 0;
}

SudokuPuzzle *
sudoku_editor_begin (SudokuEditor *self)
{
  return sudoku_puzzle_copy (sudoku_editor_get_puzzle (self));
}

void
sudoku_editor_commit (SudokuEditor *self, SudokuPuzzle *next, SudokuTopic topic)
{
  g_autoptr (SudokuPuzzle) puzzle = next;
  SudokuDraft *draft = self->draft;

  if (topic != SUDOKU_TOPIC_SUM)
    self->typed_sum = 0;
  self->lists_digits = FALSE;
  if (is_current (self, puzzle))
    return;

  if (topic != SUDOKU_TOPIC_NONE && topic == self->topic)
    draft->current--;
  g_ptr_array_set_size (draft->states, (int)draft->current + 1);

  /* A step that has come back to where it began is no step. */
  self->topic = SUDOKU_TOPIC_NONE;
  if (!is_current (self, puzzle))
    {
      self->topic = topic;
      g_ptr_array_add (draft->states, g_steal_pointer (&puzzle));
      if (draft->states->len > SUDOKU_EDITOR_MAX_STEPS + 1)
        g_ptr_array_remove_index (draft->states, 0);
      draft->current = draft->states->len - 1;
    }
  g_signal_emit (self, changed_signal, 0);
}

void
sudoku_editor_end_step (SudokuEditor *self)
{
  self->topic = SUDOKU_TOPIC_NONE;
  self->typed_sum = 0;
  self->lists_digits = FALSE;
}

gboolean
sudoku_editor_can_undo (SudokuEditor *self)
{
  return self->draft->current > 0;
}

gboolean
sudoku_editor_can_redo (SudokuEditor *self)
{
  return self->draft->current + 1 < self->draft->states->len;
}

static void
go_to_state (SudokuEditor *self, guint state)
{
  sudoku_editor_end_step (self);
  self->draft->current = state;
  g_signal_emit (self, changed_signal, 0);
}

void
sudoku_editor_undo (SudokuEditor *self)
{
  if (sudoku_editor_can_undo (self))
    go_to_state (self, self->draft->current - 1);
}

void
sudoku_editor_redo (SudokuEditor *self)
{
  if (sudoku_editor_can_redo (self))
    go_to_state (self, self->draft->current + 1);
}

void
sudoku_editor_set_givens (SudokuEditor *self, SudokuCells cells, int digit, gboolean amends)
{
  SudokuPuzzle *next;

  g_return_if_fail (digit >= 1 && digit <= sudoku_editor_get_puzzle (self)->size);

  if (!amends)
    sudoku_editor_end_step (self);
  next = sudoku_editor_begin (self);
  SUDOKU_FOR_EACH_CELL (cell, cells)
    next->givens[cell] = (guint8)digit;
  sudoku_editor_commit (self, next, SUDOKU_TOPIC_GIVENS);
}

void
sudoku_editor_erase_givens (SudokuEditor *self, SudokuCells cells, SudokuSymmetry symmetry)
{
  SudokuPuzzle *next = sudoku_editor_begin (self);

  SUDOKU_FOR_EACH_CELL (cell, cells)
    SUDOKU_FOR_EACH_CELL (image, sudoku_symmetry_orbit (symmetry, next->size, cell))
      next->givens[image] = 0;
  sudoku_editor_commit (self, next, SUDOKU_TOPIC_NONE);
}

void
sudoku_editor_replace (SudokuEditor *self, const SudokuPuzzle *puzzle)
{
  g_return_if_fail (puzzle->size == sudoku_editor_get_puzzle (self)->size);

  sudoku_editor_commit (self, sudoku_puzzle_copy (puzzle), SUDOKU_TOPIC_NONE);
}

SudokuCells
sudoku_editor_cage_for (SudokuEditor *self, SudokuCells selection)
{
  const SudokuPuzzle *puzzle = sudoku_editor_get_puzzle (self);
  int first = sudoku_cells_first (selection);

  if (!sudoku_cells_is_one (selection) || puzzle->cage_of[first] == SUDOKU_NO_CAGE)
    return selection;
  return sudoku_puzzle_cage_cells (puzzle, puzzle->cage_of[first]);
}

static void
commit_cage (SudokuEditor *self, SudokuCells cells, int sum)
{
  SudokuPuzzle *next;

  if (!sudoku_cells_any (cells))
    return;
  next = sudoku_editor_begin (self);
  /* What is left of a cage that loses cells no longer makes its sum. */
  SUDOKU_FOR_EACH_CELL (cell, cells)
    if (next->cage_of[cell] != SUDOKU_NO_CAGE)
      next->cage_sums[next->cage_of[cell]] = 0;
  sudoku_puzzle_add_cage (next, cells, sum);
  sudoku_editor_commit (self, next, SUDOKU_TOPIC_SUM);
}

void
sudoku_editor_set_cage (SudokuEditor *self, SudokuCells cells, int sum)
{
  self->typed_sum = 0;
  commit_cage (self, cells, sum);
}

int
sudoku_editor_add_to_sum (SudokuEditor *self, int digit, int least, int most)
{
  int sum = self->typed_sum * 10 + digit;

  /* A digit that is too small by itself begins a number, even if that can only be a wrong one. */
  self->typed_sum = sum * 10 <= most || sum < MIN (least, 10) ? sum : 0;
  return sum;
}

gboolean
sudoku_editor_type_sum (SudokuEditor *self, SudokuCells cells, int digit)
{
  int sum;
  int least;
  int most;

  g_return_val_if_fail (digit >= 0 && digit <= 9, FALSE);

  if (!sudoku_cells_any (cells))
    return FALSE;

  sudoku_sum_range (sudoku_editor_get_puzzle (self)->size, sudoku_cells_count (cells), &least,
                    &most);
  sum = sudoku_editor_add_to_sum (self, digit, least, most);
  commit_cage (self, cells, sum);
  return self->typed_sum == 0 && sum >= least && sum <= most;
}

gboolean
sudoku_editor_is_typing_sum (SudokuEditor *self)
{
  return self->typed_sum != 0;
}

void
sudoku_editor_remove_cages (SudokuEditor *self, SudokuCells cells)
{
  SudokuPuzzle *next = sudoku_editor_begin (self);

  SUDOKU_FOR_EACH_CELL (cell, cells)
    if (next->cage_of[cell] != SUDOKU_NO_CAGE)
      sudoku_puzzle_remove_cage (next, next->cage_of[cell]);
  sudoku_editor_commit (self, next, SUDOKU_TOPIC_NONE);
}

int
sudoku_editor_next_cell_without_sum (SudokuEditor *self, int cell)
{
  const SudokuPuzzle *puzzle = sudoku_editor_get_puzzle (self);
  int n_cells = sudoku_puzzle_n_cells (puzzle);

  for (int ahead = 1; ahead <= n_cells; ahead++)
    {
      int next = (cell + ahead) % n_cells;
      int cage = puzzle->cage_of[next];

      if (cage == SUDOKU_NO_CAGE || puzzle->cage_sums[cage] == 0)
        return next;
    }
  return -1;
}

void
sudoku_editor_paint_region (SudokuEditor *self, SudokuCells cells, int region, gboolean amends)
{
  SudokuPuzzle *next;

  g_return_if_fail (region >= 0 && region < sudoku_editor_get_puzzle (self)->size);

  if (!amends)
    sudoku_editor_end_step (self);
  next = sudoku_editor_begin (self);
  SUDOKU_FOR_EACH_CELL (cell, cells)
    next->regions[cell] = (guint8)region;
  sudoku_editor_commit (self, next, SUDOKU_TOPIC_REGION);
}

void
sudoku_editor_reset_regions (SudokuEditor *self, SudokuCells cells)
{
  SudokuPuzzle *next = sudoku_editor_begin (self);
  SudokuPuzzle usual;

  sudoku_puzzle_init (&usual, next->size);
  SUDOKU_FOR_EACH_CELL (cell, cells)
    next->regions[cell] = usual.regions[cell];
  sudoku_editor_commit (self, next, SUDOKU_TOPIC_NONE);
}

void
sudoku_editor_set_parity (SudokuEditor *self, SudokuCells cells, SudokuParity parity)
{
  SudokuPuzzle *next = sudoku_editor_begin (self);

  SUDOKU_FOR_EACH_CELL (cell, cells)
    next->parity[cell] = parity;
  sudoku_editor_commit (self, next, SUDOKU_TOPIC_NONE);
}

void
sudoku_editor_set_switch (SudokuEditor *self, SudokuRule rule, gboolean on)
{
  SudokuPuzzle *next = sudoku_editor_begin (self);

  sudoku_puzzle_set_switch (next, rule, on);
  sudoku_editor_commit (self, next, SUDOKU_TOPIC_NONE);
}

static void
replace_label (char **label, const char *text)
{
  g_free (*label);
  *label = g_strdup (text);
}

void
sudoku_editor_set_title (SudokuEditor *self, const char *title)
{
  SudokuPuzzle *next = sudoku_editor_begin (self);

  replace_label (&next->title, title);
  sudoku_editor_commit (self, next, SUDOKU_TOPIC_TITLE);
}

void
sudoku_editor_set_author (SudokuEditor *self, const char *author)
{
  SudokuPuzzle *next = sudoku_editor_begin (self);

  replace_label (&next->author, author);
  sudoku_editor_commit (self, next, SUDOKU_TOPIC_AUTHOR);
}

static void
sudoku_editor_finalize (GObject *object)
{
  sudoku_draft_free (SUDOKU_EDITOR (object)->draft);
  G_OBJECT_CLASS (sudoku_editor_parent_class)->finalize (object);
}

static void
sudoku_editor_class_init (SudokuEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sudoku_editor_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
sudoku_editor_init (SudokuEditor *self)
{
}

SudokuEditor *
sudoku_editor_new (SudokuDraft *draft)
{
  SudokuEditor *self;

  g_return_val_if_fail (draft != NULL, NULL);

  self = g_object_new (SUDOKU_TYPE_EDITOR, NULL);
  self->draft = draft;
  return self;
}
