#define DIGITS_A_VECTOR 1
#define WALK_NAME sudoku_bands_walk_narrow
#include "sudoku-bands-walk.h"
