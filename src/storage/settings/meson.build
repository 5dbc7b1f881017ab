storage_sources += files(
  'sudoku-best-times.c',
  'sudoku-key-file.c',
  'sudoku-recipe.c',
  'sudoku-settings.c',
)
