game_sources += files(
  'sudoku-log.c',
  'sudoku-review.c',
)
