formats_sources += files(
  'sudoku-field.c',
  'sudoku-flat-list.c',
  'sudoku-grid-signs.c',
  'sudoku-grid-write.c',
  'sudoku-line.c',
  'sudoku-lines.c',
  'sudoku-row.c',
  'sudoku-sheet.c',
  'sudoku-simplify.c',
  'sudoku-spaced.c',
  'sudoku-text-grid.c',
)
