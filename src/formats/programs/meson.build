formats_sources += files(
  'sudoku-fpuzzles-read.c',
  'sudoku-fpuzzles-write.c',
  'sudoku-gnome.c',
  'sudoku-killer-strings.c',
  'sudoku-ksudoku.c',
  'sudoku-lz-string.c',
  'sudoku-opensudoku.c',
  'sudoku-solo.c',
  'sudoku-sudokuwiki.c',
)
