formats_sources += files(
  'sudoku-grid-write.c',
  'sudoku-line.c',
  'sudoku-lines.c',
  'sudoku-row.c',
  'sudoku-sheet.c',
  'sudoku-simplify.c',
  'sudoku-text-grid.c',
)
