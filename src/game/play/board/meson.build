game_sources += files(
  'sudoku-board.c',
  'sudoku-history.c',
  'sudoku-killer-sums.c',
  'sudoku-marks.c',
  'sudoku-notes.c',
)
