core_sources += files(
  'sudoku-clue-check.c',
  'sudoku-fill.c',
  'sudoku-parts.c',
)
