render_rooms += 'pages/layout'
render_sources += files(
  'sudoku-booklet.c',
  'sudoku-chapters.c',
  'sudoku-example.c',
  'sudoku-page-plan.c',
  'sudoku-page-room.c',
  'sudoku-pages.c',
  'sudoku-paper.c',
  'sudoku-pdf.c',
)
subdir('layout')
