storage_sources += files(
  'sudoku-save-read.c',
  'sudoku-save-write.c',
  'sudoku-saves.c',
  'sudoku-summary.c',
)
