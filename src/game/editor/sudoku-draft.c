#include "sudoku-draft.h"

SudokuDraft *
sudoku_draft_new (SudokuVariant variant, const SudokuPuzzle *puzzle)
{
  SudokuDraft *draft = g_new0 (SudokuDraft, 1);

  draft->id = g_uuid_string_random ();
  draft->variant = variant;
  draft->states = g_ptr_array_new_with_free_func ((GDestroyNotify)sudoku_puzzle_free);
  g_ptr_array_add (draft->states, sudoku_puzzle_copy (puzzle));
  return draft;
}

SudokuDraft *
sudoku_draft_copy_for_saving (const SudokuDraft *draft)
{
  guint first = draft->current - MIN (draft->current, SUDOKU_DRAFT_SAVED_STEPS);
  guint last = MIN (draft->states->len - 1, draft->current + SUDOKU_DRAFT_SAVED_STEPS);
  SudokuDraft *copy = g_memdup2 (draft, sizeof *draft);

  copy->id = g_strdup (draft->id);
  copy->current -= first;
  copy->states = g_ptr_array_new_with_free_func ((GDestroyNotify)sudoku_puzzle_free);
  for (guint i = first; i <= last; i++)
    g_ptr_array_add (copy->states, sudoku_puzzle_copy (g_ptr_array_index (draft->states, i)));
  return copy;
}

void
sudoku_draft_free (SudokuDraft *draft)
{
  if (draft == NULL)
    return;
  g_free (draft->id);
  g_ptr_array_unref (draft->states);
  g_free (draft);
}
