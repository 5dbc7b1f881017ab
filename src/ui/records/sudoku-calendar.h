/* A month of days, with a tick on those whose daily is solved, a dot on those where one is
 * started, and the time of either. Days after today can't be chosen. It emits "changed" when
 * another day is chosen. */
#pragma once

#include <gtk/gtk.h>

#include "sudoku-records.h"
#include "sudoku-summary.h"

#define SUDOKU_TYPE_CALENDAR (sudoku_calendar_get_type ())
G_DECLARE_FINAL_TYPE (SudokuCalendar, sudoku_calendar, SUDOKU, CALENDAR, GtkBox)

/* @saves is an array of SudokuSummary. A choice of today moves on with it. */
void sudoku_calendar_update (SudokuCalendar *self, SudokuRecords *records, GPtrArray *saves,
                             SudokuDay today);
SudokuDay sudoku_calendar_get_day (SudokuCalendar *self);
void sudoku_calendar_choose (SudokuCalendar *self, SudokuDay day);
