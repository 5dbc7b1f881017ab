/* Works through a stream of tasks on several threads, and writes the results in their order. */
#pragma once

#include "sudoku-cli.h"
#include "sudoku-reader.h"

typedef struct
{
  /* From the source, where the task is a puzzle that was read. */
  SudokuEntry *entry;
  const char *file;

  /* From the pipeline. */
  guint64 index;
  gboolean json;
  const SudokuWatch *watch;
  GString *output;
  GString *messages;

  /* From the work. */
  gboolean failed;
  gboolean ends_run; /* no later task is written */
} SudokuCliTask;

/* Returns FALSE at the end, and also if it would have to wait for input and must not. Only one
 * thread calls it at a time. */
typedef gboolean (*SudokuCliSource) (gpointer data, gboolean may_wait, SudokuCliTask *task);
/* Appends the task's result to its output, or calls sudoku_cli_task_fail(). */
typedef void (*SudokuCliWork) (SudokuCliTask *task, gconstpointer data);

typedef struct
{
  SudokuCliSource source;
  gpointer source_data;
  SudokuCliWork work;
  gconstpointer work_data;
  int n_threads;
  gboolean json;
  guint64 count; /* of the tasks, for the progress line; 0 if not known */
} SudokuCliJob;

SudokuExit sudoku_cli_run (const SudokuCliJob *job);

/* Gives a message with the task's file and line. */
void sudoku_cli_task_warn (SudokuCliTask *task, const char *text);
/* Also sets the exit status and, with --json, writes an object with "error". */
void sudoku_cli_task_fail (SudokuCliTask *task, const char *cause);
/* Returns whether a search was done, and fails the task if it went over budget. */
gboolean sudoku_cli_task_check (SudokuCliTask *task, SudokuOutcome outcome);
