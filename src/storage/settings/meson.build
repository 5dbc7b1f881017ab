storage_sources += files(
  'sudoku-best-times.c',
  'sudoku-key-file.c',
  'sudoku-settings.c',
)
