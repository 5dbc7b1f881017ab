teach_sources += files(
  'sudoku-blockers.c',
  'sudoku-hint.c',
  'sudoku-ideas.c',
  'sudoku-step-text.c',
)
