#define DIGITS_A_VECTOR 2
#define WALK_NAME sudoku_bands_walk_avx2
#include "sudoku-bands-walk.h"
