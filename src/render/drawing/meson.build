render_sources += files(
  'sudoku-cell-layout.c',
  'sudoku-geometry.c',
  'sudoku-glyphs.c',
  'sudoku-outline.c',
  'sudoku-palette.c',
  'sudoku-symbol-set.c',
  'sudoku-tints.c',
)
