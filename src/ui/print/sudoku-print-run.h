/* A job on its way through the system's print dialog to a printer. */
#pragma once

#include "sudoku-print-job.h"

typedef struct _SudokuPrintRun SudokuPrintRun;

typedef enum
{
  SUDOKU_PRINT_DISMISSED,   /* cancelled, or only previewed */
  SUDOKU_PRINT_ACCEPTED,    /* it may still fail afterwards */
  SUDOKU_PRINT_FAILED,      /* with an error */
  SUDOKU_PRINT_UNAVAILABLE, /* this desktop offers no printing */
} SudokuPrintOutcome;

/* It must not free the run. */
typedef void (*SudokuPrintFunc) (SudokuPrintOutcome outcome, const GError *error, gpointer data);

/* For a job whose puzzles are all prepared. The pages adapt to the paper that is chosen there. */
SudokuPrintRun *sudoku_print_run_start (SudokuPrintJob *job, GtkWindow *parent,
                                        SudokuPrintFunc report, gpointer data);
/* Stops the reports, and cancels a job that has not left yet. */
void sudoku_print_run_free (SudokuPrintRun *run);
