#include "sudoku-saves-watch.h"

#define LAZY_DELAY_MS 2000

struct _SudokuSavesWatch
{
  GObject parent_instance;

  SudokuStore *store;
  GPtrArray *summaries;
  GCancellable *loading; /* or NULL */
  gboolean stale;        /* the list being loaded is out of date already */
  gboolean lazy;
  guint delay_source;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SudokuSavesWatch, sudoku_saves_watch, G_TYPE_OBJECT)

static void reload (SudokuSavesWatch *self);

static void
on_listed (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GPtrArray) summaries = sudoku_store_list_finish (SUDOKU_STORE (store), result, NULL);
  SudokuSavesWatch *self = data;

  if (summaries == NULL)
    return;
  g_clear_object (&self->loading);
  if (self->stale)
    {
      reload (self);
      return;
    }
  g_ptr_array_unref (self->summaries);
  self->summaries = g_steal_pointer (&summaries);
  g_signal_emit (self, changed_signal, 0);
}

static void
reload (SudokuSavesWatch *self)
{
  g_clear_handle_id (&self->delay_source, g_source_remove);
  self->stale = self->loading != NULL;
  if (self->stale)
    return;
  self->loading = g_cancellable_new ();
  sudoku_store_list_async (self->store, self->loading, on_listed, self);
}

static void
on_delay_over (gpointer data)
{
  SudokuSavesWatch *self = data;

  self->delay_source = 0;
  reload (self);
}

static void
on_saves_changed (SudokuSavesWatch *self)
{
  if (!self->lazy)
    reload (self);
  else if (self->delay_source == 0)
    self->delay_source = g_timeout_add_once (LAZY_DELAY_MS, on_delay_over, self);
}

static void
sudoku_saves_watch_finalize (GObject *object)
{
  SudokuSavesWatch *self = SUDOKU_SAVES_WATCH (object);

  g_clear_handle_id (&self->delay_source, g_source_remove);
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_ptr_array_unref (self->summaries);
  g_object_unref (self->store);
  G_OBJECT_CLASS (sudoku_saves_watch_parent_class)->finalize (object);
}

static void
sudoku_saves_watch_class_init (SudokuSavesWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sudoku_saves_watch_finalize;
  changed_signal = g_signal_new ("changed", SUDOKU_TYPE_SAVES_WATCH, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
sudoku_saves_watch_init (SudokuSavesWatch *self)
{
  self->summaries = g_ptr_array_new ();
}

SudokuSavesWatch *
sudoku_saves_watch_new (SudokuStore *store)
{
  SudokuSavesWatch *self = g_object_new (SUDOKU_TYPE_SAVES_WATCH, NULL);

  self->store = g_object_ref (store);
  g_signal_connect_object (store, "saves-changed", G_CALLBACK (on_saves_changed), self,
                           G_CONNECT_SWAPPED);
  reload (self);
  return self;
}

GPtrArray *
sudoku_saves_watch_get_summaries (SudokuSavesWatch *self)
{
  return self->summaries;
}

void
sudoku_saves_watch_refresh (SudokuSavesWatch *self)
{
  if (self->loading == NULL || self->delay_source != 0)
    reload (self);
}

void
sudoku_saves_watch_set_lazy (SudokuSavesWatch *self, gboolean lazy)
{
  self->lazy = lazy;
}
