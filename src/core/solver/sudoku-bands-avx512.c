#define DIGITS_A_VECTOR 4
#define WALK_NAME sudoku_bands_walk_avx512
#include "sudoku-bands-walk.h"
