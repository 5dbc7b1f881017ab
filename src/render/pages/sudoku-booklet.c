#include "sudoku-booklet.h"

#include "sudoku-ideas.h"
#include "sudoku-names.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

struct _SudokuBooklet
{
  int count;
  SudokuBookletFlags flags;
  gboolean is_blank;
  SudokuSeries series; /* its count is 0 unless the puzzles are fresh */
  SudokuDay first_day; /* of dailies, or SUDOKU_NO_DAY */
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
booklet_new (int count, SudokuBookletFlags flags)
{
  SudokuBooklet *booklet = g_atomic_rc_box_new0 (SudokuBooklet);

  booklet->count = count;
  booklet->flags = flags;
  booklet->entries = g_new0 (SudokuBookletEntry *, count);
  return booklet;
}

SudokuBooklet *
sudoku_booklet_new_fresh (const SudokuSeries *series, SudokuBookletFlags flags)
{
  SudokuBooklet *booklet;

  g_return_val_if_fail (series->count > 0 && series->count <= SUDOKU_BOOKLET_MAX_FRESH, NULL);

  booklet = booklet_new ((int)series->count, flags);
  booklet->series = *series;
  return booklet;
}

static int
dailies_a_day (const SudokuSeries *series)
{
  return series->n_mixes * sudoku_count_bits (series->levels);
}

SudokuBooklet *
sudoku_booklet_new_dailies (const SudokuSeries *series, SudokuDay first, int n_days,
                            SudokuBookletFlags flags)
{
  SudokuBooklet *booklet;

  g_return_val_if_fail (first != SUDOKU_NO_DAY && n_days * dailies_a_day (series) > 0, NULL);

  booklet = booklet_new (n_days * dailies_a_day (series), flags);
  booklet->series = *series;
  booklet->series.count = 0;
  booklet->first_day = first;
  return booklet;
}

SudokuBooklet *
sudoku_booklet_new_given (const SudokuPuzzle *const *puzzles, int count, SudokuBookletFlags flags)
{
  SudokuBooklet *booklet;

  g_return_val_if_fail (count > 0, NULL);

  booklet = booklet_new (count, flags);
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

  booklet = booklet_new (count, SUDOKU_BOOKLET_PLAIN);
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

gboolean
sudoku_booklet_has_steps (const SudokuBooklet *booklet)
{
  return (booklet->flags & SUDOKU_BOOKLET_STEPS) != 0;
}

static SudokuDay
get_day (const SudokuBooklet *booklet, int index)
{
  return booklet->first_day + (SudokuDay)(index / dailies_a_day (&booklet->series));
}

static SudokuRequest
get_request (const SudokuBooklet *booklet, int index)
{
  const SudokuSeries *series = &booklet->series;
  guint levels = series->levels;
  int year;
  int month;
  int day;

  if (booklet->first_day == SUDOKU_NO_DAY)
    return sudoku_series_get_request (series, (guint64)index);

  for (int passed = index % dailies_a_day (series) / series->n_mixes; passed > 0; passed--)
    levels &= levels - 1;
  sudoku_day_to_date (get_day (booklet, index), &year, &month, &day);
  return sudoku_daily_request (year, month, day,
                               sudoku_mix_first (series->mixes[index % series->n_mixes]),
                               g_bit_nth_lsf (levels, -1));
}

SudokuRules
sudoku_booklet_get_rules (const SudokuBooklet *booklet, int index, int *size)
{
  const SudokuPuzzle *puzzle;

  if (booklet->series.n_mixes > 0)
    {
      SudokuMix mix = booklet->series.mixes[index % booklet->series.n_mixes];

      *size = sudoku_mix_size (mix);
      return sudoku_mix_rules (mix);
    }
  puzzle = booklet->is_blank ? booklet->entries[index]->puzzle
                             : g_ptr_array_index (booklet->given, index);
  *size = puzzle->size;
  return sudoku_puzzle_rule_set (puzzle);
}

int
sudoku_booklet_count_labels (const SudokuBooklet *booklet, int index)
{
  const SudokuPuzzle *puzzle;

  if (booklet->given == NULL)
    return booklet->first_day != SUDOKU_NO_DAY;
  puzzle = g_ptr_array_index (booklet->given, index);
  return (puzzle->title != NULL) + (puzzle->author != NULL);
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

  request = get_request (booklet, index);
  if (sudoku_generate (&request, preparation->threads_each, watch, &puzzle, grade)
      == SUDOKU_OUTCOME_OVER_BUDGET)
    g_atomic_int_set (&preparation->not_found, index);
  if (puzzle != NULL && booklet->first_day != SUDOKU_NO_DAY)
    {
      g_autoptr (GDateTime) date = sudoku_day_to_date_time (get_day (booklet, index));

      /* Translators: the date of a printed daily puzzle, in the codes of strftime */
      puzzle->title = g_date_time_format (date, _ ("%A %-d %B %Y"));
    }
  return puzzle;
}

/* These return FALSE if they were cancelled. */
static gboolean
add_score (SudokuBookletEntry *entry, SudokuGrade *grade, const SudokuWatch *watch)
{
  SudokuOutcome outcome = SUDOKU_OUTCOME_DONE;

  if (!grade->has_trace)
    outcome = sudoku_grade (entry->puzzle, SUDOKU_GRADE_FULL, watch, grade);
  entry->score = outcome == SUDOKU_OUTCOME_DONE ? grade->score : G_MAXINT;
  return outcome != SUDOKU_OUTCOME_CANCELLED;
}

static gboolean
add_steps (SudokuBookletEntry *entry, const SudokuWatch *watch)
{
  g_autoptr (SudokuPosition) start = sudoku_position_new (entry->puzzle, entry->solution);

  entry->steps = sudoku_solve_by_ideas (start, SUDOKU_STEPS_LADDER, watch);
  return entry->steps != NULL;
}

static SudokuBookletEntry *
make_entry (Preparation *preparation, int index)
{
  SudokuWatch watch = { should_stop, report_progress, preparation };
  SudokuBookletFlags flags = preparation->booklet->flags;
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
  if (entry->is_graded
      && (((flags & SUDOKU_BOOKLET_SCORES) && !add_score (entry, &grade, &watch))
          || ((flags & SUDOKU_BOOKLET_STEPS) && !add_steps (entry, &watch))))
    g_clear_pointer (&entry, entry_free);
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
      SudokuRequest request = get_request (booklet, preparation.not_found);
      g_autofree char *message = sudoku_not_found_text (&request);

      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT, message);
      return FALSE;
    }
  return TRUE;
}
