formats_sources += files(
  'sudoku-code.c',
  'sudoku-record-read.c',
  'sudoku-record-write.c',
)
