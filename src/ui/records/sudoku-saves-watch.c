#include "sudoku-saves-watch.h"

struct _SudokuSavesWatch
{
  GObject parent_instance;

  SudokuStore *store;
  GPtrArray *summaries;
  GCancellable *loading; /* or NULL */
  gboolean stale;        /* the list being loaded is out of date already */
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
  self->stale = self->loading != NULL;
  if (self->stale)
    return;
  self->loading = g_cancellable_new ();
  sudoku_store_list_async (self->store, self->loading, on_listed, self);
}

static void
sudoku_saves_watch_finalize (GObject *object)
{
  SudokuSavesWatch *self = SUDOKU_SAVES_WATCH (object);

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
  g_signal_connect_object (store, "saves-changed", G_CALLBACK (reload), self, G_CONNECT_SWAPPED);
  reload (self);
  return self;
}

GPtrArray *
sudoku_saves_watch_get_summaries (SudokuSavesWatch *self)
{
  return self->summaries;
}
