/* How a caller follows and stops a long search. Every function that takes a watch accepts NULL. */
#pragma once

#include <glib.h>

typedef enum
{
  SUDOKU_OUTCOME_DONE,
  SUDOKU_OUTCOME_CANCELLED,
  SUDOKU_OUTCOME_OVER_BUDGET, /* budgets count work, never time */
} SudokuOutcome;

/* Both functions may be NULL, and may be called from several threads at once. */
typedef struct
{
  gboolean (*is_cancelled) (gpointer data);
  void (*progress) (int thousandths_of_budget, gpointer data);
  gpointer data;
} SudokuWatch;

static inline gboolean
sudoku_watch_is_cancelled (const SudokuWatch *watch)
{
  return watch != NULL && watch->is_cancelled != NULL && watch->is_cancelled (watch->data);
}
