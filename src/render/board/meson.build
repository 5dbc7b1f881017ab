render_sources += files(
  'sudoku-close-up.c',
  'sudoku-clue-painting.c',
  'sudoku-paint-badges.c',
  'sudoku-paint-digits.c',
  'sudoku-paint-grid.c',
  'sudoku-paint-highlights.c',
  'sudoku-paint-links.c',
  'sudoku-paint-notes.c',
  'sudoku-painter.c',
  'sudoku-painting.c',
  'sudoku-picture.c',
  'sudoku-scene.c',
)
