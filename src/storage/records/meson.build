storage_sources += files(
  'sudoku-fingerprint.c',
  'sudoku-journal.c',
  'sudoku-records.c',
)
