teach_sources += files(
  'sudoku-exercise.c',
  'sudoku-lessons.c',
)
