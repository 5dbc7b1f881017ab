game_sources += files(
  'sudoku-board.c',
  'sudoku-clue-sums.c',
  'sudoku-history.c',
  'sudoku-killer-sums.c',
  'sudoku-marks.c',
  'sudoku-notes.c',
)
