#include "sudoku-lanes.h"

#define LANE(byte, lane) (G_MAXUINT16 * ((byte) >> (lane)&1))
#define ONE(byte)                                                                                  \
  {                                                                                                \
    LANE (byte, 0), LANE (byte, 1), LANE (byte, 2), LANE (byte, 3), LANE (byte, 4),                \
        LANE (byte, 5), LANE (byte, 6), LANE (byte, 7)                                             \
  }
#define FOUR(from) ONE (from), ONE ((from) + 1), ONE ((from) + 2), ONE ((from) + 3)
#define SIXTEEN(from) FOUR (from), FOUR ((from) + 4), FOUR ((from) + 8), FOUR ((from) + 12)
#define QUARTER(from)                                                                              \
  SIXTEEN (from), SIXTEEN ((from) + 16), SIXTEEN ((from) + 32), SIXTEEN ((from) + 48)

const SudokuLanes sudoku_lanes_of_byte[256]
    = { QUARTER (0), QUARTER (64), QUARTER (128), QUARTER (192) };
