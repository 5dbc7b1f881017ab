render_sources += files(
  'sudoku-paint-cages.c',
  'sudoku-paint-diagonals.c',
  'sudoku-paint-parity.c',
  'sudoku-paint-regions.c',
  'sudoku-paint-windows.c',
  'sudoku-rule-art.c',
  'sudoku-tints.c',
)
