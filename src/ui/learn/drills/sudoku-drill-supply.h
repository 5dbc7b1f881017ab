/* Keeps a few drills made ahead, in a worker, so that the next one is there when it is wanted. */
#pragma once

#include <gio/gio.h>

#include "sudoku-drill.h"

typedef struct _SudokuDrillSupply SudokuDrillSupply;

typedef SudokuDrillOrder (*SudokuDrillOrderFunc) (gpointer data);
/* Gets the drill to keep, or else NULL and a message for the player. */
typedef void (*SudokuDrillFunc) (gpointer data, SudokuDrill *drill, const char *failure);

SudokuDrillSupply *sudoku_drill_supply_new (SudokuDrillOrderFunc order, SudokuDrillFunc deliver,
                                            gpointer data);
void sudoku_drill_supply_free (SudokuDrillSupply *self);

/* Delivers one drill, at once if one is ready. Asking again while it waits adds nothing. */
void sudoku_drill_supply_ask (SudokuDrillSupply *self);
/* Ends the search, and drops what is ready. */
void sudoku_drill_supply_stop (SudokuDrillSupply *self);
