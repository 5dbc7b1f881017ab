#include "sudoku-booklet.h"

#include "sudoku-names.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

struct _SudokuBooklet
{
  int count;
  gboolean with_steps;
  gboolean is_blank;
  SudokuSeries series; /* its count is 0 unless the puzzles are fresh */
  GPtrArray *given;    /* SudokuPuzzle, or NULL */

  /* Each is set once, atomically, and never changes. */
  SudokuBookletEntry **entries;
  int n_prepared;
};

typedef struct
{
  SudokuBooklet *booklet;
  const SudokuWatch *watch;
  int next;
  int end;
  int threads_each;
  int not_found; /* the index of a puzzle that can't be had, or -1 */
} Preparation;

static void
entry_free (SudokuBookletEntry *entry)
{
  sudoku_puzzle_free (entry->puzzle);
  g_clear_pointer (&entry->steps, g_ptr_array_unref);
  g_free (entry);
}

static SudokuBooklet *
booklet_new (int count, gboolean with_steps)
{
  SudokuBooklet *booklet = g_atomic_rc_box_new0 (SudokuBooklet);

  booklet->count = count;
  booklet->with_steps = with_steps;
  booklet->entries = g_new0 (SudokuBookletEntry *, count);
  return booklet;
}

SudokuBooklet *
sudoku_booklet_new_fresh (const SudokuSeries *series, gboolean with_steps)
{
  SudokuBooklet *booklet;

  g_return_val_if_fail (series->count > 0 && series->count <= SUDOKU_BOOKLET_MAX_FRESH, NULL);

  booklet = booklet_new ((int)series->count, with_steps);
  booklet->series = *series;
  return booklet;
}

SudokuBooklet *
sudoku_booklet_new_given (const SudokuPuzzle *const *puzzles, int count, gboolean with_steps)
{
  SudokuBooklet *booklet;

  g_return_val_if_fail (count > 0, NULL);

  booklet = booklet_new (count, with_steps);
  booklet->given = g_ptr_array_new_with_free_func ((GDestroyNotify)sudoku_puzzle_free);
  for (int i = 0; i < count; i++)
    g_ptr_array_add (booklet->given, sudoku_puzzle_copy (puzzles[i]));
  return booklet;
}

SudokuBooklet *
sudoku_booklet_new_blank (const SudokuSeries *series, int count)
{
  SudokuBooklet *booklet;

  g_return_val_if_fail (series->n_mixes > 0 && count > 0, NULL);

  booklet = booklet_new (count, FALSE);
  booklet->is_blank = TRUE;
  booklet->n_prepared = count;
  for (int i = 0; i < count; i++)
    {
      SudokuMix mix = series->mixes[i % series->n_mixes];
      SudokuPuzzle *grid = sudoku_puzzle_new (sudoku_mix_size (mix));

      sudoku_puzzle_init_for_mix (grid, mix);
      if (sudoku_mix_rules (mix) & SUDOKU_HAS (REGIONS))
        memset (grid->regions, 0, sizeof grid->regions);
      booklet->entries[i] = g_new0 (SudokuBookletEntry, 1);
      booklet->entries[i]->puzzle = grid;
    }
  return booklet;
}

SudokuBooklet *
sudoku_booklet_ref (SudokuBooklet *booklet)
{
  return g_atomic_rc_box_acquire (booklet);
}

static void
booklet_clear (gpointer data)
{
  SudokuBooklet *booklet = data;

  for (int i = 0; i < booklet->count; i++)
    g_clear_pointer (&booklet->entries[i], entry_free);
  g_free ((gpointer)booklet->entries);
  g_clear_pointer (&booklet->given, g_ptr_array_unref);
}

void
sudoku_booklet_unref (SudokuBooklet *booklet)
{
  g_atomic_rc_box_release_full (booklet, booklet_clear);
}

int
sudoku_booklet_get_count (const SudokuBooklet *booklet)
{
  return booklet->count;
}

gboolean
sudoku_booklet_is_blank (const SudokuBooklet *booklet)
{
  return booklet->is_blank;
}

const SudokuSeries *
sudoku_booklet_get_series (const SudokuBooklet *booklet)
{
  return booklet->series.count > 0 ? &booklet->series : NULL;
}

const SudokuBookletEntry *
sudoku_booklet_get_entry (const SudokuBooklet *booklet, int index)
{
  g_return_val_if_fail (index >= 0 && index < booklet->count, NULL);

  return g_atomic_pointer_get (&booklet->entries[index]);
}

int
sudoku_booklet_count_prepared (const SudokuBooklet *booklet)
{
  return g_atomic_int_get (&booklet->n_prepared);
}

static gboolean
should_stop (gpointer data)
{
  Preparation *preparation = data;

  return g_atomic_int_get (&preparation->not_found) >= 0
         || sudoku_watch_is_cancelled (preparation->watch);
}

