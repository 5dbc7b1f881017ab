teach_sources += files(
  'sudoku-names.c',
  'sudoku-phrases.c',
  'sudoku-request-text.c',
  'sudoku-rules-text.c',
  'sudoku-verdict.c',
)
