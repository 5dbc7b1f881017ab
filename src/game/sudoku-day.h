/* Calendar days, for the daily puzzles. */
#pragma once

#include <glib-object.h>

/* A GDate's Julian day, so the next day is one more. */
typedef guint32 SudokuDay;

#define SUDOKU_NO_DAY 0

/* Returns SUDOKU_NO_DAY for a date that does not exist. */
SudokuDay sudoku_day_from_date (int year, int month, int day_of_month);
void sudoku_day_to_date (SudokuDay day, int *year, int *month, int *day_of_month);
SudokuDay sudoku_day_of (GDateTime *time);
/* Noon of @day in UTC, for g_date_time_format(). */
GDateTime *sudoku_day_to_date_time (SudokuDay day);
/* As YYYY-MM-DD. Other text gives SUDOKU_NO_DAY. */
SudokuDay sudoku_day_parse (const char *text);
char *sudoku_day_to_string (SudokuDay day);
/* By the local date. */
SudokuDay sudoku_day_today (void);

/* Follows the local date, and emits "changed" when it turns over. */
#define SUDOKU_TYPE_TODAY (sudoku_today_get_type ())
G_DECLARE_FINAL_TYPE (SudokuToday, sudoku_today, SUDOKU, TODAY, GObject)

typedef GDateTime *(*SudokuNowFunc) (void);

/* @now is g_date_time_new_now_local, outside tests. */
SudokuToday *sudoku_today_new (SudokuNowFunc now);
SudokuDay sudoku_today_get_day (SudokuToday *self);
