#include "sudoku-clock.h"

/* Monotonic time runs on through a suspend on some systems. A running clock is read every second,
 * so a longer silence than this means that the program was not running at all. */
#define LONGEST_SILENCE (10 * G_TIME_SPAN_SECOND)

static void schedule_tick (SudokuClock *clock);

static gboolean
on_timeout (gpointer data)
{
  SudokuClock *clock = data;

  sudoku_clock_read (clock);
  schedule_tick (clock);
  clock->tick (clock->data);
  return G_SOURCE_REMOVE;
}

static void
schedule_tick (SudokuClock *clock)
{
  gint64 wait = G_TIME_SPAN_SECOND - clock->elapsed % G_TIME_SPAN_SECOND;

  clock->timeout = g_timeout_add ((guint)(wait / G_TIME_SPAN_MILLISECOND) + 1, on_timeout, clock);
}

void
sudoku_clock_set_running (SudokuClock *clock, gboolean running)
{
  if (!running)
    {
      sudoku_clock_read (clock);
      g_clear_handle_id (&clock->timeout, g_source_remove);
    }
  else if (!sudoku_clock_is_running (clock))
    {
      clock->last_reading = clock->now ();
      schedule_tick (clock);
    }
}

gint64
sudoku_clock_read (SudokuClock *clock)
{
  if (sudoku_clock_is_running (clock))
    {
      gint64 now = clock->now ();

      if (now - clock->last_reading <= LONGEST_SILENCE)
        clock->elapsed += now - clock->last_reading;
      clock->last_reading = now;
    }
  return clock->elapsed;
}

void
sudoku_clock_set_time_func (SudokuClock *clock, SudokuTimeFunc now)
{
  sudoku_clock_read (clock);
  clock->now = now;
  clock->last_reading = now ();
}
