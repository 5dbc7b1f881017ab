core_lib = static_library(
  'sudoku-core',
  'sudoku-puzzle.c',
  'sudoku-rules.c',
  'sudoku-step.c',
  'sudoku-symmetry.c',
  'sudoku-units.c',
  'sudoku-variant.c',
  dependencies: glib_dep,
)

core_dep = declare_dependency(link_with: core_lib, include_directories: '.', dependencies: glib_dep)
