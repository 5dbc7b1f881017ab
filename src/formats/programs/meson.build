formats_sources += files(
  'sudoku-digit-runs.c',
  'sudoku-gnome.c',
  'sudoku-killer-strings.c',
  'sudoku-ksudoku.c',
  'sudoku-opensudoku.c',
  'sudoku-solo-save.c',
  'sudoku-solo.c',
  'sudoku-sudokuwiki.c',
)
