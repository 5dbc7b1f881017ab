render_sources += files(
  'sudoku-paint-cages.c',
  'sudoku-paint-rules.c',
  'sudoku-tints.c',
)
