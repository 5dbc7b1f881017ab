core_sources += files(
  'sudoku-grid.c',
  'sudoku-layout.c',
  'sudoku-search.c',
  'sudoku-survey.c',
)
