teach_sources += files(
  'sudoku-argue-bounds.c',
  'sudoku-argue-order.c',
  'sudoku-argue-pairs.c',
  'sudoku-argue-sandwich.c',
  'sudoku-argue-sets.c',
  'sudoku-argue-sums.c',
  'sudoku-argue-ways.c',
  'sudoku-case.c',
)
