teach_sources += files(
  'sudoku-rule-words.c',
  'sudoku-words-cages.c',
  'sudoku-words-diagonals.c',
  'sudoku-words-parity.c',
  'sudoku-words-regions.c',
  'sudoku-words-windows.c',
)
