render_sources += files(
  'sudoku-booklet.c',
  'sudoku-page-captions.c',
  'sudoku-page-frame.c',
  'sudoku-page-grids.c',
  'sudoku-page-steps.c',
  'sudoku-pages.c',
  'sudoku-paper.c',
  'sudoku-pdf.c',
  'sudoku-press.c',
)
