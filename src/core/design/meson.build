core_sources += files(
  'sudoku-design.c',
  'sudoku-inspect.c',
  'sudoku-spare.c',
  'sudoku-take.c',
  'sudoku-tune.c',
  'sudoku-workshop.c',
)
