teach_sources += files(
  'sudoku-blockers.c',
  'sudoku-hint.c',
  'sudoku-step-text.c',
)
