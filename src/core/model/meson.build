core_sources += files(
  'sudoku-clash.c',
  'sudoku-clue.c',
  'sudoku-filling.c',
  'sudoku-puzzle.c',
  'sudoku-solutions.c',
  'sudoku-step.c',
  'sudoku-sums.c',
  'sudoku-symmetry.c',
  'sudoku-units.c',
  'sudoku-variant.c',
)
