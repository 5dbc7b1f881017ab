formats_sources += files(
  'sudoku-fail.c',
  'sudoku-flaws.c',
  'sudoku-json-parse.c',
  'sudoku-json.c',
  'sudoku-label.c',
  'sudoku-rule-forms.c',
  'sudoku-short-search.c',
  'sudoku-symbols.c',
)
