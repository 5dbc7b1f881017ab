#include "sudoku-day.h"

#include <string.h>

/* Timeouts count monotonic time, which misses a suspend and a change of the date or time zone. */
#define LONGEST_WAIT_MS 30000

SudokuDay
sudoku_day_from_date (int year, int month, int day_of_month)
{
  GDate date;

  if (year < 1 || year > 9999 || day_of_month < 1 || day_of_month > 31
      || !g_date_valid_dmy ((GDateDay)day_of_month, month, (GDateYear)year))
    return SUDOKU_NO_DAY;
  g_date_clear (&date, 1);
  g_date_set_dmy (&date, (GDateDay)day_of_month, month, (GDateYear)year);
  return g_date_get_julian (&date);
}

void
sudoku_day_to_date (SudokuDay day, int *year, int *month, int *day_of_month)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_julian (&date, day);
  *year = g_date_get_year (&date);
  *month = g_date_get_month (&date);
  *day_of_month = g_date_get_day (&date);
}

GDateTime *
sudoku_day_to_date_time (SudokuDay day)
{
  int year;
  int month;
  int day_of_month;

  sudoku_day_to_date (day, &year, &month, &day_of_month);
  return g_date_time_new_utc (year, month, day_of_month, 12, 0, 0);
}

SudokuDay
sudoku_day_parse (const char *text)
{
  static const char pattern[] = "0000-00-00";
  int numbers[3] = { 0 };
  int part = 0;

  if (strlen (text) != strlen (pattern))
    return SUDOKU_NO_DAY;
  for (int i = 0; pattern[i] != '\0'; i++)
    if (pattern[i] == '-' && text[i] == '-')
      part++;
    else if (pattern[i] == '0' && g_ascii_isdigit (text[i]))
      numbers[part] = numbers[part] * 10 + g_ascii_digit_value (text[i]);
    else
      return SUDOKU_NO_DAY;
  return sudoku_day_from_date (numbers[0], numbers[1], numbers[2]);
}

char *
sudoku_day_to_string (SudokuDay day)
{
  int year;
  int month;
  int day_of_month;

  sudoku_day_to_date (day, &year, &month, &day_of_month);
  return g_strdup_printf ("%04d-%02d-%02d", year, month, day_of_month);
}

SudokuDay
sudoku_day_of (GDateTime *time)
{
  return sudoku_day_from_date (g_date_time_get_year (time), g_date_time_get_month (time),
                               g_date_time_get_day_of_month (time));
}

SudokuDay
sudoku_day_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return sudoku_day_of (now);
}

struct _SudokuToday
{
  GObject parent_instance;

  SudokuNowFunc now;
  SudokuDay announced;
  guint timeout;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SudokuToday, sudoku_today, G_TYPE_OBJECT)

static void
sudoku_today_finalize (GObject *object)
{
  g_clear_handle_id (&SUDOKU_TODAY (object)->timeout, g_source_remove);
  G_OBJECT_CLASS (sudoku_today_parent_class)->finalize (object);
}

static void
sudoku_today_class_init (SudokuTodayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sudoku_today_finalize;
  changed_signal = g_signal_new ("changed", SUDOKU_TYPE_TODAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
sudoku_today_init (SudokuToday *self)
{
}

static gboolean
check_date (gpointer data)
{
  SudokuToday *self = data;
  g_autoptr (GDateTime) now = self->now ();
  int minutes = g_date_time_get_hour (now) * 60 + g_date_time_get_minute (now);
  double to_midnight = (24 * 60 - minutes) * 60 - g_date_time_get_seconds (now);

  self->timeout
      = g_timeout_add (MIN ((guint)(to_midnight * 1000) + 1, LONGEST_WAIT_MS), check_date, self);
  if (sudoku_day_of (now) != self->announced)
    {
      self->announced = sudoku_day_of (now);
      g_signal_emit (self, changed_signal, 0);
    }
  return G_SOURCE_REMOVE;
}

SudokuToday *
sudoku_today_new (SudokuNowFunc now)
{
  SudokuToday *self = g_object_new (SUDOKU_TYPE_TODAY, NULL);

  self->now = now;
  check_date (self);
  return self;
}

SudokuDay
sudoku_today_get_day (SudokuToday *self)
{
  g_autoptr (GDateTime) now = self->now ();

  return sudoku_day_of (now);
}
