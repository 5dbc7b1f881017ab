teach_lib = static_library(
  'sudoku-teach',
  'sudoku-names.c',
  'sudoku-phrases.c',
  'sudoku-request-text.c',
  'sudoku-rules-text.c',
  dependencies: core_dep,
)

teach_dep = declare_dependency(link_with: teach_lib, include_directories: '.', dependencies: core_dep)
