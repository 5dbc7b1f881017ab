support_lib = static_library(
  'sudoku-test-support',
  'sudoku-test-clues.c',
  'sudoku-test-files.c',
  'sudoku-test-naive.c',
  'sudoku-test-pdf.c',
  'sudoku-test-puzzles.c',
  'sudoku-test-steps.c',
  dependencies: formats_dep,
)

support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: '.',
  dependencies: formats_dep,
)
