ui_sources += files(
  'sudoku-drill-page.c',
  'sudoku-drill-supply.c',
  'sudoku-progress-view.c',
  'sudoku-streak-dots.c',
)
