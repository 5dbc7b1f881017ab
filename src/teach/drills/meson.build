teach_sources += files(
  'sudoku-drill.c',
  'sudoku-drill-misses.c',
  'sudoku-drill-reply.c',
  'sudoku-drill-round.c',
  'sudoku-near-pattern.c',
)
