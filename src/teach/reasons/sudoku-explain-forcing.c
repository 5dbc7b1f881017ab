/* Forcing chains: what follows from a supposed digit, up to a dead end. */
#include "sudoku-reason.h"
