core_sources += files(
  'sudoku-attempt.c',
  'sudoku-caging.c',
  'sudoku-dig.c',
  'sudoku-generator.c',
  'sudoku-givens.c',
  'sudoku-jigsaw.c',
  'sudoku-judge.c',
  'sudoku-killer.c',
  'sudoku-mix.c',
  'sudoku-request.c',
  'sudoku-series.c',
)
