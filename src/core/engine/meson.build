core_sources += files(
  'sudoku-dead-end.c',
  'sudoku-grid.c',
  'sudoku-lanes.c',
  'sudoku-layout.c',
  'sudoku-search.c',
  'sudoku-survey.c',
)
