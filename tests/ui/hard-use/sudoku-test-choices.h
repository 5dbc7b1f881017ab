/* Everything that a player could do in a window at this moment. It is found by walking the widgets,
 * their shortcuts, menus and actions, so a new control needs no line here. */
#pragma once

#include <adwaita.h>

typedef struct _SudokuTestChoice SudokuTestChoice;
typedef void (*SudokuTestAct) (const SudokuTestChoice *choice, GRand *rand);

struct _SudokuTestChoice
{
  SudokuTestAct act;
  GtkWidget *widget;
  char *name;   /* the same for the same control in every run */
  char *action; /* detailed, or NULL */
};

/* Dialogs are modal, so only the last one opened can be used. */
GtkWindow *sudoku_test_find_top_window (void);

/* Returns an array of SudokuTestChoice, which hold their widgets. */
GPtrArray *sudoku_test_choices_find (GtkWindow *window);
void sudoku_test_choices_add (GPtrArray *choices, GtkWidget *widget, const char *name,
                              SudokuTestAct act);

#define SUDOKU_TEST_PICK(rand, array) ((array)[g_rand_int_range ((rand), 0, G_N_ELEMENTS (array))])
