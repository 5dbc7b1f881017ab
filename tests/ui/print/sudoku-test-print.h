/* What the tests of the print dialog share. */
#pragma once

#include "sudoku-print-dialog.h"
#include "sudoku-test-pdf.h"
#include "sudoku-test-ui.h"

/* A new file in the test's home folder, whose name would be markup. */
GFile *sudoku_test_print_target (void);
GtkWidget *sudoku_test_print_open (const SudokuScene *current);
/* Returns once nothing holds on to @dialog any more. */
void sudoku_test_print_close (GtkWidget *dialog);
gboolean sudoku_test_print_is_busy (GtkWidget *dialog);

/* Opens the rows that hide details first. */
gpointer sudoku_test_print_find (GtkWidget *dialog, const char *id);
void sudoku_test_print_choose (GtkWidget *dialog, const char *row, guint index);
void sudoku_test_print_type (GtkWidget *dialog, const char *entry, const char *text);
void sudoku_test_print_set_count (GtkWidget *dialog, int count);
/* Toggles the chip @label among those with the id @chips. */
void sudoku_test_print_toggle (GtkWidget *dialog, const char *chips, const char *label);
