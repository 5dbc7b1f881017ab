core_sources += files(
  'sudoku-bands.c',
  'sudoku-exact.c',
  'sudoku-solver.c',
)
