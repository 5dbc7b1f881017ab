teach_sources += files(
  'sudoku-contradiction-text.c',
  'sudoku-explanation.c',
  'sudoku-names.c',
  'sudoku-notation.c',
  'sudoku-phrases.c',
  'sudoku-request-text.c',
  'sudoku-rules-text.c',
  'sudoku-variant-names.c',
  'sudoku-verdict.c',
)
