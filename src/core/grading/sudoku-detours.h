/* Dropping the steps that a placement does not rest on. Private to the engine. */
#pragma once

#include "sudoku-position.h"

/* @steps lead from @position to a placement. Returns those that it needs, each as found in the
 * position that the ones before it leave; or NULL when cancelled. */
GPtrArray *sudoku_prune_detours (const SudokuPosition *position, GPtrArray *steps,
                                 const SudokuWatch *watch);
