ui_sources += files(
  'sudoku-figure-layout.c',
  'sudoku-lesson-view.c',
  'sudoku-mix-view.c',
  'sudoku-practice-box.c',
  'sudoku-technique-tags.c',
)
