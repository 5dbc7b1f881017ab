/* How each kind of control is used at random. */
#pragma once

#include "sudoku-game.h"
#include "sudoku-generator.h"
#include "sudoku-test-choices.h"

/* NULL if @widget is no control. */
SudokuTestAct sudoku_test_act_for (GtkWidget *widget);

void sudoku_test_act_action (const SudokuTestChoice *choice, GRand *rand);
void sudoku_test_act_on_board (const SudokuTestChoice *choice, GRand *rand);
/* Taps or drags. */
void sudoku_test_act_with_pointer (const SudokuTestChoice *choice, GRand *rand);

/* Enters the solution, from the cell @first on. */
void sudoku_test_solve_from (SudokuGame *game, int first);

/* Text to paste or open: one puzzle or several, in any format, sound or damaged. */
char *sudoku_test_random_puzzle_text (GRand *rand);

/* A request that passes the check: mostly a variant, or else a mix or another size. */
SudokuRequest sudoku_test_random_request (GRand *rand);
