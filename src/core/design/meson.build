core_sources += files(
  'sudoku-design.c',
)
