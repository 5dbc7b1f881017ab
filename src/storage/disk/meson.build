storage_sources += files(
  'sudoku-files.c',
  'sudoku-folder.c',
  'sudoku-install.c',
  'sudoku-writer.c',
)
