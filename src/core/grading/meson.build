core_sources += files(
  'sudoku-detours.c',
  'sudoku-grader.c',
  'sudoku-ladder.c',
  'sudoku-position.c',
  'sudoku-score.c',
  'sudoku-trace.c',
)
