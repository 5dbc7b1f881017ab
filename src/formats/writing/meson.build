formats_sources += files(
  'sudoku-export.c',
  'sudoku-write-file.c',
)
