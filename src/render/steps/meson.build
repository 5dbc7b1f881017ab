render_sources += files(
  'sudoku-overlay-sums.c',
  'sudoku-overlay-turns.c',
  'sudoku-overlay.c',
  'sudoku-paint-margins.c',
  'sudoku-paint-step.c',
)
