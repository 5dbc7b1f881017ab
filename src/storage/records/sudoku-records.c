#include "sudoku-best-times.h"
#include "sudoku-journal.h"
#include "sudoku-records-private.h"

#include <string.h>

typedef struct
{
  guint started;
  GArray *times; /* SudokuSolveTime, oldest first */
} Tally;

struct _SudokuRecords
{
  GObject parent_instance;

  SudokuFolder *folder;
  GSettings *settings;
  Tally tallies[SUDOKU_N_VARIANTS][SUDOKU_N_LEVELS];
  GHashTable *dailies; /* SudokuDay to an array of SudokuSolvedDaily */
  SudokuEvent last_win;
  GHashTable *seen; /* fingerprints */
  GWeakRef new_best;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SudokuRecords, sudoku_records, G_TYPE_OBJECT)

static void
forget_tallies (SudokuRecords *self)
{
  for (int variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    for (int level = 0; level < SUDOKU_N_LEVELS; level++)
      {
        self->tallies[variant][level].started = 0;
        g_clear_pointer (&self->tallies[variant][level].times, g_array_unref);
      }
}

static void
sudoku_records_finalize (GObject *object)
{
  SudokuRecords *self = SUDOKU_RECORDS (object);

  forget_tallies (self);
  g_hash_table_unref (self->dailies);
  g_hash_table_unref (self->seen);
  g_weak_ref_clear (&self->new_best);
  g_object_unref (self->settings);
  g_object_unref (self->folder);
  G_OBJECT_CLASS (sudoku_records_parent_class)->finalize (object);
}

static void
sudoku_records_class_init (SudokuRecordsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sudoku_records_finalize;
  changed_signal = g_signal_new ("changed", SUDOKU_TYPE_RECORDS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
sudoku_records_init (SudokuRecords *self)
{
  self->dailies = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
  self->seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

static void
emit_changed (SudokuRecords *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
is_counted (SudokuVariant variant, SudokuLevel level)
{
  return variant < SUDOKU_N_VARIANTS && level < SUDOKU_N_LEVELS;
}

gboolean
sudoku_records_count_game (SudokuGame *game)
{
  SudokuVariant variant = sudoku_game_get_variant (game);

  return is_counted (variant, sudoku_game_get_level (game))
         && sudoku_game_get_puzzle (game)->size == sudoku_variant_info (variant)->size;
}

static GArray *
find_dailies (SudokuRecords *self, SudokuDay day)
{
  return g_hash_table_lookup (self->dailies, GUINT_TO_POINTER (day));
}

const SudokuSolvedDaily *
sudoku_records_get_dailies (SudokuRecords *self, SudokuDay day, int *count)
{
  GArray *solved = find_dailies (self, day);

  *count = solved != NULL ? (int)solved->len : 0;
  return solved != NULL ? &g_array_index (solved, SudokuSolvedDaily, 0) : NULL;
}

const SudokuSolvedDaily *
sudoku_records_find_daily (SudokuRecords *self, SudokuDay day, SudokuVariant variant,
                           SudokuLevel level)
{
  int count;
  const SudokuSolvedDaily *solved = sudoku_records_get_dailies (self, day, &count);

  for (int i = 0; i < count; i++)
    if (solved[i].variant == variant && solved[i].level == level)
      return &solved[i];
  return NULL;
}

/* A daily's time is in the line before it. A replay leaves the first time as it is. */
static void
note_daily (SudokuRecords *self, const SudokuEvent *event)
{
  const SudokuEvent *win = &self->last_win;
  SudokuSolvedDaily daily = { event->variant, event->level };

  if (sudoku_records_find_daily (self, event->day, event->variant, event->level) != NULL)
    return;
  if (win->variant == event->variant && win->level == event->level)
    daily.seconds = win->seconds;
  if (find_dailies (self, event->day) == NULL)
    g_hash_table_insert (self->dailies, GUINT_TO_POINTER (event->day),
                         g_array_new (FALSE, FALSE, sizeof daily));
  g_array_append_val (find_dailies (self, event->day), daily);
}

static void
apply_event (SudokuRecords *self, const SudokuEvent *event)
{
  Tally *tally = &self->tallies[event->variant][event->level];

  switch (event->kind)
    {
    case SUDOKU_EVENT_STARTED:
      tally->started++;
      break;
    case SUDOKU_EVENT_SOLVED:
      if (tally->times == NULL)
        tally->times = g_array_new (FALSE, FALSE, sizeof (SudokuSolveTime));
      g_array_append_vals (tally->times, &(SudokuSolveTime){ event->seconds, event->aided }, 1);
      /* The game may have started before a reset. */
      tally->started = MAX (tally->started, tally->times->len);
      self->last_win = *event;
      break;
    case SUDOKU_EVENT_DAILY:
      note_daily (self, event);
      break;
    case SUDOKU_EVENT_SEEN:
      g_hash_table_add (self->seen, g_strdup (event->fingerprint.text));
      break;
    case SUDOKU_EVENT_RESET:
      forget_tallies (self);
      break;
    }
}

static void
add_events (SudokuRecords *self, const SudokuEvent *events, guint n_events)
{
  for (guint i = 0; i < n_events; i++)
    apply_event (self, &events[i]);
  if (n_events > 0)
    sudoku_journal_add (self->folder, events, n_events);
}

static void
add_event (SudokuRecords *self, SudokuEvent event)
{
  add_events (self, &event, 1);
}

static SudokuEvent
seen_event (const SudokuPuzzle *puzzle)
{
  return (SudokuEvent){ SUDOKU_EVENT_SEEN, .fingerprint = sudoku_fingerprint (puzzle) };
}

static char *
best_time_key (SudokuVariant variant, SudokuLevel level)
{
  return g_strconcat (sudoku_variant_id (variant), "/", sudoku_level_id (level), NULL);
}

guint
sudoku_records_get_best_time (SudokuRecords *self, SudokuVariant variant, SudokuLevel level)
{
  g_autoptr (GVariant) times = NULL;
  g_autofree char *key = best_time_key (variant, level);
  guint32 seconds = 0;

  g_return_val_if_fail (SUDOKU_IS_RECORDS (self), 0);

  times = g_settings_get_value (self->settings, SUDOKU_BEST_TIMES);
  g_variant_lookup (times, key, "u", &seconds);
  return seconds;
}

/* Returns whether @seconds is the new best. */
static gboolean
offer_best_time (SudokuRecords *self, SudokuVariant variant, SudokuLevel level, guint seconds)
{
  guint best = sudoku_records_get_best_time (self, variant, level);
  g_autofree char *key = best_time_key (variant, level);
  g_autoptr (GVariant) old = g_settings_get_value (self->settings, SUDOKU_BEST_TIMES);
  g_autoptr (GVariant) new = g_variant_ref_sink (g_variant_new_parsed ("{%s: %u}", key, seconds));

  if (best != 0 && best <= seconds)
    return FALSE;
  g_settings_set_value (self->settings, SUDOKU_BEST_TIMES, sudoku_best_times_merge (old, new));
  return TRUE;
}

static int
compare_seconds (gconstpointer a, gconstpointer b)
{
  return *(const int *)a - *(const int *)b;
}

/* Returns an array of seconds, quickest first. */
static GArray *
sort_unaided_times (const Tally *tally)
{
  GArray *sorted = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; tally->times != NULL && i < tally->times->len; i++)
    if (!g_array_index (tally->times, SudokuSolveTime, i).aided)
      g_array_append_val (sorted, g_array_index (tally->times, SudokuSolveTime, i).seconds);
  g_array_sort (sorted, compare_seconds);
  return sorted;
}

/* The settings may have been damaged, or kept elsewhere for want of a session bus. */
static void
restore_best_times (SudokuRecords *self)
{
  for (int variant = 0; variant < SUDOKU_N_VARIANTS; variant++)
    for (int level = 0; level < SUDOKU_N_LEVELS; level++)
      {
        g_autoptr (GArray) sorted = sort_unaided_times (&self->tallies[variant][level]);

        if (sorted->len > 0)
          offer_best_time (self, variant, level, g_array_index (sorted, guint, 0));
      }
}

SudokuRecords *
sudoku_records_new (SudokuFolder *folder, GSettings *settings)
{
  SudokuRecords *self = g_object_new (SUDOKU_TYPE_RECORDS, NULL);
  g_autoptr (GArray) events = sudoku_journal_read (folder);

  self->folder = g_object_ref (folder);
  self->settings = g_object_ref (settings);
  for (guint i = 0; i < events->len; i++)
    apply_event (self, &g_array_index (events, SudokuEvent, i));
  restore_best_times (self);
  return self;
}

SudokuStatistics
sudoku_records_get_statistics (SudokuRecords *self, SudokuVariant variant, SudokuLevel level)
{
  SudokuStatistics statistics = { 0 };
  g_autoptr (GArray) sorted = NULL;
  const Tally *tally;

  g_return_val_if_fail (SUDOKU_IS_RECORDS (self), statistics);

  if (!is_counted (variant, level))
    return statistics;
  tally = &self->tallies[variant][level];
  statistics.played = tally->started;
  statistics.best = sudoku_records_get_best_time (self, variant, level);
  if (tally->times == NULL)
    return statistics;

  statistics.solved = tally->times->len;
  statistics.n_recent = MIN (statistics.solved, SUDOKU_RECENT_TIMES);
  memcpy (statistics.recent,
          &g_array_index (tally->times, SudokuSolveTime, statistics.solved - statistics.n_recent),
          statistics.n_recent * sizeof (SudokuSolveTime));

  sorted = sort_unaided_times (tally);
  if (sorted->len > 0)
    statistics.median = (g_array_index (sorted, guint, (sorted->len - 1) / 2)
                         + g_array_index (sorted, guint, sorted->len / 2))
                        / 2;
  return statistics;
}

static SudokuEvent
game_event (SudokuEventKind kind, SudokuGame *game)
{
  return (SudokuEvent){
    .kind = kind,
    .variant = sudoku_game_get_variant (game),
    .level = sudoku_game_get_level (game),
    .seconds = sudoku_game_get_seconds (game),
    .aided = sudoku_game_get_aids (game) != SUDOKU_AID_NONE,
    .day = sudoku_game_get_day (game),
  };
}

void
sudoku_records_add_start (SudokuRecords *self, SudokuGame *game)
{
  SudokuEvent event = game_event (SUDOKU_EVENT_STARTED, game);

  if (!sudoku_records_count_game (game))
    return;
  add_event (self, event);
  emit_changed (self);
}

void
sudoku_records_add_win (SudokuRecords *self, SudokuGame *game)
{
  SudokuEvent win = game_event (SUDOKU_EVENT_SOLVED, game);
  gboolean counts = sudoku_records_count_game (game);
  SudokuEvent events[3];
  guint n_events = 0;

  if (!sudoku_records_has_seen (self, sudoku_game_get_puzzle (game)))
    events[n_events++] = seen_event (sudoku_game_get_puzzle (game));
  if (counts)
    events[n_events++] = win;
  if (counts && win.day != SUDOKU_NO_DAY)
    events[n_events++] = game_event (SUDOKU_EVENT_DAILY, game);
  add_events (self, events, n_events);

  g_weak_ref_set (&self->new_best, NULL);
  if (counts && !win.aided && offer_best_time (self, win.variant, win.level, win.seconds))
    g_weak_ref_set (&self->new_best, game);
  emit_changed (self);
}

gboolean
sudoku_records_is_new_best (SudokuRecords *self, SudokuGame *game)
{
  g_autoptr (SudokuGame) best = g_weak_ref_get (&self->new_best);

  return best != NULL && best == game;
}

void
sudoku_records_reset (SudokuRecords *self)
{
  g_return_if_fail (SUDOKU_IS_RECORDS (self));

  add_event (self, (SudokuEvent){ .kind = SUDOKU_EVENT_RESET });
  g_settings_reset (self->settings, SUDOKU_BEST_TIMES);
  emit_changed (self);
}

gboolean
sudoku_records_has_seen (SudokuRecords *self, const SudokuPuzzle *puzzle)
{
  SudokuFingerprint fingerprint = sudoku_fingerprint (puzzle);

  return g_hash_table_contains (self->seen, fingerprint.text);
}

void
sudoku_records_mark_seen (SudokuRecords *self, const SudokuPuzzle *puzzle)
{
  g_return_if_fail (SUDOKU_IS_RECORDS (self) && puzzle != NULL);

  if (!sudoku_records_has_seen (self, puzzle))
    add_event (self, seen_event (puzzle));
}

gboolean
sudoku_records_is_daily_solved (SudokuRecords *self, SudokuDay day, SudokuVariant variant,
                                SudokuLevel level)
{
  return sudoku_records_find_daily (self, day, variant, level) != NULL;
}

int
sudoku_records_count_dailies (SudokuRecords *self, SudokuDay day)
{
  int count;

  sudoku_records_get_dailies (self, day, &count);
  return count;
}

static int
count_days_up_to (SudokuRecords *self, SudokuDay last)
{
  int count = 0;

  while (find_dailies (self, last - count) != NULL)
    count++;
  return count;
}

int
sudoku_records_get_streak (SudokuRecords *self, SudokuDay today)
{
  return count_days_up_to (self, find_dailies (self, today) != NULL ? today : today - 1);
}

int
sudoku_records_get_longest_streak (SudokuRecords *self)
{
  GHashTableIter days;
  gpointer day;
  int longest = 0;

  g_hash_table_iter_init (&days, self->dailies);
  while (g_hash_table_iter_next (&days, &day, NULL))
    if (find_dailies (self, GPOINTER_TO_UINT (day) + 1) == NULL)
      longest = MAX (longest, count_days_up_to (self, GPOINTER_TO_UINT (day)));
  return longest;
}
