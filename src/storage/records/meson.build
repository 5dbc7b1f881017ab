storage_sources += files(
  'sudoku-journal.c',
  'sudoku-records.c',
)