static void
report_progress (int thousandths, gpointer data)
{
  const SudokuWatch *watch = ((Preparation *)data)->watch;

  if (watch != NULL && watch->progress != NULL)
    watch->progress (thousandths, watch->data);
}

/* Returns NULL unless the search is done. A given puzzle that is too hard to grade still prints. */
static SudokuPuzzle *
obtain_puzzle (Preparation *preparation, int index, const SudokuWatch *watch, SudokuGrade *grade)
{
  const SudokuBooklet *booklet = preparation->booklet;
  SudokuPuzzle *puzzle = NULL;
  SudokuRequest request;

  if (booklet->given != NULL)
    {
      const SudokuPuzzle *given = g_ptr_array_index (booklet->given, index);
      SudokuOutcome outcome = SUDOKU_OUTCOME_OVER_BUDGET;

      if (sudoku_puzzle_find_flaw (given, NULL) == SUDOKU_FLAW_NONE)
        outcome = sudoku_grade (given, SUDOKU_GRADE_LEVEL_ONLY, watch, grade);
      if (outcome != SUDOKU_OUTCOME_DONE)
        grade->solutions.count = 0;
      return outcome == SUDOKU_OUTCOME_CANCELLED ? NULL : sudoku_puzzle_copy (given);
    }

  request = sudoku_series_get_request (&booklet->series, (guint64)index);
  if (sudoku_generate (&request, preparation->threads_each, watch, &puzzle, grade)
      == SUDOKU_OUTCOME_OVER_BUDGET)
    g_atomic_int_set (&preparation->not_found, index);
  return puzzle;
}

static SudokuBookletEntry *
make_entry (Preparation *preparation, int index)
{
  SudokuWatch watch = { should_stop, report_progress, preparation };
  SudokuGrade grade = { 0 };
  SudokuPuzzle *puzzle = obtain_puzzle (preparation, index, &watch, &grade);
  SudokuBookletEntry *entry;

  if (puzzle == NULL)
    return NULL;

  entry = g_new0 (SudokuBookletEntry, 1);
  entry->puzzle = puzzle;
  entry->is_graded = grade.solutions.count == 1;
  entry->level = grade.level;
  memcpy (entry->solution, grade.solutions.first, sizeof entry->solution);
  if (entry->is_graded && preparation->booklet->with_steps)
    {
      g_autoptr (SudokuPosition) start = sudoku_position_new (puzzle, entry->solution);

      entry->steps = sudoku_position_solve (start, SUDOKU_STEPS_LADDER, &watch);
      if (entry->steps == NULL)
        g_clear_pointer (&entry, entry_free);
    }
  return entry;
}

static gpointer
prepare_entries (gpointer data)
{
  Preparation *preparation = data;
  SudokuBooklet *booklet = preparation->booklet;

  while (!should_stop (preparation))
    {
      int index = g_atomic_int_add (&preparation->next, 1);
      SudokuBookletEntry *entry;

      if (index >= preparation->end)
        break;
      if (sudoku_booklet_get_entry (booklet, index) != NULL)
        continue;

      entry = make_entry (preparation, index);
      if (entry == NULL)
        break;
      /* Another call may have made the very same entry meanwhile. */
      if (g_atomic_pointer_compare_and_exchange (&booklet->entries[index], NULL, entry))
        g_atomic_int_inc (&booklet->n_prepared);
      else
        entry_free (entry);
      report_progress (0, preparation);
    }
  return NULL;
}

gboolean
sudoku_booklet_prepare (SudokuBooklet *booklet, int first, int count, int n_threads,
                        const SudokuWatch *watch, GError **error)
{
  int n_workers = MAX (1, MIN (n_threads, count));
  Preparation preparation
      = { booklet, watch, first, first + count, MAX (1, n_threads / n_workers), -1 };
  g_autoptr (GPtrArray) helpers = g_ptr_array_new ();

  g_return_val_if_fail (first >= 0 && count >= 0 && first + count <= booklet->count, FALSE);

  for (int i = 1; i < n_workers; i++)
    {
      GThread *helper = g_thread_try_new ("booklet", prepare_entries, &preparation, NULL);

      if (helper != NULL)
        g_ptr_array_add (helpers, helper);
    }
  prepare_entries (&preparation);
  for (guint i = 0; i < helpers->len; i++)
    g_thread_join (g_ptr_array_index (helpers, i));

  if (sudoku_watch_is_cancelled (watch))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("Printing was cancelled."));
      return FALSE;
    }
  if (preparation.not_found >= 0)
    {
      SudokuRequest request
          = sudoku_series_get_request (&booklet->series, (guint64)preparation.not_found);
      g_autofree char *message = sudoku_not_found_text (&request);

      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT, message);
      return FALSE;
    }
  return TRUE;
}
