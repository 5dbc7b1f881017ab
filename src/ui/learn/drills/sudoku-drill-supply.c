#include "sudoku-drill-supply.h"

#include "sudoku-tasks.h"

/* Enough to smooth over a slow search, and few enough for a miss to tell on a mixed drill soon. */
#define AHEAD 2

struct _SudokuDrillSupply
{
  SudokuDrillOrderFunc order;
  SudokuDrillFunc deliver;
  gpointer data;

  GQueue ready;
  GCancellable *search;
  gboolean wanted;
};

static void stock_up (SudokuDrillSupply *self);

SudokuDrillSupply *
sudoku_drill_supply_new (SudokuDrillOrderFunc order, SudokuDrillFunc deliver, gpointer data)
{
  return g_memdup2 (&(SudokuDrillSupply){ order, deliver, data }, sizeof (SudokuDrillSupply));
}

void
sudoku_drill_supply_stop (SudokuDrillSupply *self)
{
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
  g_queue_clear_full (&self->ready, (GDestroyNotify)sudoku_drill_free);
  self->wanted = FALSE;
}

void
sudoku_drill_supply_free (SudokuDrillSupply *self)
{
  sudoku_drill_supply_stop (self);
  g_free (self);
}

static void
make_in_thread (GTask *task, gpointer source, gpointer order, GCancellable *cancellable)
{
  SudokuWatch watch = sudoku_watch_for_cancellable (cancellable);
  SudokuDrill *drill = NULL;

  sudoku_drill_make (order, (int)g_get_num_processors (), &watch, &drill);
  g_task_return_pointer (task, drill, drill != NULL ? (GDestroyNotify)sudoku_drill_free : NULL);
}

static void
on_made (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  SudokuDrill *drill = g_task_propagate_pointer (G_TASK (result), &error);
  SudokuDrillSupply *self = data;

  if (error != NULL)
    return;

  g_clear_object (&self->search);
  if (drill != NULL)
    {
      g_queue_push_tail (&self->ready, drill);
      stock_up (self);
    }
  else if (self->wanted)
    {
      g_autofree char *failure
          = sudoku_drill_not_found_text (g_task_get_task_data (G_TASK (result)));

      self->wanted = FALSE;
      self->deliver (self->data, NULL, failure);
    }
}

static void
stock_up (SudokuDrillSupply *self)
{
  SudokuDrill *due = self->wanted ? g_queue_pop_head (&self->ready) : NULL;

  if (self->search == NULL && self->ready.length < AHEAD)
    {
      SudokuDrillOrder order = self->order (self->data);
      g_autoptr (GTask) task = NULL;

      self->search = g_cancellable_new ();
      task = g_task_new (NULL, self->search, on_made, self);
      g_task_set_task_data (task, g_memdup2 (&order, sizeof order), g_free);
      sudoku_run_task (task, make_in_thread);
    }
  if (due == NULL)
    return;
  self->wanted = FALSE;
  self->deliver (self->data, due, NULL);
}

void
sudoku_drill_supply_ask (SudokuDrillSupply *self)
{
  self->wanted = TRUE;
  stock_up (self);
}
