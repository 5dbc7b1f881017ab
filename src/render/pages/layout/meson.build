render_sources += files(
  'sudoku-page-captions.c',
  'sudoku-page-chapter.c',
  'sudoku-page-cover.c',
  'sudoku-page-frame.c',
  'sudoku-page-grids.c',
  'sudoku-page-key.c',
  'sudoku-page-steps.c',
  'sudoku-press.c',
)
