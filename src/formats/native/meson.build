formats_sources += files(
  'sudoku-code-fields.c',
  'sudoku-code-rules.c',
  'sudoku-code.c',
  'sudoku-record-list.c',
  'sudoku-record-members.c',
  'sudoku-record-read.c',
  'sudoku-record-write.c',
)
