core_sources += files(
  'sudoku-cages.c',
  'sudoku-diagonals.c',
  'sudoku-parity.c',
  'sudoku-regions.c',
  'sudoku-rule.c',
  'sudoku-windows.c',
)
