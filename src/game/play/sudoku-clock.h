/* A stopwatch that ticks on the main loop at each whole second. */
#pragma once

#include <glib.h>

/* Monotonic microseconds. */
typedef gint64 (*SudokuTimeFunc) (void);

typedef struct
{
  SudokuTimeFunc now;
  void (*tick) (gpointer data);
  gpointer data;
  gint64 elapsed;      /* microseconds, up to the last reading */
  gint64 last_reading; /* while it runs */
  guint timeout;       /* 0 while it stands */
} SudokuClock;

/* A clock must be stopped before it is freed. */
void sudoku_clock_set_running (SudokuClock *clock, gboolean running);
gint64 sudoku_clock_read (SudokuClock *clock);
void sudoku_clock_set_time_func (SudokuClock *clock, SudokuTimeFunc now);

static inline gboolean
sudoku_clock_is_running (const SudokuClock *clock)
{
  return clock->timeout != 0;
}
